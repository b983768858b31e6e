"""Joined and swapped channels under the squares, from the self-test's two layouts of tiles."""

from __future__ import annotations

from hallboard.sensing import PER_MT
from hallboard.sensing.square import GAP_MAX
from hallboard.tile_code import GAP, NORTH, SOUTH, poles
from hallboard.wiring import SQUARE_SENSORS, SQUARES

if False:  # for mypy
    from hallboard.sensing.sampling import Sample

    Pair = tuple[int, int]

_ALIKE_AT_REST = PER_MT // 4
_ALIKE = PER_MT
_SENSORS = range(SQUARES * len(SQUARE_SENSORS[0]))


def neighbour(tile: int) -> int:
    """The other square of a tile's pair: 1 and 2, 3 and 4, and so on."""
    return (tile - 1 ^ 1) + 1


def share_a_zero(at_rest: Sample, one: int, two: int) -> bool:
    return abs(at_rest.means[one] - at_rest.means[two]) <= _ALIKE_AT_REST + at_rest.noise[one] // 8


def miswired(
    layouts: list[list[int]], at_rest: Sample, named: list[int]
) -> tuple[list[Pair], list[Pair]]:
    """The joined pairs and the swapped. `layouts` has every sensor's field in each layout."""
    seen = [tuple([_pole(fields[sensor]) for fields in layouts]) for sensor in _SENSORS]
    wanted = seen[:]  # made whole: later, the heap may have no room in one piece for it to grow
    for tile in range(1, SQUARES + 1):
        for sensor, both in zip(
            SQUARE_SENSORS[tile - 1], zip(poles(tile), poles(neighbour(tile), 2))
        ):
            wanted[sensor] = both
    sound = [sensor for sensor in _SENSORS if sensor not in named]
    wrong = [sensor for sensor in sound if seen[sensor] != wanted[sensor]]

    def are_joined(one: int, two: int) -> bool:
        alike = _ALIKE + at_rest.noise[one]
        if not share_a_zero(at_rest, one, two):
            return False
        if any(abs(fields[one] - fields[two]) > alike for fields in layouts):
            return False
        # Two that never moved may both be dead, or have had no tile.
        return any(seen[one]) or (abs(one - two) == 1 and len(wrong) == 2)

    def are_swapped(one: int, two: int) -> bool:
        if seen[one] != wanted[two] or seen[two] != wanted[one]:
            return False
        beside = [s for spots in SQUARE_SENSORS if one in spots or two in spots for s in spots]
        return len([sensor for sensor in beside if sensor in wrong]) == 2

    pairs = [(a, b) for a in wrong for b in sound if a != b and are_joined(a, b)]
    joined = sorted({(min(pair), max(pair)) for pair in pairs})
    return joined, [(a, b) for a in wrong for b in wrong if a < b and are_swapped(a, b)]


def _pole(field: int) -> int:
    if abs(field) <= GAP_MAX:
        return GAP
    return NORTH if field > 0 else SOUTH
