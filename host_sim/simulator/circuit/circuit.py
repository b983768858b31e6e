"""The board as the Pico's pins meet it. The simulator and the emulator both drive this."""

from typing import Protocol

from hallboard import boards, wiring
from hallboard.boards import choice, starter
from host_sim.physics.clock import Clock
from host_sim.physics.sensors import HallSensors
from host_sim.physics.starter_sensors import StarterSensors
from host_sim.physics.starter_table import StarterTable
from host_sim.physics.table import Table
from host_sim.simulator.circuit.buttons import Buttons
from host_sim.simulator.circuit.calendar import Calendar
from host_sim.simulator.circuit.dice import LoadedDice
from host_sim.simulator.circuit.display import Display
from host_sim.simulator.circuit.eeprom import BLANK, Eeprom
from host_sim.simulator.circuit.mini import BareSwitches
from host_sim.simulator.circuit.serial import SerialPort
from host_sim.simulator.circuit.starter import Multiplexers
from host_sim.simulator.circuit.strip import Colour, Strip

ONBOARD_LED_PIN = 25
SMPS_MODE_PIN = 23
_DARK = (0, 0, 0)
_BANKS = {pin: bank for bank, pin in enumerate(wiring.BANK_PINS)}
_PART_OF_BANK = [boards.ARENA if n in wiring.ARENA_BANKS else boards.GRID for n in _BANKS.values()]
_ADC_PIN_OF_BANK = [
    wiring.ARENA_ADC_PIN if bank in wiring.ARENA_BANKS else wiring.GRID_ADC_PIN
    for bank in _BANKS.values()
]


class I2cChip(Protocol):
    present: bool

    def write(self, data: bytes) -> bool: ...
    def read(self, count: int) -> bytes | None: ...


class Circuit:
    def __init__(self, build_seed: int = 0, eeprom: bytes = BLANK) -> None:
        self.build_seed = build_seed
        self.clock = Clock()
        self.table = Table(self.clock, build_seed)
        self.sensors = HallSensors(self.table, self.clock, build_seed)
        self.buttons = Buttons(self.clock)
        self.display = Display(self.clock)
        self.strips = {"squares": Strip(), "ring": Strip()}
        self.eeprom = Eeprom(self.clock, eeprom)
        self.calendar = Calendar(self.clock)
        self.serial = SerialPort()
        self.serial_written_at_us = 0
        self.dice = LoadedDice(build_seed)
        self.drive: dict[str, bytes] = {}  # files that its owner has added, read at each power-on
        self.has_i2c_pull_ups = True
        self.sda_held_clocks = 0  # a chip that was cut off in mid-byte holds SDA for so many more
        self.grounded_pins: set[int] = set()
        self.multiplexers: Multiplexers | None = None  # on the starter build
        self.switches: Multiplexers | BareSwitches | None = None  # on either build with reeds
        self.fit(boards.NAMES[0])
        self.peak_led_ma = 0.0
        self.banks_powered_us = 0
        self.power_off()

    def fit(self, board: str, changes: str = "") -> None:
        """Leaves out whatever this build lacks. A grid alone is given a ring for its clock.

        With no ring or piezo, `ring_leds` and `tone_hz` are still what their pins are sent.

        `changes` are a maker's lines in hallboard.txt, and the circuit is wired as they say.
        """
        _, build, _ = choice.chosen_build(f"board = {board}\n{changes}".encode())
        self.board, self.build, self.changes = board, build, changes
        self._buttons = {build.pins[name]: name for name in wiring.BUTTON_NAMES}
        self._chips: dict[int, I2cChip] = {}
        if "saves" not in build.without:
            self._chips[build.save_chip] = self.eeprom
        if "clock" not in build.without:
            self._chips[wiring.CLOCK_ADDRESS] = self.calendar
        if "display" in build.without:  # the bus's pull-ups are on its modules
            self.display.present = self.has_i2c_pull_ups = False
        self.select_pins, self.bank_pins = list(wiring.SELECT_PINS), list(wiring.BANK_PINS)
        if build.readers == boards.REED:
            self._fit_reeds(build)
        self._select_bits = {pin: 1 << bit for bit, pin in enumerate(self.select_pins)}
        # The sensor on each input of the multiplexers, or None where nothing is fitted.
        self.fitted: list[int | None] = [
            sensor if self.build.has(_PART_OF_BANK[sensor // wiring.CHANNELS]) else None
            for sensor in range(wiring.SENSORS)
        ]

    def _fit_reeds(self, build: boards.Build) -> None:
        self.table = StarterTable(self.clock, self.build_seed)
        self.sensors = sensors = StarterSensors(self.table, self.clock, self.build_seed)
        self.select_pins = [build.pins[name] for name in starter.SELECTS if name in build.pins]
        self.bank_pins = []
        if self.select_pins:
            self.switches = self.multiplexers = Multiplexers(build, sensors, self.clock)
        else:
            self.switches = BareSwitches(build, sensors)

    def power_off(self) -> None:
        self.release_pins()
        self.square_leds: list[Colour] = [_DARK] * wiring.SQUARES
        self.ring_leds: list[Colour] = [_DARK] * wiring.RING_LEDS
        self.display.power_off()
        self.eeprom.power_off()
        self.serial.power_off()

    def release_pins(self) -> None:
        """As at a reset of the Pico alone: LEDs and display keep what they were last sent."""
        self.powered_bank: int | None = None
        self._powered_at_us = 0
        self._channel = 0
        self.tone_hz = 0
        self.onboard_led = self.has_quiet_supply = False
        if self.multiplexers:
            self.multiplexers.pad_led = False

    def write_pin(self, pin: int, high: bool) -> None:
        """A bank pin that is not driven counts as high: the board pulls it up."""
        if bit := self._select_bits.get(pin):
            if self.multiplexers:
                self.multiplexers.note_leaving(self._channel)
            self._channel = self._channel | bit if high else self._channel & ~bit
        elif pin in self.bank_pins:
            self._switch_bank(_BANKS[pin], on=not high)
        elif pin == ONBOARD_LED_PIN:
            self.onboard_led = high
        elif pin == SMPS_MODE_PIN:
            self.has_quiet_supply = high
        elif self.multiplexers and pin == self.multiplexers.pad_led_pin:
            self.multiplexers.pad_led = high
        elif pin == self.build.pins["scl"] and not high:
            self.sda_held_clocks = max(0, self.sda_held_clocks - 1)

    @property
    def i2c_is_high(self) -> bool:
        return self.has_i2c_pull_ups and not self.sda_held_clocks

    def read_pin(self, pin: int, pulled_up: bool = True) -> bool:
        if pin == self.build.pins["sda"] and self.sda_held_clocks:
            return False
        if pin in self._buttons and self.buttons.is_closed(self._buttons[pin]):
            return False
        if self.switches and self.switches.is_grounded(pin, self._channel):
            return False
        return (pulled_up or pin in self.bank_pins) and pin not in self.grounded_pins

    def button_moved_at_us(self, pin: int) -> int:
        return self.buttons.moved_at_us[self._buttons[pin]]

    def read_adc(self, pin: int) -> int:
        """A 12-bit sample. With nothing driving it, the line's pull-down gives 0."""
        if self.multiplexers:
            return self.multiplexers.read_adc(pin, self._channel)
        bank = self.powered_bank
        if bank is None or _ADC_PIN_OF_BANK[bank] != pin:
            return 0
        sensor = self.fitted[bank * wiring.CHANNELS + self._channel]
        if sensor is None:
            return 0
        return self.sensors.read(sensor, self.clock.now_us - self._powered_at_us)

    def write_pixels(self, pin: int, data: bytes) -> None:
        if pin == self.build.pins["ring_leds"]:
            self.strips["ring"].show(self.ring_leds, data)
        elif pin == self.build.pins["square_leds"] and self.build.has(boards.GRID):
            self.strips["squares"].show(self.square_leds, data)
        self.peak_led_ma = max(self.peak_led_ma, self.led_ma)

    @property
    def led_ma(self) -> float:
        return sum(map(sum, self.square_leds + self.ring_leds)) * wiring.LED_CHANNEL_MA / 255

    def set_tone(self, pin: int, frequency_hz: int) -> None:
        """0 is silence."""
        if pin == self.build.pins["piezo"]:
            self.tone_hz = frequency_hz

    def i2c_write(self, address: int, data: bytes) -> bool:
        """Whether a chip acknowledged."""
        chip = self._chip_at(address)
        return chip is not None and chip.write(data)

    def i2c_read(self, address: int, count: int) -> bytes | None:
        chip = self._chip_at(address)
        return None if chip is None else chip.read(count)

    def _chip_at(self, address: int) -> I2cChip | None:
        chip = self.display if address == self.display.address else self._chips.get(address)
        return chip if chip is not None and chip.present else None

    def serial_write(self, data: bytes) -> None:
        self.serial_written_at_us = self.clock.now_us
        self.serial.receive(data)

    def _switch_bank(self, bank: int, on: bool) -> None:
        if on and self.powered_bank is None:
            self.powered_bank, self._powered_at_us = bank, self.clock.now_us
        elif on and self.powered_bank != bank:
            raise RuntimeError(f"banks {self.powered_bank} and {bank} together overload USB")
        elif not on and self.powered_bank == bank:
            self.powered_bank = None
            self.banks_powered_us += self.clock.now_us - self._powered_at_us
