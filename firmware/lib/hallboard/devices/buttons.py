"""The four buttons. Only a fresh press counts, so one that is stuck down blocks nothing."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms
from keypad import Keys
from microcontroller import delay_us
from micropython import const

from hallboard.devices.pins import gpio, pulled_up
from hallboard.wiring import BUTTON_NAMES

if False:  # for mypy
    from hallboard.protocols import Flow

LEFT, RIGHT, BACK, GO = BUTTON_NAMES
_BOUNCE_MS = const(20)  # cheap buttons bounce for 15
_SPIKE_US = const(100)  # a pulse that a long wire picks up is over by then


class Buttons:
    """A press counts at its first contact. The button is then not read until it has settled."""

    def __init__(self, pins: dict[str, int]) -> None:
        self._pins = [pulled_up(gpio(pins[name])) for name in BUTTON_NAMES]
        self._is_up = [pin.value for pin in self._pins]
        self._moved_ms = [ticks_ms()] * len(BUTTON_NAMES)
        self._back_pin, self._missed_back = gpio(pins[BACK]), False

    def poll(self) -> str | None:
        """The button that has just been pressed, if any."""
        if self._missed_back:
            self._missed_back = False
            return BACK
        pins, is_up = self._pins, self._is_up  # live play has no time to look them up four times
        for index in range(len(pins)):
            if pins[index].value != is_up[index] and self._has_moved(index):
                is_up[index], self._moved_ms[index] = not is_up[index], ticks_ms()
                if not is_up[index]:
                    return BUTTON_NAMES[index]
        return None

    def watch_during(self, flow: Flow[None]) -> object:
        """Runs a step that is too long to go unwatched, and keeps a press of BACK for `poll`.

        `keypad` can do that in the background, but would slow live play if it were always on.
        """
        index = BUTTON_NAMES.index(BACK)
        if not self._is_up[index] or self._is_bouncing(index):
            return next(flow)
        self._pins[index].deinit()
        keys = Keys((self._back_pin,), value_when_pressed=False, max_events=1)
        try:
            return next(flow)
        finally:
            self._missed_back = bool(keys.events)
            keys.deinit()
            self._pins[index] = pulled_up(self._back_pin)
            if self._missed_back:  # or it would count again, if it is still down
                self._is_up[index], self._moved_ms[index] = False, ticks_ms()

    def is_held(self, name: str) -> bool:
        return not self._is_up[BUTTON_NAMES.index(name)]

    def _is_bouncing(self, index: int) -> bool:
        return 0 <= ticks_diff(ticks_ms(), self._moved_ms[index]) < _BOUNCE_MS

    def _has_moved(self, index: int) -> bool:
        if self._is_bouncing(index):
            return False
        delay_us(_SPIKE_US)
        return self._pins[index].value != self._is_up[index]
