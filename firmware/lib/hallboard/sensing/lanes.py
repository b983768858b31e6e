"""Follows one piece along its lane's four sensors.

AWAY --arrives--> MOVING --20 ms in one place--> STILL --stirs--> MOVING
MOVING or STILL --no sensor sees it--> MISSING --seen again--> MOVING
MISSING --past the end, or no trace--> AWAY, as OUT;  --100 ms with a trace--> AWAY, as LOST
"""

from __future__ import annotations

from adafruit_ticks import ticks_diff

from hallboard.sensing.absence import ARRIVED, AWAY, FAINT, LAST, MOVING, STILL, Absence
from hallboard.sensing.levels import PER_MT
from hallboard.zones import INNER, LOST, OUTER

PRESENT = 6 * PER_MT
FIELD_MAX = 110 * PER_MT  # a sensor beyond this is about to be found faulty
ZONE_HYSTERESIS = 5 * PER_MT
MOVED = 3 * PER_MT
STILL_AFTER_MS = 20


class Lane(Absence):
    def look_again(self) -> None:
        if self._state is STILL:
            self._state = MOVING

    def look_for_twin(self) -> None:
        """One piece cannot cover two sensors that are not neighbours."""
        raw, zeros = self._raw, self._zeros
        first, second, third, last = self._sensors
        outer = last if raw[last] - zeros[last] >= ARRIVED else third
        if raw[outer] - zeros[outer] >= ARRIVED and (
            raw[first] - zeros[first] >= ARRIVED
            or (outer == last and raw[second] - zeros[second] >= ARRIVED)
        ):
            self.twin = outer

    def update(self, now_ms: int, lid_near: bool) -> str:
        raw = self._raw
        # One look is enough for a still piece, and saves a millisecond over six lanes.
        if self._state is STILL and -MOVED < raw[self.suspect] - self._still_reading < MOVED:
            self._seen_ms = now_ms
            if raw[self._end] > self._end_limit and self._place < 2:
                # Something is leaving. If the inner field went with it, the still sensor is stuck.
                self._end_limit = raw[self._end] + ARRIVED
                change = raw[self._sensors[1 - self._place]] - self._witness
                if (-change if self._place else change) >= FAINT:
                    self._faulty.append(self.suspect)
                    self.stop_following()
            return self.zone
        zeros = self._zeros
        first, second, third, last = self._sensors
        home = raw[first] - zeros[first]
        near = raw[second] - zeros[second]
        far = raw[third] - zeros[third]
        end = raw[last] - zeros[last]
        inner = home if home > near else near
        outer = far if far > end else end
        peak = outer if outer > inner else inner
        following = self._state is not AWAY
        if self.twin and raw[self.twin] - zeros[self.twin] < ARRIVED:
            self.twin = 0
        if self.twin:
            self.zone, self.suspect = INNER if inner >= PRESENT else LOST, self.twin
            self._state, self._seen_ms = MOVING, now_ms
            if home < PRESENT <= end and near >= ARRIVED:  # the twin may be the piece, leaving
                self._ghost = second
        elif peak < (PRESENT if following else ARRIVED):
            if following and min(home, near, far, end) >= -FIELD_MAX:
                fields = self._fields
                fields[0] = home if abs(home) > self.slack else 0
                fields[1] = near if abs(near) > self.slack else 0
                fields[2], fields[3] = far, end
                self._explain_absence(now_ms, lid_near)
        elif peak <= FIELD_MAX:
            if not following or abs(outer - inner) >= ZONE_HYSTERESIS:
                self.zone = OUTER if outer > inner else INNER
            place = LAST if end >= PRESENT else 2 if far >= PRESENT else 1 if near >= PRESENT else 0
            if place == LAST and near >= ARRIVED:
                self._ghost = second
            steady = following and place == self._place and -MOVED < peak - self._peak < MOVED
            self._state = MOVING
            if not steady or peak < ARRIVED:
                self._place, self._moved_ms = place, now_ms
            elif ticks_diff(now_ms, self._moved_ms) >= STILL_AFTER_MS:
                self._state, self.suspect = STILL, self._sensors[place]
                self._still_reading, self._end_limit = raw[self.suspect], raw[last] + ARRIVED
                self._witness = raw[first if place else second]
                if self.suspect == self._ghost:
                    self._faulty.append(second)
                    self.stop_following()
                self._ghost = 0
            self._peak, self._seen_ms = peak, now_ms
        return self.zone
