"""Which tile goes down next. A switch knows that a tile is there, but not which.

A tile is known from when it leaves the pad, or a square where it was known, until it closes a
switch. One from the pad goes before one from a square. With any other two in hand, or with none,
the square is UNCLEAR. So is the own square of a tile that a team-mate may still hold.
Squares are counted from 0.
"""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from micropython import const

from hallboard.tile_code import EMPTY, UNCLEAR

_DROP_OUT_MS = const(250)  # no hand swaps two tiles in this time


class Hand:
    def __init__(self, hands: int) -> None:
        self.tile = EMPTY  # UNCLEAR if it could be either of two
        self._hands = hands
        self._is_from_pad = self._is_done = False
        self._others: set[int] = set()  # tiles that may be in another hand
        self._last_lift: tuple[int, int, int, int] | None = None  # square, tile, tick, `tile` then

    def left_pad(self, tile: int) -> None:
        """UNCLEAR is for something that touched the pad and could not be read."""
        before, self.tile, self._last_lift = self.tile, tile, None
        self._others.discard(tile)
        # With one hand, to take another tile is to put the first away.
        if self._hands > 1 and before not in (EMPTY, UNCLEAR, tile) and not self._is_done:
            self._others.add(before)
            if self._is_from_pad:
                self._others.add(tile)
                self.tile = UNCLEAR
        self._is_from_pad, self._is_done = True, False

    def lifted(self, tile: int, square: int, at_ms: int) -> None:
        self._last_lift = square, tile, at_ms, self.tile
        if self.tile == EMPTY:
            self.tile, self._is_from_pad, self._is_done = tile, False, tile == square + 1
        elif self._is_from_pad:
            self._others.add(tile)
        else:
            self.tile = UNCLEAR

    def put_down(self, square: int, at_ms: int) -> int:
        """Returns the tile, or UNCLEAR."""
        lift, self._last_lift = self._last_lift, None
        if lift and lift[0] == square and ticks_diff(at_ms, lift[2]) < _DROP_OUT_MS:
            self._others.discard(lift[1])
            self.tile = lift[3]
            return lift[1]
        tile, self.tile = self.tile, EMPTY
        if square + 1 in self._others:
            self._others.remove(square + 1)
            return UNCLEAR
        return tile or UNCLEAR
