"""Presses the board's buttons no faster than a finger can."""

from collections import deque

from host_sim.physics.clock import US_PER_MS, Clock
from host_sim.simulator.circuit.buttons import Buttons

# A tap on a touchpad is down and up within one frame, which the firmware would take for bounce.
_SHORTEST_US = 40 * US_PER_MS


class Fingers:
    def __init__(self, buttons: Buttons, clock: Clock) -> None:
        self._buttons = buttons
        self._clock = clock
        self._moves: deque[tuple[str, bool]] = deque()

    def move(self, button: str, down: bool) -> None:
        self._moves.append((button, down))

    def tap(self, button: str) -> None:
        self._moves += ((button, True), (button, False))

    def step(self) -> None:
        if self._moves and self._clock.now_us - self._buttons.last_moved_at_us >= _SHORTEST_US:
            button, down = self._moves.popleft()
            (self._buttons.press if down else self._buttons.release)(button)
