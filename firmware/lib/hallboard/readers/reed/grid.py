"""The starter build's grid: a reader pad that names tiles, and a switch under each square."""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from micropython import const

from hallboard.boards.starter import FIRST_SQUARE, GRID_BANK, PAD_BANK, switch_label
from hallboard.readers.reed.hand import Hand
from hallboard.readers.reed.pad import Pad
from hallboard.readers.reed.switches import Switches
from hallboard.tile_code import EMPTY, UNCLEAR
from hallboard.wiring import SQUARES

if False:  # for mypy
    from hallboard.readers.reed.sensors import ReedSensors

_CLOSING_MS = const(2)  # longer than a reed bounces
_OPENING_MS = const(20)  # long enough to ride out a knock on the table
_OVERTAKEN_MS = const(3000)  # a team-mate's unread tile may have come first, and had this verdict
_SEARCH_MS = const(10_000)  # a tile that is missing for longer may be on a dead switch


class ReedGrid:
    """It is its own watch, as a switch has no half-way readings to watch for."""

    first_step = "Turn up any tile, and touch it to the pad. Do that every time."
    phantom_advice = "No tile there? Quit, and check the switch in Self-test."
    patrolled = False

    def __init__(self, sensors: ReedSensors) -> None:
        self._sensors, self._reader = sensors, sensors.reader
        self._reader.read_bank(GRID_BANK)
        self._switches = Switches(self._reader.raw, FIRST_SQUARE, SQUARES, _CLOSING_MS, _OPENING_MS)
        self._pad = Pad(sensors)
        self.contents = [UNCLEAR if closed else EMPTY for closed in self._switches.closed]
        self.since_ms = [0] * SQUARES
        self.confirming = False
        self._scanned_ms = 0
        self.watch(1)

    @property
    def unsettled(self) -> bool:
        return self.confirming or self._pad.tile != EMPTY or self._hand.tile != EMPTY

    def scan(self, now_ms: int) -> int:
        self._reader.read_bank(PAD_BANK)
        self._reader.read_bank(GRID_BANK)
        pad, self._scanned_ms = self._pad, now_ms
        left, changed = pad.update(now_ms), self._switches.update(now_ms)
        self.confirming = pad.confirming or self._switches.closing
        if left or changed:
            changed = self._follow_tiles(changed, left, now_ms)
        self._sensors.scanner.pad_led.value = EMPTY < (pad.tile or self._hand.tile) < UNCLEAR
        return changed

    def is_broken(self, square: int) -> bool:
        return FIRST_SQUARE + square in self._sensors.stuck

    def unread_advice(self, square: int) -> str:
        if self._sensors.pad_findings():
            return "The pad has a fault. Try Self-test."
        if self._pad.tile == UNCLEAR:
            return "Clear the pad, or try Self-test."
        return "Lift it, and read it first on the pad"

    def watch(self, hands: int) -> ReedGrid:
        """A turn starts with empty hands: the tiles that were cleared away are not in them."""
        self._hand, self._is_team = Hand(hands), hands > 1
        self._unread: list[int] = []
        self._missing_ms: dict[int, int] = {}  # by tile: when it left the pad or a square
        self._last_judged: int | None = None
        return self

    def check_change(self, square: int) -> str | None:
        if self.contents[square] == UNCLEAR:
            self._unread.append(square)
        return None

    def half_read_square(self, now_ms: int) -> int | None:
        square = self._unread.pop(0) if self._unread else None
        return square if square is not None and self.contents[square] == UNCLEAR else None

    def diagnose(self, square: int) -> str | None:
        return None

    def is_tile_damaged(self, square: int) -> bool:
        return False

    def may_hide_its_tile(self, square: int) -> str | None:
        missing_ms = self._missing_ms.get(square + 1)
        if missing_ms is None or self.contents[square] != EMPTY or self._pad.tile == square + 1:
            return None
        later = [ms for ms in self._missing_ms.values() if ticks_diff(ms, missing_ms) > 0]
        went_on = later or ticks_diff(self.since_ms[self._last_judged or 0], missing_ms) > 0
        if went_on or ticks_diff(self._scanned_ms, missing_ms) > _SEARCH_MS:
            return switch_label(FIRST_SQUARE + square) + " dead"
        return None  # it was still in somebody's hand

    def _follow_tiles(self, moved: int, left: int, now_ms: int) -> int:
        """In the order that one tile would go: off a square, off the pad, and on to a square."""
        switches, changed = self._switches, moved
        for square in range(SQUARES):
            if moved >> square & 1 and not switches.closed[square]:
                self._lift(square, switches.since_ms[square])
        if left:
            self._hand.left_pad(left, now_ms)
            self._missing_ms[left] = now_ms
            if left != UNCLEAR and left in self.contents:  # then what lies there is another
                changed |= self._doubt(self.contents.index(left), now_ms)
        for square in range(SQUARES):
            if moved >> square & 1 and switches.closed[square]:
                changed |= self._put_down(square, switches.since_ms[square])
        return changed

    def _lift(self, square: int, at_ms: int) -> None:
        tile = self.contents[square]
        self._hand.lifted(tile, square, at_ms)
        self._missing_ms[tile] = self.since_ms[square] = at_ms
        self.contents[square] = EMPTY

    def _put_down(self, square: int, at_ms: int) -> int:
        """Returns a bit for any other square that this puts in doubt."""
        hand, last = self._hand, self._last_judged
        tile, was_read = hand.back_again(square, at_ms), hand.tile != EMPTY
        if not tile:
            tile = hand.put_down(self._pad.tile, at_ms)
            if tile != UNCLEAR and self._may_be_home_unseen(tile):
                tile = UNCLEAR
            self._last_judged = None if tile == UNCLEAR else square
        self.contents[square], self.since_ms[square] = tile, at_ms
        self._missing_ms.pop(tile, None)
        if tile != UNCLEAR or was_read or not self._is_team or last is None or last == square:
            return 0
        is_recent = ticks_diff(at_ms, self.since_ms[last]) < _OVERTAKEN_MS
        return self._doubt(last, at_ms) if is_recent and self.contents[last] else 0

    def _may_be_home_unseen(self, tile: int) -> bool:
        """Its own square is unread, and so may be stuck, unless reading it put that in doubt."""
        home = tile - 1
        return self.contents[home] == UNCLEAR and self.since_ms[home] != self._missing_ms.get(tile)

    def _doubt(self, square: int, at_ms: int) -> int:
        self.contents[square], self.since_ms[square] = UNCLEAR, at_ms
        return 1 << square
