"""The virtual circuit and Pico: they do what the parts do, and refuse what a Pico refuses."""

import random

import pytest

from hallboard import wiring
from host_sim.simulator.circuit.circuit import Circuit
from host_sim.simulator.pico import blinka_backend
from host_sim.simulator.pico.chip import Chip
from host_sim.simulator.pico.core_modules import core_modules
from host_sim.simulator.pico.interpreter import Interpreter

OLED, EEPROM = wiring.DISPLAY_ADDRESS, wiring.EEPROM_ADDRESS


@pytest.fixture
def circuit():
    return Circuit()


@pytest.fixture
def on_pico(circuit, tmp_path):
    blinka_backend.install()
    chip = Chip.running = Chip(circuit, "POWER_ON", lambda _: None)

    def run(source):
        path = tmp_path / f"{abs(hash(source))}.py"
        imports = "import analogio, board, busio, digitalio, microcontroller, pwmio\n"
        path.write_text(imports + source)
        Interpreter(core_modules(chip, bytearray(1), random.Random()), lambda _: None, {}).run(path)

    return run


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("digitalio.DigitalInOut(board.GP2); pwmio.PWMOut(board.GP2)", ValueError),
        ("analogio.AnalogIn(board.GP2)", ValueError),
        ("pwmio.PWMOut(board.GP16).frequency = 440", AttributeError),
        ("pwmio.PWMOut(board.GP16, frequency=440.0)", TypeError),
        ("pwmio.PWMOut(board.GP16, frequency=0)", ValueError),
        ("pwmio.PWMOut(board.GP16, variable_frequency=True); pwmio.PWMOut(board.GP17)", ValueError),
        ("busio.I2C(board.GP0, board.GP1)", ValueError),
        ("busio.I2C(board.GP1, board.GP0); digitalio.DigitalInOut(board.GP0)", ValueError),
        ("busio.I2C(board.GP1, board.GP0).writeto(0x3C, b'')", RuntimeError),
        ("bus = busio.I2C(board.GP1, board.GP0); bus.try_lock(); bus.writeto(9, b'')", OSError),
        ("board.I2C()", AttributeError),
        ("dog = microcontroller.watchdog; dog.timeout = 9; dog.mode = 'RESET'", ValueError),
        ("import dataclasses", ImportError),
        ("from random import shuffle", ImportError),
    ],
)
def test_it_refuses_what_the_pico_refuses(on_pico, source, error):
    with pytest.raises(error):
        on_pico(source)


def test_blinkas_neopixel_write_lights_the_ring_and_takes_time(on_pico, circuit):
    on_pico(
        "from neopixel_write import neopixel_write\n"
        "neopixel_write(digitalio.DigitalInOut(board.GP15), bytes(177) + bytes((2, 1, 3)))"
    )
    assert circuit.ring_leds[58:] == [(0, 0, 0), (1, 2, 3)]
    assert circuit.clock.now_us > 60 * 30


def test_ticks_first_wrap_at_65_seconds(circuit):
    chip = Chip(circuit, "POWER_ON", lambda _: None)
    circuit.clock.now_us = 65_535_000
    assert chip.ticks_ms() == 2**29 - 1
    circuit.clock.now_us += 1000
    assert chip.ticks_ms() == 0


def test_a_sensor_reads_only_once_its_bank_is_powered_and_settled(circuit):
    zero = circuit.sensors.zero_counts[16 + 2]
    circuit.write_pin(wiring.SELECT_PINS[1], True)
    assert circuit.read_adc(wiring.GRID_ADC_PIN) == 0
    circuit.write_pin(wiring.BANK_PINS[1], False)
    assert circuit.read_adc(wiring.GRID_ADC_PIN) < zero / 2
    circuit.clock.now_us += wiring.SETTLE_US
    assert circuit.read_adc(wiring.GRID_ADC_PIN) == pytest.approx(zero, abs=20)
    assert circuit.read_adc(wiring.ARENA_ADC_PIN) == 0
    with pytest.raises(RuntimeError, match="overload"):
        circuit.write_pin(wiring.BANK_PINS[2], False)


def test_a_button_bounces_and_then_holds(circuit):
    circuit.buttons.press("go")
    levels = ""
    for _ in range(40):
        levels += str(int(circuit.read_pin(wiring.BUTTON_PINS[3])))
        circuit.clock.now_us += 200
    assert levels.count("01") > 2
    assert levels.endswith("0" * 20)


def test_the_display_is_dark_without_its_charge_pump_and_wraps_in_its_window(circuit):
    circuit.i2c_write(OLED, b"\x00\xaf\xa1\xc8\x20\x00")
    circuit.i2c_write(OLED, b"\x40" + bytes(1024))
    circuit.i2c_write(OLED, b"\x00\x21\x0a\x0b\x22\x02\x03")
    circuit.i2c_write(OLED, b"\x40\x01\x00\x80")
    assert not any(map(any, circuit.display.pixels()))
    circuit.i2c_write(OLED, b"\x00\x8d\x14")
    rows = circuit.display.pixels()
    assert [(x, y) for y in range(64) for x in range(128) if rows[y][x]] == [(10, 16), (10, 31)]


def test_an_eeprom_write_wraps_in_its_page_and_takes_5_ms(circuit):
    assert circuit.i2c_write(EEPROM, b"\x00\x3fab")
    circuit.clock.now_us += 4999
    assert not circuit.i2c_write(EEPROM, b"\x00\x20")
    circuit.clock.now_us += 1
    assert circuit.i2c_write(EEPROM, b"\x00\x20")
    assert circuit.i2c_read(EEPROM, 33) == b"b" + b"\xff" * 30 + b"a\xff"


def test_a_cut_tears_the_page_that_is_being_written(circuit):
    circuit.i2c_write(EEPROM, b"\x00\x00" + b"n" * 32)
    circuit.clock.now_us += 2500
    circuit.power_off()
    assert circuit.eeprom.memory[:16] == b"n" * 16
    assert circuit.eeprom.memory[17:32] == b"\xff" * 15
