"""Reads the chip at power-on: finds the newest whole saves, and unpacks the state."""

from __future__ import annotations

import struct
from binascii import crc32

from hallboard.saves.fields import check
from hallboard.saves.slots import (
    CRC_BYTES,
    ENVELOPE_BYTES,
    HEADER,
    HEADER_BYTES,
    MAGIC,
    SEQUENCES,
    VERSION,
)
from hallboard.saves.state import BOARD, BRIGHTEST, JUNIOR_GUEST, PEOPLE, PLACES, SETTINGS, State
from hallboard.saves.store import BLANK, CORRUPT, NEWER, Shelf

if False:  # for mypy
    from hallboard.protocols import Eeprom
    from hallboard.saves.store import Store

_ANY_VERSION = range(1, 256)
_SINCE_THE_BOOK = range(3, 256)
_BEFORE_THE_BOOK = range(1, 3)
_OLD_SLOTS = range(576, 4032, 288), 288


def find_saves(chip: Eeprom, store: Store) -> str | None:
    """Puts each shelf's newest save on it. Returns the chip's problem, if it has one."""
    zeros, book, game = store.zeros, store.book, store.game
    _take_newest(chip, zeros, _ANY_VERSION)
    _take_newest(chip, book, _SINCE_THE_BOOK)
    _take_newest(chip, game, _SINCE_THE_BOOK)
    zeros.payload = zeros.payload or None  # a board with no zeros saves only their version
    if max(zeros.version, book.version, game.version) > VERSION:
        zeros.payload = book.payload = game.payload = None
        return NEWER
    if book.version and game.version:
        return None
    old = Shelf(*_OLD_SLOTS)
    _take_newest(chip, old, _BEFORE_THE_BOOK)
    if old.version:
        from hallboard.saves.migration import migrate

        return migrate(old, store)
    if book.version:
        return None
    # The zeros do not count, as a new board saves those first.
    headers = _headers(chip, old) + _headers(chip, game)
    return BLANK if set(headers) == {b"\xff" * HEADER_BYTES} else CORRUPT


def _headers(chip: Eeprom, shelf: Shelf) -> list[bytes]:
    return [chip.read(address, HEADER_BYTES) for address in shelf.addresses]


def _take_newest(chip: Eeprom, shelf: Shelf, versions: range) -> None:
    saves, has_wrapped = [], False
    for position, header in enumerate(_headers(chip, shelf)):
        magic, version, sequence, length = struct.unpack(HEADER, header)
        if magic == MAGIC and version in versions and length <= shelf.room:
            saves.append((version, sequence, length, position))
            has_wrapped |= sequence == SEQUENCES - 1
    turn = SEQUENCES // 2 if has_wrapped else 0  # which puts the lowest numbers after the highest
    saves.sort(key=lambda save: (save[0], (save[1] + turn) % SEQUENCES), reverse=True)
    for version, sequence, length, position in saves:
        shelf.payload = unseal(chip.read(shelf.addresses[position], ENVELOPE_BYTES + length))
        if shelf.payload is not None:
            shelf.newest, shelf.sequence, shelf.version = position, sequence, version
            return


def unseal(data: bytes) -> bytes | None:
    """The payload, if the checksum holds."""
    body = data[:-CRC_BYTES]
    return body[HEADER_BYTES:] if struct.pack("<I", crc32(body)) == data[-CRC_BYTES:] else None


def unpack_state(book: bytes | None, game: bytes | None) -> State:
    state = State()
    if book is not None:
        _check_entries(book)
        state.book.data = book
        sound, state.brightness, state.guides_done, low, high = state.book.get(SETTINGS, BOARD)
        state.sound, state.parts = sound > 0, high << 8 | low
        check(state.brightness <= BRIGHTEST)
        for person in range(1, PEOPLE + 1):
            state.book.name(person)  # it raises a ValueError if that is not text
    if game is not None:
        state.players, state.game = game[:PLACES], game[PLACES:]
        check(len(game) >= PLACES and max(state.players) <= JUNIOR_GUEST)
    state.packed()  # so that the settings have their room, however full the book gets
    return state


def _check_entries(book: bytes) -> None:
    start = 0
    while start + 1 < len(book):
        start += 2 + book[start + 1]
    check(start == len(book))
