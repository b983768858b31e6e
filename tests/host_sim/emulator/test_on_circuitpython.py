"""What only real CircuitPython does to the firmware. These need a UF2 in HALLBOARD_UF2."""

from pathlib import Path

from hallboard.rules import dice
from hallboard.ui import prompts
from host_sim.drive.contents import drive_files
from host_sim.emulator.pico import EmulatedPico
from host_sim.script.runner import Runner
from host_sim.simulator.board import Board
from host_sim.simulator.circuit.serial import CTRL_C, CTRL_D
from host_sim.simulator.prepared import prepared_circuit


def board_with(uf2, files):
    circuit = prepared_circuit()
    return Board(circuit, EmulatedPico(circuit, uf2, drive_files() | files))


def code_that_first(statements):
    return {"code.py": statements.encode() + b"\n" + drive_files()["code.py"]}


def test_the_first_line_is_json_and_a_held_bus_is_freed(uf2):
    board = board_with(uf2, {})
    board.circuit.sda_held_clocks = 9
    with board:
        assert not board.circuit.serial.other_lines
        assert [event["event"] for event in board.events] == ["ready"]


def test_reopening_a_full_port_does_not_stall_the_board(uf2):
    board = board_with(uf2, {})
    board.circuit.display.present = False  # so that each screen goes to serial
    serial = board.circuit.serial
    with board:
        serial.reading = False
        for _ in range(6):
            board.press("right")
        for serial.open in (False, True):
            board.wait(50)
        board.wait(8500)
        assert board.pico.resets == 0


def test_ctrl_c_twice_is_said_and_ctrl_d_is_no_crash(uf2):
    with board_with(uf2, {}) as board:
        for _ in range(2):
            board.circuit.serial.send(CTRL_C)
            board.wait(100)
        board.wait(9000)
        assert (board.screen.title, board.pico.resets) == ("Not running", 0)
        board.circuit.serial.send(CTRL_D)
        board.wait_for_event("ready", 9000)
        assert board.wait_for_screen().title == prompts.HOME_TITLE


def test_a_software_reset_as_after_a_new_uf2_clears_stopped(uf2):
    stop_and_reset = """
import microcontroller
if microcontroller.cpu.reset_reason == microcontroller.ResetReason.POWER_ON:
    microcontroller.nvm[0] = 0xFF - 3
    microcontroller.reset()"""
    with board_with(uf2, code_that_first(stop_and_reset)) as board:
        assert (board.screen.title, board.pico.resets) == (prompts.HOME_TITLE, 1)


def test_a_crash_that_cannot_be_reported_restarts_and_is_counted(uf2):
    files = {"lib/hallboard/loop/recovery.py": b"raise MemoryError"}
    crash_once = b"import microcontroller as m\n1 / (255 - m.nvm[0])\n"
    source = Path(dice.__file__).read_bytes().replace(b"from __future__", b"#")
    files["lib/hallboard/rules/dice.py"] = crash_once + source
    with board_with(uf2, files) as board:
        assert "Restarted" in board.screen
        assert "Traceback (most recent call last):" in board.circuit.serial.other_lines


def test_a_boot_py_may_turn_the_console_off(uf2):
    board = board_with(uf2, {"boot.py": b"import usb_cdc\nusb_cdc.disable()"})
    board.pico.power_on()
    assert board.wait_until(lambda: board.screen.title == prompts.HOME_TITLE, 9000)


def test_it_stops_when_code_py_goes(uf2):
    files = code_that_first("import os; os.remove('/code.py')")
    files["boot.py"] = b"import storage\nstorage.remount('/', readonly=False)"
    with board_with(uf2, files) as board:
        board.pico.may_end = True
        assert board.wait_until(lambda: board.screen.title == "Updating", 3000)


def test_a_power_cut_in_any_erase_of_the_first_start_loses_nothing(uf2):
    files = {"code.py": b"from hallboard.devices.leds import Leds\n"}
    files["code.py"] += b"ring = Leds(15, 1, 9)\nring.fill(9)\nring.service(0)\nwhile True: pass"
    for cut_at_erase in range(1, 10):
        board = board_with(uf2, files)
        pico, circuit = board.pico, board.circuit
        pico.power_on()
        board.wait_until(
            lambda p=pico, n=cut_at_erase, c=circuit: p.erased[n - 1 :] or c.led_ma, 5000
        )
        if circuit.led_ma:
            break
        pico.power_off()
        pico.power_on()
        assert board.wait_until(lambda c=circuit: c.led_ma > 0, 5000), f"erase {cut_at_erase}"
    assert 2 < cut_at_erase < 9


def test_back_is_kept_while_a_game_loads(uf2):
    with board_with(uf2, {}) as board:
        board.press("right")
        board.press("go")
        board.wait(100)
        assert board.screen.is_loading
        board.press("back")
        assert board.screen.is_loading
        board.wait(2000)
        assert board.screen.title == prompts.HOME_TITLE


def test_a_makers_source_file_runs_in_place_of_its_bytecode(uf2):
    source = Path(prompts.__file__).read_bytes().replace(b'"Hallboard"', b'"Our board"')
    with board_with(uf2, {"lib/hallboard/ui/prompts.py": source}) as board:
        assert board.screen.title == "Our board"


def test_a_tap_of_back_counts_once_while_the_pages_of_a_call_are_made(uf2):
    circuit = prepared_circuit()
    circuit.buttons.bounce_us = 15_000
    with Board(circuit, EmulatedPico(circuit, uf2)) as board:
        play = Runner(board).play
        play(f"dice action {'6 ' * 9}\ndice token {'red green ' * 4}\nstart scurry 6 hands-free")
        for after_ms in range(270, 470, 25):
            play(f"begin\nslam\nwait {after_ms}ms\npress back\nwait 900ms\nexpect display Paused")
