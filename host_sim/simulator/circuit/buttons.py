"""Four push buttons whose contacts bounce."""

from collections import deque

from hallboard import wiring
from host_sim.physics.clock import Clock

_BOUNCE_US = 4000  # assumed; tactile switches are commonly rated for 5 ms at most
_LONG_AGO_US = -1_000_000
_CHATTER_US = 370


class Buttons:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.bounce_us = _BOUNCE_US
        self.held: set[str] = set()
        self.last_moved_at_us = _LONG_AGO_US
        # Each one's last few: when, and whether it went down.
        self._moves = {name: deque([(_LONG_AGO_US, False)], 8) for name in wiring.BUTTON_NAMES}

    def press(self, name: str) -> None:
        self.held.add(name)
        self._move(name)

    def release(self, name: str) -> None:
        self.held.discard(name)
        self._move(name)

    def is_closed(self, name: str) -> bool:
        return self.was_closed(name, self._clock.now_us)

    def was_closed(self, name: str, at_us: int) -> bool:
        for moved_at_us, is_down in reversed(self._moves[name]):
            if (since_us := at_us - moved_at_us) >= 0:
                return is_down != (since_us < self.bounce_us and since_us // _CHATTER_US % 2 == 1)
        return False

    def _move(self, name: str) -> None:
        self.last_moved_at_us = self._clock.now_us
        self._moves[name].append((self.last_moved_at_us, name in self.held))
