"""A right call, or an honest "I can't tell", on every build."""

import pytest

from hallboard.ui import palette, prompts
from tests.calls import count_calls, referee_a_game
from tests.host_sim.tools.scoreboard.test_following import follow
from tests.referee import Tally

A_SIX = "dice action 6 6; dice token red red red red; start scurry 3 hands-free; begin; wait 250ms"


@pytest.fixture(params=["full", "starter"])
def board(request):
    return request.param


def outcomes(play):
    return dict(play.events("outcome", "player", "result"))


@pytest.mark.parametrize("degrees", [45, 60, -75, 90])
def test_a_piece_that_is_yanked_sideways_under_the_lid_is_caught(play, degrees):
    play(f"{A_SIX}; slam; wait 120ms; pull 2 angled {degrees}; finish")
    assert outcomes(play) == {2: "caught", 3: "caught", 1: "swept"}


def test_the_game_waits_for_the_answer_and_goes_by_it(play):
    play(f"{A_SIX}; pull 3; wait 200ms; drop 2 70 90; wait 400ms; slam; wait 30s")
    play("expect display can't tell")
    assert (play.events("doubt", "player"), outcomes(play)) == ([2], {})
    follower = follow(play.board.events)
    assert "can't tell: Player 2" in follower.notice(follower.heard_at_ms)
    play("choose caught; finish")
    assert outcomes(play) == {2: "caught", 3: "escaped"}


def test_back_at_the_question_loses_neither_the_roll_nor_the_pause(play):
    play(
        f"{A_SIX}; pull 3; wait 200ms; drop 2 70 90; wait 400ms; slam; wait 2s; press back; finish"
    )
    assert (play.screen.title, outcomes(play)[3]) == ("Paused", "escaped")


def test_a_loose_piece_that_lands_on_a_lanes_reeds_puts_that_seat_in_doubt(sit_at):
    play = sit_at("starter")
    play(f"{A_SIX}; pull 3; drop 2 70 90; wait 400ms; slam; wait 2s")
    assert play.events("doubt", "player") == [2, 3]


def test_a_piece_that_is_dropped_beside_its_outer_reed_is_asked_about(sit_at):
    play = sit_at("starter")
    play(f"{A_SIX}; drop 2 98 31; wait 400ms; slam; wait 2s; expect doubt player=2")


def test_a_piece_that_crosses_the_next_lane_gets_no_reed_blamed(sit_at):
    play = sit_at("starter")
    play(f"{A_SIX}; pull 2 angled 60; finish")
    assert not [fault for fault in play.events("fault", "detail") if "stuck" in fault]


def test_a_lifted_piece_takes_away_nobodys_win(play):
    play("dice action 6 6 6 6; dice token red red blue red; start scurry 3 quick hands-free")
    play("begin; pull 3; finish;" * 2 + "begin; pull 3; wait 1s; pull 2 angled 60; finish")
    assert play.events("game_end", "winners") == [[3]]


def test_pieces_that_the_rim_pins_are_caught_though_they_pull_free_later(play):
    everyone = "pull 2; pull 3; pull 4; pull 5"
    play("dice action 6 6; start scurry 6 hands-free; begin; wait 250ms; slam; wait 22ms")
    play(f"{everyone}; wait 700ms; lid up; wait 150ms; {everyone}; finish")
    assert outcomes(play) == dict.fromkeys(range(2, 7), "caught") | {1: "swept"}


@pytest.mark.parametrize("degrees", [25, 30, 90, 100])
@pytest.mark.parametrize("feint_mm", [12, 30])
def test_a_piece_that_lands_upside_down_is_no_foul(play, degrees, feint_mm):
    play("dice action 6 4; start scurry 3 hands-free; begin; wait 200ms")
    play(f"drop 2 80 {degrees} upside-down; wait 20ms; feint {feint_mm}; finish")
    assert 1 not in outcomes(play)


def test_but_a_slam_beside_it_is(play):
    play("dice action 6 4; start scurry 3; begin; drop 2 120 90; wait 300ms; slam; finish")
    assert outcomes(play) == {1: "fouled", 2: "flinched"}


@pytest.mark.parametrize("after_ms", range(1960, 2140, 20))
def test_back_pauses_at_any_moment_of_the_call(play, after_ms):
    play(f"dice action 6 2; start scurry 3 hands-free; begin; wait {after_ms}ms; press back")
    play("wait 6s; expect display Paused")
    assert len(play.events("roll")) == 1


def test_after_a_void_a_seat_can_have_any_result_of_that_roll(play):
    play(
        f"{A_SIX}; pull 2; wait 200ms; slam; finish; press back; choose fix; choose cancel; finish"
    )
    play("press back; choose fix; choose P2; choose escaped; finish")
    play("press back; choose fix; choose P3; choose caught; finish")
    assert play.events("outcome", "player", "result")[-2:] == [(2, "escaped"), (3, "caught")]


def test_a_stuck_inner_reed_is_named_and_catches_nobody_who_left(sit_at):
    play = sit_at("starter")
    play(f"{A_SIX}; fault sensor 34 stuck-low; pull 2; wait 400ms; slam; finish")
    assert outcomes(play) == {2: "escaped", 3: "caught"}
    assert "I2 may be stuck. Did it leave?" in play.events("doubt", "detail")
    play("home 2; begin; wait 250ms; pull 2; wait 400ms; slam; finish")
    assert "I2 stuck" in play.events("fault", "detail")


def test_a_piece_that_turns_back_between_overlapping_reeds_is_no_fault(sit_at):
    play = sit_at("starter")
    play("dice action 6 4 6; dice token red; start scurry 3; begin")
    play("pull 2; wait 15ms; home 2; wait 4s; expect display I2 may be")
    play("choose stayed in; finish; begin; wait 250ms; pull 2; pull 3; wait 400ms; slam; finish")
    assert outcomes(play) == {2: "escaped", 3: "escaped"}
    assert play.events("doubt", "player").count(2) == 1
    assert not play.events("fault")


def test_a_reed_that_may_be_stuck_hides_no_flinch(sit_at):
    play = sit_at("starter")
    play("dice action 6 6 4; dice token red; start scurry 3; begin; fault sensor 34 stuck-low")
    play("pull 2; finish; begin; wait 3s; expect display Player 2: I2 may be")


@pytest.mark.parametrize(
    ("board", "moves"),
    [
        ("full", "fault sensor 88 stuck-field; wait 100ms; pull 2 angled 20"),
        ("full", "fault sensor 82 stuck-field; wait 100ms; pull 2 angled 40"),
        ("starter", "fault sensor 34 stuck-low; pull 3; wait 100ms; pull 2 angled 88"),
    ],
)
def test_a_piece_that_leaves_a_stuck_sensor_sideways_is_asked_about(play, moves):
    play(f"{A_SIX}; {moves}; wait 400ms; slam; wait 3s")
    assert 2 in play.events("doubt", "player")


def test_a_loose_piece_on_the_next_lanes_outer_reed_hides_no_flinch(sit_at):
    play = sit_at("starter")
    play("dice action 6 4; start scurry 3; begin; drop 2 66 95 upside-down; wait 200ms; pull 3")
    play("wait 3s; expect doubt player=3")


def test_a_piece_that_hops_is_not_let_off_by_its_neighbour_crossing_the_lane(sit_at):
    play = sit_at("starter")
    play(f"{A_SIX}; drop 3 87 143 upside-down; wait 72ms; pull 2 angled 60; wait 400ms; slam")
    play("wait 3s; expect doubt player=3")


def test_foil_asks_about_a_foul_if_a_piece_could_have_held_the_lid_up(sit_at):
    play = sit_at("starter")
    play("dice action 6 4; start scurry 3; begin; pull 2 to outer; wait 3s")
    play("expect display did the lid land; choose fouled; finish")
    assert outcomes(play) == {1: "fouled"}


@pytest.mark.parametrize(("answer", "called"), [("press go", "caught"), ("", None)])
def test_a_slam_that_the_foil_misses_with_everyone_still_at_home(sit_at, answer, called):
    play = sit_at("starter")
    play(f"{A_SIX}; fault sensor 45 dead; slam; wait 2500ms; expect display No slam?; {answer}")
    play("finish")
    assert outcomes(play).get(2) == called


@pytest.mark.parametrize("sensor", [82, 98, 99, 104])
def test_a_lane_sensor_stuck_high_is_left_out_and_no_sound_one_is_blamed(sit_at, sensor):
    play = sit_at("full")
    play(f"fault sensor {sensor} stuck-high; wait 3s; dice action 6 4; start scurry 6")
    assert play.events("fault", "detail") == [f"H{sensor} stuck high"]
    play("press go; finish; wait 1s")
    assert play.screen.prompt in (prompts.ROLL, "Need piece 2")  # which is for a home sensor


@pytest.mark.parametrize("board", ["full", "starter"])
@pytest.mark.parametrize("game", ["scurry", "eyecatcher"])
def test_the_referee_finds_no_wrong_call_in_a_little_untidy_play(board, game):
    wrongs = count_calls(board, game, is_tidy=False, calls=60, seed=0).wrongs
    unfelt = [wrong for wrong in wrongs if "fouled, and called None: fault sensor 45" in wrong]
    assert wrongs == (unfelt if board == "starter" else []), "only broken foil may miss a foul"


def test_a_call_that_was_asked_about_has_its_tune_too(sit):
    play = sit()
    play("dice action 6 6; start scurry 3; begin; pull 3 angled 60; wait 300ms; slam; wait 2s")
    play("expect display I can't tell; press go")
    assert play.board.wait_until(lambda: play.circuit.tone_hz == palette.RISE[2], 1000)


def test_back_declines_a_slam_that_was_never_felt(sit_at):
    play = sit_at("starter")
    play("dice action 6 6; start scurry 2; begin; wait 2200ms; expect display No slam?")
    play("press back; wait 500ms; expect display Paused")


@pytest.mark.parametrize(
    ("board", "number"),
    [("full", 900033), ("full", 900104), ("starter", 900147), ("starter", 600101)],
    ids=["hop under a propped lid", "pinned by the end", "stuck reed, close", "loose on a reed"],
)
def test_no_call_is_wrong_in_these_awkward_games(board, number):
    tally = Tally()
    referee_a_game(board, "scurry", False, tally, number)
    assert not tally.wrongs
