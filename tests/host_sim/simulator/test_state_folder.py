"""The folder that `--state` names."""

import json

import pytest

from host_sim.errors import UsageError
from host_sim.simulator.prepared import prepared_circuit
from host_sim.simulator.state_folder import StateFolder


def test_a_folder_is_one_users_at_a_time(tmp_path):
    with StateFolder(tmp_path), pytest.raises(UsageError, match="another hallboard is using"):
        StateFolder(tmp_path).__enter__()
    with StateFolder(tmp_path) as folder:
        assert folder.open(3, factory=False).build_seed == 3


@pytest.mark.parametrize("board", [None, {"format": 1, "build_seed": 0, "clock": None}])
def test_a_board_that_lost_its_build_plays_on_and_loses_nothing(sit, tmp_path, capsys, board):
    folder = StateFolder(tmp_path)
    play = sit(folder.open(7, factory=False))
    play("start solo; begin; place 1 1; finish; wait 1s; power off")
    folder.keep(play.circuit)
    before = (tmp_path / "eeprom.bin").read_bytes()
    (tmp_path / "board.json").unlink()
    if board:
        (tmp_path / "board.json").write_text(json.dumps(board))
    play = sit(folder.open(0, factory=False))
    play("expect ready resumable=true; begin; place 2 2; finish; expect turn_end round=2 matches=1")
    assert not play.events("fault")
    assert (tmp_path / "eeprom.bin.bak").read_bytes() == before
    assert "taken again" in capsys.readouterr().err


@pytest.mark.parametrize("has_board_file", [True, False])
def test_a_boards_own_zeros_are_left_alone(tmp_path, has_board_file):
    folder, circuit = StateFolder(tmp_path), prepared_circuit(-5)
    folder.keep(circuit)
    if not has_board_file:
        (tmp_path / "board.json").unlink()
    assert folder.open(-5, factory=False).eeprom.memory == circuit.eeprom.memory
    assert not list(tmp_path.glob("*.bak"))


@pytest.mark.parametrize(
    "damage", [{"build_seed": float("inf")}, {"build_seed": "seven"}, {"clock": "9999-12-31"}]
)
def test_a_value_that_no_board_has_is_refused_with_advice(tmp_path, damage):
    board = {"format": 1, "build_seed": 0, "clock": None} | damage
    (tmp_path / "board.json").write_text(json.dumps(board))
    with pytest.raises(UsageError, match="move it away"):
        StateFolder(tmp_path).open(0, factory=False)
