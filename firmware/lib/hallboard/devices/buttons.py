"""The four buttons. Only a fresh press counts, so one that is stuck down blocks nothing."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms
from microcontroller import delay_us
from micropython import const

from hallboard.devices.pins import gpio, pulled_up
from hallboard.wiring import BUTTON_NAMES

LEFT, RIGHT, BACK, GO = BUTTON_NAMES
_BOUNCE_MS = const(20)  # cheap buttons bounce for 15
_SPIKE_US = const(100)  # a pulse that a long wire picks up is over by then


class Buttons:
    """A press counts at its first contact. The button is then not read until it has settled."""

    def __init__(self, pins: dict[str, int]) -> None:
        self._pins = [pulled_up(gpio(pins[name])) for name in BUTTON_NAMES]
        self._is_up = [pin.value for pin in self._pins]
        self._moved_ms = [ticks_ms()] * len(BUTTON_NAMES)

    def poll(self) -> str | None:
        """The button that has just been pressed, if any."""
        for index in range(len(BUTTON_NAMES)):
            if self._pins[index].value != self._is_up[index] and self._has_moved(index):
                self._is_up[index], self._moved_ms[index] = not self._is_up[index], ticks_ms()
                if not self._is_up[index]:
                    return BUTTON_NAMES[index]
        return None

    def is_held(self, name: str) -> bool:
        return not self._is_up[BUTTON_NAMES.index(name)]

    def _has_moved(self, index: int) -> bool:
        if 0 <= ticks_diff(ticks_ms(), self._moved_ms[index]) < _BOUNCE_MS:
            return False
        delay_us(_SPIKE_US)
        return self._pins[index].value != self._is_up[index]
