"""From one roll to the next. `with_go` and `hands_free` each supply a pace."""

from __future__ import annotations

from hallboard.games.scurry import EASY_DIE
from hallboard.games.scurry.pictures import paint_call, standing
from hallboard.games.scurry.question import ask
from hallboard.games.scurry.referee import Referee
from hallboard.games.scurry.words import call_pages, change_pages, pile_pages
from hallboard.rules import clockwise_after
from hallboard.rules.call import ESCAPED, SWEPT
from hallboard.ui import palette, prompts
from hallboard.ui.console import LONG_STEP
from hallboard.ui.layout import big, in_pages, wrap
from hallboard.ui.widgets import Pager, go_pressed, until_saved

if False:  # for mypy
    from collections.abc import Iterator

    from hallboard.games.scurry.play import Play
    from hallboard.protocols import Flow
    from hallboard.rules.call import Call
    from hallboard.rules.settlement import News, Settlement


class Rolls:
    warning_ms = 0

    def __init__(self, play: Play) -> None:
        self.play = play
        self._referee = Referee(play.app, play.lanes, play.app.dice, play.app.is_on(EASY_DIE))

    def until_roll(
        self, seats: list[int], catcher: int, pictures: dict[int, str], pager: Pager
    ) -> Flow[None]:
        raise NotImplementedError

    def tell(self, last: Settlement, news: list[News]) -> Flow[None]:
        raise NotImplementedError

    def countdown(self, seat: int) -> Iterator[tuple[bool, int]] | None:
        """With none, a question waits for GO."""
        return None

    def run(self) -> Flow[None]:
        play = self.play
        while play.unsettled or play.untold or not (play.game.winners or play.lanes.newcomer):
            yield LONG_STEP  # making a call's pages takes up to 60 ms (emulated)
            yield from play.against_the_bell(self._step())
            if play.in_doubt:
                return

    def _step(self) -> Flow[None]:
        play, game = self.play, self.play.game
        if play.unsettled:
            return self._settle(play.unsettled)
        untold, play.untold = play.untold, []
        if untold and game.last:
            return self.tell(game.last, untold)
        if game.question:
            return ask(play, game.question, self.countdown(game.question.seat))
        return self._roll(game.catcher or 0)

    def _roll(self, catcher: int) -> Flow[None]:
        play, app, game = self.play, self.play.app, self.play.game
        title, seats = "Lid: " + play.name(catcher), clockwise_after(catcher, game.seats)[:-1]
        yield from self._get_ready(title, seats, catcher)
        if play.is_called_away():
            return
        if play.replaces_saved_game:
            play.begin()
            play.save()
            yield from until_saved(app)
        roll, play.has_rolled = game.next_roll(), True
        seen = yield from self._referee.run(roll, title, None, self.warning_ms)
        if seen.is_plain:
            play.unsettled = roll.call
        else:
            play.in_doubt = seen

    def _settle(self, call: Call) -> Flow[None]:
        app, game = self.play.app, self.play.game
        news, self.play.unsettled = game.settle(call, app.dice), None
        if game.last:
            results = [game.last.result(seat) for seat in game.seats]
            good = ESCAPED in results or SWEPT in results
            app.play(palette.RISE if good else palette.BUZZ if any(results) else palette.CLOSED)
            paint_call(app.ring, game.last, with_bands=False)  # they are not saved yet
        yield from self.play.commit(news)
        go_pressed(app)  # for a BACK that has been waiting

    def _get_ready(self, title: str, seats: list[int], catcher: int) -> Flow[None]:
        play, game = self.play, self.play.game
        pages = pile_pages(game, play.name)
        if play.replaces_saved_game:
            pages = [big("New game") + wrap(prompts.REPLACES)]
        elif game.last:  # hands-free has no time to show the bands but this
            call, changes = call_pages(game.last, play.name), change_pages(game.last, play.name)
            pages = (changes + call if self.warning_ms else call + changes) + pages
        pages += in_pages(["! " + detail for _, detail in play.app.sensor_faults()])[:1]
        pictures = {seat: standing(game, seat) for seat in game.seats}
        return self.until_roll(seats, catcher, pictures, Pager(play.app, title, pages))
