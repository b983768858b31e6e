"""A first go at EyeCatcher, with no clock."""

from __future__ import annotations

from hallboard.games.eyecatcher import verdicts
from hallboard.rules.turn import RIGHT, WRONG
from hallboard.tile_code import EMPTY, UNCLEAR
from hallboard.ui import prompts
from hallboard.ui.layout import page, wrap
from hallboard.ui.widgets import go_pressed, tell
from hallboard.wiring import SQUARES

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import Flow, Grid, GridWatch
    from hallboard.ui.console import Console

_TITLE = "Practice"
_LESSONS = (
    ("Turn up any tile. Put it on the square with the same picture, any way round.", RIGHT),
    ("Steady green: right! Now put a tile on a wrong square.", WRONG),
    ("Blinking red: wrong. Move that tile to its own square before you take another.", RIGHT),
)


def practise(app: App) -> Flow[None]:
    grid = app.open_grid()
    watch = grid.watch(1)
    for text, wanted in _LESSONS:
        app.show(page(_TITLE, wrap(text), prompts.NEXT))
        while True:
            yield
            if go_pressed(app) or wanted in _judge(app, grid, watch):
                break
            index = watch.half_read_square(app.now_ms)
            if index is not None:
                verdicts.announce(app, index + 1, verdicts.RESEAT)
                lines = wrap(text) + wrap(grid.unread_advice(index))
                app.show(page(_TITLE, lines, prompts.NEXT))
    text = "Match all you can in 60 seconds. After two misses, a tile's verdict is 2 s late."
    yield from tell(app, _TITLE, text, prompts.DONE)
    app.clear_lights()


def _judge(app: Console, grid: Grid, watch: GridWatch) -> list[str]:
    changed = 0 if app.idle else grid.scan(app.now_ms)
    marks = []
    for square in range(1, SQUARES + 1 if changed else 0):
        if not changed >> square - 1 & 1:
            continue
        watch.check_change(square - 1)
        tile = grid.contents[square - 1]
        if tile in (EMPTY, UNCLEAR):
            verdicts.light(app, square, None)
        else:
            marks.append(RIGHT if tile == square else WRONG)
            verdicts.announce(app, square, marks[-1])
    return marks
