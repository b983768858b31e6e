"""Collects garbage when nobody is waiting. It takes up to 20 ms, and a full heap would force it."""

from __future__ import annotations

import gc

from micropython import const

_SCREENS_MAX = const(5)  # each leaves up to 3 KB of garbage
_POINTER_BYTES = const(4)


def claim_heap() -> list[list[None]]:
    """CircuitPython collects garbage whenever the heap that it has claimed so far is full, however
    much is unclaimed. Two big lists make it claim all, and their stubs hold on to that room."""
    stubs = []
    try:
        for _ in range(2):
            stubs.append([None] * (gc.mem_free() * 3 // 4 // _POINTER_BYTES))  # type: ignore[attr-defined]
    except MemoryError:
        pass
    for stub in stubs:
        stub.clear()
        stub += [None] * 8  # two blocks: CircuitPython frees an area that has just one in use
    return stubs


class Collector:
    def __init__(self) -> None:
        self.screens_drawn = 0

    def collect(self) -> None:
        self.screens_drawn = 0
        gc.collect()

    def collect_soon(self) -> None:
        self.screens_drawn = _SCREENS_MAX

    def collect_if_littered(self) -> bool:
        """Returns whether it did."""
        littered = self.screens_drawn >= _SCREENS_MAX
        if littered:
            self.collect()
        return littered
