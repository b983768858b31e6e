"""The one-square test board, which has no display: it reports on its LED and on USB serial."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from hallboard import __version__
from hallboard.devices.restarts import feed_watchdog
from hallboard.devices.scanner import Scanner
from hallboard.sensing import MID_SCALE, PER_MT, rail_fault
from hallboard.sensing.sampling import Sample, measure_settling
from hallboard.sensing.square import GAP_MAX, MAGNET_MIN, read_square
from hallboard.tile_code import EMPTY, UNCLEAR
from hallboard.ui import palette
from hallboard.wiring import TEST_BOARD_RAILS, TEST_BOARD_SENSORS, sensor_label

if False:  # for mypy
    from hallboard.devices.panel import Panel
    from hallboard.protocols import Flow

_BANK = const(0)
_CENTRE = TEST_BOARD_SENSORS[-1]
_PAIRS = const(64)  # enough to bring the noise under 0.1 mT
_STEADY_MS = const(200)
_MOVED = 4 * PER_MT  # so that a loose magnet is reported wherever it comes to rest
_COLOURS = {EMPTY: palette.FAINT, UNCLEAR: palette.WRONG}


def run(panel: Panel) -> None:
    for _ in _report(panel, Scanner()):
        panel.squares.service(ticks_ms())
        panel.events.service()
        panel.events.poll()
        feed_watchdog()


def _report(panel: Panel, scanner: Scanner) -> Flow[None]:
    """The pocket must be empty at power-on: there is nowhere to save zeros."""
    settled_us = yield from measure_settling(scanner, scanner, [_BANK])
    carry_over_mt: float | None = _carry_over_mt(scanner)
    scanner.alternates = False  # or carry-over would keep the readings from ever being steady
    sample = Sample(scanner)
    yield from sample.take([_BANK])
    zeros = sample.zeros()
    for sensor in TEST_BOARD_SENSORS:
        if rail_fault(sample.means[sensor]):
            detail = f"{sensor_label(sensor)} {rail_fault(sample.means[sensor])}"
            panel.events.emit("fault", "sensor", detail)
    rail, supply = [sample.means[channel] for channel in TEST_BOARD_RAILS]
    supply_percent = None
    if rail > MID_SCALE:
        supply_percent = round(100 * supply / rail)
    else:  # a board without the dummy loads has these channels grounded
        carry_over_mt = None
    panel.events.emit("ready", __version__, False)

    before: list[int] = []
    tile, changed_ms = None, None
    while True:
        yield
        scanner.read_bank(_BANK)
        fields = [scanner.raw[sensor] - zeros[sensor] for sensor in TEST_BOARD_SENSORS]
        seen = read_square(scanner.raw, zeros, TEST_BOARD_SENSORS)
        if seen != tile or any(abs(now - then) > _MOVED for now, then in zip(fields, before)):
            tile, before, changed_ms = seen, fields, ticks_ms()
            panel.squares.set(0, _COLOURS.get(tile, palette.RIGHT), blink=tile == UNCLEAR)
        elif changed_ms is not None and ticks_diff(ticks_ms(), changed_ms) >= _STEADY_MS:
            changed_ms = None
            margins = [max(abs(field) - MAGNET_MIN, GAP_MAX - abs(field)) for field in fields]
            panel.events.emit(
                "test_board",
                None if tile in _COLOURS else tile,
                [round(field / PER_MT) for field in fields],
                min(margins) // PER_MT,
                settled_us,
                supply_percent,
                carry_over_mt,
            )


def _carry_over_mt(scanner: Scanner) -> float:
    """The centre sensor follows the 3.3 V channel in one scan, and a grounded one in the next."""
    difference = 0
    for _ in range(_PAIRS):
        scanner.read_bank(_BANK)
        difference += scanner.raw[_CENTRE]
        scanner.read_bank(_BANK)
        difference -= scanner.raw[_CENTRE]
    return round(abs(difference) / _PAIRS / PER_MT, 1)
