"""CircuitPython's `keypad.Keys`, for one button. Its background scans are done when asked for."""

from collections import deque
from typing import Any, NamedTuple

from host_sim.physics.clock import US_PER_MS, US_PER_S
from host_sim.simulator.pico.chip import TICKS_PERIOD_MS, Chip


class Event(NamedTuple):
    pressed: bool
    timestamp: int


class EventQueue(deque[Event]):
    def get(self) -> Event:
        return self.popleft()


class Keys:
    def __init__(
        self,
        pins: tuple[Any],
        *,
        value_when_pressed: bool,
        interval: float,
        debounce_threshold: int,
        max_events: int,
    ) -> None:
        self._chip, self._pin = Chip.running, pins[0].id
        self._chip.claim(self._pin)
        self._button = self._chip.circuit.button_on(self._pin)
        self._interval_us, self._threshold = round(interval * US_PER_S), debounce_threshold
        self._queue, self._max_events = EventQueue(), max_events
        self._scan_at_us = self._chip.clock.now_us
        self._votes = 0  # up to the threshold for closed, or as far below 0 for open

    @property
    def events(self) -> EventQueue:
        buttons, now_us = self._chip.circuit.buttons, self._chip.clock.now_us
        while self._scan_at_us <= now_us:
            vote = 1 if buttons.was_closed(self._button, self._scan_at_us) else -1
            if self._votes != vote * self._threshold:
                self._count(vote)
            elif self._scan_at_us > buttons.last_moved_at_us + buttons.bounce_us:
                self._scan_at_us = now_us  # nothing more can have happened
            self._scan_at_us += self._interval_us
        return self._queue

    def deinit(self) -> None:
        self._chip.release(self._pin)

    def _count(self, vote: int) -> None:
        self._votes += vote
        if self._votes == 0:
            self._votes = vote * self._threshold
            ago_ms = (self._chip.clock.now_us - self._scan_at_us) // US_PER_MS
            if len(self._queue) < self._max_events:
                self._queue.append(
                    Event(vote > 0, (self._chip.ticks_ms() - ago_ms) % TICKS_PERIOD_MS)
                )
