"""Which tile has just been put down, on squares that cannot tell.

The players' rule is "pad, then square, one tile at a time". So a square gets the tile that last
left the pad, provided that no other could be in the air. Otherwise it is UNCLEAR, and that tile
is read again. Squares are counted from 0.
"""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from micropython import const

from hallboard.tile_code import EMPTY, UNCLEAR

_PUT_AWAY_MS = const(3000)  # for each player: a tile that is unseen this long is in no hand
_DROP_OUT_MS = const(250)  # no hand swaps two tiles in this time
_FLICKER_MS = const(60)  # nor could a script, even with the next tile ready


class Loose:
    """A tile that may be in the air, other than the one that last left the pad."""

    def __init__(self, tile: int, since_ms: int, square: int | None = None) -> None:
        self.tile, self.since_ms = tile, since_ms
        self.square = square  # that it was lifted from


class Hand:
    def __init__(self, players: int) -> None:
        self.tile = EMPTY  # from the pad, and not yet put down
        self._players = players
        self._read_ms = 0
        self._loose: list[Loose] = []

    def left_pad(self, tile: int, at_ms: int) -> None:
        """UNCLEAR is for something that touched the pad and could not be read."""
        if self.tile not in (EMPTY, tile):
            # A lone player has set it aside since, but a team-mate may be holding it still.
            self._loose.append(Loose(self.tile, at_ms if self._players > 1 else self._read_ms))
        self._account_for(tile)
        self.tile, self._read_ms = tile, at_ms

    def lifted(self, tile: int, square: int, at_ms: int) -> None:
        self._loose.append(Loose(tile, at_ms, square))

    def back_again(self, square: int, at_ms: int) -> int:
        """The tile, if its switch has only dropped out for a moment. Otherwise EMPTY."""
        for loose in self._loose:
            open_ms = ticks_diff(at_ms, loose.since_ms)
            is_next_coming = self.tile and ticks_diff(self._read_ms, loose.since_ms) >= 0
            limit_ms = _FLICKER_MS if is_next_coming else _DROP_OUT_MS
            if loose.square == square and open_ms < limit_ms:
                self._loose.remove(loose)
                return loose.tile
        return EMPTY

    def put_down(self, on_pad: int, at_ms: int) -> int:
        """Returns the tile, or UNCLEAR."""
        if on_pad not in (EMPTY, UNCLEAR):
            self._account_for(on_pad)
        limit_ms = _PUT_AWAY_MS * self._players
        others = [each for each in self._loose if ticks_diff(at_ms, each.since_ms) < limit_ms]
        tile, self.tile, self._loose = self.tile, EMPTY, []
        if others and self._players > 1:  # one has landed, and nothing says which
            still_up = others if tile else others[1:]
            self._loose = [Loose(UNCLEAR, each.since_ms) for each in still_up]
        return UNCLEAR if others or not tile else tile

    def _account_for(self, tile: int) -> None:
        """The tile on the pad is the loose one of that number, or else one that was not known."""
        for wanted in (tile, UNCLEAR):
            for loose in reversed(self._loose):
                if loose.tile == wanted:
                    self._loose.remove(loose)
                    return
