"""Which tile is on each square.

Every tile has a magnet at its centre, so each scan reads the centres' bank and then only the rows
where something is happening, or else every other time one row in turn.
"""

from __future__ import annotations

from micropython import const

from hallboard.sensing import PER_MT
from hallboard.sensing.square import GAP_MAX, MAGNET_MIN, read_square
from hallboard.tile_code import EMPTY, UNCLEAR
from hallboard.wiring import CENTRES_BANK, CHANNELS, SQUARE_SENSORS, SQUARES

if False:  # for mypy
    from hallboard.protocols import BankReader

_STIR = 2 * PER_MT
_WEAK_MAGNET_MIN = 13 * PER_MT // 2  # which still leaves 2 mT between a gap and a magnet
_ROWS = const(4)
_WHOLE_ROW = const(0b1111)
_FIRST_CENTRE = CENTRES_BANK * CHANNELS


class Grid:
    """Squares are counted from 0."""

    def __init__(self, scanner: BankReader, zeros: list[int], percent: int = 100) -> None:
        """`percent` is the strength of the tiles' magnets."""
        self.contents = [EMPTY] * SQUARES
        self.since_ms = [0] * SQUARES  # the tick at which the contents were first read
        self.confirming = False  # a change has been read once, and the next scan decides
        self.busy = 0  # a bit for each square that is changing or unclear
        self.stuck: set[int] = set()  # squares with a sensor that can imitate a magnet
        self.doubted: set[int] = set()  # squares that have shown a tile with a magnet too few
        self.stirring = False  # a tile may be landing
        self.patrolled = False  # the last scan read a row only because its turn had come
        self.least = max(MAGNET_MIN * percent // 100, _WEAK_MAGNET_MIN)
        self._held = [EMPTY] * SQUARES  # the last tile read, until the square is empty
        self._scanner = scanner
        self._zeros = zeros
        self._readings = [EMPTY] * SQUARES
        self._read_ms = [0] * SQUARES
        self._centres = [0] * SQUARES
        self._patrol_row = 0
        self._is_hurried = False

    def scan(self, now_ms: int) -> int:
        """Returns a bit for each square whose contents changed."""
        self._scanner.read_bank(CENTRES_BANK)
        # Once a tile has been read, nothing comes before its second reading: not even the others.
        self._is_hurried = self.confirming and not self._is_hurried
        moved = 0 if self._is_hurried else self._moved_centres()
        due, stirring = self.busy | moved, self.confirming or moved > 0
        self.patrolled = not (stirring or self.patrolled)
        if self.patrolled:
            self._patrol_row = (self._patrol_row + 1) % _ROWS
            due |= _WHOLE_ROW << _ROWS * self._patrol_row
        self.busy, self.confirming = 0, False
        self.stirring = stirring
        changed = 0
        for row in range(_ROWS):
            if due >> _ROWS * row & _WHOLE_ROW:
                changed |= self._scan_row(row, due, now_ms)
        return changed

    def _moved_centres(self) -> int:
        """A bit for each square."""
        raw, centres, moved = self._scanner.raw, self._centres, 0
        first, stir = _FIRST_CENTRE, _STIR  # a global takes longer to find, sixteen times over
        for square in range(SQUARES):
            if not -stir <= raw[first + square] - centres[square] <= stir:
                centres[square] = raw[first + square]
                moved |= 1 << square
        return moved

    def _scan_row(self, row: int, due: int, now_ms: int) -> int:
        self._scanner.read_bank(row)
        raw, zeros = self._scanner.raw, self._zeros
        changed = 0
        for square in range(row * _ROWS, (row + 1) * _ROWS):
            if not due >> square & 1:
                continue
            reading = read_square(raw, zeros, SQUARE_SENSORS[square], self.least)
            if reading == UNCLEAR and self._held[square]:
                # A marginal magnet, once read, counts until it is no more than a gap.
                held = self._held[square]
                if read_square(raw, zeros, SQUARE_SENSORS[square], GAP_MAX) == held:
                    reading = held
            if reading != self._readings[square]:
                self._readings[square], self._read_ms[square] = reading, now_ms
                self.busy |= 1 << square
                self.confirming = True
            elif reading != self.contents[square]:
                self.contents[square], self.since_ms[square] = reading, self._read_ms[square]
                changed |= 1 << square
                if reading != UNCLEAR:
                    self._held[square] = reading
            if reading == UNCLEAR:
                self.busy |= 1 << square
        return changed
