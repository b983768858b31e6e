"""Noise, drift and settling, from short runs of one bank's readings. All in ADC counts."""

import statistics
from collections import defaultdict

import numpy as np

from hallboard.sensing import PER_MT, RAIL_HIGH, RAIL_LOW, rail_fault
from hallboard.wiring import ARENA_BANKS, CHANNELS, SENSORS
from host_sim.physics.field import Array
from host_sim.tools.recorder.sensors import Group

STRETCH = 16  # of a reading, over the ADC's count
COUNTS_PER_MT = PER_MT / STRETCH
_RUN = 8
_ENDS = [0, CHANNELS // 2]  # the channels that the scanner reads first, going one way and the other
_LARGEST_STEP = 511
_LEAST_STEPS = 24
_OUTLIER_MEDIANS = 6  # four standard deviations; a larger step is something moving
_STILL = 4 * COUNTS_PER_MT
_CALM = 2.5 * COUNTS_PER_MT
_BARE = 4.5 * PER_MT


class Steadiness:
    def __init__(self, sensors: Group) -> None:
        self._fitted = np.isin(np.arange(SENSORS), sensors)
        self._runs: defaultdict[int, list[list[int]]] = defaultdict(list)  # by bank
        self._steps = np.zeros((SENSORS, _LARGEST_STEP + 1), int)  # how often each size was seen
        self.first_bare = np.full(SENSORS, np.nan)  # with no magnet near
        self.last_bare = np.full(SENSORS, np.nan)
        self._covered: set[int] = set()  # banks with a magnet over them
        self._spoilt: set[int] = set()  # banks with one near at any time in their run
        self._seesaws: defaultdict[int, Array] = defaultdict(lambda: np.zeros(3))  # by bank

    def take(self, bank: int, readings: list[int], zeros: Group) -> None:
        sensors = slice(bank * CHANNELS, (bank + 1) * CHANNELS)
        if not self._fitted[sensors].any():
            return
        self._note_cover(bank, readings, zeros[sensors])
        self._runs[bank].append(readings)
        if len(self._runs[bank]) < _RUN:
            return
        run = np.array(self._runs.pop(bank)) // STRETCH
        steps = np.abs(run[2:] - run[:-2]).clip(max=_LARGEST_STEP)  # visits in the same direction
        np.add.at(self._steps[sensors], (np.arange(CHANNELS), steps), 1)
        still = (steps.max(axis=0) < _STILL) & self._fitted[sensors]
        if bank not in self._spoilt:
            self._note_bare(sensors, np.median(run, axis=0), still & (np.ptp(run, axis=0) < _CALM))
        self._spoilt.discard(bank)
        if still[_ENDS].all():
            seesaw = (run[::2] - run[1::2]).mean(axis=0) ** 2
            self._seesaws[bank] += seesaw[_ENDS].mean(), np.delete(seesaw * still, _ENDS).mean(), 1

    def noise(self) -> Array:
        """Each sensor's standard deviation; NaN where it has been read too seldom."""
        found, sizes = np.full(SENSORS, np.nan), np.arange(_LARGEST_STEP + 1)
        for sensor in np.flatnonzero(self._fitted & (self._steps.sum(axis=1) >= _LEAST_STEPS)):
            seen = self._steps[sensor]
            median = np.searchsorted(seen.cumsum(), seen.sum() / 2)
            kept = sizes <= _OUTLIER_MEDIANS * max(1, median)
            found[sensor] = np.sqrt(np.average(sizes[kept] ** 2, weights=seen[kept]) / 2)
        return found

    def shortfalls(self) -> dict[int, float]:
        """By bank: how far a sensor that is read first is from where it is when read last."""
        return {
            bank: float(np.sqrt(max(0, ends - control) / runs))
            for bank, (ends, control, runs) in self._seesaws.items()
            if runs * _RUN >= _LEAST_STEPS
        }

    def _note_cover(self, bank: int, readings: list[int], zeros: Group) -> None:
        """A magnet's field reaches far, so none may be anywhere on that part of the board."""
        fields = [r - zero for r, zero in zip(readings, zeros, strict=False) if not rail_fault(r)]
        drift = statistics.median(fields or [0])  # which moves all of them alike
        if any(abs(field - drift) > _BARE for field in fields):
            self._covered.add(bank)
        else:
            self._covered.discard(bank)
        if any((other in ARENA_BANKS) == (bank in ARENA_BANKS) for other in self._covered):
            self._spoilt.add(bank)

    def _note_bare(self, sensors: slice, levels: Array, still: Array) -> None:
        first, last = self.first_bare[sensors], self.last_bare[sensors]
        working = still & (STRETCH * levels > RAIL_LOW) & (STRETCH * levels < RAIL_HIGH)
        np.copyto(first, levels, where=working & np.isnan(first))
        np.copyto(last, levels, where=working)
