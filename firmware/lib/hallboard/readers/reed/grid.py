"""The grid, read by a reed switch under each square and one reader pad."""

from __future__ import annotations

from micropython import const

from hallboard.boards.starter import FIRST_SQUARE, GRID_BANK, PAD_BANK, PAD_CHANNELS
from hallboard.readers.reed.hand import Hand
from hallboard.readers.reed.switches import Switches
from hallboard.sensing.levels import rail_fault
from hallboard.sensing.square import read_square
from hallboard.tile_code import EMPTY, UNCLEAR
from hallboard.wiring import SQUARES

if False:  # for mypy
    from hallboard.readers.reed.sensors import ReedSensors

_CLOSING_MS = const(2)  # longer than a reed bounces
_OPENING_MS = const(20)  # long enough to ride out a knock on the table


class ReedGrid:
    """It is its own watch, as a switch has no half-way readings to watch for."""

    phantom_advice = "No tile there? Quit, and check the switch in Self-test."
    patrolled = False

    def __init__(self, sensors: ReedSensors) -> None:
        self._sensors, self._reader = sensors, sensors.reader
        self._reader.read_bank(GRID_BANK)
        self._switches = Switches(self._reader.raw, FIRST_SQUARE, SQUARES, _CLOSING_MS, _OPENING_MS)
        self.contents = [UNCLEAR if closed else EMPTY for closed in self._switches.closed]
        self.since_ms = [0] * SQUARES
        self.confirming = False
        self._reading = self._on_pad = EMPTY
        self.watch(1)

    @property
    def unsettled(self) -> bool:
        return self.confirming or self._reading != EMPTY or self._hand.tile != EMPTY

    def scan(self, now_ms: int) -> int:
        self._reader.read_bank(PAD_BANK)
        self._reader.read_bank(GRID_BANK)
        changed = self._follow_pad(now_ms)
        moved = self._switches.update(now_ms)
        self.confirming = self.confirming or self._switches.closing
        if moved:
            self._follow_switches(moved)
        self._sensors.scanner.pad_led.value = EMPTY < (self._on_pad or self._hand.tile) < UNCLEAR
        return changed | moved

    def is_broken(self, square: int) -> bool:
        return FIRST_SQUARE + square in self._sensors.stuck

    def unread_advice(self, square: int) -> str:
        if any(rail_fault(self._reader.raw[sensor]) for sensor in PAD_CHANNELS):
            return "The pad has a fault. Try Self-test."
        return "Lift it, and read it first on the pad"

    def watch(self, hands: int) -> ReedGrid:
        """A turn starts with empty hands: the tiles that were cleared away are not in them."""
        self._hand = Hand(hands)
        self._unread: list[int] = []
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

    def _follow_pad(self, now_ms: int) -> int:
        """A reading counts the second time. Returns a bit for a square that it has put in doubt."""
        reading = read_square(self._reader.raw, self._sensors.zeros, PAD_CHANNELS)
        self.confirming, self._reading = reading != self._reading, reading
        before = self._on_pad
        if self.confirming or reading == before or (reading == UNCLEAR and before):
            return 0  # a tile is unclear on its way up, too
        self._on_pad = reading
        if before == EMPTY or (before == UNCLEAR and reading):
            return 0
        self._hand.left_pad(before)
        if before == UNCLEAR or before not in self.contents:
            return 0
        square = self.contents.index(before)  # so what lies there was taken for this one
        self.contents[square], self.since_ms[square] = UNCLEAR, now_ms
        return 1 << square

    def _follow_switches(self, moved: int) -> None:
        """Lifts come first, as one tile may have made both changes."""
        switches, contents = self._switches, self.contents
        for closed in (0, 1):
            for square in range(SQUARES):
                if moved >> square & 1 and switches.closed[square] == closed:
                    at_ms = self.since_ms[square] = switches.since_ms[square]
                    if closed:
                        contents[square] = self._hand.put_down(square, at_ms)
                    else:
                        self._hand.lifted(contents[square], square, at_ms)
                        contents[square] = EMPTY
