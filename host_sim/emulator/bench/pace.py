"""How long a hands-free roll takes, with four computer players and nobody at the buttons."""

import random
from pathlib import Path

from host_sim.emulator.bench.rig import Figures
from host_sim.errors import PlayError
from host_sim.physics.clock import US_PER_MS
from host_sim.script.computer import ComputerPlayers
from host_sim.script.runner import Runner
from host_sim.script.seats import Sitter, all_taken_by
from host_sim.simulator.board import Board
from host_sim.simulator.pico.simulated import SimulatedPico
from host_sim.simulator.prepared import prepared_circuit

_PLAYERS = 4
_ROLLS_MIN = 300  # of each length, in whole games
_GAME_LIMIT_MS = 4 * 3600_000


def measure(_uf2: Path, build: str) -> Figures:
    """On the simulator: this much play would take the emulator hours."""
    return {
        f"{length}_roll_ms_mean": _mean_roll_ms(build, length) for length in ("classic", "quick")
    }


def _mean_roll_ms(build: str, length: str) -> float:
    rolls = taken_ms = seed = 0
    while rolls < _ROLLS_MIN:
        seed += 1
        circuit = prepared_circuit(seed)
        circuit.fit(build)
        with Board(circuit, SimulatedPico(circuit)) as board:
            seat_computers(board, length, seed)
            end = board.wait_for_event("game_end", _GAME_LIMIT_MS)
        # From the end of the roll-off, so that every roll brings its own getting ready.
        start = next(event for event in board.events if event["event"] == "catcher")
        rolls += sum(event["event"] == "roll" for event in board.events)
        taken_ms += end["t_ms"] - start["t_ms"]
    return taken_ms / rolls


def seat_computers(board: Board, length: str, seed: int) -> ComputerPlayers:
    """Starts a game, which they play for as long as the board's time runs."""

    def refuse(button: str) -> None:
        at_ms = board.clock.now_us // US_PER_MS
        raise PlayError(f"a hands-free game needed {button.upper()} at {at_ms} ms:\n{board.screen}")

    Runner(board).play(f"seed {seed}\nstart scurry {_PLAYERS} {length} hands-free")
    computers = ComputerPlayers(board, all_taken_by(Sitter.COMPUTER), random.Random(seed), refuse)
    board.pacer = computers.step
    return computers
