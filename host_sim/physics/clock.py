"""Virtual time, shared by the Pico, the circuit and the objects on the table."""

from dataclasses import dataclass

US_PER_MS = 1000
US_PER_S = 1_000_000


@dataclass(slots=True)
class Clock:
    now_us: int = 0
