"""Moves the zeros with the room's temperature, whatever lies on the board.

Warmth moves every sensor the same way and magnets move only some, so the median shift since the
zeroing is the drift. A group of sensors that all agree with it is bare, and each of those takes
its own reading as its zero. The sensors of a covered group move with the median.
"""

from __future__ import annotations

from hallboard.sensing import PER_MT

if False:  # for mypy
    from collections.abc import Iterator, Sequence

_MAGNET = 16 * PER_MT  # a field beyond this has no say in the median
_TOLERANCE = 5 * PER_MT // 2
_SUDDEN = PER_MT // 2


class Drift:
    def __init__(
        self,
        groups: Sequence[Sequence[int]],
        raw: Sequence[int],
        zeros: list[int],
        saved: Sequence[int],
    ) -> None:
        shifts = sorted([zeros[sensor] - saved[sensor] for group in groups for sensor in group])
        self.level = shifts[len(shifts) // 2]
        self.steps = self._steps(groups, raw, zeros, saved, shifts)

    def follow(self) -> None:
        """A whole round at once."""
        while not next(self.steps):
            pass

    def _steps(
        self,
        groups: Sequence[Sequence[int]],
        raw: Sequence[int],
        zeros: list[int],
        saved: Sequence[int],
        shifts: list[int],
    ) -> Iterator[bool]:
        """Short steps that allocate nothing. Yields whether a round has ended."""
        while True:
            index, far = 0, 0xFFFF
            for group in groups:
                for sensor in group:
                    if abs(raw[sensor] - zeros[sensor]) < _MAGNET:
                        shifts[index] = raw[sensor] - saved[sensor]
                    else:
                        shifts[index] = far = -far  # as many at one end as at the other
                    index += 1
                yield False
            shifts.sort()
            level = shifts[index // 2]
            if abs(level) == 0xFFFF:  # nearly every sensor is at a rail
                level = self.level
            change, self.level = level - self.level, level
            # Sensors differ in gain and in drift: from half the median to 1.7 times it.
            middle, spread = level * 11 // 10, abs(level) * 6 // 10 + _TOLERANCE
            share = 1 if abs(change) > _SUDDEN else 4  # which averages the noise out
            for group in groups:
                yield False
                bare = True
                for sensor in group:
                    bare = bare and abs(raw[sensor] - saved[sensor] - middle) <= spread
                for sensor in group:
                    zeros[sensor] += (raw[sensor] - zeros[sensor]) // share if bare else change
            yield True
