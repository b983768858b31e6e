"""`make emulate`: plays on real CircuitPython what is most likely to fail only there.

usage: python -m host_sim.emulator.check CIRCUITPYTHON.uf2
"""

import sys
import tempfile
from pathlib import Path

from hallboard.rules.turn import TURN_MS
from host_sim.drive.contents import drive_files
from host_sim.drive.uf2 import encode, read_circuitpython, with_drive
from host_sim.emulator.pico import EmulatedPico
from host_sim.errors import HallboardError, PlayError
from host_sim.script.runner import Runner
from host_sim.simulator.board import Board
from host_sim.simulator.circuit.variants import bare_pico
from host_sim.simulator.prepared import prepared_circuit

_FIRST_WRAP_MS = 65_536  # of supervisor.ticks_ms, after power-on
_TURN_TOLERANCE_MS = 50  # between two events, which are stamped when the loop gets to them

_TURN = """
start solo
begin
place 7 3
wait 300ms
expect verdict tile=7 square=3 correct=false
place 7 7 turned 90
wait 300ms
expect verdict tile=7 square=7 correct=true
wait 59s
place 16 16
finish
expect verdict tile=16 square=16 correct=true
expect turn_end player=1 round=1 matches=2 points=2
"""

_ROLLS = """
dice action 6 6 4 1 3
dice token red steal
start scurry 3 quick
begin
expect catcher player=1
expect roll face=6
wait 200ms
pull 2
wait 150ms
slam
finish
expect outcome player=2 result=escaped
expect token player=2 face=red
begin
pull 2
wait 100ms
slam
finish
expect roll face=4
expect outcome player=2 result=flinched
expect outcome player=1 result=fouled
begin
wait 200ms
slam
finish
expect outcome player=3 result=caught
expect outcome player=1 result=swept
expect token player=1 face=steal
begin
feint 12
finish
expect catcher player=2
power off
power on
expect ready resumable=true
"""

_A_TILE = "start solo; begin; place 7 7; expect light square 7 green"
_A_CATCH = "dice action 6 6; start scurry 2; begin; slam; finish; expect outcome result=caught"
_OTHER_BUILDS = {
    "grid": _A_TILE,
    "arena": _A_CATCH,
    "starter": f"{_A_TILE}; {_A_CATCH}",
    "mini": _A_CATCH,
}


def a_turn_across_the_tick_wrap_and_every_scurry_outcome(uf2: Path) -> None:
    circuit = prepared_circuit()
    with Board(circuit, EmulatedPico(circuit, uf2)) as board:
        runner = Runner(board)
        runner.play(_TURN)
        times_ms = {event["event"]: event["t_ms"] for event in board.events}
        start_ms, end_ms = times_ms["turn_start"], times_ms["turn_end"]
        _require(start_ms < _FIRST_WRAP_MS < end_ms, "the turn did not cross the tick wrap")
        length_ms = end_ms - start_ms
        _require(abs(length_ms - TURN_MS) <= _TURN_TOLERANCE_MS, f"a turn took {length_ms} ms")
        runner.play(_ROLLS)
    _require_no_faults(board)


def each_other_build(uf2: Path) -> None:
    for name, script in _OTHER_BUILDS.items():
        circuit = prepared_circuit()
        circuit.fit(name)
        with Board(circuit, EmulatedPico(circuit, uf2)) as board:
            Runner(board).play(script.replace(";", "\n"))
        _require_no_faults(board)


def the_built_uf2_on_a_bare_pico(uf2: Path) -> None:
    circuit = bare_pico()
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "hallboard.uf2")
        built.write_bytes(encode(with_drive(read_circuitpython(uf2), drive_files("full"))))
        pico = EmulatedPico(circuit, built)
    with Board(circuit, pico) as board:
        _require(board.wait_until(lambda: circuit.onboard_led, 3000), "the Pico's LED is dark")
    faults = [event["detail"] for event in board.events if event["event"] == "fault"]
    _require("no sensor banks" in " ".join(faults), f"it reported only these: {faults}")


def _require_no_faults(board: Board) -> None:
    faults = [event for event in board.events if event["event"] == "fault"]
    _require(not faults, f"a sound board reported {faults}")


def _require(holds: bool, complaint: str) -> None:
    if not holds:
        raise PlayError(complaint)


def main(arguments: list[str]) -> int:
    if len(arguments) != 1:
        print(__doc__, file=sys.stderr)
        return 2
    try:
        for check in (
            the_built_uf2_on_a_bare_pico,
            each_other_build,
            a_turn_across_the_tick_wrap_and_every_scurry_outcome,
        ):
            check(Path(arguments[0]))
            print(f"passed: {check.__name__.replace('_', ' ')}", flush=True)
    except HallboardError as error:
        print(f"FAILED: {error}", file=sys.stderr)
        return error.exit_status
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
