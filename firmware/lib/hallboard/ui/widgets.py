"""The few kinds of screen that every flow is made of. In all of them BACK raises `Back`."""

from __future__ import annotations

from adafruit_ticks import ticks_diff

from hallboard.devices.buttons import BACK, GO, LEFT, RIGHT
from hallboard.devices.font import COLUMNS, MARKER
from hallboard.ui import palette, prompts
from hallboard.ui.layout import LINES, TURN_PAGE_MS, page, wrap

if False:  # for mypy
    from collections.abc import Callable, Sequence

    from hallboard.protocols import Console, Flow

_TUMBLE_MS = 340  # nothing may flash faster than 3 Hz
_TUMBLES = 3


class Back(Exception):
    pass


def go_pressed(app: Console) -> bool:
    if app.pressed == BACK:
        raise Back
    return app.pressed == GO


def _step_pressed(app: Console) -> int:
    return (app.pressed == RIGHT) - (app.pressed == LEFT)


def linger(app: Console, duration_ms: int) -> Flow:
    """Returns whether GO cut it short."""
    start_ms = app.now_ms
    while ticks_diff(app.now_ms, start_ms) < duration_ms:
        yield
        if go_pressed(app):
            return True
    return False


def until_saved(app: Console) -> Flow:
    app.show(app.rows[:-1] + [""])  # GO does nothing just now
    while app.saving:
        yield


class Pager:
    """Pages that LEFT and RIGHT turn, and that turn by themselves until someone does."""

    def __init__(
        self, app: Console, title: str, pages: list[list[str]], turning: bool = True
    ) -> None:
        self._app, self._title, self._pages = app, title, pages
        self._turning = turning
        self._turned_ms = app.now_ms
        self._number = 0
        self._prompt: str | None = None

    def update(self, prompt: str) -> None:
        app = self._app
        step = _step_pressed(app)
        if step or app.idle:
            self._turning = False
        elif self._turning and ticks_diff(app.now_ms, self._turned_ms) >= TURN_PAGE_MS:
            step, self._turned_ms = 1, app.now_ms
        if step or prompt != self._prompt:
            self._number, self._prompt = (self._number + step) % len(self._pages), prompt
            rows = page(self._title, self._pages[self._number], prompt)
            if len(self._pages) > 1:
                rows[0] = "<" + rows[0][1:-1] + ">"
            app.show(rows)

    def interrupt(self, text: str, prompt: str) -> None:
        """Shows this instead, until a page is turned by hand or the prompt changes."""
        self._turning = False
        self._app.show(page(self._title, wrap(text), prompt))


def read(
    app: Console,
    title: str,
    pages: list[list[str]],
    prompt: str = prompts.NEXT,
    turning: bool = True,
) -> Flow:
    """Until GO."""
    pager = Pager(app, title, pages, turning)
    while True:
        pager.update(prompt)
        yield
        if go_pressed(app):
            app.play(palette.CLICK)
            return


def tell(app: Console, title: str, text: str, prompt: str = prompts.NEXT) -> Flow:
    yield from read(app, title, [wrap(text)], prompt)


def menu(
    app: Console,
    title: str,
    items: Sequence[str],
    selected: int = 0,
    note: Sequence[str] = (),
    prompt: str = prompts.CHOOSE,
) -> Flow:
    """Returns the index of the chosen item."""
    room = LINES - len(note)
    while True:
        top = selected - selected % room
        lines = [
            (MARKER if n == selected else " ") + " " + items[n]
            for n in range(len(items))[top : top + room]
        ]
        place = f"{selected + 1}/{len(items)}" if len(items) > room else ""
        rows = page(title, list(note) + lines, prompt)
        if place and len(title) + 2 * len(place) < COLUMNS:
            rows[0] = rows[0][: -len(place)] + place
        app.show(rows)
        while True:
            yield
            if app.pressed:
                break
        app.play(palette.CLICK)
        if go_pressed(app):
            return selected
        selected = (selected + _step_pressed(app)) % len(items)


def tumble(app: Console, draw: Callable[[int], list[str]]) -> Flow:
    """Only for show: the real face has been drawn and saved already."""
    for turn in range(_TUMBLES):
        app.show(draw(turn))
        app.play(palette.CLICK)
        if (yield from linger(app, _TUMBLE_MS)):
            return
