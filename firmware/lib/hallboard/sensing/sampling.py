"""Measures sensors that should be still: their mean, their noise and their time to settle."""

from __future__ import annotations

from micropython import const

from hallboard.sensing import MID_SCALE, PER_MT, rail_fault
from hallboard.wiring import CHANNELS, SENSORS, SETTLE_MAX_US, SETTLE_US

if False:  # for mypy
    from collections.abc import Generator, Iterable, Iterator

    from hallboard.protocols import BankReader, BankSettings


_TRIALS_US = (1200, 800, 600, 400, 300, 250, 200, 150, 100, 50)
_READINGS = const(16)
_SETTLED = PER_MT


class Sample:
    def __init__(self, scanner: BankReader, readings: int = 32) -> None:
        self.means = [0] * SENSORS
        self.noise = [0] * SENSORS  # half the spread of the readings
        self._scanner = scanner
        self._readings = readings

    def take(self, banks: Iterable[int]) -> Iterator[None]:
        """Yields after each reading of a bank, so that the main loop keeps going."""
        for bank in banks:
            first = bank * CHANNELS
            seen = []
            for _ in range(self._readings):
                self._scanner.read_bank(bank)
                seen.append(self._scanner.raw[first : first + CHANNELS])
                yield
            for channel in range(CHANNELS):
                values = [reading[channel] for reading in seen]
                self.means[first + channel] = sum(values) // len(values)
                self.noise[first + channel] = (max(values) - min(values)) // 2

    def zeros(self) -> list[int]:
        """A sensor at a rail gets mid-scale, so that it goes on looking broken."""
        return [MID_SCALE if rail_fault(mean) else mean for mean in self.means]


def measure_settling(
    scanner: BankSettings, reader: BankReader, banks: Iterable[int]
) -> Generator[None, None, int]:
    """Returns the slowest bank's time, and leaves the scanner waiting half as long again."""
    slowest_us = _TRIALS_US[-1]
    for bank in banks:
        final, spread = yield from _first_channel(scanner, reader, bank, SETTLE_MAX_US)
        settled_us = SETTLE_MAX_US
        for trial_us in _TRIALS_US:
            early, _ = yield from _first_channel(scanner, reader, bank, trial_us)
            # A broken or noisy sensor says nothing about its bank.
            if abs(early - final) > _SETTLED + spread // 2 and not rail_fault(final):
                break
            settled_us = trial_us
        slowest_us = max(slowest_us, settled_us)
    scanner.settle_us = min(max(SETTLE_US, slowest_us * 3 // 2), SETTLE_MAX_US)
    return slowest_us


def _first_channel(
    scanner: BankSettings, reader: BankReader, bank: int, settle_us: int
) -> Generator[None, None, tuple[int, int]]:
    """The mean and spread of channel 0, which is read first while the scanner goes one way."""
    usual_us, scanner.settle_us = scanner.settle_us, settle_us
    scanner.alternates = False
    readings = []
    for _ in range(_READINGS):
        reader.read_bank(bank)
        readings.append(reader.raw[bank * CHANNELS])
    scanner.settle_us, scanner.alternates = usual_us, True
    yield
    return sum(readings) // _READINGS, max(readings) - min(readings)
