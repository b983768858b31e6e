"""Reads the chip at power-on: finds the newest whole saves, and unpacks the state."""

from __future__ import annotations

import struct
from binascii import crc32

from hallboard.rules.records import KINDS, SEEK, SEEK_UNIT_MS, Record
from hallboard.saves.fields import check
from hallboard.saves.reading import Reader
from hallboard.saves.slots import CRC_BYTES, HEADER, HEADER_BYTES, MAGIC, PAYLOAD_MAX, VERSION
from hallboard.saves.state import BRIGHTEST, NAME_LENGTH, NAME_LETTERS, PROFILES, SEEK_FOUND, State
from hallboard.saves.store import BLANK, CORRUPT, NEWER

if False:  # for mypy
    from hallboard.protocols import Eeprom
    from hallboard.saves.store import Shelf


def find_saves(chip: Eeprom, zeros: Shelf, state: Shelf) -> str | None:
    """Puts each shelf's newest save on it. Returns the chip's problem, if it has one."""
    if max(_take_newest(chip, zeros), _take_newest(chip, state)) > VERSION:
        zeros.payload = state.payload = None
        return NEWER
    if state.payload is not None:
        return None
    # The state decides, as a new board saves its zeros first.
    return BLANK if set(_headers(chip, state)) == {b"\xff" * HEADER_BYTES} else CORRUPT


def _headers(chip: Eeprom, shelf: Shelf) -> list[bytes]:
    return [chip.read(shelf.address(n), HEADER_BYTES) for n in range(len(shelf.numbers))]


def _take_newest(chip: Eeprom, shelf: Shelf) -> int:
    """Returns its version, or 0 if there is no whole save."""
    headers = map(read_header, _headers(chip, shelf))
    saves = [header + (position,) for position, header in enumerate(headers) if header]
    for version, sequence, length, position in sorted(saves, reverse=True):
        shelf.payload = unseal(chip.read(shelf.address(position), length))
        if shelf.payload is not None:
            shelf.newest, shelf.sequence, shelf.version = position, sequence, version
            return version
    return 0


def read_header(data: bytes) -> tuple[int, int, int] | None:
    """Version, sequence number and the whole save's length; None if this is no save."""
    magic, version, sequence, length = struct.unpack(HEADER, data[:HEADER_BYTES])
    if magic != MAGIC or version == 0 or length > PAYLOAD_MAX:
        return None
    return version, sequence, HEADER_BYTES + length + CRC_BYTES


def unseal(data: bytes) -> bytes | None:
    """The payload, if the checksum holds."""
    body = data[:-CRC_BYTES]
    return body[HEADER_BYTES:] if struct.pack("<I", crc32(body)) == data[-CRC_BYTES:] else None


def unpack_state(payload: bytes, version: int = VERSION) -> State:
    data, state = Reader(payload), State()
    if version == 1:  # its players are used to GO, and so are scripts
        state.sound, state.guard, state.hands_free = data.flag(), data.flag(), False
    else:
        state.sound, state.guard = data.two_flags()
        state.hands_free, state.easy_die = data.two_flags()
    state.brightness, state.guides_done = data.byte(BRIGHTEST), data.byte(255)
    state.profile, state.juniors = data.byte(PROFILES - 1), set(data.players(PROFILES))
    state.solo_games = data.word()
    for profile in state.profiles:
        name = data.take(NAME_LENGTH)
        check(all(chr(code) in NAME_LETTERS for code in name))
        profile.name = name.decode().rstrip()
        for kind in KINDS:
            profile.bests[kind] = data.record(kind)
        if version > 1:
            found, time_left = divmod(data.word(), SEEK_FOUND)
            if found:
                profile.bests[SEEK] = Record(found, time_left * SEEK_UNIT_MS, None, 0)
    state.game = data.rest()
    return state
