"""The self-test's check with real tiles."""

from __future__ import annotations

from hallboard import grid_wiring, wiring
from hallboard.readers.hall.set_up import turn_round
from hallboard.sensing import strengths
from hallboard.sensing.grid import Grid
from hallboard.sensing.tile_wiring import neighbour
from hallboard.tile_code import EMPTY, TILES
from hallboard.ui import palette, prompts
from hallboard.ui.layout import page, wrap
from hallboard.ui.widgets import go_pressed

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import BankReader, Flow
    from hallboard.sensing.diagnosis import Diagnosis

_LAYOUTS = (
    "Put all 16 tiles on their own squares, upright. A square that reads goes green.",
    "Swap each pair (1 with 2, 3 with 4...), and give each tile a half turn.",
)
_READINGS = 4
_BANKS = range(wiring.CENTRES_BANK + 1)


def check_tiles(app: App, diagnosis: Diagnosis) -> Flow:
    """Returns its findings."""
    grid = Grid(app.sensors.scanner, app.sensors.zeros)
    for swapped in (False, True):
        app.show(page("Tiles", wrap(_LAYOUTS[swapped]), prompts.NEXT))
        changed = True
        while True:
            for index in range(wiring.SQUARES if changed else 0):
                tile = grid.contents[index]
                wrong = tile != (neighbour(index + 1) if swapped else index + 1)
                colour = palette.WRONG if wrong else palette.RIGHT
                if tile == EMPTY:
                    app.squares.set(index, 0)
                else:
                    app.squares.set(index, colour, blink=wrong)
            yield
            if go_pressed(app):
                break
            changed = not app.idle and grid.scan(app.now_ms) > 0
        if not swapped:
            _learn_sense(app, grid.contents)
        _read_steadily(app.sensors.scanner)
        diagnosis.note_tiles(swapped)
    findings = diagnosis.tile_findings()
    spots = [sensor for sensors in grid_wiring.SQUARE_SENSORS for sensor in sensors]
    percent = strengths.percent(diagnosis.peaks, spots, strengths.TILES)
    if percent:
        app.sensors.tile_percent = strengths.to_save(percent)
    if 0 < percent < strengths.WEAK_PERCENT:
        findings.insert(0, ("tile", f"Tiles have weak magnets: {percent}%"))
    return findings


def _learn_sense(app: App, contents: list[int]) -> None:
    """A grid alone has had no piece to learn it from."""
    right = len([n for n in range(TILES) if contents[n] == n + 1])
    opposite = len([n for n in range(TILES) if contents[n] == TILES - n])
    if max(right, opposite) > TILES // 2:
        app.sensors.sense_known = True
        if opposite > right:
            turn_round(app.sensors)


def _read_steadily(scanner: BankReader) -> None:
    """Leaves each sensor's mean in `raw`, at once, as hands may be about to move the tiles."""
    totals = [0] * len(_BANKS) * wiring.CHANNELS
    for _ in range(_READINGS):
        for bank in _BANKS:
            scanner.read_bank(bank)
        totals = [total + reading for total, reading in zip(totals, scanner.raw)]
    scanner.raw[: len(totals)] = [total // _READINGS for total in totals]
