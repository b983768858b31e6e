"""A slow round of all the sensors between turns, to find faults and to notice a visitor."""

from __future__ import annotations

from array import array

from hallboard.sensing import PER_MT, rail_fault
from hallboard.wiring import BANK_PINS, CHANNELS, bank_label, sensor_label

if False:  # for mypy
    from collections.abc import Container

    from hallboard.protocols import BankReader

BANKS = len(BANK_PINS)
_MOVED = 6 * PER_MT
_RAILS = rail_fault(0), rail_fault(0xFFFF)


class Survey:
    def __init__(
        self, scanner: BankReader, zeros: list[int], fitted: Container[int] = range(BANKS)
    ) -> None:
        self._fitted = fitted  # banks
        self.faults: dict[int, str] = {}  # by sensor
        self.bank = BANKS - 1  # the one read last
        self._scanner = scanner
        self._before = array("H", zeros)

    def step(self) -> bool:
        """Reads the next bank. Returns whether anything has moved over it."""
        bank = self.bank = (self.bank + 1) % BANKS
        if bank not in self._fitted:
            return False
        self._scanner.read_bank(bank)
        moved = False
        for sensor in range(bank * CHANNELS, (bank + 1) * CHANNELS):
            reading = self._scanner.raw[sensor]
            moved = moved or abs(reading - self._before[sensor]) > _MOVED
            self._before[sensor] = reading
            fault = rail_fault(reading)
            if fault:
                self.faults[sensor] = fault
            elif self.faults.get(sensor) in _RAILS:  # a reader's findings stay
                del self.faults[sensor]
        return moved

    def findings(self) -> list[tuple[str, str]]:
        """The faults as (part, detail), by their names on the circuit board."""
        found = []
        for bank in range(BANKS):
            sensors = sorted([s for s in self.faults if s // CHANNELS == bank])
            if len(sensors) == CHANNELS:
                found.append(("bank", bank_label(bank) + " dead"))
            else:
                found += [("sensor", f"{sensor_label(s)} {self.faults[s]}") for s in sensors]
        return found
