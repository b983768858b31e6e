"""Reads the starter build's three multiplexers, and works the light beside its reader pad."""

from __future__ import annotations

from analogio import AnalogIn
from micropython import const

from hallboard.boards import ARENA, GRID, Build
from hallboard.boards.starter import ARENA_BANK, BANKS, GRID_BANK, PAD, PAD_BANK, SELECTS
from hallboard.devices.pins import gpio, output, pulled_up
from hallboard.wiring import CHANNELS, NORTH_READS_HIGH

if False:  # for mypy
    from digitalio import DigitalInOut

_GRAY_CODE = [step ^ step >> 1 for step in range(CHANNELS)]  # one select line per step
_PAD_STEPS = const(8)  # the shortest round that takes in the pad's five channels


class Scanner:
    def __init__(self, build: Build) -> None:
        # By bank and channel. The pad's are 16 bits, rising with north; a closed switch is 1.
        self.raw = [0] * (len(BANKS) * CHANNELS)
        self.north_reads_high = NORTH_READS_HIGH
        pins = build.pins
        self._selects = {1 << n: output(gpio(pins[name]), False) for n, name in enumerate(SELECTS)}
        self._pad_route = self._round_of(_GRAY_CODE[:_PAD_STEPS])
        # Each visit goes the other way, so no seat is always read first.
        self._routes = [
            self._round_of(_GRAY_CODE),
            self._round_of([0] + list(reversed(_GRAY_CODE[1:]))),
        ]
        self._backwards = False
        self._switches = {}
        if build.has(GRID):
            self._adc = AnalogIn(gpio(pins[PAD]))
            self.pad_led = output(gpio(pins["pad_led"]), False)
            self._switches[GRID_BANK] = pulled_up(gpio(pins[GRID]))
        if build.has(ARENA):
            self._switches[ARENA_BANK] = pulled_up(gpio(pins[ARENA]))

    def read_bank(self, bank: int) -> None:
        raw, first = self.raw, bank * CHANNELS
        if bank == PAD_BANK:
            adc, flip = self._adc, 0 if self.north_reads_high else 0xFFFF
            for channel, select, level in self._pad_route:
                raw[first + channel] = adc.value ^ flip
                select.value = level
        else:
            switch, self._backwards = self._switches[bank], not self._backwards
            for channel, select, level in self._routes[self._backwards]:
                raw[first + channel] = 0 if switch.value else 1
                select.value = level

    def _round_of(self, order: list[int]) -> list[tuple[int, DigitalInOut, bool]]:
        """From channel 0 and back to it: each channel, and the select line that leaves it."""
        pairs = zip(order, order[1:] + order[:1])
        return [(here, self._selects[here ^ to], to > here) for here, to in pairs]
