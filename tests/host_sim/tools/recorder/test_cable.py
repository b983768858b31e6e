"""`hallboard record` and the scoreboard, through a pseudo-terminal joined to a running board."""

import signal
import subprocess

import pytest

from host_sim.emulator.pico import EmulatedPico
from host_sim.errors import UsageError
from host_sim.script.runner import Runner
from host_sim.simulator.board import Board
from host_sim.simulator.pico.simulated import SimulatedPico
from host_sim.simulator.prepared import prepared_circuit
from host_sim.tools.recorder import capture
from host_sim.tools.recorder.recording import Recording
from host_sim.tools.scoreboard.feeds import CableFeed
from host_sim.tools.scoreboard.sources import Cable
from tests.host_sim.terminal import needs_terminals
from tests.host_sim.test_other_computers import HALLBOARD
from tests.host_sim.tools.recorder.test_replay import differing, recorded

pytestmark = needs_terminals


class Wire:
    """Carries bytes both ways between a board and a terminal, as the board's time passes."""

    def __init__(self, board, terminal):
        self._serial, self._terminal = board.circuit.serial, terminal
        self.waiting = bytearray()
        self._serial.on_bytes, board.pacer = self.waiting.extend, self.carry

    def carry(self):
        self._serial.send(self._terminal.receive())
        del self.waiting[: self._terminal.send(bytes(self.waiting))]


@pytest.fixture(params=["simulator", "emulator"])
def board(request):
    circuit = prepared_circuit()
    if request.param == "simulator":
        pico = SimulatedPico(circuit)
    else:
        pico = EmulatedPico(circuit, request.getfixturevalue("uf2"))
    with Board(circuit, pico) as board:
        yield board


@pytest.mark.parametrize("ending", ["unplugged", "SIGINT", "SIGTERM", "SIGHUP"])
def test_a_recording_is_whole_however_it_ends(board, make_terminal, tmp_path, ending):
    terminal, path = make_terminal(), tmp_path / "field.rec"
    wire = Wire(board, terminal)
    command = [*HALLBOARD, "record", path, "--port", terminal.device]
    host = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    board.circuit.serial.send(terminal.await_bytes())
    board.wait_until_ready()
    Runner(board).play("start solo\nbegin\nplace 7 3\nwait 100ms\nplace 7 7\nwait 300ms")
    terminal.drain(wire.waiting)
    if ending == "unplugged":
        terminal.unplug()
    else:
        host.send_signal(getattr(signal, ending))
    _, said = host.communicate(timeout=20)
    board.pacer = None

    assert (host.returncode, "unplugged" in said) == (0, ending == "unplugged")
    assert [event["correct"] for event in recorded(path, "verdict")] == [False, True]
    assert differing(path) == []
    recording = Recording(path)
    assert (len(list(recording)) > 100, recording.warnings()) == (True, [])


def test_the_scoreboard_joins_in_mid_turn(board, make_terminal):
    Runner(board).play("start solo\nbegin\nplace 7 7\nwait 100ms")
    board.circuit.serial.open = False
    board.wait(100)
    terminal = make_terminal()
    cable, _ = Cable(terminal.device), Wire(board, terminal)
    feed, board.circuit.serial.open = CableFeed(cable), True
    board.wait(200)
    for _ in range(3):
        feed.feed()
    cable.close()
    assert (feed.follower.game.matches, feed.follower.game.is_live()) == (1, True)


def test_a_board_that_never_answers_leaves_no_file(make_terminal, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(capture, "_EXPLAIN_AFTER_S", -1)
    stops = iter([False, True])
    with pytest.raises(UsageError, match="never began to record"):
        capture.record(tmp_path / "a.rec", make_terminal().device, lambda: next(stops))
    assert "starts between games" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
