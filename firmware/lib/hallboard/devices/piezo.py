"""Plays tunes without waiting for them. A tune is hertz and milliseconds in turn; 0 Hz rests."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff
from micropython import const
from pwmio import PWMOut

from hallboard.devices.pins import gpio

_HALF_DUTY = const(1 << 15)
_RESTING_HZ = const(20_000)  # a new note waits for the end of a period, so silence has short ones


class Piezo:
    def __init__(self, pin: int) -> None:
        self.tune: tuple[int, ...] = ()  # what is left of it
        self._pwm = PWMOut(gpio(pin), frequency=_RESTING_HZ, variable_frequency=True)
        self._note_ends_ms = 0

    def play(self, tune: tuple[int, ...], now_ms: int) -> None:
        self.tune = tune
        self._start_note(now_ms)

    def service(self, now_ms: int) -> None:
        if self.tune and ticks_diff(now_ms, self._note_ends_ms) >= 0:
            self.tune = self.tune[2:]
            self._start_note(now_ms)

    def _start_note(self, now_ms: int) -> None:
        hertz = self.tune[0] if self.tune else 0
        self._pwm.duty_cycle = 0
        self._pwm.frequency = hertz or _RESTING_HZ
        if hertz:
            self._pwm.duty_cycle = _HALF_DUTY
        if self.tune:
            self._note_ends_ms = ticks_add(now_ms, self.tune[1])
