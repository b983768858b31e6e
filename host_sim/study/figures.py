"""What the study reports."""

from typing import NamedTuple

from hallboard.sensing import MID_SCALE
from host_sim.physics import readout
from host_sim.physics.field import Array


class Figure(NamedTuple):
    """How often something happened, and the share of trials in which it must or may."""

    name: str
    hits: int
    trials: int
    at_least: float = 0.0
    at_most: float = 1.0

    @property
    def met(self) -> bool:
        return self.at_least <= self.hits / self.trials <= self.at_most

    def __str__(self) -> str:
        line = f"{self.name:<62}{self.hits:>8} of {self.trials:<8}{self.hits / self.trials:8.2%}"
        if self.at_least:
            line += f"  target {100 * self.at_least:g}%"
        elif self.at_most < 1:
            line += f"  limit {100 * self.at_most:g}%"
        return line if self.met else f"{line}  MISSED"


def as_read(levels: Array) -> Array:
    """Voltages, in the steps of an ideal ADC, as the firmware's scanner gives them."""
    return readout.CODES[levels] * (2 * MID_SCALE // readout.FULL_SCALE)
