"""Joined and swapped channels in the arena, from the self-test's pulls and its sliding lid."""

from __future__ import annotations

from micropython import const

from hallboard.sensing import PER_MT
from hallboard.sensing.lid import SPOKES
from hallboard.sensing.rim import swapped_on_a_spoke
from hallboard.sensing.tile_wiring import share_a_zero
from hallboard.wiring import LANE_SENSORS, LID_SENSORS, SEATS, SENSORS

if False:  # for mypy
    from hallboard.sensing.sampling import Sample

    Pair = tuple[int, int]

_SENSORS = range(LANE_SENSORS[0][0], SENSORS)
_LANE_OF = {sensor: seat for seat in range(SEATS) for sensor in LANE_SENSORS[seat]}
_PIECE = 9 * PER_MT
_APART = 3 * PER_MT
_APART_SCANS = const(
    3
)  # running. For one or two, a moving magnet can tell even joined sensors apart
_RIMS_MAX = const(24)


class ArenaWiring:
    def __init__(self, raw: list[int], zeros: list[int], at_rest: Sample, named: list[int]) -> None:
        self._raw, self._zeros, self._noise = raw, zeros, at_rest.noise
        self._sound = sound = [sensor for sensor in _SENSORS if sensor not in named]
        self._alike = {  # for how many scans running they have differed
            (a, b): 0 for a in sound for b in sound if a < b and share_a_zero(at_rest, a, b)
        }
        self._pulls: dict[int, dict[int, int]] = {sensor: {} for sensor in sound}  # seat: last scan
        self._moved: set[int] = set()
        self._rims: list[list[int]] = []  # the south field on the spokes, for lids at rest
        self._before = [0] * len(LID_SENSORS)
        self._scans = 0

    def note(self, seat: int | None) -> None:
        """After each scan of a lane's step, or with None of the lid's."""
        raw, zeros = self._raw, self._zeros
        self._scans += 1
        for sensor in self._sound:
            field = raw[sensor] - zeros[sensor]
            if abs(field) >= _PIECE // 2 + self._noise[sensor]:
                self._moved.add(sensor)
            if field >= _PIECE and seat is not None:
                self._pulls[sensor][seat] = self._scans
        for a, b in list(self._alike):
            apart = abs(raw[a] - raw[b]) > _APART + self._noise[a]
            self._alike[a, b] = self._alike[a, b] + 1 if apart else 0
            if self._alike[a, b] == _APART_SCANS:
                del self._alike[a, b]
        if seat is None and len(self._rims) < _RIMS_MAX:
            self._note_rim([zeros[s] - raw[s] for s in LID_SENSORS])

    def joined(self) -> list[Pair]:
        lid_seen = len(self._moved.intersection(LID_SENSORS)) > len(LID_SENSORS) // 2
        return [
            (a, b)
            for a, b in sorted(self._alike)
            if lid_seen
            and sorted(self._pulls[a]) == sorted(self._pulls[b])
            and (a in self._moved or (b == a + 1 and not (a in _LANE_OF and b in _LANE_OF)))
        ]

    def swapped(self) -> list[Pair]:
        """Sensors that saw each other's piece, or saw one piece in the wrong order."""
        strays = [s for s in self._sound if _LANE_OF.get(s) != self._only_lane_seen(s)]
        pairs = [
            (a, b)
            for a in strays
            for b in strays
            if a < b
            and self._only_lane_seen(a) == _LANE_OF.get(b)
            and self._only_lane_seen(b) == _LANE_OF.get(a)
        ]
        if len(pairs) * 2 > len(strays):  # whole pulls were made in the wrong lanes
            pairs = []
        for seat, lane in enumerate(LANE_SENSORS):
            scans = [self._pulls.get(sensor, {}).get(seat, 0) for sensor in lane]
            misplaced = [lane[n] for n, scan in enumerate(sorted(scans)) if scan != scans[n]]
            if all(scans) and len(misplaced) == 2:
                pairs.append((misplaced[0], misplaced[1]))
        if pairs or self.joined() or not all(s in self._moved for spoke in SPOKES for s in spoke):
            return pairs
        return swapped_on_a_spoke(self._rims)

    def _only_lane_seen(self, sensor: int) -> int | None:
        seats = sorted(self._pulls[sensor])
        if _LANE_OF.get(sensor) in seats:
            return _LANE_OF[sensor]
        return seats[-1] if seats else None

    def _note_rim(self, fields: list[int]) -> None:
        before, self._before = self._before, fields
        is_new = all(_differ(fields, rim, 2 * _APART) for rim in self._rims)
        if is_new and max(fields) >= _PIECE and not _differ(fields, before, _APART):
            self._rims.append(fields)


def _differ(one: list[int], two: list[int], by: int) -> bool:
    return any(abs(a - b) > by for a, b in zip(one, two))
