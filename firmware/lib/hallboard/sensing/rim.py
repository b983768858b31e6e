"""Finds two swapped neighbours among the lid's sensors, because the rim is then no circle.

Wherever a circle lies, its distance along one spoke is that along the two beside it, less its
radius. Each spoke's distance is taken as the middle of the south field on it. And one rim makes one
peak along a spoke, never two with a dip between them.
"""

from __future__ import annotations

from hallboard.sensing import PER_MT
from hallboard.wiring import LID_SENSORS, SEATS

_STEPS = len(LID_SENSORS) // SEATS
_RADIUS = 1.33  # of the rim, in steps from the innermost sensor
_SEEN = 4 * PER_MT
_DIP = 3 * PER_MT
# The square error that a swap must account for: more than on any of 1,500 sound boards (simulated).
_BENT, _BENT_PER_PLACE = 2, 0.1


def swapped_on_a_spoke(rims: list[list[int]]) -> list[tuple[int, int]]:
    """`rims` has the south field at each of the lid's sensors, for each place that it lay in."""
    if len(rims) < SEATS:
        return []
    best, index = min(
        (_error([rim[:n] + [rim[n + 1], rim[n]] + rim[n + 2 :] for rim in rims]), n)
        for n in range(len(LID_SENSORS) - 1)
    )
    if _error(rims) - best < _BENT + _BENT_PER_PLACE * len(rims):
        return []
    return [(LID_SENSORS[index], LID_SENSORS[index + 1])]


def _error(rims: list[list[int]]) -> float:
    total = 0.0
    for rim in rims:
        places = [_place(rim[n : n + _STEPS]) for n in range(0, len(rim), _STEPS)]
        for spoke in range(SEATS):
            first, second, third, fourth = rim[spoke * _STEPS : (spoke + 1) * _STEPS]
            if _dips(first, second, max(third, fourth)) or _dips(max(first, second), third, fourth):
                total += 2
            left, middle, right = places[spoke - 2], places[spoke - 1], places[spoke]
            if min(left, middle, right) >= 0:
                total += (left + right - middle - _RADIUS) ** 2
    return total


def _dips(inner: int, middle: int, outer: int) -> bool:
    return min(inner, outer) > max(middle + _DIP, _SEEN // 2)


def _place(fields: list[int]) -> float:
    """Below 0 if the rim is not over this spoke."""
    if max(fields) < _SEEN:
        return -1
    south = [max(field, 0) for field in fields]
    return sum([step * field for step, field in enumerate(south)]) / sum(south)
