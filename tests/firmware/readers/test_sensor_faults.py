"""A sensor that fails in play is named, and penalises nobody."""

import pytest

from hallboard import wiring
from hallboard.ui import prompts
from host_sim.physics import sensors

KINDS = ["dead", "stuck-high", "stuck-low"]


@pytest.mark.parametrize("kind", [*KINDS, "stuck-field"])
@pytest.mark.parametrize("spot", [1, 2, 3, 4])
def test_a_failed_square_replays_the_turn_and_never_misreads(play, kind, spot):
    sensor = wiring.SQUARE_SENSORS[5][spot] + 1
    play(f"start party 2; begin; place 1 1; fault sensor {sensor} {kind}; wait 500ms")
    play("place 6 6; wait 3s")
    assert set(play.events("verdict", "tile", "correct")) <= {(1, True), (6, True)}
    if play.events("verdict", "tile") != [1, 6]:  # a stuck field may happen to be the right one
        assert f"H{sensor} " in play.events("fault", "detail")[0]
        assert "replayed" in play.screen
        assert not play.events("turn_end")
        play("begin; expect turn_start player=1; expect turn_start player=1")


def test_a_known_broken_square_is_judged_by_the_players(play):
    play(f"fault sensor {wiring.SQUARE_SENSORS[5][4] + 1} stuck-low; wait 2s; expect fault")
    play("start solo; begin; place 6 1; wait 1s; place 6 6; place 2 2; wait 60s")
    assert play.screen.prompt == prompts.CONFIRM
    play("choose yes; finish; expect turn_end matches=2")
    assert not play.events("record")


def test_a_tile_that_lost_a_magnet_is_no_other_tile(play):
    play("fault tile 7 lost-magnet; start solo; begin; place 7 7; wait 3s")
    assert not play.events("verdict")
    assert "lost a magnet" in play.events("fault", "detail")[0]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("place", range(4))
def test_a_failed_lane_gives_nobody_a_purple(play, kind, place):
    sensor = wiring.LANE_SENSORS[1][place] + 1
    play(f"dice action 6 4; start scurry 2; begin; wait 500ms; fault sensor {sensor} {kind}")
    play("wait 300ms; pull 2 to outer; finish; wait 2s")
    assert not play.events("outcome")
    if kind != "dead" or place == 0:
        assert f"H{sensor} " in play.events("fault", "detail")[0]
    assert play.events("doubt", "player") == [2] * (place == 0)


@pytest.mark.parametrize("kind", KINDS[1:])
def test_a_failed_lid_sensor_is_no_foul_and_play_goes_on(play, kind):
    sensor = wiring.LID_SENSORS[5] + 1
    play(f"dice action 6 4 6; start scurry 2; begin; fault sensor {sensor} {kind}; finish; wait 2s")
    assert not play.events("outcome")
    play("expect fault part=sensor; begin; slam; finish; expect outcome player=2 result=caught")


def test_a_lane_that_cannot_see_its_piece_names_the_sensor(play):
    sensor = wiring.LANE_SENSORS[1][0] + 1
    play(
        f"dice action 6; start scurry 2; fault sensor {sensor} stuck-low; wait 2s; press go; finish"
    )
    play("press left")
    assert play.screen.prompt == "Need piece 2"
    assert f"H{sensor} stuck low" in play.screen


def test_a_dead_home_sensor_is_pointed_out_and_the_piece_plays_from_further_out(play):
    sensor = wiring.LANE_SENSORS[1][0] + 1
    play(f"dice action 6 6; start scurry 2; press go; finish; fault sensor {sensor} dead")
    play("wait 1s; press go; wait 10s")
    assert f"H{sensor}" in play.screen
    assert play.screen.prompt == "Need piece 2"
    play.table.home(2, short_mm=15)
    play("wait 1s; begin; wait 200ms; pull 2; finish")
    assert play.events("outcome", "player", "result") == [(2, "escaped")]


def test_a_sensor_that_imitates_the_lid_is_named_and_play_goes_on(play, monkeypatch):
    monkeypatch.setattr(sensors, "STUCK_FIELD_MT", -30)
    sensor = wiring.LID_SENSORS[5] + 1
    play(f"dice action 6 4 6; start scurry 2; fault sensor {sensor} stuck-field; begin; finish")
    play("wait 1s")
    assert play.events("fault", "detail") == [f"H{sensor} stuck, or a magnet is near"]
    play("begin; slam; finish")
    assert play.events("outcome", "player", "result")[0] == (2, "caught")
