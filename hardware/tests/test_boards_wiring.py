"""The netlists and the boards are wired as the firmware and the simulator believe."""

import re
import shutil

import pytest

from hallboard import wiring
from hardware.electronics import power
from hardware.tests import boards
from hardware.tests.boards import BOARDS, GAME, Circuit, misplaced_sensors
from host_sim.design.geometry import arena, grid

BANKS = range(len(wiring.BANK_PINS))


@pytest.fixture(scope="module", params=[boards.schematic_nets, boards.pad_nets])
def read_nets(request):
    return request.param


@pytest.fixture(scope="module")
def game(read_nets):
    return Circuit(GAME, read_nets)


@pytest.fixture(scope="module")
def one_square(read_nets):
    return Circuit(["test"], read_nets)


def test_every_channel_leads_to_a_sensor_where_the_simulator_has_it(game):
    assert misplaced_sensors(game) == []


def assert_bank_is_wired(circuit, bank, sensors, adc_pin, dummy_capacitors=0):
    mux, enable = circuit.multiplexer(bank), circuit.at_bank(wiring.BANK_PINS[bank], bank)
    selects = [circuit.net(mux, pin) for pin in boards.MUX_SELECT_PINS]
    assert selects == [circuit.at_bank(pin, bank) for pin in wiring.SELECT_PINS]
    assert circuit.net(mux, boards.MUX_COMMON) == circuit.gpio(adc_pin)
    assert circuit.net(mux, boards.MUX_SUPPLY) == circuit.v3
    assert circuit.net(mux, boards.MUX_GROUND) == circuit.ground
    assert circuit.across("R", circuit.gpio(adc_pin)) == circuit.ground

    assert circuit.v3 in circuit.far_ends("R", enable), "nothing holds the bank off at reset"
    (gate,) = circuit.far_ends("R", enable) - {circuit.v3, circuit.gpio(wiring.BANK_PINS[bank])}
    switch = circuit.part_on(gate, "Q", boards.GATE)
    assert circuit.net(switch, boards.SOURCE) == circuit.v3
    assert f"{mux}/{switch}" == wiring.bank_label(bank)

    parts = [circuit.sensor(number) for number in sensors]
    assert parts == [wiring.sensor_label(number) for number in sensors]
    supply = circuit.net(switch, boards.DRAIN)
    assert circuit.parts_on(supply, "H", boards.SENSOR_SUPPLY) == sorted(parts)
    assert {circuit.net(part, boards.SENSOR_GROUND) for part in parts} == {circuit.ground}
    assert len(circuit.parts_on(supply, "C")) == len(parts) + dummy_capacitors
    assert circuit.far_ends("C", supply) == {circuit.ground}


@pytest.mark.parametrize("bank", BANKS)
def test_one_pin_powers_a_bank_and_enables_its_multiplexer(game, bank):
    sensors = range(bank * wiring.CHANNELS, (bank + 1) * wiring.CHANNELS)
    adc_pin = wiring.ARENA_ADC_PIN if bank in wiring.ARENA_BANKS else wiring.GRID_ADC_PIN
    assert_bank_is_wired(game, bank, sensors, adc_pin)


@pytest.mark.parametrize(
    ("gpio", "first", "count", "position_mm"),
    [
        (wiring.SQUARE_LEDS_PIN, 1, wiring.SQUARES, grid.led_position_mm),
        (wiring.RING_LEDS_PIN, 17, wiring.RING_LEDS, arena.ring_led_position_mm),
    ],
)
def test_leds_are_chained_in_the_firmwares_order(game, gpio, first, count, position_mm):
    chain = game.led_chain(gpio)
    assert chain == [f"D{first + n}" for n in range(count)]
    for n, led in enumerate(chain):
        assert game.position(led) == pytest.approx(position_mm(n), abs=0.01)
        assert game.net(led, boards.LED_SUPPLY) == game.v5
        assert game.net(led, boards.LED_GROUND) == game.ground


def test_each_button_grounds_its_pin_and_they_run_left_to_right(game):
    buttons = [game.part_on(game.gpio(pin), "SW") for pin in wiring.BUTTON_PINS]
    assert {game.across("SW", game.gpio(pin)) for pin in wiring.BUTTON_PINS} == {game.ground}
    assert buttons == sorted(buttons, key=game.position)


def test_the_display_eeprom_and_clock_share_a_pulled_up_bus(game):
    sda, scl = game.gpio(wiring.SDA_PIN), game.gpio(wiring.SCL_PIN)
    assert game.across("R", sda) == game.across("R", scl) == game.v3

    display = game.part_on(sda, "DS")
    assert [game.net(display, pin) for pin in (1, 2, 3, 4)] == [game.ground, game.v3, scl, sda]

    eeprom = game.part_on(sda, "U", 5)
    assert [game.net(eeprom, pin) for pin in (4, 6, 7, 8)] == [
        game.ground,
        scl,
        game.ground,
        game.v3,
    ]
    bits = [{game.ground: 0, game.v3: 1}[game.net(eeprom, pin)] for pin in (1, 2, 3)]
    assert 0x50 + bits[0] + 2 * bits[1] + 4 * bits[2] == wiring.EEPROM_ADDRESS
    assert game.footprints[eeprom].value == f"24LC{wiring.EEPROM_BYTES * 8 // 1024}"

    clock = game.part_on(sda, "U", 7)
    assert [game.net(clock, pin) for pin in (2, 5, 8)] == [game.v3, game.ground, scl]
    assert game.pins_on(game.net(clock, 6)) == {(clock, 6), ("BT1", 1)}, "the cell must not charge"


def test_a_transistor_drives_the_piezo_and_is_off_at_reset(game):
    pin = game.gpio(wiring.PIEZO_PIN)
    driver = game.part_on(pin, "Q", boards.GATE)
    assert game.across("R", pin) == game.net(driver, boards.SOURCE) == game.ground
    drain = game.net(driver, boards.DRAIN)
    assert game.across("BZ", drain) == game.across("R", drain) == game.v5


def test_pins_that_the_firmware_does_not_drive_are_free(game):
    used = {
        *(wiring.SDA_PIN, wiring.SCL_PIN, wiring.SQUARE_LEDS_PIN, wiring.RING_LEDS_PIN),
        *(wiring.PIEZO_PIN, wiring.GRID_ADC_PIN, wiring.ARENA_ADC_PIN),
        *(*wiring.SELECT_PINS, *wiring.BANK_PINS, *wiring.BUTTON_PINS),
    }
    connected = {gpio for gpio in boards.PICO_PINS if len(game.pins_on(game.gpio(gpio))) > 1}
    assert connected == used
    assert len({game.gpio(gpio) for gpio in used}) == len(used)


def test_no_chip_has_an_input_that_floats_while_the_pico_drives_nothing(game, one_square):
    for circuit in (game, one_square):
        lines = {circuit.gpio(gpio) for gpio in boards.PICO_PINS}
        lines |= {far for line in lines for far in circuit.far_ends("R", line)}
        rails = {circuit.ground, circuit.v3}
        inputs = [net for net in lines - rails if any(circuit.parts_on(net, p) for p in "UQ")]
        assert circuit.gpio(wiring.SQUARE_LEDS_PIN) in inputs
        for net in inputs:
            near = circuit.far_ends("R", net)
            further = {far for each in near - rails for far in circuit.far_ends("R", each)}
            assert (near | further) & rails, f"{net} floats"


def test_the_led_lines_are_held_low(game, one_square):
    for circuit, gpio in (
        (game, wiring.SQUARE_LEDS_PIN),
        (game, wiring.RING_LEDS_PIN),
        (one_square, wiring.SQUARE_LEDS_PIN),
    ):
        assert circuit.across("R", circuit.gpio(gpio)) == circuit.ground


def test_the_only_pin_wired_straight_to_the_ribbon_is_the_analogue_one(game):
    direct = [gpio for gpio in boards.PICO_PINS if game.parts_on(game.gpio(gpio), "J")]
    assert direct == [wiring.ARENA_ADC_PIN]


def test_the_test_board_draws_a_full_banks_current_and_measures_its_supplies(one_square):
    circuit = one_square
    supply = circuit.net("Q1", boards.DRAIN)
    loads = set(circuit.parts_on(supply, "R")) & set(circuit.parts_on(circuit.ground, "R"))
    load_ma = sum(3300 / int(circuit.footprints[load].value.rstrip("R")) for load in loads)
    missing = wiring.CHANNELS - len(wiring.TEST_BOARD_SENSORS)
    assert load_ma == pytest.approx(missing * power.SENSOR_MA)
    pins = [boards.MUX_CHANNEL_PINS[channel] for channel in wiring.TEST_BOARD_RAILS]
    assert [circuit.across("R", circuit.net("U1", pin)) for pin in pins] == [circuit.v3, supply]


def test_the_test_board_is_one_square_on_bank_0(one_square):
    circuit = one_square
    assert circuit.across("R", circuit.gpio(wiring.TEST_BOARD_PIN)) == circuit.ground
    assert_bank_is_wired(
        circuit, 0, wiring.TEST_BOARD_SENSORS, wiring.GRID_ADC_PIN, dummy_capacitors=1
    )
    spots = [circuit.position(circuit.sensor(number)) for number in wiring.TEST_BOARD_SENSORS]
    assert spots == list(grid.SPOTS_MM)
    assert circuit.led_chain(wiring.SQUARE_LEDS_PIN) == ["D1"]


@pytest.mark.parametrize("name", boards.NAMES)
def test_the_board_has_exactly_the_netlists_connections(name):
    assert boards.pad_nets(name) == boards.schematic_nets(name)


def edited_copy(tmp_path, file, edit):
    for name in GAME:
        shutil.copytree(BOARDS / name, tmp_path / name)
    path = tmp_path / file
    path.write_text(edit(path.read_text(encoding="utf-8")), encoding="utf-8")
    return tmp_path


def swap(first, second):
    """An edit that exchanges two pieces of text, each of which must occur just once."""

    def edit(text):
        assert text.count(first) == text.count(second) == 1
        return text.replace(first, "\0").replace(second, first).replace("\0", second)

    return edit


def test_swapping_two_channels_in_a_netlist_is_noticed(tmp_path):
    edit = swap('(ref "U7") (pin "8")', '(ref "U7") (pin "9")')
    root = edited_copy(tmp_path, "arena/arena.net", edit)
    assert misplaced_sensors(Circuit(GAME, boards.schematic_nets, root)) == [96, 97]


def test_swapping_two_channels_on_a_board_is_noticed(tmp_path):
    def edit(text):
        start = text.index('(property "Reference" "U1"')
        end = text.index("\n\t)", start)
        return text[:start] + swap('(pad "8"', '(pad "9"')(text[start:end]) + text[end:]

    root = edited_copy(tmp_path, "main/main.kicad_pcb", edit)
    assert misplaced_sensors(Circuit(GAME, boards.pad_nets, root)) == [0, 1]


@pytest.mark.parametrize(("name", "sensor"), [("main", 37), ("arena", 120)])
def test_moving_a_sensor_1_mm_is_noticed(tmp_path, name, sensor):
    def edit(text):
        label = text.index(f'(property "Reference" "{wiring.sensor_label(sensor)}"')
        start = text.rindex("(footprint ", 0, label)
        moved = re.sub(r"\(at (\S+)", lambda at: f"(at {float(at[1]) + 1}", text[start:], count=1)
        return text[:start] + moved

    root = edited_copy(tmp_path, f"{name}/{name}.kicad_pcb", edit)
    assert misplaced_sensors(Circuit(GAME, boards.pad_nets, root)) == [sensor]
