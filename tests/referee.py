"""Knows the right call from where things truly are, and holds the board's calls against it.

It shares no code with the firmware's rules or sensing.
"""

import math
from collections import Counter

from hallboard import wiring
from host_sim.design.geometry import arena
from host_sim.physics import resting
from host_sim.physics.clock import US_PER_MS

WINDOW_MS, HELD_MS = 2000, 250
# The margins. A call that turns on less than these is too close for a person, too.
CLOSE_MM = 9  # from the outer limit, for a piece under the lid
CLOSE_MS = 40  # from the end of the window, or between a piece and the lid
SAFE_FEINT_MM = 10


class Tally(Counter):
    """Of calls: right, asked, close or wrong. One that is asked is no longer the board's."""

    def __init__(self):
        super().__init__()
        self.wrongs = []

    def __str__(self):
        counts = ", ".join(f"{self[kind]} {kind}" for kind in ("wrong", "close", "asked"))
        return f"{counts} of {self.total()}"

    def add(self, is_right, is_asked, is_close, story):
        kind = "asked" if is_asked else "right" if is_right else "close" if is_close else "wrong"
        self[kind] += 1
        if kind == "wrong":
            self.wrongs.append(story)


class RollReferee:
    """From the reveal. It must look every millisecond or two while anything is moving."""

    def __init__(self, table, clock, face, catcher, seats):
        self._table, self._clock, self._start_us = table, clock, clock.now_us
        self._face, self._catcher, self._seats = face, catcher, seats
        self._left_ms = {}  # by seat: when it was first out of its lane
        self._cleared_ms = {}  # and beyond the outer zone
        self._landed_ms = None
        self._radii_mm = None  # of the pieces, once the lid has held for long enough
        self._lowest_mm = math.inf

    @property
    def now_ms(self):
        return (self._clock.now_us - self._start_us) / US_PER_MS

    def look(self):
        radii_mm = {}
        for seat in self._seats:
            pose = self._table.piece_pose(seat)
            spot_mm = complex(pose.x_mm, pose.y_mm) if pose else complex(math.inf)
            radii_mm[seat] = abs(spot_mm)
            is_beyond = pose and abs(spot_mm) > arena.OUTER_LIMIT_MM
            is_aside = pose and abs((spot_mm / resting.LANES[seat - 1]).imag) > CLOSE_MM
            if not pose or is_beyond or is_aside or pose.z_mm > 0:
                self._left_ms.setdefault(seat, self.now_ms)
            if is_beyond:
                self._cleared_ms.setdefault(seat, self.now_ms)
        lid = self._table.lid_pose()
        gap_mm = lid.z_mm - resting.RIM_OUTSIDE_MM * abs(math.sin(math.radians(lid.tilt_deg)))
        self._lowest_mm = min(self._lowest_mm, gap_mm)
        if self._landed_ms is None and (self._table.lid_has_landed or gap_mm <= 0):
            self._landed_ms = self.now_ms
        is_due = self._landed_ms is not None and self.now_ms >= self._landed_ms + HELD_MS
        if is_due and self._radii_mm is None and self._table.lid_has_landed:
            self._radii_mm = radii_mm

    def results(self):
        """By seat: the right result, and whether it is within the margins."""
        if self._face not in (1, 6):
            found = {seat: self._after_a_still_face(seat) for seat in self._seats}
            fouled, is_close = self._in_time(self._landed_ms, "fouled")
            is_low = not fouled and self._lowest_mm < SAFE_FEINT_MM
            return found | {self._catcher: (fouled, is_close or is_low)}
        return {seat: self._after_a_slam_face(seat) for seat in self._seats}

    def _is_held_at_the_limit(self, seat):
        return bool(self._radii_mm) and abs(self._radii_mm[seat] - arena.OUTER_LIMIT_MM) < CLOSE_MM

    def _after_a_still_face(self, seat):
        result, is_close = self._by_leaving(seat, "flinched")
        return result, is_close or self._is_held_at_the_limit(seat)

    def _after_a_slam_face(self, seat):
        if self._radii_mm is None:
            return self._by_leaving(seat, "escaped")
        cleared_ms, radius_mm = self._cleared_ms.get(seat, math.inf), self._radii_mm[seat]
        is_out = cleared_ms <= self._landed_ms + HELD_MS or radius_mm == math.inf
        return "escaped" if is_out else "caught", self._is_held_at_the_limit(seat)

    def _by_leaving(self, seat, result):
        """A piece that is off its lane but inside the circle is out by our ruling, and in by the
        printed rule. Either call will do."""
        result, is_close = self._in_time(self._left_ms.get(seat), result)
        pose = self._table.piece_pose(seat)
        lies_inside = pose and math.hypot(pose.x_mm, pose.y_mm) < arena.OUTER_LIMIT_MM
        return result, is_close or bool(result and lies_inside and seat not in self._cleared_ms)

    def _in_time(self, at_ms, result):
        if at_ms is None:
            return None, False
        return result if at_ms < WINDOW_MS else None, abs(at_ms - WINDOW_MS) < CLOSE_MS


def judge_roll(referee, events, tally, story):
    """`events` are those of that roll."""
    called = {e["player"]: e["result"] for e in events if e["event"] == "outcome"}
    asked = {e["player"] for e in events if e["event"] == "doubt"}
    for seat, (result, is_close) in referee.results().items():
        told = f"seat {seat} was {result}, and called {called.get(seat)}: {story}"
        tally.add(called.get(seat) == result, seat in asked, is_close, told)


def judge_tile(play, square, first_event, tally, story):
    """Once hands are still. A square that blinks white has asked for its tile to be read again."""
    tile, events = play.table.tile_on(square), play.board.events[first_event:]
    words = [e for e in events if e["event"] in ("verdict", "lifted") and e["square"] == square]
    called = words[-1].get("tile") if words else None
    tally.add(called == tile, called is None, False, f"{tile} was called {called}: {story}")


def true_matches(table):
    return sum(table.tile_on(square) == square for square in range(1, wiring.SQUARES + 1))
