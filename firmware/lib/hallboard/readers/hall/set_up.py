"""Finds each sensor's zero, with nothing on the board, and which pole raises its output."""

from __future__ import annotations

from hallboard.boards import GRID
from hallboard.grid_wiring import SQUARE_SENSORS
from hallboard.saves.zeros import Calibration
from hallboard.sensing.leftovers import left_behind
from hallboard.sensing.levels import PER_MT
from hallboard.sensing.sampling import Sample
from hallboard.sensing.settling import measure_settling
from hallboard.sensing.square import read_square
from hallboard.tile_code import TILES
from hallboard.ui import lobby, palette, prompts
from hallboard.ui.layout import page, wrap
from hallboard.ui.widgets import go_pressed, menu, tell
from hallboard.wiring import CHANNELS, LANE_SENSORS

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import Flow
    from hallboard.readers.hall.sensors import Sensors

TITLE = "Zero the sensors"
_PIECE = 14 * PER_MT  # more than the opposite field round a piece's edge


def set_up(app: App) -> Flow:
    if not app.sensors.zeroed:
        yield from take_zeros(app, faults_too=True)
    if not app.sensors.sense_known:
        yield from _learn_sense(app)


def take_zeros(app: App, faults_too: bool) -> Flow:
    """Returns the sample that they came from, and the settling time."""
    sensors = app.sensors
    while True:
        text = "Take every tile and piece, and the lid, off the board."
        yield from tell(app, TITLE, text, lobby.ZERO)
        app.show(page(TITLE, ["", "Hands off, please."], prompts.BUSY))
        settle_us = yield from measure_settling(sensors.scanner, sensors.banks)
        sample = Sample(sensors.scanner)
        yield from sample.take(sensors.banks)
        saved = sensors.saved_zeros
        place = left_behind(sample.means, saved, sensors.banks, faults_too)
        if not place or (yield from _is_clear_after_all(app, place)):
            save(sensors, sample.zeros())
            return sample, settle_us


def save(sensors: Sensors, zeros: list[int] | None = None) -> None:
    """Saves all that is known about the sensors, with new zeros if there are any."""
    scanner = sensors.scanner
    measured = scanner.settle_us, scanner.north_reads_high
    calibration = Calibration(sensors.store, scanner, sensors.banks)
    scanner.settle_us, scanner.north_reads_high = measured
    calibration.sense_known = sensors.sense_known
    calibration.lid_percent, calibration.tile_percent = sensors.lid_percent, sensors.tile_percent
    calibration.replace(zeros or list(sensors.saved_zeros))
    if zeros:
        sensors.zeros[:] = calibration.zeros
        sensors.saved_zeros, sensors.zeroed = calibration.saved_zeros, True


def turn_round(sensors: Sensors) -> None:
    """Makers of Hall sensors disagree about which pole raises the output."""
    sensors.scanner.north_reads_high = not sensors.scanner.north_reads_high
    save(sensors, [zero ^ 0xFFFF for zero in sensors.zeros])
    for bank in sensors.banks:
        sensors.scanner.read_bank(bank)


def _is_clear_after_all(app: App, place: str) -> Flow:
    """Only a question: the old zeros may be wrong, or a sensor may have been replaced."""
    app.play(palette.BUZZ)
    kept = " The old zeros are kept." if app.sensors.zeroed else ""
    note = wrap(f"Is something on {place}?{kept}")
    return (yield from menu(app, "Not zeroed", ("Try again", "Nothing is there"), note=note))


def _learn_sense(app: App) -> Flow:
    """With the wrong sense, tile 1 reads as tile 16 and every piece as upside down."""
    sensors, has_grid = app.sensors, app.build.has(GRID)
    if has_grid:
        text, prompt = "Put any tile on the square with the same picture.", lobby.SHOW_TILE
    else:
        text, prompt = "Put a piece at home in any lane, right way up.", lobby.SHOW_PIECE
    app.show(page("One more thing", wrap(text), prompt))
    sense = before = 0
    while not sense or sense != before:
        yield
        go_pressed(app)
        if not app.idle:
            before, sense = sense, (_sense_by_tile if has_grid else _sense_by_piece)(sensors)
    app.play(palette.CLICK)
    sensors.sense_known = True
    if sense < 0:
        turn_round(sensors)
    save(sensors)


def _sense_by_tile(sensors: Sensors) -> int:
    """1 if north reads as north, -1 if it reads as south, and 0 with nothing to go by."""
    for bank in sensors.banks:
        sensors.scanner.read_bank(bank)
    for index, spots in enumerate(SQUARE_SENSORS):
        tile = read_square(sensors.scanner.raw, sensors.zeros, spots)
        if tile in (index + 1, TILES - index):
            return 1 if tile == index + 1 else -1
    return 0


def _sense_by_piece(sensors: Sensors) -> int:
    sensors.scanner.read_bank(LANE_SENSORS[0][0] // CHANNELS)
    for home, _, _, _ in LANE_SENSORS:
        field = sensors.scanner.raw[home] - sensors.zeros[home]
        if abs(field) >= _PIECE and home not in sensors.survey.faults:
            return 1 if field > 0 else -1
    return 0
