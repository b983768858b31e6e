"""The starter build's arena: an inner and an outer reed in each lane, and foil for the lid.

    OUT --inner closes--> INNER <--> OUTER (the outer is closed) --both open--> OUT
    INNER --both open for 100 ms, or for 12 before the outer closes--> LOST
    OUTER --the outer opens, and the inner never did--> LOST: it turned back, or the inner is stuck

A piece at 3 m/s holds a reed closed for only 11 ms. Bounce never closes a switch that has no magnet
over it, so one closed reading is believed. It is the opening that is debounced.
"""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from micropython import const

from hallboard.boards.starter import (
    ARENA_BANK,
    FIRST_LANE,
    INNER_CHANNELS,
    LID_CHANNEL,
    OUTER_CHANNELS,
    switch_label,
)
from hallboard.readers.reed.switches import Switches
from hallboard.wiring import SEATS
from hallboard.zones import INNER, LOST, OUT, OUTER

if False:  # for mypy
    from hallboard.readers.reed.sensors import ReedSensors

_BOUNCE_MS = const(3)
_LID_OPENING_MS = const(30)  # foil chatters under a hand
_TRULY_OPEN_MS = const(12)  # longer than a failing reed chatters
_JUMP_MS = const(12)  # a piece that slides is never between the two reeds for so long
_LOST_AFTER_MS = const(100)


class ReedArena:
    feels_hover = False

    def __init__(self, sensors: ReedSensors) -> None:
        self._reader, self._stuck = sensors.reader, sensors.stuck
        self.lid_down = self.lid_near = False
        self._seen_ms = [0] * SEATS  # when each inner was last closed
        self._scanned_ms = 0
        self._is_suspect = [False] * SEATS  # the outer was passed since the inner last opened
        self.forget()

    def forget(self) -> None:
        raw = self._reader.raw
        self._reader.read_bank(ARENA_BANK)
        self._lid = Switches(raw, FIRST_LANE + LID_CHANNEL, 1, 0, _LID_OPENING_MS)
        self.zones = [OUT] * SEATS
        self._outer_seen_ms: list[int | None] = [None] * SEATS  # until it has stopped bouncing
        self._has_opened = [True] * SEATS  # the inner, in this roll
        self._has_stirred = [False] * SEATS  # it seems to be back, though it never quite left
        self._passed_ms: list[int | None] = [None] * SEATS  # the outer, with the inner never open
        self._left_freely = [True] * SEATS

    def scan(self, now_ms: int) -> bool:
        self._reader.read_bank(ARENA_BANK)
        self._lid.update(now_ms)  # two readings running, as a spark from a sleeve is no foul
        changed = self.lid_down != bool(self._lid.closed[0])
        self.lid_down = self.lid_near = bool(self._lid.closed[0])
        for seat in range(SEATS):
            zone = self._zone(seat, now_ms)
            if zone != self.zones[seat]:
                self.zones[seat], self._left_freely[seat], changed = zone, not self.lid_down, True
        self._scanned_ms = now_ms
        return changed

    def check_zeros(self) -> None:
        """A switch has none."""

    def hindrance(self) -> str | None:
        return None

    def roll_begins(self) -> None:
        self._has_opened, self._has_stirred = [False] * SEATS, [False] * SEATS

    def left_by_end(self, seat: int) -> bool:
        """Under the lid, a piece that slides sideways opens the outer reed too."""
        return self._left_freely[seat]

    def has_stirred(self, seat: int) -> bool:
        return self._has_stirred[seat]

    def is_lid_sure(self) -> bool:
        return True

    def lane_fault(self, seat: int) -> str | None:
        inner = FIRST_LANE + INNER_CHANNELS[seat]
        if inner in self._stuck and not self._has_opened[seat]:
            return switch_label(inner) + " stuck"
        if self._is_suspect[seat]:
            return switch_label(inner) + " may be stuck. Did it leave?"
        return None

    def why_lost(self, seat: int) -> str:
        outer = switch_label(FIRST_LANE + OUTER_CHANNELS[seat])
        return self.lane_fault(seat) or f"{outer} dead, or piece {seat + 1} was lifted"

    def home_sensor(self, seat: int) -> str:
        """The inner if it is open. Otherwise it is the outer that keeps the piece from home."""
        is_outer = self.zones[seat] == OUTER
        return switch_label(FIRST_LANE + (OUTER_CHANNELS if is_outer else INNER_CHANNELS)[seat])

    def _zone(self, seat: int, now_ms: int) -> str:
        raw, zone = self._reader.raw, self.zones[seat]
        is_inner_closed = raw[FIRST_LANE + INNER_CHANNELS[seat]]
        if is_inner_closed:
            if self._seen_ms[seat] != self._scanned_ms and zone == INNER:
                self._has_stirred[seat] = True
            self._seen_ms[seat] = now_ms
        open_ms = ticks_diff(now_ms, self._seen_ms[seat])  # below 0 if it has never been closed
        if not 0 <= open_ms < _TRULY_OPEN_MS:
            self._has_opened[seat], self._passed_ms[seat] = True, None
            self._is_suspect[seat] = False
        if self._is_outer_closed(seat, now_ms):
            self._passed_ms[seat] = None if self._has_opened[seat] or self.lid_down else now_ms
            has_jumped = ticks_diff(self._scanned_ms, self._seen_ms[seat]) >= _JUMP_MS
            return LOST if zone == INNER and has_jumped else OUTER
        is_inner_held = 0 <= open_ms < _BOUNCE_MS
        if self._passed_ms[seat] is not None and is_inner_held:
            return self._after_passing(seat, now_ms)
        if is_inner_closed:
            self._has_stirred[seat] |= zone == OUTER and not self._has_opened[seat]
            return INNER
        if zone != INNER:
            return zone if zone == LOST or (zone == OUTER and is_inner_held) else OUT
        return LOST if open_ms >= _LOST_AFTER_MS else INNER

    def _is_outer_closed(self, seat: int, now_ms: int) -> bool:
        seen_ms = self._outer_seen_ms[seat]
        if self._reader.raw[FIRST_LANE + OUTER_CHANNELS[seat]]:
            seen_ms = now_ms
        elif seen_ms is not None and ticks_diff(now_ms, seen_ms) >= _BOUNCE_MS:
            seen_ms = None
        self._outer_seen_ms[seat] = seen_ms
        return seen_ms is not None

    def _after_passing(self, seat: int, now_ms: int) -> str:
        """It waits, as the fringe of a piece's field can work the outer reed on its way there."""
        if ticks_diff(now_ms, self._passed_ms[seat] or 0) < _LOST_AFTER_MS:
            return OUTER
        # A neighbour that has left its lane may have crossed this outer reed.
        is_crossed = LOST in (self.zones[seat - 1], self.zones[(seat + 1) % SEATS])
        if not is_crossed and self.zones[seat] != LOST:
            self._suspect_inner(seat)
        return LOST

    def _suspect_inner(self, seat: int) -> None:
        """Once is no fault: where the reeds overlap, a piece that turns back does the same."""
        inner = FIRST_LANE + INNER_CHANNELS[seat]
        if self._is_suspect[seat] and inner not in self._stuck:
            self._stuck.append(inner)  # until the patrol sees it open
        self._is_suspect[seat] = True
