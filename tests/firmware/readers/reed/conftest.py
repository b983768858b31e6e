import pytest

from host_sim.simulator.circuit.circuit import Circuit
from host_sim.simulator.prepared import prepared_circuit


@pytest.fixture
def starter(sit):
    """Sits down at a starter build. `changes` are its maker's lines in hallboard.txt."""

    def sit_down(changes="", factory=False, seed=0):
        circuit = Circuit(seed) if factory else prepared_circuit(seed)
        circuit.fit("starter", changes.replace(";", "\n"))
        return sit(circuit)

    return sit_down


@pytest.fixture
def play(starter):
    return starter()
