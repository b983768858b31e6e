import itertools

import pytest

from host_sim.script.runner import Runner
from host_sim.simulator.board import Board
from host_sim.simulator.pico.simulated import SimulatedPico
from host_sim.simulator.prepared import prepared_circuit
from host_sim.tools.recorder.capture import Capture, record_whenever_on
from host_sim.tools.recorder.tape import TapeWriter


@pytest.fixture
def record(tmp_path):
    """Plays script lines, and calls functions with the board between them. Returns the file."""
    numbers = itertools.count()

    def play(*steps, circuit=None):
        circuit, path = circuit or prepared_circuit(), tmp_path / f"{next(numbers)}.rec"
        board = Board(circuit, SimulatedPico(circuit))
        runner = Runner(board)
        with TapeWriter(path) as tape:
            record_whenever_on(board, Capture(tape))
            with board:
                for step in steps:
                    step(board) if callable(step) else runner.play(step.replace(";", "\n"))
        return path

    return play
