"""The other things that the same firmware may find itself plugged into."""

import math

from hallboard import wiring
from host_sim.physics.readout import FULL_SCALE
from host_sim.simulator.circuit.circuit import Circuit

_RAIL = round(0.95 * FULL_SCALE)  # 3.3 V, less what the multiplexer loses
_SELECT_TO_READ_US = 8


def bare_pico() -> Circuit:
    circuit = without_chips(Circuit())
    circuit.bank_pins = []
    return circuit


class OneSquareBoard(Circuit):
    """Its pocket is square 1 of the table.

    The sensors' zeros do not follow a sagging supply. The emulator samples every channel ahead of
    the firmware and in its own order, so carry-over shows only in the simulator.
    """

    def __init__(self) -> None:
        super().__init__()
        without_chips(self)
        self.grounded_pins.add(wiring.TEST_BOARD_PIN)
        for index, sensor in zip(wiring.TEST_BOARD_SENSORS, wiring.SQUARE_SENSORS[0], strict=True):
            self.fitted[index] = sensor
        rail, supply = wiring.TEST_BOARD_RAILS
        self.rails = {rail: _RAIL, supply: round(0.99 * _RAIL)}  # 160 mA through the switch
        self.line_time_constant_us = 3.8  # the pull-down, with the dummy line and a multiplexer
        self._last_sample = 0

    def read_adc(self, pin: int) -> int:
        """A sensor can lift the line but not lower it, which is left to the pull-down."""
        if self.powered_bank != 0 or pin != wiring.GRID_ADC_PIN:
            return 0
        sample = self.rails.get(self._channel) or super().read_adc(pin)
        if self.fitted[self._channel] is not None:
            left = math.exp(-_SELECT_TO_READ_US / self.line_time_constant_us)
            sample = max(sample, round(self._last_sample * left))
        self._last_sample = sample
        return sample


def one_square_board() -> OneSquareBoard:
    return OneSquareBoard()


def without_chips(circuit: Circuit) -> Circuit:
    circuit.has_i2c_pull_ups = False
    circuit.display.present = circuit.eeprom.present = circuit.calendar.present = False
    circuit.fitted = [None] * wiring.SENSORS
    return circuit
