"""EyeCatcher on switches that cannot tell one tile from another."""

import itertools
import random
from pathlib import Path

import pytest

from hallboard.boards.starter import FIRST_SQUARE
from tests.family import Family

EXAMPLES = Path(__file__).parents[4] / "examples"


def verdicts(play):
    return play.events("verdict", "tile", "square")


@pytest.mark.parametrize("name", ["teams", "scurry"])
def test_the_full_boards_scripts_play(play, name):
    play._runner.play((EXAMPLES / f"{name}.play").read_text())
    assert play.events("game_end")
    assert not play.events("fault")


@pytest.mark.parametrize("turned", [0, 270])
def test_every_tile_is_judged_within_200_ms(starter, turned):
    play = starter(seed=turned)
    play("start solo; begin")
    for tile in range(1, 17):
        play(f"place {tile} {tile} turned {turned}; wait 200ms; expect verdict tile={tile}")
    play("finish; expect turn_end matches=16")


def test_a_tile_that_skips_the_pad_is_no_miss_and_is_asked_for_again(play):
    play("start solo; begin; place 3 4 unread; wait 300ms; expect display read it first")
    assert verdicts(play) == []
    play("place 5 5; wait 200ms; place 3 3; wait 200ms")
    assert verdicts(play) == [(5, 5), (3, 3)]
    assert play.lit_squares() == [3, 5]


def test_practice_tells_a_newcomer_about_the_pad(play):
    play("choose eyecatcher; choose practice; finish; press go; expect display to the pad")
    play("place 3 3 unread; wait 300ms")
    play("expect display read it first; place 3 3; wait 300ms; expect display Green: right")


def test_a_tile_lifted_from_a_square_goes_by_the_pad_again(play):
    play("start solo; begin; place 3 4; wait 200ms; lift 4; wait 5s; place 3 3 unread; wait 200ms")
    play("expect display read it first; place 3 3; wait 200ms")
    assert verdicts(play) == [(3, 4), (3, 3)]


def test_an_unread_tile_is_not_taken_for_one_that_was_knocked_off(play):
    play("start solo; begin; place 5 5; wait 1s; lift 5; wait 2s; place 9 5 unread; finish")
    assert (verdicts(play), play.events("turn_end", "matches")) == ([(5, 5)], [0])
    assert not play.events("record")


@pytest.mark.parametrize(("wait", "judged"), [("1s", False), ("4s", True)])
def test_a_tile_that_is_knocked_off_could_be_in_the_air_for_a_while(play, wait, judged):
    play(f"start solo; begin; place 5 5; wait 1s; lift 5; wait {wait}; place 9 9; wait 300ms")
    assert ((9, 9) in verdicts(play)) == judged
    play("place 9 9; wait 300ms; expect verdict tile=9 square=9")


def test_a_team_mates_lifted_tile_is_not_judged_as_mine(play):
    play("start teams 2; begin; place 5 1; wait 1s; lift 1; wait 600ms")
    play("place 9 9; wait 45ms; place 5 2 unread; wait 1s; expect display read it first")
    assert verdicts(play) == [(5, 1)]
    play("place 9 9; wait 300ms; expect verdict tile=9 square=9")


def test_a_verdict_is_taken_back_if_a_team_mates_unread_tile_may_have_had_it(play):
    play("start teams 2; begin; place 9 9; wait 45ms; place 5 2 unread; wait 1s")
    play("expect lifted square=2; expect light square 2 white; expect light square 9 white")


def test_a_reed_that_opens_as_the_next_tile_leaves_the_pad_costs_no_match(play):
    play("start solo; begin; place 12 12; wait 1s; place 6 6; wait 50ms; fault sensor 28 dead")
    play("wait 45ms; fault sensor 28 stuck-low; finish; expect turn_end matches=2")


@pytest.mark.parametrize("afterwards", ["", "wait 4s; place 8 8;"])
def test_a_tile_that_vanishes_on_a_dead_square_is_asked_about(play, afterwards):
    play(f"fault sensor {FIRST_SQUARE + 7} dead; start solo; begin; place 7 7; {afterwards}")
    play("wait 60s; expect display Q7 dead?; choose Yes; finish")
    assert play.events("fault", "detail") == ["Q7 dead"]
    assert play.events("turn_end", "matches") == [2 if afterwards else 1]


def test_an_unread_tile_is_not_taken_for_one_that_went_unseen_on_to_a_stuck_square(play):
    play(f"start solo; begin; fault sensor {FIRST_SQUARE + 7} stuck-low; wait 3s")
    play("place 7 7; wait 1s; place 12 12 unread; wait 300ms; expect display read it first")
    assert verdicts(play) == []
    play("lift 12; place 12 12; wait 300ms")
    assert verdicts(play) == [(12, 12)]


def test_a_tile_that_is_in_hand_at_the_buzzer_is_not_asked_about(play):
    play("start solo; begin; place 1 1; wait 55s")
    read_and_hold(play, 7)
    play("wait 6s; expect turn_end matches=1")


@pytest.mark.parametrize("sensor", range(1, 6))
def test_a_broken_wire_to_the_pad_is_named_and_spells_no_other_tile(play, sensor):
    play(f"start solo; begin; fault sensor {sensor} open")
    for tile, turned in itertools.product(range(1, 17), (90, 180, 270, 0)):
        play(f"place {tile} {tile} turned {turned}; wait 200ms")
    play("expect display pad has a fault; finish; wait 2s")
    assert all(tile == square for tile, square in verdicts(play))
    assert f"H{sensor} has a loose wire" in play.events("fault", "detail")


def test_of_two_lifted_tiles_neither_is_guessed(play):
    play("start teams 2; begin; place 3 4; place 5 6; wait 300ms; lift 4; lift 6; wait 500ms")
    play("place 3 3 unread; wait 200ms; expect display unread")
    assert verdicts(play) == [(3, 4), (5, 6)]


def test_team_mates_take_turns_at_the_pad(play):
    play("start teams 2; begin; place 1 1; place 2 2; wait 200ms")
    assert verdicts(play) == [(1, 1), (2, 2)]


def test_a_tile_left_on_the_pad_is_in_nobodys_hand(play):
    play("start teams 2; begin; place 3 4; wait 200ms")
    read_and_hold(play, 9)
    play.table.rest_on_pad(3)
    play("wait 200ms; place 9 9 unread; wait 200ms; place 3 3 unread; wait 200ms")
    assert verdicts(play) == [(3, 4), (9, 9), (3, 3)]


def read_and_hold(play, tile):
    play.table.rest_on_pad(tile)
    play("wait 200ms")
    play.table.take_away(tile)
    play("wait 200ms")


def test_with_two_read_tiles_in_a_teams_hands_neither_is_guessed(play):
    play("start teams 2; begin")
    read_and_hold(play, 3)
    assert play.circuit.multiplexers.pad_led
    read_and_hold(play, 7)
    play("place 3 7 unread; wait 200ms; expect display unread")
    assert verdicts(play) == []


def test_a_lone_player_who_reads_another_tile_has_put_the_first_away(play):
    play("start solo; begin")
    read_and_hold(play, 3)
    play("wait 3s")
    read_and_hold(play, 7)
    play("place 7 3 unread; wait 200ms")
    assert verdicts(play) == [(7, 3)]


def test_a_face_down_tile_is_not_taken_for_the_last_one(play):
    play("start solo; begin; place 3 4; wait 200ms; lift 4; wait 400ms")
    assert not play.circuit.multiplexers.sensors.is_closed(FIRST_SQUARE + 3)
    play("place 9 9 face-down; wait 300ms; place 9 3 unread; wait 300ms")
    assert verdicts(play) == [(3, 4)]


def test_a_tile_that_was_taken_for_another_is_put_in_doubt_when_that_is_read(play):
    play("start solo; begin")
    read_and_hold(play, 3)
    play("place 9 3 unread")
    play(
        "wait 200ms; expect verdict tile=3 square=3; place 3 5; wait 300ms; expect lifted square=3"
    )


@pytest.mark.parametrize("open_ms", [10, 100])
def test_a_switch_that_drops_out_keeps_its_tile_and_the_one_in_hand(play, open_ms):
    play("start solo; begin; place 2 2; wait 200ms")
    read_and_hold(play, 7)
    fitted = play.circuit.multiplexers.fitted
    play("home 1")  # something must move, or the simulator skips this time
    fitted[FIRST_SQUARE + 1] = None
    play(f"wait {open_ms}ms")
    fitted[FIRST_SQUARE + 1] = FIRST_SQUARE + 1
    play("wait 200ms; place 7 7 unread; wait 200ms; expect display Matches: 2")
    assert verdicts(play) == [(2, 2), (7, 7)]


def test_tiles_that_are_down_at_power_on_must_be_cleared(play):
    play("start solo; begin; place 2 2; wait 200ms; power off; power on; choose resume; finish")
    play("expect display Clear the lit; expect light square 2 white")


def test_a_broken_pad_is_named_and_reads_no_tile(play):
    play("fault sensor 5 stuck-high; wait 2s; expect fault part=sensor")
    play("start solo; begin; place 2 2; wait 300ms; expect display pad has a fault")
    assert play.events("fault", "detail") == ["H5 stuck high"]
    assert verdicts(play) == []


def test_a_new_board_zeroes_its_pad_once(starter):
    play = starter(factory=True)
    play("start solo; begin; place 2 2; wait 200ms; expect verdict; finish; power off; power on")
    play("choose eyecatcher; finish; expect display Solo")


@pytest.mark.parametrize("mode", ["teams 2", "scurry 4"])
def test_random_hands_get_no_verdict_for_a_tile_that_is_not_there(starter, mode):
    play = starter(seed=3)
    family, chance = Family(play, patient=False), random.Random(mode)
    play(f"start {mode}; begin")
    for _ in range(50):
        family.do_anything(chance)
        family.check()
    assert play.events("verdict") or play.events("outcome")
