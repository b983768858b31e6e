"""The live minute of EyeCatcher."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff
from micropython import const

from hallboard.games.eyecatcher import verdicts
from hallboard.games.eyecatcher.clock_face import ClockFace
from hallboard.games.eyecatcher.minute_view import MinuteView
from hallboard.tile_code import EMPTY, UNCLEAR
from hallboard.ui import palette
from hallboard.ui.console import LONG_STEP, NOBODY_WAITS, SKIP_CHORES
from hallboard.ui.widgets import Back
from hallboard.wiring import SQUARES

if False:  # for mypy
    from hallboard.games.eyecatcher.squares import Squares
    from hallboard.protocols import Flow
    from hallboard.rules.records import Record
    from hallboard.rules.turn import Turn
    from hallboard.ui.console import Console

_LAST_LOOK_MS = const(20)  # at most, to confirm a tile that was first read before the buzzer


class SquareFault(Exception):
    def __init__(self, square: int, detail: str) -> None:
        super().__init__(detail)
        self.square, self.detail = square, detail


class Minute(MinuteView):
    def __init__(
        self, console: Console, squares: Squares, turn: Turn, title: str, best: Record | None
    ) -> None:
        super().__init__(console, squares.grid, turn, title, best)
        self.paused = False
        self.unjudged_matches = 0  # of tiles that cannot be read, by the players' word
        self._broken = squares.broken

    def run(self, event: str, *values: int) -> Flow[None]:
        """Runs the clock on from where it stopped, and emits `event` as it starts."""
        console = self._console
        yield LONG_STEP  # live play begins with a collection
        self._watch = self._grid.watch(self.turn.hands)
        self._face = ClockFace(console.ring, self.turn.length_ms, self._best)
        for square in self.turn.marks:
            verdicts.light(console, square, self.turn.marks[square])
            if self._grid.contents[square - 1] != self.turn.tiles[square]:
                self.turn.lift(square, self._elapsed_ms)
        self._redraw()
        with console.live_play:
            self._start_ms = ticks_add(console.exact_ms(), -self._elapsed_ms)
            console.play(palette.GO_TONE)
            console.emit(event, *values)
            wish: str | None = SKIP_CHORES
            while not self.turn.over:
                yield wish
                wish = self._pass()
        if self.turn.time_left_ms:
            console.play(palette.FANFARE)
        console.ring.fill(0)
        yield from self._settle_unread_squares()
        yield LONG_STEP  # the turn's result is made next

    def _pass(self) -> str | None:
        """Returns what the main loop is to do about its chores."""
        console, grid, length_ms = self._console, self._grid, self.turn.length_ms
        now_ms = ticks_diff(console.now_ms, self._start_ms)
        if self._elapsed_ms < length_ms <= now_ms:
            console.play(palette.TIME_UP)
        self._elapsed_ms = now_ms
        if console.wants_back and now_ms < length_ms:
            self.paused, console.wants_back = True, False
            console.emit("paused")
            raise Back
        changed = grid.scan(console.now_ms)
        if changed:
            self._take_changes(changed)
        if not grid.confirming or now_ms >= length_ms + _LAST_LOOK_MS:
            self._announce(self.turn.tick(now_ms))
        if grid.confirming or changed:
            return SKIP_CHORES
        self._ask_to_reseat_half_read_square()
        if grid.patrolled or self._redraw_if_due(now_ms):
            return SKIP_CHORES
        return None if grid.unsettled or self._face.seconds <= 1 else NOBODY_WAITS

    def _take_changes(self, changed: int) -> None:
        turn, grid = self.turn, self._grid
        while changed:
            square = (changed & -changed).bit_length()  # the lowest
            changed &= changed - 1
            self._stop_for(square, self._watch.check_change(square - 1))
            content = grid.contents[square - 1]
            at_ms = ticks_diff(grid.since_ms[square - 1], self._start_ms)
            doubted = square in self._broken
            if content == EMPTY or content == UNCLEAR or (doubted and grid.is_broken(square - 1)):
                turn.lift(square, at_ms)
            else:
                if doubted:  # it reads this tile, so the last one may have been at fault
                    self._broken.remove(square)
                self._announce(turn.seat(content, square, at_ms))
                self._console.expect_lull()  # while this hand is away
            if content != UNCLEAR and square in self._unread:
                self._unread.remove(square)
                if square not in turn.marks:
                    self._announce([(square, 0, None)])

    def _ask_to_reseat_half_read_square(self) -> None:
        index = self._watch.half_read_square(self._console.now_ms)
        if index is not None and not (index + 1 in self._broken and self._grid.is_broken(index)):
            self._look_into(index)
            self._unread.add(index + 1)
            self._announce([(index + 1, 0, verdicts.RESEAT)])

    def _look_into(self, index: int) -> None:
        self._stop_for(index + 1, self._watch.diagnose(index))
        if self._watch.is_tile_damaged(index):
            self._broken.add(index + 1)

    def _stop_for(self, square: int, detail: str | None) -> None:
        if detail and square not in self._broken:
            self._broken.add(square)
            self._console.clear_lights()
            verdicts.light(self._console, square, verdicts.RESEAT)
            raise SquareFault(square, detail)

    def _settle_unread_squares(self) -> Flow[None]:
        for index in range(SQUARES):
            if self._grid.contents[index] == UNCLEAR:
                self._look_into(index)
        for square in sorted(self._broken):
            if self._grid.contents[square - 1] != EMPTY:
                self.unjudged_matches += yield from self._ask_about(square, "It cannot be read.")
        for index in range(SQUARES):
            fault = self._watch.may_hide_its_tile(index)
            if fault and (yield from self._ask_about(index + 1, fault + "?")):
                self.unjudged_matches += 1
                self._console.emit("fault", "sensor", fault)
