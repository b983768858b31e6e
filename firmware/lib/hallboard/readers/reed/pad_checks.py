"""The self-test's checks of the reader pad. It shows each sensor's field while it is glued down."""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from micropython import const

from hallboard.boards.starter import PAD_BANK, PAD_CHANNELS
from hallboard.readers.reed.set_up import save_zeros, take_zeros
from hallboard.sensing import PER_MT, rail_fault
from hallboard.sensing.square import GAP_MAX, read_square
from hallboard.tile_code import EMPTY, TILES, UNCLEAR
from hallboard.ui import prompts
from hallboard.ui.layout import page, wrap
from hallboard.ui.widgets import go_pressed
from hallboard.wiring import sensor_label

if False:  # for mypy
    from hallboard.protocols import Finding, Flow
    from hallboard.readers.reed.sensors import ReedSensors
    from hallboard.ui.console import Console

_ALL_NORTH = TILES
_LOPSIDED = const(10)  # any two sensors in each other's places make it another tile, at some turn
_WELL_PLACED = 14 * PER_MT  # half as much again as a magnet needs to count
_NOISE_MAX = 5 * PER_MT // 2
_LOOK_MS = const(250)


def zero_pad(console: Console, sensors: ReedSensors) -> Flow[list[Finding]]:
    """Sensors at a rail are left to the patrol, which names them."""
    sample = yield from take_zeros(console, sensors)
    noisy = [sensor for sensor in PAD_CHANNELS if sample.noise[sensor] > _NOISE_MAX]
    return [("sensor", sensor_label(sensor) + " noisy") for sensor in noisy]


def check_pad(console: Console, sensors: ReedSensors) -> Flow[list[Finding]]:
    peaks, _ = yield from _try_tile(console, sensors, _ALL_NORTH)
    if max(peaks) <= GAP_MAX < -min(peaks):  # makers differ, and so do ways of gluing them
        sensors.scanner.north_reads_high = not sensors.scanner.north_reads_high
        save_zeros(sensors, [zero ^ 0xFFFF for zero in sensors.zeros])
        peaks = [-peak for peak in peaks]
    findings = _placing_findings(peaks, sensors.reader.raw)
    if not (findings or any(rail_fault(sensors.reader.raw[n]) for n in PAD_CHANNELS)):
        _, tiles = yield from _try_tile(console, sensors, _LOPSIDED)
        tiles.discard(_ALL_NORTH)  # which was lying there
        if tiles != {_LOPSIDED}:
            findings.append(("sensor", f"Tile {_LOPSIDED} misread: H1 to H5 out of order?"))
    return findings


def _placing_findings(peaks: list[int], raw: list[int]) -> list[Finding]:
    findings = []
    for sensor in PAD_CHANNELS:
        if peaks[sensor] < _WELL_PLACED and not rail_fault(raw[sensor]):
            fault = "dead, or never under a magnet"
            if abs(peaks[sensor]) > GAP_MAX:
                fault = "upside down" if peaks[sensor] < 0 else "weak: move it"
            findings.append(("sensor", f"{sensor_label(sensor)} {fault}"))
    return findings


def _try_tile(
    console: Console, sensors: ReedSensors, tile: int
) -> Flow[tuple[list[int], set[int]]]:
    """Until GO. Returns each sensor's strongest field, and the tiles that were read."""
    scanner, reader, zeros = sensors.scanner, sensors.reader, sensors.zeros
    peaks, tiles = [0] * len(PAD_CHANNELS), set()
    text = wrap(f"Try tile {tile} on the pad, each way round.")
    looked_ms = None
    try:
        while True:
            if looked_ms is None or (
                ticks_diff(console.now_ms, looked_ms) >= _LOOK_MS and not console.idle
            ):
                looked_ms = console.now_ms
                reader.read_bank(PAD_BANK)
                fields = [reader.raw[sensor] - zeros[sensor] for sensor in PAD_CHANNELS]
                peaks = [max(peak, field, key=abs) for peak, field in zip(peaks, fields)]
                reading = read_square(reader.raw, zeros, PAD_CHANNELS)
                scanner.pad_led.value = is_tile = reading not in (EMPTY, UNCLEAR)
                if is_tile:
                    tiles.add(reading)
                console.show(
                    page("Pad, in mT", text + _meter(fields, peaks, reading), prompts.NEXT)
                )
            yield
            if go_pressed(console):
                return peaks, tiles
    finally:
        scanner.pad_led.value = False


def _meter(fields: list[int], peaks: list[int], reading: int) -> list[str]:
    weakest = min(PAD_CHANNELS, key=lambda sensor: abs(peaks[sensor]))
    advice = "All are well placed"
    if abs(peaks[weakest]) <= GAP_MAX:
        advice = "Turn it, to try " + sensor_label(weakest)
    elif abs(peaks[weakest]) < _WELL_PLACED:
        advice = sensor_label(weakest) + " is weak: move it"
    return [
        "".join(["%4s" % sensor_label(sensor) for sensor in PAD_CHANNELS]),
        "".join(["%4d" % round(field / PER_MT) for field in fields]),
        {EMPTY: "No tile", UNCLEAR: "Not readable"}.get(reading, f"Reads as tile {reading}"),
        advice,
    ]
