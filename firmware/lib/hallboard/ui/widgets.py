"""The few kinds of screen that every flow is made of. In all of them BACK raises `Back`."""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from micropython import const

from hallboard.devices.buttons import GO, LEFT, RIGHT
from hallboard.devices.font import COLUMNS, MARKER
from hallboard.ui import palette, prompts
from hallboard.ui.layout import LINES, TURN_PAGE_MS, page, wrap

if False:  # for mypy
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from hallboard.protocols import Flow
    from hallboard.ui.console import Console

    class Saver(Protocol):
        rows: list[str]

        @property
        def saving(self) -> bool: ...

        def show(self, rows: list[str]) -> None: ...


_TUMBLE_MS = const(340)  # nothing may flash faster than 3 Hz
_TUMBLES = const(3)


class Back(Exception):
    pass


def go_pressed(console: Console) -> bool:
    if console.wants_back:
        console.wants_back = False
        raise Back
    return console.pressed == GO


def step_pressed(console: Console) -> int:
    return (console.pressed == RIGHT) - (console.pressed == LEFT)


def linger(console: Console, duration_ms: int) -> Flow[bool]:
    """Returns whether GO cut it short."""
    start_ms = console.now_ms
    while ticks_diff(console.now_ms, start_ms) < duration_ms:
        yield
        if go_pressed(console):
            return True
    return False


def until_saved(console: Saver) -> Flow[None]:
    console.show(console.rows[:-1] + [""])  # GO does nothing just now
    while console.saving:
        yield


class Pager:
    """Pages that LEFT and RIGHT turn, and that turn by themselves until someone does."""

    def __init__(
        self, console: Console, title: str, pages: list[list[str]], turning: bool = True
    ) -> None:
        self._console, self._title, self._pages = console, title, pages
        self._turning = turning
        self._turned_ms = console.now_ms
        self._number = 0
        self._prompt: str | None = None

    def update(self, prompt: str) -> None:
        console = self._console
        step = step_pressed(console)
        if step or console.idle:
            self._turning = False
        elif self._turning and ticks_diff(console.now_ms, self._turned_ms) >= TURN_PAGE_MS:
            step, self._turned_ms = 1, console.now_ms
        if step or prompt != self._prompt:
            self._number, self._prompt = (self._number + step) % len(self._pages), prompt
            rows = page(self._title, self._pages[self._number], prompt)
            if len(self._pages) > 1:
                rows[0] = "<" + rows[0][1:-1] + ">"
            console.show(rows)

    def interrupt(self, text: str, prompt: str) -> None:
        """Shows this instead, until a page is turned by hand or the prompt changes."""
        self._turning = False
        self._console.show(page(self._title, wrap(text), prompt))


def read(
    console: Console,
    title: str,
    pages: list[list[str]],
    prompt: str = prompts.NEXT,
    turning: bool = True,
) -> Flow[None]:
    """Until GO."""
    pager = Pager(console, title, pages, turning)
    while True:
        pager.update(prompt)
        yield
        if go_pressed(console):
            console.play(palette.CLICK)
            return


def tell(console: Console, title: str, text: str, prompt: str = prompts.NEXT) -> Flow[None]:
    yield from read(console, title, [wrap(text)], prompt)


def menu(
    console: Console,
    title: str,
    items: Sequence[str],
    selected: int = 0,
    note: Sequence[str] = (),
    prompt: str = prompts.CHOOSE,
) -> Flow[int]:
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
        console.show(rows)
        yield
        while not (console.pressed or console.wants_back):
            yield
        console.play(palette.CLICK)
        if go_pressed(console):
            return selected
        selected = (selected + step_pressed(console)) % len(items)


def tumble(console: Console, draw: Callable[[int], list[str]]) -> Flow[None]:
    """Only for show: the real face has been drawn and saved already."""
    for turn in range(_TUMBLES):
        console.show(draw(turn))
        console.play(palette.CLICK)
        if (yield from linger(console, _TUMBLE_MS)):
            return
