"""A game of Scurry, step by step. Its pace comes from `with_go` or from `hands_free`."""

from __future__ import annotations

from adafruit_ticks import ticks_diff

from hallboard.games.scurry import reports
from hallboard.games.scurry.lanes import Lanes
from hallboard.games.session import SCORES, Session
from hallboard.loop.loader import borrow, discard, load, unload
from hallboard.ui.widgets import Back, until_saved

if False:  # for mypy
    from typing import Any

    from hallboard.loop.app import App
    from hallboard.protocols import Arena, Flow
    from hallboard.rules.scurry import Scurry
    from hallboard.rules.settlement import News

_HERE = "games.scurry."
_ROLLS_CODE = ("with_go", "hands_free", "countdown", "rolls", "question", "standings", "call_words")
# A longer stillness means that the players had gone. With GO, it is when the board dims.
_ABSENCE_MS = 5 * 60_000
_HANDS_FREE_ABSENCE_MS = 60_000


class Play(Session):
    game: Scurry

    def __init__(self, app: App, game: Scurry, arena: Arena) -> None:
        super().__init__(app, game)
        self.lanes = Lanes(app, arena)
        self.still_ms = 0  # since the last sign of life, and not yet counted towards the bell
        self._pace: Any = None
        self._untold: list[News] = []  # saved and sent to serial, but not yet on the display
        self._end_reported = False
        from hallboard.loop.constructors import drop_constructors

        drop_constructors(app, "sensing.", _HERE + "lanes", _HERE + "play", "games.session")
        unload(_HERE + "joining", "zones", "loop.constructors")

    def players(self) -> list[int]:
        return self.game.seats

    def setting(self) -> tuple[str | None, int | None]:
        return "quick" if self.game.bell_ms else "classic", self.game.target

    def state_of_play(self) -> dict[str, object]:
        return reports.state_of_play(self.game)

    def step(self) -> Flow:
        app, game = self.app, self.game
        over = bool(game.winners)
        if over and not self._untold:
            flow = self._game_over() if self._end_reported else self.commit([])  # the bell
        elif not game.catcher:
            flow = self._borrow("roll_off", "roll_off")
        else:
            if not self._pace:
                name = "hands_free" if app.state.hands_free else "with_go"
                self._pace = (yield from load(app, _HERE + name)).Rolls(self)
            flow, self._untold = self._pace.step(self._untold), []
        try:
            yield from self._against_the_bell(flow) if game.bell_ms and not over else flow
        except Back:
            if self._pace:
                self._pace.paused = True
            raise

    def _against_the_bell(self, flow: Flow) -> Flow:
        """Time counts once someone shows that they are there: no bell rings in an empty room."""
        app, lanes, moves = self.app, self.lanes, self.lanes.moves
        limit_ms = _HANDS_FREE_ABSENCE_MS if app.state.hands_free else _ABSENCE_MS
        for wish in flow:
            before_ms = app.now_ms
            yield wish
            self.still_ms += ticks_diff(app.now_ms, before_ms)
            if app.pressed or lanes.moves != moves:
                if self.still_ms < limit_ms:
                    self.game.played_ms += self.still_ms
                self.still_ms, moves = 0, lanes.moves

    def rung(self) -> bool:
        return bool(self.game.bell_ms and self.game.played_ms >= self.game.bell_ms)

    def commit(self, news: list[News]) -> Flow:
        """Saves first: a die that has been seen must survive a pulled plug."""
        self.save()
        yield from until_saved(self.app)
        reports.report(self.app, self.game, news)
        self._untold = news[:] if self.game.last else []
        self._end_reported = bool(self.game.winners)

    def _make_room(self) -> None:
        """The rare screens take the heap that the rolls' code had."""
        self._pace = None
        for part in _ROLLS_CODE:
            discard(_HERE + part)

    def _borrow(self, name: str, flow_name: str, *values: object) -> Flow:
        self._make_room()
        return borrow(self.app, _HERE + name, flow_name, self, *values)

    def _open(self, item: str) -> Flow:
        self._make_room()
        return self._borrow("scores", "show_scores") if item == SCORES else super()._open(item)

    def fix_last_call(self) -> Flow:
        return self._borrow("pausing", "fix_last_call")

    def leave(self, player: int) -> Flow:
        return self._borrow("pausing", "leave", player)

    def _game_over(self) -> Flow:
        yield from self._borrow("scores", "crown")
        self._end_reported = False
        self.save()
