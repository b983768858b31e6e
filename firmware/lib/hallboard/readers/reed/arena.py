"""The arena, read by two reed switches in each lane and a foil contact for the lid.

    OUT --inner closes--> INNER <--> OUTER (the outer is closed) --both open--> OUT
    INNER --both open for 100 ms--> LOST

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

_REED_OPENING_MS = const(2)
_LID_OPENING_MS = const(30)  # foil chatters under a hand
_JUMP_MS = const(10)  # between scans this far apart, a piece can pass the outer reed unseen
_LOST_AFTER_MS = const(100)


class ReedArena:
    def __init__(self, sensors: ReedSensors) -> None:
        self._reader = sensors.reader
        self.lid_down = self.lid_near = False  # foil cannot feel a lid that hovers
        self._scanned_ms = 0
        self._seen_ms = [0] * SEATS
        self.forget()

    def forget(self) -> None:
        raw = self._reader.raw
        self._reader.read_bank(ARENA_BANK)
        self._reeds = Switches(raw, FIRST_LANE, 2 * SEATS, 0, _REED_OPENING_MS)
        self._lid = Switches(raw, FIRST_LANE + LID_CHANNEL, 1, 0, _LID_OPENING_MS)
        self.zones = [OUT] * SEATS

    def scan(self, now_ms: int) -> bool:
        self._reader.read_bank(ARENA_BANK)
        self._reeds.update(now_ms)
        self._lid.update(now_ms)  # two readings running, as a spark from a sleeve is no foul
        changed = self.lid_down != bool(self._lid.closed[0])
        self.lid_down = self.lid_near = bool(self._lid.closed[0])
        for seat in range(SEATS):
            zone = self._zone(seat, now_ms)
            if zone != self.zones[seat]:
                self.zones[seat], changed = zone, True
        self._scanned_ms = now_ms
        return changed

    def hindrance(self) -> str | None:
        return None

    def roll_begins(self) -> None:
        """A switch has nothing to prepare."""

    def new_fault(self) -> str | None:
        return None

    def why_lost(self, seat: int) -> str:
        outer = switch_label(FIRST_LANE + OUTER_CHANNELS[seat])
        return f"{outer} dead, or piece {seat + 1} was lifted"

    def home_sensor(self, seat: int) -> str:
        """The inner if it is open. Otherwise it is the outer that keeps the piece from home."""
        is_outer = self.zones[seat] == OUTER
        return switch_label(FIRST_LANE + (OUTER_CHANNELS if is_outer else INNER_CHANNELS)[seat])

    def _zone(self, seat: int, now_ms: int) -> str:
        raw, held = self._reader.raw, self._reeds.closed
        inner, outer = INNER_CHANNELS[seat], OUTER_CHANNELS[seat]
        if raw[FIRST_LANE + outer] or held[outer]:
            return OUTER
        if raw[FIRST_LANE + inner]:
            self._seen_ms[seat] = now_ms
            return INNER
        zone = self.zones[seat]
        if zone != INNER:
            return zone if zone == LOST or (zone == OUTER and held[inner]) else OUT
        unseen_ms = ticks_diff(now_ms, self._seen_ms[seat])
        if self._seen_ms[seat] == self._scanned_ms and unseen_ms >= _JUMP_MS:
            return OUTER  # doubt favours the scurrier, who is out once the inner has settled
        return LOST if unseen_ms >= _LOST_AFTER_MS else INNER
