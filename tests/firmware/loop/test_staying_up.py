"""Broken parts, crashes, long uptime and an idle table."""

import pytest

from hallboard import wiring
from hallboard.ui import prompts
from host_sim.emulator.bench.rig import after
from host_sim.errors import FirmwareCrash
from host_sim.physics.clock import US_PER_S
from host_sim.simulator.circuit.circuit import Circuit
from host_sim.simulator.circuit.variants import one_square_board, without_chips
from host_sim.simulator.pico.chip import Reset


@pytest.mark.parametrize(
    "mishap", [ZeroDivisionError("a bug"), MemoryError(), Reset("WATCHDOG"), Reset("HARD_FAULT")]
)
def test_a_crash_restarts_into_resume_and_says_so(play, mishap):
    play.board.may_crash = True
    play("dice pyramid 2; start party 2; begin; wait 5s")
    play.pico.interrupt(mishap)
    play("wait 1s")
    if isinstance(mishap, Exception):
        assert type(mishap).__name__ in play.screen
        play("expect fault part=firmware; wait 4s")
    assert "Restarted" in play.screen
    assert play.screen.selected == "Resume"
    play("begin; expect turn_start player=1 multiplier=2")


def test_a_crash_fails_a_script_even_though_the_board_survives_it(play):
    play.pico.interrupt(KeyError("a bug"))
    with pytest.raises(FirmwareCrash, match=r"(?s)Traceback.*KeyError"):
        play("wait 1s")


def test_a_hang_is_ended_by_the_watchdog(play):
    def hang_once(*_):
        del play.circuit.read_adc
        play.circuit.clock.now_us += 9 * US_PER_S
        return 0

    play.circuit.read_adc = hang_once
    play("wait 11s")
    assert "Restarted" in play.screen


def test_crashes_cannot_loop_for_ever(play):
    play.board.may_crash = True
    for _ in range(3):
        play.pico.interrupt(RuntimeError())
        play("wait 5s")
    play("wait 30s")
    assert len(play.events("ready")) == 3
    assert play.screen.prompt == prompts.TRY_AGAIN
    play("press go; wait 1s; start solo; begin")


def test_a_lost_display_does_not_stop_play_and_is_taken_back(play):
    play("start party 2; begin; fault display missing; place 1 1; finish")
    play("expect fault part=display; expect turn_end player=1 matches=1; begin; finish")
    play.circuit.display.power_off()
    play.circuit.display.present = True
    play("wait 2s")
    assert play.circuit.display.on
    assert play.screen.title == "Player 2"


@pytest.mark.parametrize("button", ["left", "back"])
def test_a_stuck_button_is_named_and_does_not_stop_play(play, button):
    play.circuit.buttons.press(button)
    play(f"wait 7s; expect fault part=button detail={button} stuck")
    play("start solo; begin; place 1 1; finish; expect turn_end matches=1")


def test_right_stands_in_for_a_stuck_go(play):
    play("start solo; begin")
    play.circuit.buttons.press("go")
    play("wait 70s")
    assert play.screen.prompt == "GO stuck: press RIGHT"
    play("press right; wait 1s; press right; wait 4s; expect turn_start round=2")


def test_a_new_game_starts_from_a_home_screen_that_warnings_have_filled(play):
    play("fault eeprom missing; start solo; begin; finish; start party 2; begin")
    play("expect turn_end; expect turn_start player=1 round=1")


def test_a_tap_that_is_shorter_than_a_redraw_counts(play):
    play("start solo; press back; wait 1s")
    circuit, writes_us = play.circuit, []
    after(circuit.display, "write", lambda _: writes_us.append(circuit.clock.now_us))
    is_closed = circuit.buttons.is_closed

    def tap_for_15_ms_while_drawing(button):
        is_tapped = bool(writes_us) and circuit.clock.now_us - writes_us[0] < 15_000
        return is_tapped if button == "back" else is_closed(button)

    circuit.buttons.is_closed = tap_for_15_ms_while_drawing
    play("choose resume; wait 1s")
    assert writes_us
    assert play.screen.title == "Paused"


def test_a_host_that_stops_reading_does_not_stall_play(play):
    play("start solo; begin")
    play.circuit.serial.reading = False
    for _ in range(30):
        play("place 1 1; wait 60ms; place 1 2; wait 60ms")
    play("place 1 1; finish")
    assert "Best turn yet" in play.screen
    play.circuit.serial.reading = True
    play("wait 1s; expect verdict; begin; expect turn_start round=2")


@pytest.mark.parametrize("game", ["start solo; place 1 1", "start scurry 2; press go; finish"])
def test_an_idle_board_dims_and_rests_its_sensors_until_touched(play, game):
    def light():
        return play.circuit.led_ma

    play(f"{game}; wait 4min")
    awake, contrast = light(), play.circuit.display.contrast
    play("wait 70s")
    powered_us = play.circuit.banks_powered_us
    play("wait 60s")
    assert light() <= awake / 8
    assert play.circuit.display.contrast < contrast / 8
    assert play.circuit.banks_powered_us - powered_us < 0.005 * 60 * US_PER_S
    play("place 2 2; wait 1500ms")
    assert play.circuit.display.contrast == contrast


def test_the_brightest_frames_stay_within_the_current_budget(play):
    play("choose settings; choose juniors; choose 1; start solo; begin")
    for tile in range(1, 17):
        play(f"place {tile} {17 - tile}; wait 60ms")
    play("wait 55s")
    budget_ma = wiring.SQUARE_LEDS_BUDGET_MA + wiring.RING_LEDS_BUDGET_MA
    assert 0.7 * budget_ma < play.circuit.peak_led_ma <= budget_ma


@pytest.mark.parametrize("days", [3.2, 6.3, 25])
def test_games_start_after_weeks_of_uptime(play, days):
    play("start party 2; begin; finish; wait 6min")
    play.pico.sleep_through(round(days * 86_400) * US_PER_S)
    play("begin; place 1 1; finish; expect turn_end player=2 matches=1")
    start_ms, end_ms = play.events("turn_start", "t_ms")[-1], play.events("turn_end", "t_ms")[-1]
    assert start_ms > days * 86_400_000
    assert 60_000 <= end_ms - start_ms <= 60_010
    play("dice action 6 6; start scurry 2; begin; pull 2; finish; expect outcome result=escaped")


def test_zeros_follow_slow_drift_and_are_saved(play):
    for _ in range(12):
        play.circuit.sensors.drift(10)
        play("wait 20s; press left")
    play("wait 90s; power off; power on; start solo; begin; place 3 3; finish")
    play("expect turn_end matches=1")


def test_a_tile_that_stays_seated_is_not_absorbed(play):
    play("place 3 3")
    for _ in range(10):
        play("wait 1min; press left")
    play("start solo; wait 1s")
    assert play.lit_squares() == [3]
    play("begin; place 3 3; wait 100ms; expect verdict correct=true")


def test_a_circuit_board_with_no_chips_on_it_reports_what_is_missing(sit):
    play = sit(without_chips(Circuit()))
    faults = play.events("fault", "part", "detail")
    assert {("display", "missing"), ("eeprom", "missing"), ("bank", "U8/Q8 dead")} <= set(faults)
    flashes = ""
    for _ in range(120):
        play("wait 125ms")
        flashes += "#" if play.circuit.onboard_led else " "
    groups = {group.count("##") for group in flashes.split("    ")[1:-1] if group.strip()}
    assert groups == {1, 2, 3}


def test_the_one_square_board_reports_tile_margin_and_settling(sit):
    play = sit(one_square_board())
    play("place 11 1 turned 90; wait 1s; expect test_board tile=11")
    report = play.events("test_board")[-1]
    assert sorted(abs(field) > 15 for field in report["fields_mt"]) == [False] + [True] * 4
    assert report["margin_mt"] >= 2
    assert 50 <= report["settle_us"] <= wiring.SETTLE_US
    assert play.lit_squares() == [1]
    assert not play.events("fault")
