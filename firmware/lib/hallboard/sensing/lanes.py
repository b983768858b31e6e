"""Follows one piece along its lane's four sensors.

| State         | When                       | Becomes              |
|---------------|----------------------------|----------------------|
| AWAY          | a piece arrives            | MOVING               |
| MOVING        | 20 ms in one place         | STILL                |
| STILL         | its sensor's reading stirs | MOVING               |
| MOVING, STILL | no sensor sees it          | MISSING              |
| MISSING       | it is seen again           | MOVING               |
| MISSING       | the `Search` ends          | AWAY, as OUT or LOST |

A sensor that is stuck at a piece's field looks like a still piece. It gives itself away when the
real piece leaves by the lane's end.
"""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from micropython import const

from hallboard.sensing import PER_MT, RAIL_HIGH
from hallboard.sensing.missing_piece import ARRIVED, FAINT, LAST, Search
from hallboard.zones import INNER, LOST, OUT, OUTER

PRESENT = 6 * PER_MT
FIELD_MAX = 110 * PER_MT  # a sensor beyond this is about to be found faulty
ZONE_HYSTERESIS = 5 * PER_MT
MOVED = 3 * PER_MT
STILL_AFTER_MS = 20
_BEYOND_LID = 4 * PER_MT  # the lid's north at an inner sensor is about 2 mT (simulated)

_AWAY = const(0)
_MOVING = const(1)
_STILL = const(2)
_MISSING = const(3)


class Lane:
    def __init__(
        self, sensors: tuple[int, ...], raw: list[int], zeros: list[int], faulty: list[int]
    ) -> None:
        self._sensors, self._raw, self._zeros, self._faulty = sensors, raw, zeros, faulty
        self._last = sensors[LAST]
        self._search = Search(sensors, raw, zeros, faulty)
        self.slack = 0  # how far out the inner zeros may be, which a piece at home has covered
        self.twin = 0  # an outer sensor that sees a second magnet, or is stuck
        self.suspect = sensors[0]  # the sensor under a still piece, or to blame for a lost one
        self._place = 0  # the outermost sensor that last saw the piece
        self._peak = self._seen_ms = self._moved_ms = 0
        self._moved_under_lid = False
        # As the piece came to rest: its sensor's reading, the other inner one's, and the
        # reading above which the last sensor sees something leave.
        self._rest = self._partner_rest = self._end_limit = 0
        self.stop_following()

    def stop_following(self, zone: str = OUT) -> None:
        self.zone, self._state, self.left_by_end = zone, _AWAY, False
        self._second_lingered = False  # it still saw a piece when that was at the lane's end

    def look_again(self) -> None:
        if self._state == _STILL:
            self._state = _MOVING

    def may_have_gone(self) -> bool:
        """Whether the other inner sensor sees nothing of a piece that seems to be still."""
        if self._state != _STILL or self._place > 1 or self._moved_under_lid:
            return False
        partner = self._sensors[1 - self._place]
        if not self._place and self._raw[partner] - self._partner_rest < _BEYOND_LID:
            return False
        return -FAINT < self._raw[partner] - self._zeros[partner] < PRESENT

    def look_for_twin(self) -> None:
        """One piece cannot cover two sensors that are not neighbours."""
        raw, zeros = self._raw, self._zeros
        first, second, third, last = self._sensors
        outer = last if raw[last] - zeros[last] >= ARRIVED else third
        if raw[outer] - zeros[outer] >= ARRIVED and (
            raw[first] - zeros[first] >= ARRIVED
            or (outer == last and raw[second] - zeros[second] >= ARRIVED)
        ):
            is_at_rail = max(raw[first], raw[second], raw[outer]) > RAIL_HIGH  # and soon retired
            self.twin = 0 if is_at_rail else outer

    def update(self, now_ms: int, lid_near: bool) -> str:
        raw = self._raw
        # One look is enough for a still piece, and saves a millisecond over six lanes (emulated).
        if self._state == _STILL and -MOVED < raw[self.suspect] - self._rest < MOVED:
            self._seen_ms = now_ms
            if raw[self._last] > self._end_limit and self._place < 2:
                self._check_what_is_leaving()
            return self.zone

        zeros = self._zeros
        first, second, third, last = self._sensors
        home = raw[first] - zeros[first]
        near = raw[second] - zeros[second]
        far = raw[third] - zeros[third]
        end = raw[last] - zeros[last]
        inner = home if home > near else near  # `max` takes twice as long
        outer = far if far > end else end
        peak = outer if outer > inner else inner
        following = self._state != _AWAY
        if self.twin and raw[self.twin] - zeros[self.twin] < ARRIVED:
            self.twin = 0
        if self.twin:
            self.zone, self.suspect = INNER if inner >= PRESENT else LOST, self.twin
            self._state, self._seen_ms = _MOVING, now_ms
            if home < PRESENT <= end and near >= ARRIVED:  # the twin may be the piece, leaving
                self._second_lingered = True
        elif peak < (PRESENT if following else ARRIVED):
            if following and min(home, near, far, end) >= -FIELD_MAX:
                self._look_for_piece(home, near, far, end, now_ms, lid_near)
        elif peak <= FIELD_MAX:
            if not following or abs(outer - inner) >= ZONE_HYSTERESIS:
                self.zone = OUTER if outer > inner else INNER
            if end >= PRESENT and near >= ARRIVED:
                self._second_lingered = True
            self._moved_under_lid = lid_near
            self._follow(_outermost(near, far, end), peak, now_ms)
        return self.zone

    def _follow(self, place: int, peak: int, now_ms: int) -> None:
        steady = self._state != _AWAY and place == self._place and abs(peak - self._peak) < MOVED
        self._state, self._peak, self._seen_ms = _MOVING, peak, now_ms
        if not steady or peak < ARRIVED:
            self._place, self._moved_ms = place, now_ms
        elif ticks_diff(now_ms, self._moved_ms) >= STILL_AFTER_MS:
            self._come_to_rest()

    def _come_to_rest(self) -> None:
        raw, sensors, place = self._raw, self._sensors, self._place
        self._state, self.suspect = _STILL, sensors[place]
        self._rest, self._end_limit = raw[self.suspect], raw[self._last] + ARRIVED
        self._partner_rest = raw[sensors[0 if place else 1]]
        if place == 1 and self._second_lingered:
            self._name_as_stuck()
        self._second_lingered = False

    def _check_what_is_leaving(self) -> None:
        """If the other inner sensor's field has gone with it, it was the piece."""
        self._end_limit = self._raw[self._last] + ARRIVED
        change = self._raw[self._sensors[1 - self._place]] - self._partner_rest
        # Home sees the north of a piece at the second sensor, which sees the south of one at home.
        if (-change if self._place else change) >= FAINT:
            self._name_as_stuck()

    def _name_as_stuck(self) -> None:
        self._faulty.append(self.suspect)
        self.stop_following()

    def _look_for_piece(
        self, home: int, near: int, far: int, end: int, now_ms: int, lid_near: bool
    ) -> None:
        search, place = self._search, self._place
        if self._state != _MISSING:
            was_still, self._state = self._state == _STILL, _MISSING
            if place == LAST and not was_still and self._last not in self._faulty:
                self.stop_following()
                self.left_by_end = True
                return
            search.suspect = self.suspect
            search.begin(place, self._peak, was_still, self._seen_ms, now_ms)
        fields = search.fields
        fields[0] = home if abs(home) > self.slack else 0
        fields[1] = near if abs(near) > self.slack else 0
        fields[2], fields[3] = far, end
        zone = search.look(now_ms, lid_near)
        self.suspect = search.suspect
        if zone:
            self.stop_following(zone)
            self.left_by_end = search.passed_end


def _outermost(near: int, far: int, end: int) -> int:
    """The place furthest from home that sees the piece."""
    if end >= PRESENT:
        return LAST
    if far >= PRESENT:
        return 2
    return 1 if near >= PRESENT else 0
