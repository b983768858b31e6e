"""The emulator itself. All but its refusals need Node.js, and CircuitPython in HALLBOARD_UF2."""

import shutil
import subprocess
import textwrap
from pathlib import Path

import pytest

from host_sim.drive.contents import drive_files
from host_sim.emulator import toolchain
from host_sim.emulator.pico import EmulatedPico
from host_sim.errors import FirmwareCrash, UsageError
from host_sim.physics.clock import US_PER_MS, US_PER_S
from host_sim.simulator.circuit.circuit import Circuit
from host_sim.simulator.circuit.variants import bare_pico

PRELUDE = """
import board, microcontroller, supervisor, time
while not supervisor.runtime.serial_connected: pass
time.sleep(0.1); print()  # the status bar's escape gets a line of its own
def say(*words): print(">", *words)
"""


def boot(uf2, circuit, program):
    code = PRELUDE + textwrap.dedent(program) + "\nsay('end')\nwhile True: time.sleep(1)\n"
    pico = EmulatedPico(circuit, uf2, drive_files() | {"code.py": code.encode()})
    pico.power_on()
    return pico


def said(circuit):
    return [line[2:] for line in circuit.serial.other_lines if line.startswith("> ")]


def run_to_end(pico, circuit):
    ends = said(circuit).count("end")
    pico.run_until(circuit.clock.now_us + 9 * US_PER_S, lambda: said(circuit).count("end") > ends)
    return said(circuit)


def test_without_node_it_says_where_to_get_it(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    with pytest.raises(UsageError, match=r"needs node.*nodejs\.org"):
        toolchain.find_node()


def test_without_npm_it_says_where_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    monkeypatch.setattr(toolchain.platformdirs, "user_cache_path", lambda _: tmp_path)
    with pytest.raises(UsageError, match=r"needs npm.*nodejs\.org"):
        toolchain.find_rp2040js()


def test_without_a_uf2_it_says_where_to_get_one(tmp_path):
    with pytest.raises(UsageError, match=r"circuitpython\.org"):
        EmulatedPico(Circuit(), tmp_path / "missing.uf2")


@pytest.mark.usefixtures("uf2")
def test_translated_code_matches_rp2040js_to_the_cycle():
    script = Path(__file__).with_name("test_emulator_translation.mjs")
    command = [toolchain.find_node(), script, toolchain.find_rp2040js().as_uri(), "8000"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.stdout.strip() == "8000", result.stderr


def test_every_kind_of_pin_reaches_the_circuit(uf2):
    circuit = Circuit()
    circuit.buttons.press("go")
    circuit.calendar.present = False
    program = """
        from hallboard import wiring
        from hallboard.devices.pins import gpio, output, pulled_up
        import analogio, busio, digitalio, neopixel_write, pwmio
        say([pulled_up(gpio(pin)).value for pin in wiring.BUTTON_PINS])
        for pin in (wiring.SQUARE_LEDS_PIN, wiring.RING_LEDS_PIN):
            line = digitalio.DigitalInOut(gpio(pin))
            line.switch_to_output()
            neopixel_write.neopixel_write(line, bytes(45) + bytes((128, pin, 255)))
        pwmio.PWMOut(gpio(wiring.PIEZO_PIN), frequency=2000, duty_cycle=32768)
        output(gpio(wiring.SELECT_PINS[1]), True)
        output(gpio(wiring.BANK_PINS[5]), False)
        time.sleep(0.002)
        say(*[analogio.AnalogIn(gpio(pin)).value >> 4 for pin in (26, 27)])
        bus, page = busio.I2C(gpio(wiring.SCL_PIN), gpio(wiring.SDA_PIN)), bytearray(3)
        bus.try_lock()
        say(bus.scan())
        bus.writeto(0x50, b"\\0\\0abc")
        try:
            bus.writeto(0x50, b"\\0\\0")
        except OSError:
            say("busy")
        time.sleep(0.006)
        bus.writeto_then_readfrom(0x50, b"\\0\\1", page)
        say(list(page))
    """
    buttons, counts, *i2c = run_to_end(boot(uf2, circuit, program), circuit)
    assert buttons == "[True, True, True, False]"
    expected_counts = [0, circuit.sensors.zero_counts[5 * 16 + 2]]
    assert [int(count) for count in counts.split()] == pytest.approx(expected_counts, abs=20)
    assert i2c == ["[60, 80]", "busy", "[98, 99, 255]", "end"]
    assert (circuit.square_leds[15], circuit.ring_leds[15]) == ((14, 128, 255), (15, 128, 255))
    assert circuit.tone_hz == pytest.approx(2000, rel=0.02)


def test_a_traceback_is_a_crash_and_missing_pull_ups_cause_one(uf2):
    circuit = bare_pico()
    pico = boot(uf2, circuit, "import busio; busio.I2C(board.GP1, board.GP0)")
    with pytest.raises(FirmwareCrash, match="No pull up"):
        run_to_end(pico, circuit)


def test_resets_and_power_cuts_keep_the_flash(uf2):
    circuit = Circuit()
    program = """
        from watchdog import WatchDogMode
        boots = microcontroller.nvm[0] = (microcontroller.nvm[0] + 1) % 256
        say(boots, str(microcontroller.cpu.reset_reason).split(".")[-1])
        time.sleep(0.02)
        if boots == 0:
            microcontroller.reset()
        if boots == 1:
            microcontroller.watchdog.timeout = 0.1
            microcontroller.watchdog.mode = WatchDogMode.RESET
            time.sleep(0.2)
    """
    pico = boot(uf2, circuit, program)
    assert run_to_end(pico, circuit) == ["0 POWER_ON", "1 SOFTWARE", "2 WATCHDOG", "end"]
    pico.power_off()
    pico.power_on()
    assert run_to_end(pico, circuit)[-2:] == ["3 POWER_ON", "end"]


def test_a_host_that_stops_reading_blocks_print_and_loses_nothing(uf2):
    circuit = Circuit()
    pico = boot(uf2, circuit, "for n in range(500): say(n); time.sleep(0.001)")
    pico.run_until(9 * US_PER_S, lambda: bool(said(circuit)))
    circuit.serial.reading = False
    pico.run_until(circuit.clock.now_us + 2 * US_PER_S)
    circuit.serial.reading = True
    pico.run_until(circuit.clock.now_us + 20 * US_PER_MS)
    assert 10 < len(said(circuit)) < 200
    assert run_to_end(pico, circuit) == [*map(str, range(500)), "end"]


def test_the_host_sends_bytes_and_closes_and_reopens_the_port(uf2):
    circuit = Circuit()
    program = """
        from usb_cdc import console
        say(sum(console.read(1000)))
        while console.connected: pass
        while not console.connected: pass
        time.sleep(0.1); print()
    """
    pico = boot(uf2, circuit, program)
    circuit.serial.send(b"d" * 1000)
    pico.run_until(9 * US_PER_S, lambda: bool(said(circuit)))
    circuit.serial.open = False
    pico.run_until(circuit.clock.now_us + 50 * US_PER_MS)
    circuit.serial.open = True
    assert run_to_end(pico, circuit) == ["100000", "end"]
    assert "\x1b]0;" in "".join(circuit.serial.other_lines)  # the status bar
