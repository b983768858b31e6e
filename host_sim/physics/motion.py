"""Where a thing is, now and later."""

from typing import Any, NamedTuple, Protocol

Measure = float | Any  # the sensing study puts arrays of cases here


class Clock(Protocol):
    @property
    def now_us(self) -> int: ...


class Pose(NamedTuple):
    """The middle of a thing's underside, above the surface that it normally rests on."""

    x_mm: Measure = 0.0
    y_mm: Measure = 0.0
    z_mm: Measure = 0.0
    turned_deg: Measure = 0.0
    tilt_deg: Measure = 0.0
    low_side_deg: Measure = 0.0
    face_down: bool = False


class Path:
    """Straight lines between timed poses. None is off the board, which is reached in a jump."""

    def __init__(self, *stops: tuple[int, Pose | None]) -> None:
        self._stops = stops
        self.end_us, self.end = stops[-1]

    def ending_in_a_jump(self) -> "Path":
        """It waits at the last stop but one, and still ends on time."""
        *earlier, last = self._stops
        return Path(*earlier, (self.end_us, earlier[-1][1]), last)

    def at(self, time_us: int) -> Pose | None:
        if time_us >= self.end_us:
            return self.end
        start_us, start = self._stops[0]
        for stop_us, stop in self._stops[1:]:
            if time_us < stop_us:
                if start is None or stop is None:
                    return start
                return _between(start, stop, (time_us - start_us) / (stop_us - start_us))
            start_us, start = stop_us, stop
        return start


def _between(start: Pose, stop: Pose, share: float) -> Pose:
    x, y, z, turned, tilt = (a + (b - a) * share for a, b in zip(start[:5], stop[:5], strict=True))
    low_side_deg = stop.low_side_deg if stop.tilt_deg else start.low_side_deg
    return Pose(x, y, z, turned, tilt, low_side_deg, stop.face_down)
