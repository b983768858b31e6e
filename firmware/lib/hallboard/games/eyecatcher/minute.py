"""The live minute of EyeCatcher."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms

from hallboard.devices.buttons import BACK
from hallboard.games.eyecatcher import verdicts
from hallboard.games.eyecatcher.clock_face import ClockFace
from hallboard.games.eyecatcher.minute_view import MinuteView
from hallboard.loop.app import SKIP_CHORES
from hallboard.rules.turn import TURN_MS
from hallboard.tile_code import EMPTY, UNCLEAR
from hallboard.ui import palette
from hallboard.ui.widgets import Back
from hallboard.wiring import SQUARES

if False:  # for mypy
    from typing import Any

    from hallboard.games.eyecatcher.squares import Squares
    from hallboard.loop.app import App
    from hallboard.protocols import Flow
    from hallboard.rules.records import Record
    from hallboard.rules.turn import Turn

_LAST_LOOK_MS = 20  # at most, to confirm a tile that was first read before the buzzer


class SquareFault(Exception):
    square: int
    detail: str


class Minute(MinuteView):
    def __init__(
        self, app: App, squares: Squares, turn: Turn, title: str, best: Record | None
    ) -> None:
        super().__init__(app, squares.grid, turn, title, best)
        self.paused = False
        self.unjudged_matches = 0  # of tiles that cannot be read, by the players' word
        self._broken = squares.broken
        self._unread: set[int] = set()  # squares that have been asked for a reseat

    def run(self, event: tuple[Any, ...]) -> Flow:
        """Runs the clock on from where it stopped, and emits `event` as it starts."""
        app = self._app
        self._watch = self._grid.watch(self.turn.hands)
        self._face = ClockFace(app.ring, self._best)
        for square in self.turn.marks:
            verdicts.light(app, square, self.turn.marks[square])
            if self._grid.contents[square - 1] != self.turn.tiles[square]:
                self.turn.lift(square, self._elapsed_ms)
        self._redraw()
        with app.live_play:
            self._start_ms = ticks_add(ticks_ms(), -self._elapsed_ms)
            app.play(palette.GO_TONE)
            app.emit(*event)
            busy = True
            while not self.turn.over:
                yield SKIP_CHORES if busy else None
                busy = self._pass()
        if self.turn.time_left_ms:
            app.play(palette.FANFARE)
        app.ring.fill(0)
        yield from self._settle_unread_squares()

    def _pass(self) -> bool:
        """Returns whether a tile is landing, or this pass has done enough already."""
        app, grid = self._app, self._grid
        now_ms = ticks_diff(app.now_ms, self._start_ms)
        if self._elapsed_ms < TURN_MS <= now_ms:
            app.play(palette.TIME_UP)
        self._elapsed_ms = now_ms
        if app.pressed == BACK and now_ms < TURN_MS:
            self.paused = True
            app.emit("paused")
            raise Back
        changed = grid.scan(app.now_ms)
        if changed:
            self._take_changes(changed)
        if not (grid.confirming and TURN_MS <= now_ms < TURN_MS + _LAST_LOOK_MS):
            self._announce(self.turn.tick(now_ms))
        if grid.confirming or changed:
            return True
        self._ask_to_reseat_half_read_square()
        if self._redraw_if_due(now_ms):
            return True
        return not grid.unsettled and self._face.seconds > 1 and app.nobody_is_waiting()

    def _take_changes(self, changed: int) -> None:
        turn, grid = self.turn, self._grid
        square = 0
        while changed:
            square += 1
            changed, this_one = changed >> 1, changed & 1
            if not this_one:
                continue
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
                self._app.collector.collect_soon()  # while this hand is away
            if content != UNCLEAR and square in self._unread:
                self._unread.remove(square)
                if square not in turn.marks:
                    self._announce([(square, 0, None)])

    def _ask_to_reseat_half_read_square(self) -> None:
        index = self._watch.half_read_square(self._app.now_ms)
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
            self._app.clear_lights()
            verdicts.light(self._app, square, verdicts.RESEAT)
            fault = SquareFault()
            fault.square, fault.detail = square, detail
            raise fault

    def _settle_unread_squares(self) -> Flow:
        for index in range(SQUARES):
            if self._grid.contents[index] == UNCLEAR:
                self._look_into(index)
        for square in sorted(self._broken):
            if self._grid.contents[square - 1] != EMPTY:
                self.unjudged_matches += yield from self._ask_about(square)
