"""The arena between rolls, when there is time to average, follow drift and judge the sensors."""

from __future__ import annotations

from array import array

from micropython import const

from hallboard.sensing import PER_MT
from hallboard.sensing.arena import Arena
from hallboard.sensing.drift import Drift
from hallboard.sensing.lid import NEAR, SPOKES
from hallboard.wiring import ARENA_BANKS, CHANNELS, LANE_SENSORS, SEATS, SENSORS

if False:  # for mypy
    from collections.abc import Sequence

    from hallboard.protocols import BankReader

PIECE_MIN = 12 * PER_MT  # more than any drift, and less than the weakest piece
_SCANS_PER_LOOK = const(8)
_USUAL_NOISE = 2 * PER_MT // 5  # half as much again as the assumed noise gives
_MARGIN_PER_NOISE = const(10)  # keeps a feint at 10 mm safe, in the sensing study
# In tenths of a mT, the south field of a piece at home: along its lane, and each spoke beside it.
_LANE_SHARES = (0, 0, 9, 3)
_SPOKE_SHARES = (7, 3, 2, 1)
_FIRST = ARENA_BANKS[0] * CHANNELS
_JUMP = 4 * PER_MT  # a change that is not averaged
_SWING_MAX = 24 * PER_MT  # of noise. A piece that passes between three scans makes more
_ZIGZAGS_MAX = const(16)  # each counts two, and each look forgives one


class RestingArena(Arena):
    """It rests from `forget` until `roll_begins`. Every eighth scan it takes a closer look."""

    def __init__(
        self, scanner: BankReader, zeros: list[int], saved: Sequence[int], lid_percent: int = 100
    ) -> None:
        self._smoother = Smoother(scanner.raw, zeros)
        self._without_pieces = array("H", zeros)  # the readings, less the pieces' known share
        pairs = tuple(lane[n : n + 2] for lane in LANE_SENSORS for n in (0, 2))
        self._drift = Drift(pairs + SPOKES, self._without_pieces, zeros, saved)
        super().__init__(scanner, zeros, lid_percent)

    def forget(self) -> None:
        super().forget()
        self._is_resting, self._scans = True, 0

    def roll_begins(self) -> None:
        self._is_resting = False
        self._lid.allow_for_noise(max(self._smoother.noise - _USUAL_NOISE, 0) * _MARGIN_PER_NOISE)

    def scan(self, now_ms: int) -> bool:
        if not self._is_resting:
            return Arena.scan(self, now_ms)  # `super()` would allocate
        for bank in ARENA_BANKS:
            self._scanner.read_bank(bank)
        changed = self._screen_faults()
        self._smoother.smooth(self._scans == 0, self.lid_near)
        if self._scans % _SCANS_PER_LOOK == 0:
            self._look()
        self._scans = self._scans % _SCANS_PER_LOOK + 1
        self._lid.update()
        changed = changed or self._lid.down != self.lid_down or self._lid.near != self.lid_near
        return self._follow_pieces(now_ms) or changed

    def _look(self) -> None:
        self._follow_drift()
        for lane in self._lanes:
            lane.slack = abs(self._drift.level) * 8 // 10
            lane.look_again()
        for spoke in SPOKES:  # the lid leaves out one that has a stray piece on it
            if spoke not in self._lid.spokes and self._is_clear(spoke):
                self._lid.spokes.append(spoke)
        for sensor in self._smoother.take_noisy():
            self._retire(sensor)

    def _follow_drift(self) -> None:
        for sensor in range(_FIRST, SENSORS):
            self._without_pieces[sensor] = self._scanner.raw[sensor]
        for seat in range(SEATS):
            if self._field(LANE_SENSORS[seat][0]) >= PIECE_MIN:
                self._take_away(LANE_SENSORS[seat], _LANE_SHARES)
                self._take_away(SPOKES[seat], _SPOKE_SHARES)
                self._take_away(SPOKES[seat - 1], _SPOKE_SHARES)
        self._drift.follow()

    def _take_away(self, sensors: Sequence[int], shares: Sequence[int]) -> None:
        for place in range(len(sensors)):
            reading = self._without_pieces[sensors[place]] + shares[place] * PER_MT // 10
            self._without_pieces[sensors[place]] = min(reading, 0xFFFF)

    def _is_clear(self, spoke: Sequence[int]) -> bool:
        return not any(abs(self._field(s)) > NEAR or s in self.faulty for s in spoke)

    def _field(self, sensor: int) -> int:
        return self._scanner.raw[sensor] - self._zeros[sensor]


class Smoother:
    """Averages the readings, and measures their noise.

    A jump up and then down, or down and then up, is a zigzag. A noisy sensor makes many.
    """

    def __init__(self, raw: list[int], zeros: list[int]) -> None:
        self.noise = 0  # the median change between scans
        self._raw = raw
        self._means = array("H", zeros[_FIRST:])
        self._jumps: dict[int, int] = {}  # by sensor, in the last scan
        self._spare: dict[int, int] = {}  # for the next scan's. They swap, to make no garbage
        self._zigzags: dict[int, int] = {}

    def smooth(self, is_first_scan: bool, lid_near: bool) -> None:
        """Puts each sensor's running mean in place of its reading, for the decoders."""
        raw, means, noise = self._raw, self._means, self.noise
        before, jumps = self._jumps, self._spare
        jumps.clear()
        for sensor in range(_FIRST, SENSORS):
            change = raw[sensor] - means[sensor - _FIRST]
            noise += 1 if abs(change) > noise else -1
            if not -_JUMP < change < _JUMP:
                jumps[sensor] = change
                # A sliding lid's magnets pass one by one, and that is a zigzag too.
                if sensor in before and not lid_near and _is_zigzag(before[sensor], change):
                    self._zigzags[sensor] = self._zigzags.get(sensor, 0) + 2
            elif not is_first_scan:
                raw[sensor] -= change * 3 // 4
            means[sensor - _FIRST] = raw[sensor]
        self._jumps, self._spare = jumps, before
        self.noise = noise

    def take_noisy(self) -> list[int]:
        """Once a look: the sensors that have now zigzagged too often."""
        noisy = []
        for sensor in list(self._zigzags):
            self._zigzags[sensor] -= 1
            if self._zigzags[sensor] >= _ZIGZAGS_MAX:
                noisy.append(sensor)
            if not 0 < self._zigzags[sensor] < _ZIGZAGS_MAX:
                self._zigzags.pop(sensor)
        return noisy


def _is_zigzag(before: int, change: int) -> bool:
    return (before < 0) != (change < 0) and abs(change - before) < _SWING_MAX
