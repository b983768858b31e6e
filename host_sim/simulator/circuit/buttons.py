"""Four push buttons whose contacts bounce."""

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
        self.moved_at_us = dict.fromkeys(wiring.BUTTON_NAMES, _LONG_AGO_US)
        self.last_moved_at_us = _LONG_AGO_US

    def press(self, name: str) -> None:
        self._move(name)
        self.held.add(name)

    def release(self, name: str) -> None:
        self._move(name)
        self.held.discard(name)

    def is_closed(self, name: str) -> bool:
        since_us = self._clock.now_us - self.moved_at_us[name]
        bouncing_back = since_us < self.bounce_us and since_us // _CHATTER_US % 2 == 1
        return (name in self.held) != bouncing_back

    def _move(self, name: str) -> None:
        self.moved_at_us[name] = self.last_moved_at_us = self._clock.now_us
