"""The self-test's check with real tiles."""

from __future__ import annotations

from micropython import const

from hallboard import wiring
from hallboard.readers.hall.set_up import turn_round
from hallboard.sensing import strengths
from hallboard.sensing.grid import Grid
from hallboard.sensing.tile_wiring import neighbour
from hallboard.tile_code import EMPTY, TILES
from hallboard.ui import palette, prompts
from hallboard.ui.layout import page, wrap
from hallboard.ui.widgets import go_pressed

if False:  # for mypy
    from hallboard.protocols import BankReader, Finding, Flow
    from hallboard.readers.hall.sensors import HallSensors
    from hallboard.sensing.diagnosis import Diagnosis
    from hallboard.ui.console import Console

_LAYOUTS = (
    "Put all 16 tiles on their own squares, upright. A square that reads goes green.",
    "Swap each pair (1 with 2, 3 with 4...), and give each tile a half turn.",
)
_READINGS = const(4)
_BANKS = range(wiring.CENTRES_BANK + 1)


def check_tiles(
    console: Console, sensors: HallSensors, diagnosis: Diagnosis
) -> Flow[list[Finding]]:
    grid = Grid(sensors.reader, sensors.zeros)
    for swapped in (False, True):
        console.show(page("Tiles", wrap(_LAYOUTS[swapped]), prompts.NEXT))
        changed = True
        while True:
            for index in range(wiring.SQUARES if changed else 0):
                tile = grid.contents[index]
                wrong = tile != (neighbour(index + 1) if swapped else index + 1)
                colour = palette.WRONG if wrong else palette.RIGHT
                if tile == EMPTY:
                    console.squares.set(index, 0)
                else:
                    console.squares.set(index, colour, blink=wrong)
            yield
            if go_pressed(console):
                break
            changed = not console.idle and grid.scan(console.now_ms) > 0
        if not swapped:
            _learn_sense(sensors, grid.contents)
        _read_steadily(sensors.reader)
        diagnosis.note_tiles(swapped)
    findings = diagnosis.tile_findings()
    spots = [sensor for square in wiring.SQUARE_SENSORS for sensor in square]
    percent = strengths.percent(diagnosis.peaks, spots, strengths.TILES)
    if percent:
        sensors.calibration.tile_percent = strengths.to_save(percent)
    if 0 < percent < strengths.WEAK_PERCENT:
        findings.insert(0, ("tile", f"Tiles have weak magnets: {percent}%"))
    return findings


def _learn_sense(sensors: HallSensors, contents: list[int]) -> None:
    """A grid alone has had no piece to learn it from."""
    right = len([n for n in range(TILES) if contents[n] == n + 1])
    opposite = len([n for n in range(TILES) if contents[n] == TILES - n])
    if max(right, opposite) > TILES // 2:
        sensors.calibration.sense_known = True
        if opposite > right:
            turn_round(sensors)


def _read_steadily(reader: BankReader) -> None:
    """Leaves each sensor's mean in `raw`, at once, as hands may be about to move the tiles."""
    totals = [0] * len(_BANKS) * wiring.CHANNELS
    for _ in range(_READINGS):
        for bank in _BANKS:
            reader.read_bank(bank)
        totals = [total + reading for total, reading in zip(totals, reader.raw)]
    reader.raw[: len(totals)] = [total // _READINGS for total in totals]
