"""The arena between rolls, when there is time to average, follow drift and judge the sensors."""

from __future__ import annotations

from array import array

from hallboard.sensing.arena import Arena
from hallboard.sensing.drift import Drift
from hallboard.sensing.levels import PER_MT
from hallboard.sensing.lid import NEAR, SPOKES
from hallboard.wiring import ARENA_BANKS, CHANNELS, LANE_SENSORS, SEATS, SENSORS

if False:  # for mypy
    from collections.abc import Sequence

    from hallboard.protocols import BankReader

PIECE_MIN = 12 * PER_MT  # more than any drift, and less than the weakest piece
_FIRST = ARENA_BANKS[0] * CHANNELS
_JUMP = 4 * PER_MT  # a change that is not averaged
_SCANS_PER_LOOK = 8
_USUAL_NOISE = 2 * PER_MT // 5  # half as much again as the assumed noise gives
_MARGIN_PER_NOISE = 10  # keeps a feint at 10 mm safe, in the sensing study
_SWING_MAX = 24 * PER_MT  # of noise. A piece that passes between three scans makes more
_ZIGZAGS_MAX = 16  # each counts two, and each look forgives one
# In tenths of a mT: the south field of a piece at home, on its outer two sensors and two spokes.
_SHARES = (9, 3, 7, 3, 2, 1, 7, 3, 2, 1)


class RestingArena(Arena):
    def __init__(
        self, scanner: BankReader, zeros: list[int], saved: Sequence[int], lid_percent: int = 100
    ) -> None:
        pairs = tuple(lane[n : n + 2] for lane in LANE_SENSORS for n in (0, 2))
        self._drift = Drift(pairs + SPOKES, scanner.raw, zeros, saved)
        self._means = array("H", zeros[_FIRST:])
        self._noise = 0  # the median change between scans
        self._jumps: dict[int, int] = {}  # by sensor, in the last scan
        self._before: dict[int, int] = {}  # and in the scan before. They swap, to make no garbage
        self._zigzags: dict[int, int] = {}
        super().__init__(scanner, zeros, lid_percent)

    def forget(self) -> None:
        super().forget()
        self._between_rolls, self._scans = self._average, 0

    def roll_begins(self) -> None:
        self._between_rolls = None
        self._lid.allow_for_noise(max(self._noise - _USUAL_NOISE, 0) * _MARGIN_PER_NOISE)

    def _average(self) -> None:
        raw, means = self._scanner.raw, self._means
        before, noise = self._jumps, self._noise
        self._jumps, self._before = self._before, before
        self._jumps.clear()
        for sensor in range(_FIRST, SENSORS):
            change = raw[sensor] - means[sensor - _FIRST]
            noise += 1 if abs(change) > noise else -1
            if not -_JUMP < change < _JUMP:
                self._jumps[sensor] = change
                # A sliding lid's magnets pass one by one, and that is a zigzag too.
                last = change if self.lid_near else before.get(sensor, change)
                if (last < 0) != (change < 0) and abs(change - last) < _SWING_MAX:
                    self._zigzags[sensor] = self._zigzags.get(sensor, 0) + 2
            elif self._scans:
                raw[sensor] -= change * 3 // 4
            means[sensor - _FIRST] = raw[sensor]
        self._noise = noise
        if self._scans % _SCANS_PER_LOOK == 0:
            self._look()
        self._scans = self._scans % _SCANS_PER_LOOK + 1

    def _look(self) -> None:
        raw, zeros = self._scanner.raw, self._zeros
        for seat in range(SEATS):
            lane = LANE_SENSORS[seat]
            if raw[lane[0]] - zeros[lane[0]] >= PIECE_MIN:
                step = 0
                for sensors in (lane[2:], SPOKES[seat], SPOKES[seat - 1]):
                    for sensor in sensors:
                        raw[sensor] += _SHARES[step] * PER_MT // 10
                        step += 1
        self._drift.follow()
        for sensor in range(_FIRST, SENSORS):
            raw[sensor] = self._means[sensor - _FIRST]
        for follower in self._lanes:
            follower.slack = abs(self._drift.level) * 8 // 10
            follower.look_again()
        for spoke in SPOKES:
            if spoke not in self._lid.spokes and self._odd_sensor(spoke) is None:
                self._lid.spokes.append(spoke)
        for sensor in list(self._zigzags) if self._zigzags else ():
            self._zigzags[sensor] -= 1
            if self._zigzags[sensor] >= _ZIGZAGS_MAX:
                self._retire(sensor)
            if not 0 < self._zigzags[sensor] < _ZIGZAGS_MAX:
                del self._zigzags[sensor]

    def _odd_sensor(self, sensors: Sequence[int]) -> int | None:
        for sensor in sensors:
            if abs(self._scanner.raw[sensor] - self._zeros[sensor]) > NEAR or sensor in self.faulty:
                return sensor
        return None
