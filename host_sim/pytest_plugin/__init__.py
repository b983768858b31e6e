"""pytest fixtures that play a simulated Hallboard. Public interface: see docs/simulator.md.

pytest loads this in every project that has Hallboard installed, so the simulator is imported late.
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from host_sim.pytest_plugin.simulated_board import SimulatedBoard


@pytest.fixture
def make_hallboard() -> Iterator[Callable[..., "SimulatedBoard"]]:
    """Makes powered boards: make_hallboard(board="full", seed=0, factory=False)."""
    from hallboard.boards import NAMES
    from host_sim.pytest_plugin.simulated_board import SimulatedBoard
    from host_sim.simulator.circuit.circuit import Circuit
    from host_sim.simulator.prepared import prepared_circuit

    made: list[SimulatedBoard] = []

    def make(board: str = NAMES[0], seed: int = 0, factory: bool = False) -> SimulatedBoard:
        if board not in NAMES:
            raise ValueError(f"there is no {board!r} board: choose from {', '.join(NAMES)}")
        circuit = Circuit(seed) if factory else prepared_circuit(seed)
        circuit.fit(board)
        made.append(SimulatedBoard(circuit))
        return made[-1]

    yield make
    for each in made:
        each.play("power off")


@pytest.fixture
def hallboard(make_hallboard: Callable[..., "SimulatedBoard"]) -> "SimulatedBoard":
    """A full board that is set up, switched on and showing its home screen."""
    return make_hallboard()
