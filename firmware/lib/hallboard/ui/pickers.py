"""Menus that return a value, and not a place."""

from __future__ import annotations

from hallboard.ui.widgets import menu

if False:  # for mypy
    from collections.abc import Sequence

    from hallboard.protocols import Flow, Result
    from hallboard.ui.console import Console


def choose(
    console: Console,
    title: str,
    items: Sequence[tuple[str, Result]],
    selected: int = 0,
    note: Sequence[str] = (),
) -> Flow[Result]:
    """A menu of labels and what each stands for. Returns what the chosen one stands for."""
    place = yield from menu(console, title, [label for label, _ in items], selected, note)
    return items[place][1]


def pick_number(console: Console, title: str, least: int, most: int, value: int) -> Flow[int]:
    items = [str(number) for number in range(least, most + 1)]
    return least + (yield from menu(console, title, items, value - least))
