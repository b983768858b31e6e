"""The reader pad: which tile lies on it, and whether one of its wires is loose.

A channel whose wire has broken echoes the one that was read before it. So the scanner reads the
five in four orders by turns, and a tile must read the same in all four. An echo never does, as
one of its turns is after the tile's gap.
"""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from micropython import const

from hallboard.boards.starter import PAD_CHANNELS
from hallboard.devices.multiplexers import PAD_ORDERS
from hallboard.sensing.square import GAP_MAX, read_square
from hallboard.tile_code import EMPTY, UNCLEAR

if False:  # for mypy
    from hallboard.readers.reed.sensors import ReedSensors

_PATIENCE_SCANS = const(16)  # a reading that has not settled by then is UNCLEAR
_STUCK_MS = const(500)  # for one sensor alone to see a magnet
_LOOSE_ZIGZAGS = const(5)


class Pad:
    def __init__(self, sensors: ReedSensors) -> None:
        self.tile = EMPTY  # UNCLEAR if it is something that has not been read
        self.confirming = False
        self._sensors = sensors
        self._reading, self._agreed, self._unsettled = EMPTY, PAD_ORDERS, 0
        self._before = sensors.reader.raw[: len(PAD_CHANNELS)]
        self._jump = self._zigzags = 0
        self._lone_ms: int | None = None
        self._is_blocked = False  # a stuck sensor would spell other tiles, until it is seen clear

    def update(self, now_ms: int) -> int:
        """After each reading of its bank. Returns whatever has just left it, or EMPTY."""
        sensors = self._sensors
        reading = read_square(sensors.reader.raw, sensors.zeros, PAD_CHANNELS)
        self._agreed = min(self._agreed + 1, PAD_ORDERS) if reading == self._reading else 1
        self._reading, is_steady = reading, self._agreed == PAD_ORDERS
        self._unsettled = 0 if is_steady else self._unsettled + 1
        self.confirming = 0 < self._unsettled < _PATIENCE_SCANS
        if is_steady and reading != UNCLEAR:
            self._zigzags, self._lone_ms = 0, None
            self._is_blocked = self._is_blocked and reading != EMPTY
            if reading:
                sensors.loose_wire = None
        else:
            self._look_for_echo()
            self._look_for_stuck_sensor(now_ms)
        if self._is_blocked:
            self.tile = UNCLEAR
        if self._is_blocked or self.confirming:
            return EMPTY
        return self._take(reading if is_steady else UNCLEAR)

    def _take(self, reading: int) -> int:
        before = self.tile
        if reading == before or (reading == UNCLEAR and before):  # a tile is unclear as it rises
            return EMPTY
        self.tile = reading
        return EMPTY if before == UNCLEAR and reading else before

    def _look_for_stuck_sensor(self, now_ms: int) -> None:
        raw, zeros, count = self._sensors.reader.raw, self._sensors.zeros, 0
        for sensor in PAD_CHANNELS:
            count += abs(raw[sensor] - zeros[sensor]) > GAP_MAX
        if count != 1:
            self._lone_ms = None
        elif self._lone_ms is None:
            self._lone_ms = now_ms
        elif ticks_diff(now_ms, self._lone_ms) >= _STUCK_MS:
            self._is_blocked = True

    def _look_for_echo(self) -> None:
        """One sensor jumps up and down, while the other four keep still."""
        raw, jumpers, jump = self._sensors.reader.raw, 0, 0
        for sensor in PAD_CHANNELS:
            change, self._before[sensor] = raw[sensor] - self._before[sensor], raw[sensor]
            if abs(change) > GAP_MAX:
                jumpers += 1
                jump = sensor + 1 if change > 0 else -1 - sensor  # which sensor, and which way
        if jumpers > 1 or (jumpers and abs(jump) != abs(self._jump)):
            self._zigzags = 0
        elif jumpers and jump == -self._jump:
            self._zigzags += 1
        self._jump = jump or self._jump
        if self._zigzags >= _LOOSE_ZIGZAGS:
            self._sensors.loose_wire = abs(self._jump) - 1
