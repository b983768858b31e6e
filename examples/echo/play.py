"""A game of Echo on the board."""

from __future__ import annotations

from hallboard.games.session import SCORES, Session
from hallboard.tile_code import EMPTY, UNCLEAR
from hallboard.ui import palette, prompts
from hallboard.ui.layout import big, centred, page
from hallboard.ui.widgets import go_pressed, linger, tell, until_saved
from hallboard.wiring import SQUARES

if False:  # for mypy
    from hallboard.games.echo.rules import Echo

    from hallboard.loop.app import App
    from hallboard.protocols import Flow, Grid

_LIT_MS = 600


class Play(Session):
    game: Echo
    pause_items = (SCORES,)

    def __init__(self, app: App, game: Echo, grid: Grid) -> None:
        super().__init__(app, game)
        self._grid = grid

    def step(self) -> Flow[None]:
        if self.game.winners:
            yield from self.crown([], self.score_pages()[0])
        else:
            yield from self._play_round()

    def score_pages(self) -> list[list[str]]:
        return [[""] + big(str(self.game.echoed)) + ["", centred("squares echoed")]]

    def _play_round(self) -> Flow[None]:
        app, game = self.app, self.game
        game.grow(app.dice)
        self.save()
        yield from until_saved(app)  # so that pulling the plug draws no other square
        warning = " This will replace your saved game." if self.replaces_saved_game else ""
        yield from tell(app, f"Round {len(game.sequence)}", "Lift your tile, and watch." + warning)
        self.begin()
        self.save()
        app.show(page("Echo", [""] + big("Watch"), prompts.PAUSE))
        for square in game.sequence:
            app.squares.set(square - 1, palette.HINT)
            yield from linger(app, _LIT_MS)
            app.squares.fill(0)
        app.show(page("Echo", [""] + big("Your go"), prompts.PAUSE))
        correct = yield from self._hear_echo()
        game.end_round(correct)
        app.emit("echo", len(game.sequence), correct)
        self.save()

    def _hear_echo(self) -> Flow[bool]:
        for wanted in self.game.sequence:
            square = yield from self._next_square()
            self.app.play(palette.RISE if square == wanted else palette.BUZZ)
            if square != wanted:
                return False
        return True

    def _next_square(self) -> Flow[int]:
        while True:
            yield
            go_pressed(self.app)  # for BACK, which pauses
            changed = 0 if self.app.idle else self._grid.scan(self.app.now_ms)
            for index in range(SQUARES):
                if changed >> index & 1 and self._grid.contents[index] not in (EMPTY, UNCLEAR):
                    return index + 1
