"""Outside the tidy world: a right call, or a true message that says what to do."""

import pytest

from hallboard import wiring
from hallboard.ui import prompts
from host_sim.simulator.circuit.circuit import Circuit

THREE = "dice action 6; start scurry 3"


def outcomes(play):
    return play.events("outcome", "player", "result")


def turn_sensors_round(play):
    read = play.circuit.sensors.read
    play.circuit.sensors.read = lambda *sample: 4095 - read(*sample)


@pytest.mark.parametrize("drift_mt", [-5, 5])
@pytest.mark.parametrize("left_on", ["", "home 1; home 2; home 3; slam; place 1 1; place 7 2"])
def test_a_board_switched_on_in_another_room_calls_both_games(play, drift_mt, left_on):
    play(f"power off; {left_on}; drift {drift_mt}; power on")
    play(f"{THREE}; dice action 6; begin; wait 200ms; pull 2; wait 100ms; slam; finish")
    assert outcomes(play) == [(2, "escaped"), (3, "caught")]
    play("start solo; begin")
    play.match(range(1, 17))
    play("expect turn_end matches=16")
    assert not play.events("fault")


@pytest.mark.parametrize("step_mt", [-0.5, 0.5])
def test_drift_that_creeps_during_a_minute_changes_nothing(play, step_mt):
    play("start solo; begin")
    for tile in range(1, 11):
        play(f"place {tile} {tile}; drift {step_mt}; wait 1s")
    play.match(range(11, 17))
    play("expect turn_end matches=16")
    assert (len(play.events("verdict")), play.events("lifted")) == (16, [])


@pytest.mark.parametrize("step_mt", [-1, 1])
def test_drift_that_creeps_under_waiting_pieces_changes_nothing(play, step_mt):
    play(f"{THREE}; dice action 4 4; begin; finish" + f"; drift {step_mt}; wait 300ms" * 5)
    play("begin; pull 2 angled 30; wait 100ms; feint 10; finish")
    assert outcomes(play) == [(2, "flinched")]


def test_three_times_the_noise_leaves_the_ready_prompt_steady(play):
    play(f"noise 3; {THREE}; dice action 4 6; begin; finish; wait 300ms")
    seen = set()
    for _ in range(100):
        play("wait 20ms")
        seen.add(play.screen.prompt)
    assert seen == {prompts.ROLL}
    play("begin; pull 2; wait 100ms; slam; finish")
    assert outcomes(play) == [(2, "escaped"), (3, "caught")]


@pytest.mark.parametrize("angle_deg", [-60, -20, 10, 45, 90])
def test_an_angled_pull_is_an_escape(play, angle_deg):
    play(f"{THREE}; dice action 6; begin; pull 2 angled {angle_deg}; wait 30ms; slam; finish")
    assert outcomes(play) == [(2, "escaped"), (3, "caught")]
    assert not play.events("fault")


@pytest.mark.parametrize(
    ("face", "then", "results"),
    [
        (4, "", [(2, "flinched")]),
        (6, "", [(2, "escaped")]),
        (6, "slam", [(2, "escaped"), (3, "caught")]),
    ],
)
def test_an_upside_down_piece_on_the_deck_is_not_the_lid(play, face, then, results):
    play(f"{THREE}; dice action {face}; begin; pull 2; wait 150ms; drop 2 80 90 upside-down")
    play(f"wait 300ms; {then}; finish")
    assert outcomes(play) == results


def test_a_piece_at_home_upside_down_is_told_to_turn_over(play):
    play(f"{THREE}; dice action 4 6; begin; finish; home 2 upside-down; wait 400ms")
    assert play.screen.prompt == "Turn piece 2 over"
    play("home 2; wait 400ms")
    assert play.screen.prompt == prompts.ROLL


def test_a_slam_after_a_dip_catches(play):
    play(f"{THREE}; dice action 6; begin; feint 4; wait 300ms; pull 3; wait 50ms; slam; finish")
    assert sorted(outcomes(play)) == [(2, "caught"), (3, "escaped")]


@pytest.mark.parametrize("sensor", [wiring.LID_SENSORS[5], wiring.LANE_SENSORS[1][3]])
def test_a_noisy_sensor_is_named_between_rolls_and_causes_no_call(play, sensor):
    play(f"{THREE}; dice action 4 4; begin; finish; fault sensor {sensor + 1} noisy; wait 8s")
    assert play.events("fault", "detail") == [f"H{sensor + 1} noisy"]
    play("begin; finish")
    assert not outcomes(play)


def test_a_shaken_piece_is_no_noisy_sensor(play):
    play(
        f"{THREE}; dice action 4; begin; finish"
        + "; pull 2 to outer; wait 50ms; home 2; wait 50ms" * 30
    )
    play("wait 1s")
    assert not play.events("fault")


@pytest.mark.parametrize("place", range(4))
@pytest.mark.parametrize("wait_ms", range(200, 214, 2))  # a lane is screened every sixth scan
def test_a_lane_sensor_that_sticks_part_way_catches_nobody_who_left(play, place, wait_ms):
    sensor = wiring.LANE_SENSORS[1][place] + 1
    play(f"dice action 6 6; start scurry 2; begin; fault sensor {sensor} stuck-field")
    play(f"wait {wait_ms}ms; pull 2; wait 200ms; slam; finish")
    assert (outcomes(play), play.events("doubt", "player")) == ([(2, "escaped")], [2])
    assert f"H{sensor} stuck" in play.events("fault", "detail")[0]


@pytest.mark.parametrize(
    ("thing", "place"),
    [
        ("slam", "the arena"),
        ("home 2", "lane 2"),
        ("place 3 9", "square 9"),
        ("place 3 9 face-down", "square 9"),
    ],
)
@pytest.mark.parametrize("item", ["zero", "everything"])
def test_zeroing_notices_what_was_left_on_and_keeps_the_old_zeros(play, thing, place, item):
    play(f"{thing}; choose self-test; choose {item}; finish")
    saved = bytes(play.circuit.eeprom.memory)
    play("press go; finish")
    assert place in " ".join(" ".join(play.screen.rows).split())
    assert bytes(play.circuit.eeprom.memory) == saved


def test_a_first_zeroing_asks_about_the_lid_and_claims_no_old_zeros(sit):
    play = sit(Circuit(build_seed=2))
    play("slam; expect display Welcome; press go; finish; press go; finish")
    assert "Is something on the arena? >" in " ".join(" ".join(play.screen.rows).split())


def test_zeroing_measures_settling(play):
    play.circuit.sensors.settle_us = 900
    play("choose self-test; choose zero; press go; finish")
    play("power off; power on; start solo; begin")
    play.match(range(1, 17))
    play("expect turn_end matches=16")


def test_a_board_that_skipped_its_self_test_learns_its_sensors_sense_once(sit):
    play = sit(Circuit(build_seed=2))
    turn_sensors_round(play)
    play("start solo; begin; place 1 1; wait 100ms; expect verdict tile=1 correct=true")
    play("power off; power on; choose eyecatcher; wait 2s")
    assert play.screen.prompt != prompts.SHOW_TILE


def test_one_damaged_tile_replays_one_turn_and_breaks_no_square(play):
    play("fault tile 7 lost-magnet; start solo; begin; place 7 3; wait 2s; begin")
    play("place 7 4; wait 2s")
    assert "Has this tile lost a" in play.screen
    play("place 7 7; wait 2s; place 3 3; place 4 4; wait 60s; choose yes; finish")
    play("expect turn_end matches=3")
    assert (len(play.events("turn_start")), len(play.events("fault"))) == (2, 1)


def test_a_marginal_magnet_gives_one_verdict_at_most(play):
    play("start solo; begin")
    for tile in range(1, 16):
        play(f"fault tile {tile} weak {20 + 2 * tile}; place {tile} {tile}")
    play("wait 10s")
    tiles = play.events("verdict", "tile")
    assert 3 <= len(tiles) == len(set(tiles)) < 15
    assert not play.events("lifted")


def test_a_lid_that_the_first_zeroing_took_in_has_the_board_ask_to_be_zeroed_again(sit):
    play = sit(Circuit(3))
    play.table.weaken_lid(0.56)
    play("slam; wait 100ms; press back; choose Scurry")
    play("expect display off the board; press go; finish")
    play("choose Just play; lid up; wait 2s; expect display off the board; press go; finish")
    play("dice action 6 6; start scurry 2; begin; wait 200ms; slam; finish")
    assert outcomes(play)[0] == (2, "caught")
