"""Watches the squares during play for readings that tiles and working sensors cannot give."""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from micropython import const

from hallboard.sensing import PER_MT, rail_fault
from hallboard.tile_code import EMPTY, UNCLEAR
from hallboard.wiring import SQUARE_SENSORS, SQUARES, sensor_label

if False:  # for mypy
    from hallboard.sensing.grid import Grid

HALF_READ_MS = 1000
_STEADY_MS = const(100)
_SEATED_MIN = 14 * PER_MT  # only a magnet that is down in its pocket gives this much
_BARE_MAX = 3 * PER_MT  # with this, no tilted tile in the sensing study looks like a fault
_UNMOVED = 2 * PER_MT


class SquareWatch:
    """Squares are counted from 0. A fault is returned as the words that name it."""

    def __init__(self, grid: Grid, raw: list[int], zeros: list[int]) -> None:
        self._grid = grid
        self._raw = raw
        self._zeros = zeros
        self._before = grid.contents[:]
        self._lone: dict[int, tuple[int, int]] = {}  # by square: the only spot with a field, and it
        self._looked_ms = [0] * SQUARES
        self._square = 0

    def check_change(self, square: int) -> str | None:
        """Call it when a square's contents change. A stuck sensor can imitate a magnet."""
        before, now = self._before[square], self._grid.contents[square]
        self._before[square], self._looked_ms[square] = now, 0
        if now == UNCLEAR:
            return None
        lone = self._lone.pop(square, None)
        if now == EMPTY:
            return None
        if lone and abs(self._fields(square)[lone[0]] - lone[1]) <= _UNMOVED:
            return self._stuck(square, [lone[0]])
        if before not in (EMPTY, UNCLEAR):  # no hand swaps two tiles between one scan and the next
            return self._stuck(square, range(5))
        return None

    def half_read_square(self, now_ms: int) -> int | None:
        """Looks at one square in turn, and returns it once when it has been unclear for 1 s."""
        square = self._square = (self._square + 1) % SQUARES
        if self._grid.contents[square] != UNCLEAR:
            return None
        looked_ms = self._looked_ms[square]
        unclear_ms = ticks_diff(now_ms, self._grid.since_ms[square])
        self._looked_ms[square] = max(looked_ms, unclear_ms)
        if looked_ms < _STEADY_MS <= unclear_ms:
            fields = self._fields(square)
            seated, gaps = _spots(fields)
            if len(seated) == 1 and len(gaps) == 4:
                self._lone[square] = seated[0], fields[seated[0]]
        return square if looked_ms < HALF_READ_MS <= unclear_ms else None

    def diagnose(self, square: int) -> str | None:
        """Why the square is unclear, unless a badly seated tile could explain it."""
        sensors = SQUARE_SENSORS[square]
        for sensor in sensors:
            fault = rail_fault(self._raw[sensor])
            if fault:
                self._grid.stuck.add(square)
                return f"{sensor_label(sensor)} {fault}"
        seated, gaps = _spots(self._fields(square))
        if len(seated) == 3 and len(gaps) == 2:
            # A damaged tile would do this wherever it went, so only the first time is a fault.
            is_first = not self._grid.doubted
            self._grid.doubted.add(square)
            if is_first:
                spots = gaps[1:] if 4 in gaps else gaps
                return _labels(sensors, spots) + " dead, or a tile lost a magnet"
        if len(seated) == 5:
            return self._stuck(square, range(4))
        return None

    def is_tile_damaged(self, square: int) -> bool:
        seated, gaps = _spots(self._fields(square))
        return len(seated) == 3 and len(gaps) > 0

    def may_hide_its_tile(self, square: int) -> None:
        """Never: a tile has four magnets, so it shows even on a square with a dead sensor."""

    def advice(self, square: int) -> str:
        if not self.is_tile_damaged(square):
            return "Seat it flat, face up"
        if len(_spots(self._fields(square))[1]) == 1:
            return "Seat it flat. Is one of its magnets weak?"
        if len(self._grid.doubted) > 1:
            return "Has this tile lost a magnet? Take another."
        return "This tile or square is faulty. Go on."

    def _stuck(self, square: int, spots: range | list[int]) -> str:
        self._grid.stuck.add(square)
        return _labels(SQUARE_SENSORS[square], spots) + " stuck"

    def _fields(self, square: int) -> list[int]:
        return [self._raw[sensor] - self._zeros[sensor] for sensor in SQUARE_SENSORS[square]]


def _spots(fields: list[int]) -> tuple[list[int], list[int]]:
    """Those with a seated magnet, and those with none."""
    seated = [spot for spot in range(len(fields)) if abs(fields[spot]) >= _SEATED_MIN]
    return seated, [spot for spot in range(len(fields)) if abs(fields[spot]) <= _BARE_MAX]


def _labels(sensors: tuple[int, ...], spots: range | list[int]) -> str:
    return " or ".join([sensor_label(sensors[spot]) for spot in spots])
