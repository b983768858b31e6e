"""A run of switches among the scanner's readings, debounced."""

from __future__ import annotations

from adafruit_ticks import ticks_diff


class Switches:
    """They start as they were last read. A change must last `closing_ms` or `opening_ms`."""

    def __init__(
        self, raw: list[int], first: int, count: int, closing_ms: int, opening_ms: int
    ) -> None:
        self.closed = raw[first : first + count]
        self.since_ms = [0] * count  # the tick of each one's last bounce
        self.closing = False  # one has touched, and is not yet believed
        self._raw, self._first = raw, first
        self._levels = self.closed[:]
        self._closing_ms, self._opening_ms = closing_ms, opening_ms

    def update(self, now_ms: int) -> int:
        """Returns a bit for each switch that has changed."""
        raw, first = self._raw, self._first
        closed, levels = self.closed, self._levels
        changed, self.closing = 0, False
        for index in range(len(closed)):
            level = raw[first + index]
            if level != levels[index]:
                levels[index], self.since_ms[index] = level, now_ms
            elif level == closed[index]:
                continue
            elif self._has_lasted(index, now_ms):
                closed[index] = level
                changed |= 1 << index
            self.closing = self.closing or level > closed[index]
        return changed

    def _has_lasted(self, index: int, now_ms: int) -> bool:
        needed_ms = self._closing_ms if self._levels[index] else self._opening_ms
        return ticks_diff(now_ms, self.since_ms[index]) >= needed_ms
