"""The pace of a game in which every roll waits for GO."""

from __future__ import annotations

from micropython import const

from hallboard.games.scurry.pictures import paint_call
from hallboard.games.scurry.rolls import Rolls
from hallboard.games.scurry.words import call_pages, call_title, change_pages
from hallboard.rules.dice import COLOURS
from hallboard.ui import prompts
from hallboard.ui.console import LONG_STEP
from hallboard.ui.layout import big, page
from hallboard.ui.palette import paint_seat
from hallboard.ui.widgets import go_pressed, linger, tumble

if False:  # for mypy
    from hallboard.protocols import Flow
    from hallboard.rules.settlement import News, Settlement
    from hallboard.ui.widgets import Pager

_CALL_MS = const(2000)


class WithGo(Rolls):
    def until_roll(
        self, seats: list[int], catcher: int, pictures: dict[int, str], pager: Pager
    ) -> Flow[None]:
        play = self.play
        for ready in play.lanes.readiness(seats, catcher, pictures, pager, prompts.ROLL):
            yield
            if (go_pressed(play.app) and ready) or play.is_called_away():
                return
            if go_pressed(play.app):
                play.lanes.explain(pager)

    def tell(self, last: Settlement, news: list[News]) -> Flow[None]:
        app, name = self.play.app, self.play.name
        if [item for item in news if item[0] == "outcome"]:
            for lines in call_pages(last, name):
                app.show(page(call_title(last), lines, prompts.SKIP))
                yield from linger(app, _CALL_MS)
        rollers = [seat for kind, seat, _ in news if kind == "token"]
        if rollers:
            yield from tumble(app, lambda turn: self._tumble(rollers, turn))
        if rollers or not last.question:
            yield LONG_STEP
            for lines in change_pages(last, name)[:1]:  # any more are shown between rolls
                paint_call(app.ring, last, with_bands=True)
                app.show(page("Bands", lines, prompts.SKIP))
                yield from linger(app, _CALL_MS)

    def _tumble(self, rollers: list[int], turn: int) -> list[str]:
        ring = self.play.app.ring
        ring.fill(0)
        for seat in rollers:
            paint_seat(ring, seat, "..." + COLOURS[(seat + turn) % len(COLOURS)][0] * 4 + "...")
        return page("Rolling for a band", [""] + big("." * (turn + 1)), prompts.SKIP)
