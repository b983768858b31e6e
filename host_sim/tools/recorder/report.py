"""One page that holds a recorded board against the model, for a bug report."""

import statistics
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from hallboard import __version__
from hallboard.sensing import MID_SCALE, PER_MT, lanes, square
from hallboard.wiring import SETTLE_US, bank_label, sensor_label
from host_sim.physics import foil, readout, reeds
from host_sim.physics.clock import US_PER_MS
from host_sim.physics.field import Array
from host_sim.tools.recorder.measurements import Measurements
from host_sim.tools.recorder.sensors import Group
from host_sim.tools.recorder.steadiness import COUNTS_PER_MT, STRETCH
from host_sim.tools.recorder.strengths import (
    GAP,
    IN_BETWEEN,
    LID,
    MAGNET,
    MODEL_BUILDS,
    PIECE,
    modelled_mt,
)

# How far a figure may stray before it is marked. Measuring has errors of its own.
_NOISE_LEEWAY = 1.3
_WORST_NOISE_LEEWAY = 2
_ZERO_LEEWAY_COUNTS = 25
_DRIFT_MT = 1.0
_SHORTFALL_COUNTS = 4
_FIELD_LEEWAY = 1.1
_BOUNCE_LEEWAY_MS = 5  # about one scan
_FAULTS_SHOWN = 6


class Row(NamedTuple):
    name: str
    measured: str
    assumed: str
    is_odd: bool = False


def report(board: Measurements) -> str:
    boot, minutes = board.boot, board.duration_ms / 60_000
    verdicts, rolls = board.calls["verdict"], board.calls["roll"]
    table = [Row("", "This board", "Our model"), *rows(board)]
    widths = [max(len(row[column]) for row in table) for column in (0, 1)]  # type: ignore[arg-type]
    lines = [
        f"Hallboard {boot.version}, {board.board} build, on {boot.python}",
        f"Minutes: {minutes:.1f}. Verdicts: {verdicts}. Rolls: {rolls}",
        f"Events that differ when replayed on {__version__}: {board.differences}",
        *board.warnings,
        *(f"Fault: {fault}" for fault, _ in board.faults.most_common(_FAULTS_SHOWN)),
        "",
    ]
    for name, measured, assumed, is_odd in table:
        lines.append(
            f"{'!' if is_odd else ' '} {name:<{widths[0]}}  {measured:<{widths[1]}}  {assumed}"
        )
    return "\n".join([
        *lines,
        "",
        "! marks what is outside the model. A margin is how far the worst is from its threshold.",
        f"mT are at the typical gain, {COUNTS_PER_MT:g} counts each. The model's fields are",
        f"those of {MODEL_BUILDS} simulated full boards.",
    ])  # fmt: skip


def rows(board: Measurements) -> Iterator[Row]:
    layout = board.layout
    if layout.hall_sensors:
        yield from _noise(board)
        yield from _zeros(board)
    if board.wait_us:
        yield from _settling(board)
    if layout.tile_readers:
        yield from _field(board, "Tile magnets", MAGNET, min, board.thresholds.magnet)
        yield from _field(board, "Tile gaps", GAP, max, square.GAP_MAX)
        yield _in_between(board)
    if layout.lanes:
        yield from _field(board, "Pieces at home", PIECE, min, lanes.ARRIVED)
        yield from _field(board, "Lid's contrast", LID, min, board.thresholds.lid_down)
    if layout.switches:
        switches = [switch for switch in layout.switches if switch not in layout.lid_switches]
        yield _bounce(board, "Reeds' bounce", switches, max(reeds.BOUNCE_US))
    if layout.lid_switches:
        yield _bounce(board, "Foil's bounce", layout.lid_switches, foil.BOUNCE_US)


def _noise(board: Measurements) -> Iterator[Row]:
    noise, assumed = board.steadiness.noise(), readout.NOISE_COUNTS
    if np.isnan(noise).all():
        yield Row("Noise", "too few readings", f"{assumed:g} counts")
        return
    typical, worst = np.nanmedian(noise), int(np.nanargmax(noise))
    is_odd = typical > _NOISE_LEEWAY * assumed
    yield Row("Noise", f"{typical:.1f} counts rms", f"{assumed:g} counts", is_odd)
    is_odd = noise[worst] > _WORST_NOISE_LEEWAY * assumed
    yield Row("  worst", f"{noise[worst]:.1f}: {sensor_label(worst)}", "all alike", is_odd)


def _zeros(board: Measurements) -> Iterator[Row]:
    spread = readout.ZERO_SPREAD_COUNTS
    assumed = f"{-spread} to {spread:+}"
    if not board.is_zeroed:
        yield Row("Zeros", "never set: run the self-test", assumed, True)
        return
    offsets = {s: round((board.zeros[s] - MID_SCALE) / STRETCH) for s in board.layout.hall_sensors}
    farthest = max(offsets, key=lambda sensor: abs(offsets[sensor]))
    measured = f"{min(offsets.values()):+} to {max(offsets.values()):+} counts from mid-scale"
    is_odd = abs(offsets[farthest]) > spread + _ZERO_LEEWAY_COUNTS
    yield Row("Zeros", measured + f": {sensor_label(farthest)}" * is_odd, assumed, is_odd)
    first, last = board.steadiness.first_bare, board.steadiness.last_bare
    if saved := board.saved_zeros:
        yield _drift("Drift since zeroing", first[: len(saved)] - np.array(saved) / STRETCH)
    yield _drift("Drift while recording", np.where(first == last, np.nan, last - first))


def _drift(name: str, counts: Array) -> Row:
    assumed = "none"
    if np.isnan(counts).all():
        return Row(name, "not seen bare for long enough", assumed)
    drifts_mt = counts / COUNTS_PER_MT
    typical, worst = np.nanmedian(drifts_mt), int(np.nanargmax(np.abs(drifts_mt)))
    measured = f"{typical:+z.1f} mT; most {drifts_mt[worst]:+z.1f}: {sensor_label(worst)}"
    is_odd = max(abs(typical), abs(drifts_mt[worst]) / 2) > _DRIFT_MT
    return Row(name, measured, assumed, bool(is_odd))


def _settling(board: Measurements) -> Iterator[Row]:
    waited = f"waits {board.wait_us} us"
    if board.self_test_settle_us:
        waited += f"; self-test found {board.self_test_settle_us}"
    is_slow = (board.self_test_settle_us or 0) > SETTLE_US
    yield Row("Settling", waited, f"settled within {SETTLE_US} us", is_slow)
    if shortfalls := board.steadiness.shortfalls():
        bank = max(shortfalls, key=shortfalls.__getitem__)
        measured = f"{shortfalls[bank]:.0f} counts: {bank_label(bank)}"
        yield Row("  still to go by then", measured, "none", shortfalls[bank] > _SHORTFALL_COUNTS)


def _field(
    board: Measurements, name: str, kind: str, worst_of: Callable, threshold: int
) -> Iterator[Row]:
    seen, model, limit_mt = board.strengths.means_mt(kind), modelled_mt()[kind], threshold / PER_MT
    if not seen:
        yield Row(name, "none seen at rest", _spread(model))
        return
    where = worst_of(seen, key=seen.__getitem__)
    too_weak = kind != GAP and min(seen.values()) < min(model) / _FIELD_LEEWAY
    too_strong = max(seen.values()) > max(model) * _FIELD_LEEWAY
    yield Row(name, _spread(list(seen.values())), _spread(model), too_weak or too_strong)
    margin = f"{abs(seen[where] - limit_mt):.1f} mT" + f": {where}" * bool(where)
    yield Row(f"  margin to {limit_mt:.3g} mT", margin, f"{abs(worst_of(model) - limit_mt):.1f} mT")


def _in_between(board: Measurements) -> Row:
    """The margins above are those of tiles that could be read, and these could not."""
    seen, name = board.strengths.means_mt(IN_BETWEEN), "Neither magnet nor gap"
    measured = next((f"{mt:.1f} mT: {where}" for where, mt in seen.items()), "none")
    measured += f", and {len(seen) - 1} more" * (len(seen) > 1)
    return Row(name, measured, "only face down or askew", bool(seen))


def _spread(fields_mt: list[float]) -> str:
    middle = f"{statistics.median(fields_mt):.1f} mT"
    return middle + f" ({min(fields_mt):.1f} to {max(fields_mt):.1f})" * (len(fields_mt) > 1)


def _bounce(board: Measurements, name: str, switches: Group, model_us: float) -> Row:
    names, assumed = board.layout.switches, f"{model_us / US_PER_MS:g} ms at most"
    bounces_ms = {s: ms for s, ms in board.contacts.bounce_ms.items() if s in switches}
    if not bounces_ms:
        return Row(name, "never closed", assumed)
    worst = max(bounces_ms, key=bounces_ms.__getitem__)
    measured = f"{bounces_ms[worst]} ms: {names[worst]}" if bounces_ms[worst] else "none caught"
    is_odd = bounces_ms[worst] > model_us / US_PER_MS + _BOUNCE_LEEWAY_MS
    return Row(name, f"{measured}; {len(bounces_ms)} of {len(switches)} closed", assumed, is_odd)
