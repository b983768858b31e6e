"""The four buttons. Only a fresh press counts, so one that is stuck down blocks nothing."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms
from keypad import Keys
from microcontroller import delay_us
from micropython import const

from hallboard.devices.pins import gpio, pulled_up
from hallboard.wiring import BUTTON_NAMES

LEFT, RIGHT, BACK, GO = BUTTON_NAMES
_BACK_INDEX = BUTTON_NAMES.index(BACK)
_BOUNCE_MS = const(20)  # cheap buttons bounce for 15
_SPIKE_US = const(100)  # a pulse that a long wire picks up is over by then


class Buttons:
    """A press counts at its first contact. The button is then not read until it has settled."""

    def __init__(self, pins: dict[str, int]) -> None:
        self._pins = [pulled_up(gpio(pins[name])) for name in BUTTON_NAMES]
        self._polled = list(range(len(BUTTON_NAMES)))
        self._is_up = [pin.value for pin in self._pins]
        self._moved_ms = [ticks_add(ticks_ms(), -_BOUNCE_MS)] * len(BUTTON_NAMES)
        self._back_pin, self._has_back = gpio(pins[BACK]), False
        self._keys: Keys | None = None

    def poll(self) -> str | None:
        """The button that has just been pressed, if any."""
        if self._keys:
            self._take_events(self._keys)
        if self._has_back:
            self._has_back = False
            return BACK
        pins, is_up = self._pins, self._is_up  # live play has no time to look them up four times
        for index in self._polled:
            if pins[index].value != is_up[index] and self._has_moved(index):
                is_up[index], self._moved_ms[index] = not is_up[index], ticks_ms()
                if not is_up[index]:
                    return BUTTON_NAMES[index]
        return None

    def watch_back(self) -> None:
        """Has `keypad` do so in the background, as making a screen can outlast a tap.

        The other buttons need none of this: a tap just then was meant for the screen before.
        """
        if self._keys or not self._is_up[_BACK_INDEX] or self._is_bouncing(_BACK_INDEX):
            return
        if self._has_moved(_BACK_INDEX):  # `keypad` would not count one that is down already
            self._note_back(True, ticks_ms())
            return
        self._polled.remove(_BACK_INDEX)
        self._pins[_BACK_INDEX].deinit()
        self._keys = Keys(
            (self._back_pin,),
            value_when_pressed=False,
            interval=0.002,
            debounce_threshold=2,
            max_events=16,
        )

    def stop_watching_back(self) -> None:
        """`keypad` would slow live play, whose passes are all short."""
        if self._keys:
            self._take_events(self._keys)
            self._keys.deinit()
            self._keys, self._pins[_BACK_INDEX] = None, pulled_up(self._back_pin)
            self._polled.append(_BACK_INDEX)

    def is_held(self, name: str) -> bool:
        return not self._is_up[BUTTON_NAMES.index(name)]

    def _take_events(self, keys: Keys) -> None:
        while keys.events:
            event = keys.events.get()
            self._note_back(event.pressed, event.timestamp)

    def _note_back(self, is_down: bool, at_ms: int) -> None:
        if is_down and not 0 <= ticks_diff(at_ms, self._moved_ms[_BACK_INDEX]) < _BOUNCE_MS:
            self._has_back = True
        self._is_up[_BACK_INDEX], self._moved_ms[_BACK_INDEX] = not is_down, at_ms

    def _is_bouncing(self, index: int) -> bool:
        return 0 <= ticks_diff(ticks_ms(), self._moved_ms[index]) < _BOUNCE_MS

    def _has_moved(self, index: int) -> bool:
        if self._is_bouncing(index):
            return False
        delay_us(_SPIKE_US)
        return self._pins[index].value != self._is_up[index]
