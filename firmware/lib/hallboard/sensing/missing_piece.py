"""Where a piece has gone, once none of its lane's sensors sees it.

| What is seen                                            | The piece is         |
|---------------------------------------------------------|----------------------|
| It was last at the lane's end                           | OUT at once          |
| No field is left, and no blind sensor lies ahead        | OUT, after 12 ms     |
| Every sensor near its last place has shown some field   | OUT over the wall    |
| A sensor reads nothing, and its neighbour the south     | LOST, after 100 ms:  |
| field round the piece's edge                            | that sensor is blind |
"""

from __future__ import annotations

from adafruit_ticks import ticks_diff

from hallboard.sensing import PER_MT
from hallboard.zones import LOST, OUT

ARRIVED = 9 * PER_MT
FAINT = 2 * PER_MT
EDGE = -3 * PER_MT
ALIVE = 4 * PER_MT // 3  # a dead sensor reads less, and one that is stuck more than ARRIVED
JUMP_MS = 7  # between scans this far apart, a piece can pass a sensor unseen
GONE_AFTER_MS = 12
LOST_AFTER_MS = 100

LAST = 3  # a place is one of the lane's four sensors, from home outward
_WITHIN_REACH = ((1, 0), (2, 1, 0), (3, 2, 1), (3, 2))  # of each place, the likeliest first


class Search:
    """One for each lane, used again each time, as a live roll must not allocate."""

    def __init__(
        self, sensors: tuple[int, ...], raw: list[int], zeros: list[int], faulty: list[int]
    ) -> None:
        self._sensors, self._raw, self._zeros, self._faulty = sensors, raw, zeros, faulty
        self.fields = [0] * len(sensors)  # the lane fills these in before each look
        self.suspect = sensors[0]  # the sensor that is likeliest to be hiding the piece
        self._place = self._trace_ms = 0  # where and when there was last a sign of it
        self._alive = 0  # a bit for each place that has shown a field since
        self._is_hidden = self._was_leaving = self._trusts_edges = self.passed_end = False

    def begin(self, place: int, peak: int, was_still: bool, seen_ms: int, now_ms: int) -> None:
        """From what the last scan that saw the piece had to say of it."""
        self._place, self._trace_ms = place, seen_ms
        sudden = ticks_diff(now_ms, seen_ms) < JUMP_MS
        self._is_hidden = was_still and sudden  # no piece goes from rest to nothing in one scan
        self._alive = 0 if peak >= 2 * ARRIVED else 1 << place  # that sensor saw it fade
        self._trusts_edges = was_still or sudden  # or they may be those of a piece past the end
        self._was_leaving = not self._trusts_edges

    def look(self, now_ms: int, lid_near: bool) -> str | None:
        """OUT or LOST, or None while it is too soon to say."""
        fields, suspect = self.fields, self.suspect
        if max(fields) >= FAINT and not lid_near:  # it is on its way up
            self._was_leaving, self._trace_ms = True, now_ms
        if not self._is_hidden or abs(self._raw[suspect] - self._zeros[suspect]) >= FAINT:
            self._is_hidden = self._is_blind_ahead(self._trusts_edges and not lid_near)
        no_edge = min(fields) > -FAINT  # which says nothing under the lid, as that is south too
        hopped = self._is_alive_nearby() and (lid_near or no_edge)
        vanished = (self._was_leaving if lid_near else no_edge) and not self._is_hidden
        is_near_end = self._place == 2 and abs(fields[LAST]) >= FAINT
        self.passed_end = self._place == LAST or (is_near_end and not self._trusts_edges)
        unseen_ms = ticks_diff(now_ms, self._trace_ms)
        if (self.passed_end or is_near_end) and not self._is_hidden:
            return OUT
        if (hopped or vanished) and unseen_ms >= GONE_AFTER_MS:
            return OUT
        return LOST if unseen_ms >= LOST_AFTER_MS else None

    def _is_alive_nearby(self) -> bool:
        """Whether there is no dead sensor for the piece to be over."""
        all_alive = True
        for place in _WITHIN_REACH[self._place]:
            sensor = self._sensors[place]
            if ALIVE <= abs(self._raw[sensor] - self._zeros[sensor]) < ARRIVED:
                self._alive |= 1 << place
            all_alive = all_alive and self._alive >> place & 1 == 1
        return all_alive

    def _is_blind_ahead(self, trusts_edges: bool) -> bool:
        """Whether a blind sensor lies between the piece's last place and the way out."""
        fields = self.fields
        for place in _WITHIN_REACH[self._place]:
            self.suspect = self._sensors[place]
            edge_inside = place > 0 and fields[place - 1] <= EDGE
            # The last sensor also sees the edge of a piece that has just left.
            edge_outside = place + 1 < LAST and fields[place + 1] <= EDGE
            blind = trusts_edges and (edge_inside or edge_outside) and abs(fields[place]) < FAINT
            if blind or self.suspect in self._faulty:
                return place >= self._place
        self.suspect = self._sensors[_WITHIN_REACH[self._place][0]]
        return False
