"""Scurry on two reeds a lane and a foil lid."""

import pytest

from hallboard.boards.starter import FIRST_LANE, INNER_CHANNELS, OUTER_CHANNELS


def outcomes(play):
    return dict(play.events("outcome", "player", "result"))


def roll(play, face, players=3):
    play(f"dice action 6 {face}; dice token red red red red red; start scurry {players}; begin")


@pytest.mark.parametrize("speed_m_s", [0.5, 1.5, 3.0])
def test_every_piece_escapes_at_any_speed(starter, speed_m_s):
    play = starter(seed=round(10 * speed_m_s))
    roll(play, 6, players=6)
    for seat in range(2, 7):
        play.table.pull(seat, speed_m_s=speed_m_s)
    play("wait 200ms; slam; finish")
    assert outcomes(play) == dict.fromkeys(range(2, 7), "escaped")


def test_a_piece_in_either_zone_is_caught(play):
    roll(play, 1, players=4)
    play("pull 2; pull 3 to outer; wait 100ms; slam; finish")
    assert outcomes(play) == {2: "escaped", 3: "caught", 4: "caught"}


@pytest.mark.parametrize(("move", "called"), [("feint 5", {}), ("feint 0", {1: "fouled"})])
def test_only_a_touch_is_a_foul(play, move, called):
    roll(play, 4)
    play(f"{move}; finish")
    assert outcomes(play) == called


def test_a_pull_to_the_outer_zone_and_back_is_no_flinch(play):
    roll(play, 4)
    play("pull 2 to outer; wait 200ms; home 2; pull 3; finish")
    assert outcomes(play) == {3: "flinched"}


def test_a_dead_outer_reed_is_named_and_asked_about(play):
    roll(play, 6)
    play(f"fault sensor {FIRST_LANE + OUTER_CHANNELS[1] + 1} dead; pull 2; finish")
    assert play.events("fault", "detail") == ["O2 dead, or piece 2 was lifted"]
    assert play.events("doubt", "player", "preselected")[0] == (2, "escaped")


def test_a_piece_that_passes_the_outer_reed_during_a_stall_is_out(play):
    roll(play, 6)
    play("wait 50ms; pull 2; wait 3ms")
    play.board.clock.now_us += 40_000
    play("wait 100ms; slam; finish")
    assert outcomes(play) == {2: "escaped", 3: "caught"}


def test_a_dead_inner_reed_keeps_its_piece_from_joining(play):
    play(f"fault sensor {FIRST_LANE + INNER_CHANNELS[1] + 1} dead; home 1; home 2; home 3")
    play("choose scurry; finish; expect display 1-3")
