"""Menus that return a value, and not a place. Scurry has no use for them in play."""

from __future__ import annotations

from hallboard.ui.widgets import menu

if False:  # for mypy
    from collections.abc import Sequence
    from typing import Any

    from hallboard.protocols import Console, Flow


def choose(
    app: Console,
    title: str,
    items: Sequence[tuple[str, Any]],
    selected: int = 0,
    note: Sequence[str] = (),
) -> Flow:
    """A menu of labels and what each stands for. Returns what the chosen one stands for."""
    return items[(yield from menu(app, title, [label for label, _ in items], selected, note))][1]


def pick_number(app: Console, title: str, least: int, most: int, value: int) -> Flow:
    items = [str(number) for number in range(least, most + 1)]
    return least + (yield from menu(app, title, items, value - least))
