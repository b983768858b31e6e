"""What a laptop, the I2C bus and a still screen can do to a running board."""

import pytest

from hallboard.ui import prompts
from host_sim.simulator.circuit.display import SSD1306, SSD1309
from host_sim.simulator.circuit.serial import CTRL_C, CTRL_D
from host_sim.simulator.pico import core_modules, interpreter
from host_sim.simulator.pico.chip import Reset
from host_sim.simulator.prepared import prepared_circuit


def crash_until_stopped(play):
    play.board.may_crash = True
    for _ in range(3):
        play.pico.interrupt(RuntimeError())
        play("wait 5s")
    assert play.screen.prompt == prompts.TRY_AGAIN


@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_is_said_on_the_display_with_the_way_back(play, presses):
    play("start solo; begin; place 1 1; wait 1s")
    for _ in range(presses):
        play.circuit.serial.send(CTRL_C)
        play("wait 20ms")
    play("wait 20s; expect fault part=stopped")
    assert play.screen.title == "Not running"
    assert "Ctrl-D" in play.screen
    assert (play.circuit.led_ma, play.circuit.tone_hz) == (0, 0)
    play.circuit.serial.send(CTRL_D)
    play("wait 1s; expect ready resumable=true")


@pytest.mark.parametrize("game", ["start solo; begin", "dice action 6 4; start scurry 2; begin"])
def test_stray_bytes_do_not_hold_a_ctrl_c_back_in_live_play(play, game):
    play(game)
    play.circuit.serial.send(b"x" * 300 + CTRL_C)
    play("wait 1500ms")
    assert play.screen.title == "Not running"


def test_soft_reloads_are_not_crashes(play):
    for key in [CTRL_C, CTRL_D] * 4:
        play.circuit.serial.send(key)
        play("wait 1s")
    assert len(play.events("ready")) == 5
    assert "Restarted" not in play.screen


def test_a_new_uf2_clears_stopped(play):
    crash_until_stopped(play)
    play.pico.interrupt(Reset("SOFTWARE"))
    play("wait 1s")
    assert play.screen.title == prompts.HOME_TITLE


def test_hard_faults_cannot_loop_for_ever(play):
    for _ in range(3):
        play.pico.interrupt(Reset("HARD_FAULT"))
        play("wait 1s")
    assert play.screen.title == "Stopped"


@pytest.mark.parametrize("error", [None, ImportError("half of it is new")])
def test_the_firmware_stops_when_its_files_are_being_replaced(play, error):
    del play.pico.drive["code.py"]
    if error:
        play.pico.interrupt(error)
    play("wait 1500ms")
    assert play.screen.title == "Updating"
    play("wait 20s")
    assert len(play.events("ready")) == 1


def test_with_no_room_to_report_a_crash_it_still_restarts(play, monkeypatch):
    source_of = interpreter._source_of

    def no_room_for_recovery(name):
        if name == "hallboard.loop.recovery":
            raise MemoryError
        return source_of(name)

    monkeypatch.setattr(interpreter, "_source_of", no_room_for_recovery)
    play.circuit.serial.receive(b'{"event": "half')
    play.pico.interrupt(MemoryError())
    play("wait 1s")
    assert "Restarted" in play.screen
    assert play.circuit.serial.other_lines[1].startswith("Traceback")


def test_a_crash_while_an_event_is_half_sent_leaves_the_traceback_its_own_line(play):
    def take_ten_bytes_and_fail(data):
        del play.circuit.serial_write
        play.circuit.serial_write(data[:10])
        raise MemoryError

    play.board.may_crash = True
    play.circuit.serial_write = take_ten_bytes_and_fail
    play("fault display missing; press right; wait 1s")
    assert play.circuit.serial.other_lines[0] == '{"event": '
    assert play.circuit.serial.other_lines[1].startswith("Traceback")


def test_a_board_with_its_console_turned_off_plays(play, monkeypatch):
    monkeypatch.setattr(core_modules, "_Console", lambda _: None)
    play.pico.interrupt(Reset("POWER_ON"))
    play("wait 1s; press go; wait 5s")
    assert play.screen.prompt == prompts.CHOOSE
    assert len(play.events("ready")) == 1


def test_the_firmware_can_read_what_the_laptop_sends(play):
    console = play.pico.interpreter.core["usb_cdc"].console
    play.circuit.serial.send(b"hello")
    assert (console.in_waiting, console.read(4), console.in_waiting) == (5, b"hell", 1)


@pytest.mark.parametrize("clocks", [1, 9])
def test_a_chip_that_holds_the_bus_at_start_up_is_clocked_free(sit, clocks):
    circuit = prepared_circuit()
    circuit.sda_held_clocks = clocks
    assert not sit(circuit).events("fault")


def test_a_bus_that_was_low_at_start_up_is_tried_again(sit):
    circuit = prepared_circuit()
    circuit.has_i2c_pull_ups = False
    play = sit(circuit)
    circuit.has_i2c_pull_ups = True
    play("wait 2s")
    assert circuit.display.on


def test_a_bus_that_jams_later_is_freed(play):
    play.circuit.sda_held_clocks = 5
    play("press right; wait 4s; start solo; begin; finish")
    assert play.circuit.sda_held_clocks == 0
    assert not play.events("fault", "part").count("eeprom")


@pytest.mark.parametrize("controller", [SSD1306, SSD1309])
@pytest.mark.parametrize("touch", ["press left", "place 1 1"])
def test_the_display_goes_off_when_idle_and_comes_back_at_a_touch(sit, controller, touch):
    circuit = prepared_circuit()
    circuit.display.controller = controller
    play = sit(circuit)
    play("wait 9min")
    assert circuit.display.on
    assert play.screen.title == prompts.HOME_TITLE
    play("wait 2min")
    assert not circuit.display.on
    play(f"{touch}; wait 2s")
    assert circuit.display.on


def test_the_stopped_screen_goes_off_too(play):
    crash_until_stopped(play)
    play("wait 11min")
    assert not play.circuit.display.on
    play("press left")
    assert play.circuit.display.on
