"""Finds the zero of each of the pad's sensors, with nothing on it."""

from __future__ import annotations

from hallboard.boards.starter import PAD_BANK, PAD_CHANNELS
from hallboard.saves.zeros import pack_zeros, unpack_zeros
from hallboard.sensing.levels import MID_SCALE, PER_MT, rail_fault
from hallboard.sensing.sampling import Sample
from hallboard.sensing.square import GAP_MAX
from hallboard.ui import lobby, palette
from hallboard.ui.layout import wrap
from hallboard.ui.widgets import menu, tell
from hallboard.wiring import SENSORS, SETTLE_US

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import Flow

_MAGNET_ON_A_NEW_BOARD = 22 * PER_MT  # beyond the spread of zeros, which is all there is to go by


def set_up(app: App) -> Flow:
    yield from ask_to_clear(app)
    yield from take_zeros(app)


def ask_to_clear(app: App) -> Flow:
    text = "Take every tile and piece, and the lid, off the board and the pad."
    yield from tell(app, "Clear the board", text, lobby.ZERO)


def take_zeros(app: App) -> Flow:
    """Returns the sample that they came from."""
    while True:
        sample = Sample(app.sensors.scanner)
        yield from sample.take([PAD_BANK])
        is_tile = left_behind(sample.means, app.sensors.zeros)
        if not is_tile or (yield from _is_clear_after_all(app)):
            save_zeros(app, sample.zeros()[: len(PAD_CHANNELS)])
            return sample


def left_behind(means: list[int], zeros: list[int]) -> bool:
    """Whether a tile may lie on the pad. Face down, it reaches only one sensor."""
    for sensor in PAD_CHANNELS:
        least = _MAGNET_ON_A_NEW_BOARD if zeros[sensor] == MID_SCALE else GAP_MAX
        if abs(means[sensor] - zeros[sensor]) > least and not rail_fault(means[sensor]):
            return True
    return False


def _is_clear_after_all(app: App) -> Flow:
    """Only a question: the old zeros may be wrong, or a sensor may have been replaced."""
    app.play(palette.BUZZ)
    note = wrap("Is a tile on the pad? Take it off.")
    return (yield from menu(app, "Not zeroed", ("Try again", "Nothing is there"), note=note))


def save_zeros(app: App, pad_zeros: list[int]) -> None:
    """They are the first five of a full board's save, and any others are kept as they were."""
    sensors, store = app.sensors, app.memory.store
    sensors.zeros[:], sensors.are_set_up = pad_zeros, True
    try:
        zeros, settle_us, _ = unpack_zeros(store.zeros.payload or b"")
    except ValueError:
        zeros, settle_us = [0] * SENSORS, SETTLE_US
    zeros[: len(pad_zeros)] = pad_zeros
    store.save(store.zeros, pack_zeros(zeros, settle_us, sensors.scanner.north_reads_high))
