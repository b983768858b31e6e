"""What the self-test concludes from the sensors. A finding is (part, detail)."""

from __future__ import annotations

from micropython import const

from hallboard import wiring
from hallboard.sensing import MID_SCALE, PER_MT, rail_fault
from hallboard.sensing.lid import DOWN_AT_ONCE
from hallboard.sensing.square import GAP_MAX, MAGNET_MIN, read_square
from hallboard.sensing.tile_wiring import miswired, neighbour
from hallboard.tile_code import EMPTY, UNCLEAR
from hallboard.wiring import SQUARE_SENSORS, SQUARES, sensor_label

if False:  # for mypy
    from collections.abc import Iterable

    from hallboard.protocols import Finding
    from hallboard.sensing.sampling import Sample

_NOISE_MAX = 5 * PER_MT // 2
_ZERO_OFFSET_MAX = 40 * PER_MT  # beyond the spread of real zeros
_SOUND_MAGNET = 13 * PER_MT  # the weakest that a sound, seated tile gives in the sensing study
_MAGNETS = const(4)


class Diagnosis:
    def __init__(
        self,
        raw: list[int],
        zeros: list[int],
        at_rest: Sample,
        fitted: Iterable[int] = range(wiring.SENSORS),
    ) -> None:
        self.peaks = [0] * wiring.SENSORS  # the strongest field that each sensor has seen
        self._raw, self._zeros, self._at_rest = raw, zeros, at_rest
        self.named = [s for s in fitted if self._fault_at_rest(s)]
        self._fields: list[list[int]] = []  # in each layout
        self._layouts: list[list[tuple[int, list[int]]]] = []  # by tile: what it read as, and how

    def rest_findings(self) -> list[Finding]:
        """Sensors at a rail are left to the survey, which knows a dead bank when it sees one."""
        return [
            ("sensor", f"{sensor_label(sensor)} {self._fault_at_rest(sensor)}")
            for sensor in self.named
            if not rail_fault(self._at_rest.means[sensor])
        ]

    def note_peaks(self, sensors: Iterable[int], sign: int) -> None:
        for sensor in sensors:
            self.peaks[sensor] = max(self.peaks[sensor], sign * self.field(sensor))

    def field(self, sensor: int) -> int:
        return 0 if sensor in self.named else self._raw[sensor] - self._zeros[sensor]

    def unseen(self, sensors: Iterable[int]) -> list[int]:
        return [s for s in sensors if self.peaks[s] < _needed(s) and s not in self.named]

    def dead(self, sensors: Iterable[int]) -> list[Finding]:
        return [
            ("sensor", sensor_label(s) + (" weak" if self.peaks[s] > GAP_MAX else " dead or stuck"))
            for s in self.unseen(sensors)
        ]

    def margin_mt(self, sensor: int) -> int:
        """How far its strongest reading was beyond what counts as a magnet, less its noise."""
        return (self.peaks[sensor] - self._at_rest.noise[sensor] - _needed(sensor)) // PER_MT

    def name_pairs(self, pairs: list[tuple[int, int]], fault: str) -> list[Finding]:
        self.named += [sensor for pair in pairs for sensor in pair]
        return [("sensor", f"{sensor_label(a)} and {sensor_label(b)} {fault}") for a, b in pairs]

    def note_tiles(self, swapped: bool) -> None:
        self._fields.append([self.field(sensor) for sensor in range(wiring.SENSORS)])
        layout = []
        for tile in range(1, SQUARES + 1):
            sensors = SQUARE_SENSORS[(neighbour(tile) if swapped else tile) - 1]
            self.note_peaks(sensors, 1)
            self.note_peaks(sensors, -1)
            strengths = sorted([abs(self.field(sensor)) for sensor in sensors], reverse=True)
            layout.append((read_square(self._raw, self._zeros, sensors), strengths[:_MAGNETS]))
        self._layouts.append(layout)

    def tile_findings(self) -> list[Finding]:
        """A fault that moves with a tile is the tile's; one that stays behind is a sensor's."""
        joined, swapped = miswired(self._fields, self._at_rest, self.named)
        findings = self.name_pairs(joined, "joined")
        for one, two in swapped:  # in a pinwheel of like poles, that looks like a turn
            looks_turned = any(
                one in SQUARE_SENSORS[n] and two in SQUARE_SENSORS[n] and self._both_read(n + 1)
                for n in range(SQUARES)
            )
            fault = "swapped, or a tile was turned" if looks_turned else "swapped"
            findings += self.name_pairs([(one, two)], fault)
        paired = [sensor for pair in joined + swapped for sensor in pair]
        excused: set[int] = set()
        for tile in range(1, SQUARES + 1):
            views = [layout[tile - 1] for layout in self._layouts]
            squares = (tile, neighbour(tile))
            if all(any(s in self.named for s in SQUARE_SENSORS[n - 1]) for n in squares):
                continue
            if any(s in paired for n in squares for s in SQUARE_SENSORS[n - 1]):
                continue
            fault = _tile_fault(tile, views)
            if fault:
                findings.append(("tile", f"Tile {tile} {fault}"))
                excused.update(squares)
        for square in range(1, SQUARES + 1):
            if square not in excused:
                findings += self.dead(SQUARE_SENSORS[square - 1])
        return findings

    def _both_read(self, square: int) -> bool:
        other = neighbour(square)
        return self._layouts[0][square - 1][0] == square and self._layouts[1][other - 1][0] == other

    def _fault_at_rest(self, sensor: int) -> str:
        mean = self._at_rest.means[sensor]
        if self._at_rest.noise[sensor] > _NOISE_MAX:
            return "noisy"
        return "stuck, or a magnet is near" if abs(mean - MID_SCALE) > _ZERO_OFFSET_MAX else ""


def _needed(sensor: int) -> int:
    return DOWN_AT_ONCE if sensor in wiring.LID_SENSORS else MAGNET_MIN


def _tile_fault(tile: int, views: list[tuple[int, list[int]]]) -> str:
    readings = {reading for reading, _ in views}
    if EMPTY in readings:
        return "was not seen"
    twins = sorted(readings - {tile, UNCLEAR})
    if twins:
        return f"is a twin of tile {twins[0]}: a reversed magnet?"
    if all(strengths[-1] <= GAP_MAX for _, strengths in views):
        return "has lost a magnet"
    if all(strengths[-1] < _SOUND_MAGNET for _, strengths in views):
        return "has a weak magnet"
    return ""
