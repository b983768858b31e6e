"""Holds the newest whole saves, and writes the next beside them on the chip, a page at a time."""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from micropython import const

from hallboard.saves import slots
from hallboard.wiring import EEPROM_PAGE_BYTES

if False:  # for mypy
    from collections.abc import Sequence

    from hallboard.protocols import Eeprom

MISSING = "missing"
BLANK = "blank"
CORRUPT = "corrupt"
NEWER = "newer"
WORN = "worn"

_PAGE_WRITE_MS = const(7)  # the chip needs 5, and a tick may be 1 out at each end
_SILENCES_MAX = const(3)


class Shelf:
    """The slots that one kind of save takes in turn."""

    def __init__(self, addresses: Sequence[int], slot_bytes: int) -> None:
        self.addresses, self.room = addresses, slot_bytes - slots.ENVELOPE_BYTES
        self.payload: bytes | None = None  # the latest, whether or not it is written yet
        self.version = 0  # of the save that is on the chip
        self.unwritten = False
        self.newest = len(addresses) - 1  # the position of the whole save that must not be touched
        self.sequence = 0


class Store:
    def __init__(self, chip: Eeprom) -> None:
        from hallboard.saves.opening import find_saves

        self.zeros, self.book = Shelf(*slots.ZEROS), Shelf(*slots.BOOK)
        self.game = Shelf(*slots.GAME)
        self.problem: str | None
        self._chip = chip
        self._shelf: Shelf | None = None  # the one being written
        self._data = b""
        self._position = self._offset = self._silences = 0
        self._written_ms: int | None = None
        try:
            self.problem = find_saves(chip, self)
        except OSError:
            self.problem = MISSING
        # What could not be read, or not understood, must not be overwritten.
        self._read_only = self.problem in (MISSING, NEWER)

    @property
    def busy(self) -> bool:
        return bool(self._shelf or self._next_due())

    def save(self, shelf: Shelf, payload: bytes) -> None:
        if len(payload) > shelf.room:
            raise ValueError("a save does not fit its slot")
        if payload != shelf.payload:
            shelf.payload, shelf.unwritten = payload, not self._read_only
            # Earlier firmware looks at the zeros' version, and then leaves the whole chip alone.
            self.zeros.unwritten |= shelf.unwritten and self.zeros.version < slots.VERSION

    def service(self, now_ms: int) -> bool:
        """At most one short transfer. Returns whether it did any work."""
        shelf = self._shelf
        if not shelf:
            shelf = self._next_due()
            if shelf:
                self._start(shelf)
            return shelf is not None
        if self._written_ms is not None and ticks_diff(now_ms, self._written_ms) < _PAGE_WRITE_MS:
            return False
        try:
            self._transfer(shelf, now_ms)
            self._silences = 0
        except OSError:
            self._silences += 1
            if self._written_ms is not None:  # the write may have come late in a slow pass
                self._written_ms = now_ms
            if self._silences >= _SILENCES_MAX:
                self._stop(shelf, MISSING)
        return True

    def _next_due(self) -> Shelf | None:
        """The book goes before the game, so that a cut between them cannot lose a record."""
        if self.zeros.unwritten:
            return self.zeros
        # In a migration, a second book could overwrite the old save while it still holds the game.
        is_moving = self.book.version and not self.game.version
        if self.game.unwritten and (is_moving or not self.book.unwritten):
            return self.game
        return self.book if self.book.unwritten else None

    def _start(self, shelf: Shelf) -> None:
        shelf.unwritten, shelf.version = False, slots.VERSION
        shelf.sequence = (shelf.sequence + 1) % slots.SEQUENCES
        self._data = slots.seal(shelf.sequence, shelf.payload or b"")
        self._shelf, self._position, self._offset = shelf, shelf.newest + 1, 0

    def _transfer(self, shelf: Shelf, now_ms: int) -> None:
        address = shelf.addresses[self._position % len(shelf.addresses)] + self._offset
        page = self._data[self._offset : self._offset + EEPROM_PAGE_BYTES]
        if self._written_ms is None:
            self._chip.write(address, page)
            self._written_ms = now_ms
            return
        took = self._chip.read(address, len(page)) == page
        self._written_ms = None
        self._offset += EEPROM_PAGE_BYTES
        if not took:
            self._position, self._offset = self._position + 1, 0
            if self._position - shelf.newest == len(shelf.addresses):
                self._stop(shelf, WORN)
        elif self._offset >= len(self._data):
            shelf.newest = self._position % len(shelf.addresses)
            self._stop(shelf, None)

    def _stop(self, shelf: Shelf, problem: str | None) -> None:
        if problem and not shelf.unwritten:
            shelf.payload = None  # so that saving the same again is another try
        self.problem = problem
        self._shelf = self._written_ms = None
        self._data = b""
        self._silences = 0
