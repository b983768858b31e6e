"""Finds each sensor's zero, with nothing on the board, and which pole raises its output."""

from __future__ import annotations

from hallboard.boards import GRID
from hallboard.saves.zeros import replace_zeros, save_calibration
from hallboard.sensing import MID_SCALE, PER_MT
from hallboard.sensing.leftovers import left_behind
from hallboard.sensing.sampling import Sample, measure_settling
from hallboard.sensing.square import read_square
from hallboard.tile_code import TILES
from hallboard.ui import palette, prompts
from hallboard.ui.layout import page, wrap
from hallboard.ui.widgets import go_pressed, menu, tell
from hallboard.wiring import CHANNELS, LANE_SENSORS, SENSORS, SQUARE_SENSORS

if False:  # for mypy
    from hallboard.protocols import Flow
    from hallboard.readers.hall.sensors import HallSensors
    from hallboard.ui.console import Console

TITLE = "Zero the sensors"
_PIECE = 14 * PER_MT  # more than the opposite field round a piece's edge


def set_up(console: Console, sensors: HallSensors) -> Flow[None]:
    if not sensors.calibration.zeroed:
        yield from take_zeros(console, sensors, faults_too=True)
    if not sensors.calibration.sense_known:
        yield from _learn_sense(console, sensors)


def take_zeros(
    console: Console, sensors: HallSensors, faults_too: bool
) -> Flow[tuple[Sample, int]]:
    """Returns the sample that they came from, and the settling time."""
    while True:
        text = "Take every tile and piece, and the lid, off the board."
        yield from tell(console, TITLE, text, prompts.ZERO)
        console.show(page(TITLE, ["", "Hands off, please."], prompts.BUSY))
        settle_us = yield from measure_settling(sensors.scanner, sensors.reader, sensors.banks)
        sample = Sample(sensors.reader)
        yield from sample.take(sensors.banks)
        known = sensors.calibration
        saved = list(known.saved_zeros) if known.zeroed else [MID_SCALE] * SENSORS
        place = left_behind(sample.means, saved, sensors.banks, faults_too)
        if not place or (yield from _is_clear_after_all(console, sensors, place)):
            save(sensors, sample.zeros())
            return sample, settle_us


def save(sensors: HallSensors, zeros: list[int] | None = None) -> None:
    """Saves all that is known about the sensors, with new zeros if there are any."""
    if zeros:
        replace_zeros(sensors.calibration, zeros)
    save_calibration(sensors.store, sensors.scanner, sensors.calibration)


def turn_round(sensors: HallSensors) -> None:
    """Makers of Hall sensors disagree about which pole raises the output."""
    sensors.scanner.north_reads_high = not sensors.scanner.north_reads_high
    save(sensors, [zero ^ 0xFFFF for zero in sensors.zeros])
    for bank in sensors.banks:
        sensors.reader.read_bank(bank)


def _is_clear_after_all(console: Console, sensors: HallSensors, place: str) -> Flow[int]:
    """Only a question: the old zeros may be wrong, or a sensor may have been replaced."""
    console.play(palette.BUZZ)
    kept = " The old zeros are kept." if sensors.calibration.zeroed else ""
    note = wrap(f"Is something on {place}?{kept}")
    return (yield from menu(console, "Not zeroed", ("Try again", "Nothing is there"), note=note))


def _learn_sense(console: Console, sensors: HallSensors) -> Flow[None]:
    """With the wrong sense, tile 1 reads as tile 16 and every piece as upside down."""
    has_grid = sensors.build.has(GRID)
    if has_grid:
        text, prompt = "Put any tile on the square with the same picture.", prompts.SHOW_TILE
    else:
        text, prompt = "Put a piece at home in any lane, right way up.", prompts.SHOW_PIECE
    console.show(page("One more thing", wrap(text), prompt))
    sense = before = 0
    while not sense or sense != before:
        yield
        go_pressed(console)
        if not console.idle:
            before, sense = sense, (_sense_by_tile if has_grid else _sense_by_piece)(sensors)
    console.play(palette.CLICK)
    sensors.calibration.sense_known = True
    if sense < 0:
        turn_round(sensors)
    save(sensors)


def _sense_by_tile(sensors: HallSensors) -> int:
    """1 if north reads as north, -1 if it reads as south, and 0 with nothing to go by."""
    for bank in sensors.banks:
        sensors.reader.read_bank(bank)
    for index, spots in enumerate(SQUARE_SENSORS):
        tile = read_square(sensors.reader.raw, sensors.zeros, spots)
        if tile in (index + 1, TILES - index):
            return 1 if tile == index + 1 else -1
    return 0


def _sense_by_piece(sensors: HallSensors) -> int:
    sensors.reader.read_bank(LANE_SENSORS[0][0] // CHANNELS)
    for home, _, _, _ in LANE_SENSORS:
        field = sensors.reader.raw[home] - sensors.zeros[home]
        if abs(field) >= _PIECE and home not in sensors.survey.faults:
            return 1 if field > 0 else -1
    return 0
