"""From one roll to the next, at either pace."""

from __future__ import annotations

from hallboard.games.scurry.pictures import paint_call
from hallboard.games.scurry.question import ask
from hallboard.games.scurry.standings import Standings
from hallboard.rules.call import ESCAPED, SWEPT, Call
from hallboard.rules.players import clockwise_after
from hallboard.ui import palette
from hallboard.ui.widgets import Back, Pager, tell, until_saved

if False:  # for mypy
    from collections.abc import Iterator

    from hallboard.games.scurry.play import Play
    from hallboard.protocols import Flow
    from hallboard.rules.settlement import News, Settlement


class Pace:
    warning_ms = 0

    def __init__(self, play: Play) -> None:
        self.play = play
        self.paused = True  # since the last roll started
        self._standings: Standings | None = None  # kept through a pause: they take 40 ms to write

    if False:  # for mypy: each pace supplies these

        def until_roll(
            self, seats: list[int], catcher: int, pictures: dict[int, str], pager: Pager
        ) -> Flow: ...
        def tell(self, last: Settlement, news: list[News]) -> Flow: ...

    def countdown(self, seat: int) -> Iterator[tuple[bool, int]] | None:
        """With none, a question waits for GO."""
        return None

    def step(self, untold: list[News]) -> Flow:
        game = self.play.game
        if untold and game.last:
            return self.tell(game.last, untold)
        if game.question:
            return ask(self.play, game.question, self.countdown(game.question.seat))
        return self._roll(game.catcher or 0)

    def _roll(self, catcher: int) -> Flow:
        play, app, game = self.play, self.play.app, self.play.game
        title, seats = "Lid: " + play.name(catcher), clockwise_after(catcher, game.seats)[:-1]
        self._standings = self._standings or Standings(play)
        pager = Pager(app, title, self._standings)  # type: ignore[arg-type]
        if self.paused:  # a press is waiting for its screen, and the arena's first scan is slow
            pager.update(play.lanes.prompt)
            yield
        yield from self.until_roll(seats, catcher, self._standings.pictures, pager)
        if play.rung():
            return
        if play.replaces_saved_game:
            play.begin()
            play.save()
            yield from until_saved(app)
        del pager
        roll, self.paused, self._standings = game.next_roll(), False, None
        fault = yield from play.lanes.referee(roll, seats, title, None, self.warning_ms)
        news = game.settle(Call() if fault else roll.call, app.dice)
        del roll  # the heap is at its tightest during the save
        if game.last:
            results = [game.last.result(seat) for seat in game.seats]
            good = ESCAPED in results or SWEPT in results
            app.play(palette.RISE if good else palette.BUZZ if any(results) else palette.CLOSED)
            paint_call(app.ring, game.last, with_bands=False)  # they are not saved yet
        yield from play.commit(news)
        if fault:
            app.emit("fault", "sensor", fault)
            yield from tell(app, "Sensor fault", f"{fault}. That roll does not count.")
        if play.lanes.pause_wanted:
            raise Back
