"""Follows the wiring in the built board files. HALLBOARD_HARDWARE_DIR chooses which build.

It needs no KiCad. The pinouts here are written out afresh, so that they also check the symbols.
"""

import os
import shutil
from functools import cache
from pathlib import Path

import pytest

from hallboard import wiring
from hardware import GENERATED
from hardware.electronics.kicad.files import read_board, read_netlist
from host_sim.design.geometry import arena, grid

BOARDS = Path(os.environ.get("HALLBOARD_HARDWARE_DIR") or GENERATED) / "boards"
NAMES = ("main", "arena", "test")
GAME = ("main", "arena")

PICO_GROUNDS = (3, 8, 13, 18, 23, 28, 33, 38)
_GPIO_PINS = [pin for pin in range(1, 30) if pin not in PICO_GROUNDS]
PICO_PINS = {**dict(enumerate(_GPIO_PINS)), 26: 31, 27: 32, 28: 34}
MUX_CHANNEL_PINS = (9, 8, 7, 6, 5, 4, 3, 2, 23, 22, 21, 20, 19, 18, 17, 16)
MUX_SELECT_PINS = (10, 11, 14, 13)
MUX_COMMON, MUX_GROUND, MUX_ENABLE, MUX_SUPPLY = 1, 12, 15, 24
SENSOR_SUPPLY, SENSOR_OUT, SENSOR_GROUND = 1, 2, 3
LED_OUT, LED_GROUND, LED_IN, LED_SUPPLY = 1, 2, 3, 4
GATE, SOURCE, DRAIN = 1, 2, 3


def needs(tool):
    reason = f"NOT CHECKED: {tool} is missing (see hardware/install-tools.sh)"
    return pytest.mark.skipif(not shutil.which(tool), reason=reason)


@cache
def board(name, root=BOARDS):
    return read_board(root / name / f"{name}.kicad_pcb")


@cache
def netlist(name, root=BOARDS):
    return read_netlist(root / name / f"{name}.net")


def pad_nets(name, root=BOARDS):
    return {
        reference: {pad.number: pad.net for pad in footprint.pads if pad.number}
        for reference, footprint in board(name, root).footprints.items()
    }


def schematic_nets(name, root=BOARDS):
    return netlist(name, root).nets


class Circuit:
    """Boards joined by the cable, pin 1 to pin 1. Only copper counts, never a net's name."""

    def __init__(self, names, read_nets, root=BOARDS):
        self.footprints, self._nets = {}, {}
        for name in names:
            self.footprints |= board(name, root).footprints
            for reference, pins in read_nets(name, root).items():
                self._nets |= {(reference, int(pin)): (name, net) for pin, net in pins.items()}
        cable = {net: self.net("J1", pin) for (at, pin), net in self._nets.items() if at == "J2"}
        self._nets = {pin: cable.get(net, net) for pin, net in self._nets.items()}
        self.ground, self.v3, self.vbus = (self.net("A1", pin) for pin in (3, 36, 40))
        self.v5 = self.across("F", self.vbus)

    def net(self, reference, pin):
        return self._nets[reference, pin]

    def gpio(self, number):
        return self.net("A1", PICO_PINS[number])

    def pins_on(self, net):
        return {pin for pin, own in self._nets.items() if own == net}

    def parts_on(self, net, prefix, pin=None):
        return sorted(
            reference
            for reference, number in self.pins_on(net)
            if reference.rstrip("0123456789") == prefix and pin in (None, number)
        )

    def part_on(self, net, prefix, pin=None):
        found = self.parts_on(net, prefix, pin)
        assert len(found) == 1, f"{net} should reach one {prefix}, but reaches {found}"
        return found[0]

    def far_ends(self, prefix, net):
        """The other nets of the two-pin parts on this one."""
        parts = self.parts_on(net, prefix)
        return {self.net(part, pin) for part in parts for pin in (1, 2)} - {net}

    def across(self, prefix, net):
        self.part_on(net, prefix)
        return self.far_ends(prefix, net).pop()

    def position(self, reference):
        return self.footprints[reference].placed[:2]

    def at_bank(self, gpio, bank):
        """A pin's line as it reaches this bank: in the arena, by a resistor and the cable."""
        line = self.gpio(gpio)
        if bank not in wiring.ARENA_BANKS:
            return line
        (damped,) = self.far_ends("R", line) - {self.ground}
        assert self.parts_on(damped, "J") == ["J1", "J2"]
        return damped

    def multiplexer(self, bank):
        return self.part_on(self.at_bank(wiring.BANK_PINS[bank], bank), "U", MUX_ENABLE)

    def sensor(self, number):
        """The part that the firmware reads when it asks for this sensor."""
        bank, channel = divmod(number, wiring.CHANNELS)
        line = self.net(self.multiplexer(bank), MUX_CHANNEL_PINS[channel])
        assert len(self.pins_on(line)) == 2, f"something else is on {line}"
        return self.part_on(line, "H", SENSOR_OUT)

    def led_chain(self, gpio):
        shifter = self.part_on(self.gpio(gpio), "U", 2)
        enable, ground, supply = (self.net(shifter, pin) for pin in (1, 3, 5))
        assert (enable, ground, supply) == (self.ground, self.ground, self.v5)
        chain, data = [], self.across("R", self.net(shifter, 4))
        while self.parts_on(data, "D", LED_IN):
            chain.append(self.part_on(data, "D", LED_IN))
            data = self.net(chain[-1], LED_OUT)
        return chain


def simulated_sensors_mm():
    return grid.sensor_positions_mm() | arena.sensor_positions_mm()


def misplaced_sensors(circuit):
    """The sensors whose channel leads to a part that is not where the simulator has it."""
    expected = simulated_sensors_mm()
    return [
        number
        for number in range(wiring.SENSORS)
        if circuit.position(circuit.sensor(number)) != pytest.approx(expected[number], abs=0.01)
    ]
