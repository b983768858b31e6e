"""The chance that a script controls. A Pico's back end carries it into the firmware's dice."""

from collections import defaultdict, deque


class LoadedDice:
    def __init__(self, seed: int) -> None:
        self.queues: defaultdict[str, deque[int | str]] = defaultdict(deque)
        self._new_seed: int | None = seed

    def reseed(self, seed: int) -> None:
        self._new_seed = seed

    def take_new_seed(self) -> int | None:
        """The seed for the firmware's `random`, once after each `reseed`."""
        seed, self._new_seed = self._new_seed, None
        return seed

    def take_face(self, die: str) -> int | str | None:
        queue = self.queues[die]
        return queue.popleft() if queue else None
