"""Where each kind of board has its sensors among the readings, and what they read in mT."""

import itertools
from collections.abc import Sequence
from typing import Any, NamedTuple

from hallboard import wiring
from hallboard.boards import ARENA, GRID, HALL, Build, starter
from hallboard.sensing import PER_MT, lid, square
from hallboard.sensing.grid import Grid

Group = Sequence[int]


class Layout(NamedTuple):
    """Hall sensors, and then switches. Whatever a board lacks is empty."""

    tile_readers: dict[str, Group]  # the five sensors that read a tile, by the name of the place
    lanes: Sequence[Group] = ()
    spokes: Sequence[Group] = ()
    square_switches: Group = ()
    lane_switches: Sequence[Group] = ()  # inner and outer
    lid_switches: Group = ()

    @property
    def hall_sensors(self) -> list[int]:
        return sorted(itertools.chain(*self.tile_readers.values(), *self.lanes, *self.spokes))

    @property
    def switches(self) -> dict[int, str]:
        """With their names in the guide."""
        switches = itertools.chain(self.square_switches, *self.lane_switches, self.lid_switches)
        return {switch: starter.switch_label(switch) for switch in switches}


class Thresholds(NamedTuple):
    """Those that the self-test lowers for weak magnets. In the units of a reading."""

    magnet: int = square.MAGNET_MIN
    lid_percent: int = 100

    @property
    def lid_down(self) -> int:
        return lid.Lid([], [], percent=self.lid_percent).at_once

    @property
    def lid_still_down(self) -> int:
        return lid.STILL_DOWN * self.lid_percent // 100


def thresholds_of(build: Build, sensors: Any) -> Thresholds:
    if build.readers != HALL:
        return Thresholds()
    grid = Grid(sensors.reader, sensors.zeros, sensors.calibration.tile_percent)
    return Thresholds(grid.least, sensors.calibration.lid_percent)


def layout_of(build: Build) -> Layout:
    has_grid, has_arena = build.has(GRID), build.has(ARENA)
    if build.readers == HALL:
        squares: dict[str, Group] = {
            f"square {n}": group for n, group in enumerate(wiring.SQUARE_SENSORS, 1)
        }
        lanes, spokes = (wiring.LANE_SENSORS, lid.SPOKES) if has_arena else ((), ())
        return Layout(squares if has_grid else {}, lanes, spokes)
    layout = Layout({})
    if has_grid:
        layout = layout._replace(
            tile_readers={"the pad": _on(starter.PAD_BANK, starter.PAD_CHANNELS)},
            square_switches=_on(starter.GRID_BANK, starter.SQUARE_CHANNELS),
        )
    if has_arena:
        pairs = zip(starter.INNER_CHANNELS, starter.OUTER_CHANNELS, strict=True)
        layout = layout._replace(
            lane_switches=[_on(starter.ARENA_BANK, pair) for pair in pairs],
            lid_switches=_on(starter.ARENA_BANK, [starter.LID_CHANNEL]),
        )
    return layout


def fields_mt(raw: Group, zeros: Group, sensors: Group) -> list[float]:
    """At the typical gain, as the firmware reckons them. North is positive."""
    return [(raw[sensor] - zeros[sensor]) / PER_MT for sensor in sensors]


def contrast_mt(raw: Group, zeros: Group, spoke: Group) -> float:
    """What the lid's decoder holds against its threshold: how uneven the field is along a spoke."""
    fields = fields_mt(raw, zeros, spoke)
    fields[0] += lid.PIECES_SHARE / PER_MT
    steps = [abs(inner - outer) for inner, outer in itertools.pairwise(fields)]
    return max(*steps, max(fields) - min(fields) - lid.SPAN_ALLOWANCE / PER_MT)


def _on(bank: int, channels: Group) -> list[int]:
    return [bank * wiring.CHANNELS + channel for channel in channels]
