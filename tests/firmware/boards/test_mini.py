"""The mini build, whose screen and speaker are a laptop."""

import pytest

from hallboard.boards import choice, mini, starter
from hallboard.ui import palette
from host_sim.drive.contents import board_file
from host_sim.simulator.circuit.circuit import Circuit

A_CATCH = "dice action 6 6; start scurry 2; begin; slam; finish; expect outcome result=caught"


@pytest.fixture
def play(sit_at):
    return sit_at("mini")


def names_since(play, first):
    return [event["event"] for event in play.board.events[first:]]


def test_a_new_one_misses_nothing_and_plays_scurry(sit):
    circuit = Circuit()
    circuit.fit("mini")
    play = sit(circuit)
    assert [row[2:] for row in play.screen.rows[1:-1] if row] == ["Scurry", "Settings", "Self-test"]
    play(f"wait 10s; {A_CATCH}; expect display Player 2 was caught")
    assert not play.events("fault")
    assert circuit.onboard_led


def test_one_lane_is_enough_for_the_reflex_drill(play):
    for switch in starter.ARENA_SWITCHES:
        if starter.switch_label(switch) not in ("I1", "O1"):
            play(f"fault sensor {switch + 1} open")
    play("choose scurry; choose just play; home 1; finish; press go; choose drill; finish")
    play("dice action 6; begin; wait 250ms; pull 1; finish; expect drill face=6 result=escaped")
    assert not play.events("fault")


def test_every_switch_has_its_own_pin_and_may_be_moved(sit):
    circuit = Circuit()
    circuit.fit("mini", "o3 = 22")
    play = sit(circuit)
    play("choose self-test; choose watch")
    for seat in range(1, 7):
        for move, label in ((f"home {seat}", "I"), (f"pull {seat} to outer", "O")):
            play(f"{move}; wait 200ms; expect display Closed: {label}{seat} GO")
            pin = circuit.build.pins[f"{label.lower()}{seat}"]
            assert [n for n in range(29) if not circuit.read_pin(n)] == [pin]
        play(f"pull {seat}")
    assert circuit.build.pins == mini.PINS | {"o3": 22}


def test_every_line_offered_in_the_file_can_be_switched_on():
    lines = [line.removeprefix("# ") for line in board_file("mini").decode().splitlines()]
    _, build, problem = choice.chosen_build("\n".join(x for x in lines if " = " in x).encode())
    assert (problem, build.pins, build.without) == (None, mini.PINS, mini.BUILD.without)


def test_the_die_is_sent_before_its_tone(play):
    play("dice action 6 6; start scurry 2; begin; wait 100ms")
    assert names_since(play, -2) == ["roll", "tune"]
    assert play.events("tune", "notes")[-1] == list(palette.GO_TONE)


def test_what_only_the_ring_would_show_is_sent(play):
    play("dice action 6 6 6 6; dice token red green lose; start scurry 2 hands-free")
    play("begin; pull 2; finish;" * 2 + "begin; pull 2; wait 8s; expect answer kind=lose")
    timed = [name for name in names_since(play, 0) if name in ("warning", "roll", "countdown")]
    assert timed == ["warning", "roll"] * 3 + ["countdown"] * 3
    assert play.events("countdown", "seconds") == [3, 2, 1]


def test_a_piece_that_joins_in_mid_roll_just_after_power_on_is_no_fault(play):
    play("dice action 6 4; start scurry 2; begin; home 3; finish; wait 2s")
    assert not play.events("fault")


def test_with_the_sound_off_no_tune_is_sent_and_loading_is_still_shown(play):
    play("choose settings; choose sound; press back; finish")
    first = len(play.board.events)
    play.circuit.buttons.press("go")
    play.board.wait_until(lambda: "hallboard.games.launch" in play.pico.interpreter.modules, 500)
    assert play.board.screen.is_loading
    assert set(names_since(play, first)) == {"screen"}


def test_a_laptop_that_comes_late_is_sent_the_screen_and_no_old_tunes(play):
    play.circuit.serial.open = False
    play("wait 100ms")
    first = len(play.board.events)
    for _ in range(61):  # more screens than the board can hold
        play.board.press("right")
    play.circuit.serial.open = True
    play("wait 500ms; expect display > Settings")
    assert "tune" not in names_since(play, first)


def test_a_crash_is_shown_and_does_not_claim_that_the_game_is_kept(play):
    play.board.may_crash = True
    play.pico.interrupt(ValueError("a bug"))
    play("wait 200ms; expect display The board has hit a fault")
    assert "kept" not in play.screen


@pytest.mark.parametrize("board", ["full", "starter"])
def test_a_board_with_its_own_parts_sends_none_of_this(sit_at, board):
    play = sit_at(board)
    play("dice action 6 6; dice token lose; start scurry 2 hands-free; begin; slam; finish")
    assert not {"screen", "tune", "warning", "countdown"} & set(names_since(play, 0))


@pytest.mark.parametrize("board", ["full", "starter", "mini"])
def test_every_build_quiets_its_supply(sit_at, board):
    assert sit_at(board).circuit.has_quiet_supply


@pytest.mark.parametrize("contents", [b"", board_file("full"), board_file("arena")])
def test_a_drive_for_a_circuit_board_drives_no_reeds_pin_and_still_plays(sit, contents):
    circuit, driven = Circuit(), set()
    circuit.fit("mini")
    circuit.drive[choice.FILE_NAME] = contents
    write_pin = circuit.write_pin
    circuit.write_pin = lambda pin, high: (driven.add(pin), write_pin(pin, high))
    play = sit(circuit)
    play(f"expect display Is this a mini; press go; {A_CATCH}")
    assert driven
    assert not driven & {mini.PINS[name] for name in mini.SWITCHES}
