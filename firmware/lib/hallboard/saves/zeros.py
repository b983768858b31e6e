"""What the self-test found out about the Hall sensors."""

from __future__ import annotations

import struct
from array import array

from micropython import const

from hallboard.saves.fields import check
from hallboard.saves.store import CORRUPT
from hallboard.sensing import MID_SCALE
from hallboard.wiring import CHANNELS, SENSORS, SETTLE_MAX_US

if False:  # for mypy
    from hallboard.protocols import BankSettings
    from hallboard.saves.store import Store

_FORMAT = f"<{SENSORS + 2}H"
_FIRST_BYTES = struct.calcsize(_FORMAT)  # all that version 1 saved
_USUAL = bytes([1, 100, 100])  # the sense is known, and the lid and tiles are at full strength
_NEVER_ZEROED = const(0)  # as a half board saves its missing half. No sensor's zero is at a rail


class Calibration:
    """The zeros of the fitted banks. The other banks' are kept as they were found."""

    banks: list[int]
    zeroed: bool
    zeros: list[int]  # these follow drift
    saved_zeros: array[int]  # and these stay as they were at the zeroing
    sense_known = False  # which pole raises the output
    lid_percent = tile_percent = 100  # less, for weak magnets


def read_calibration(store: Store, scanner: BankSettings, banks: list[int]) -> Calibration:
    known = Calibration()
    known.banks, known.zeros = banks, [_NEVER_ZEROED] * SENSORS
    try:
        if store.zeros.payload is not None:
            found = unpack_zeros(store.zeros.payload)
            known.zeros, scanner.settle_us, scanner.north_reads_high = found
            sense, lid, tiles = store.zeros.payload[_FIRST_BYTES:] or _USUAL
            known.sense_known, known.lid_percent, known.tile_percent = sense == 1, lid, tiles
    except ValueError:
        store.problem = CORRUPT
    zeroed = all(known.zeros[bank * CHANNELS] != _NEVER_ZEROED for bank in banks)
    replace_zeros(known, known.zeros if zeroed else [MID_SCALE] * SENSORS)
    known.zeroed = zeroed
    return known


def replace_zeros(known: Calibration, zeros: list[int]) -> None:
    for bank in known.banks:
        first = bank * CHANNELS
        known.zeros[first : first + CHANNELS] = zeros[first : first + CHANNELS]
    known.saved_zeros, known.zeroed = array("H", known.zeros), True


def save_calibration(store: Store, scanner: BankSettings, known: Calibration) -> None:
    payload = pack_zeros(list(known.saved_zeros), scanner.settle_us, scanner.north_reads_high)
    payload += bytes([known.sense_known, known.lid_percent, known.tile_percent])
    store.save(store.zeros, payload)


def pack_zeros(zeros: list[int], settle_us: int, north_reads_high: bool) -> bytes:
    return struct.pack(_FORMAT, *(zeros + [settle_us, int(north_reads_high)]))


def unpack_zeros(payload: bytes) -> tuple[list[int], int, bool]:
    check(len(payload) in (_FIRST_BYTES, _FIRST_BYTES + len(_USUAL)))
    known, lid, tiles = payload[_FIRST_BYTES:] or _USUAL
    check(known <= 1 and 0 < lid <= 100 and 0 < tiles <= 100)
    words = list(struct.unpack(_FORMAT, payload[:_FIRST_BYTES]))
    settle_us, north_reads_high = words[SENSORS:]
    check(0 < settle_us <= SETTLE_MAX_US and north_reads_high <= 1)
    return words[:SENSORS], settle_us, north_reads_high == 1
