"""Settings. Each is saved as it is changed."""

from __future__ import annotations

from hallboard.boards import ARENA, GRID
from hallboard.devices.calendar import today, write_date
from hallboard.saves.state import BRIGHTEST, NAME_LENGTH, PROFILES
from hallboard.ui import prompts
from hallboard.ui.pickers import pick_number
from hallboard.ui.widgets import Back, menu, tell

if False:  # for mypy
    from collections.abc import Callable

    from hallboard.loop.app import App
    from hallboard.protocols import Flow

_BRIGHTNESS = ("low", "medium", "high")
_ON_OFF = ("off", "on")
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_FIRST_YEAR, _LAST_YEAR = 2026, 2099
_DAYS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def enter(app: App) -> Flow:
    index = 0
    while True:
        items = _items(app)
        index = yield from menu(app, "Settings", [label for label, _ in items], index)
        try:
            yield from items[index][1](app) or ()
        except Back:
            continue
        app.dimmer.apply_settings()
        app.save_soon()


def _items(app: App) -> list[tuple[str, Callable[[App], Flow | None]]]:
    """Each label, and what changes that setting: at once, or through screens of its own."""
    state = app.state
    items: list[tuple[str, Callable[[App], Flow | None]]] = [
        ("Sound: " + _ON_OFF[state.sound], _switch("sound")),
        ("Brightness: " + _BRIGHTNESS[state.brightness], _next_brightness),
    ]
    if app.build.has(GRID):
        items.append(("Guess guard: " + _ON_OFF[state.guard], _switch("guard")))
    items += [("Juniors", _choose_juniors), ("Names", _rename), ("Date", set_date)]
    if app.build.has(ARENA):
        items.append(("Hands-free: " + _ON_OFF[state.hands_free], _switch("hands_free")))
        items.append(("Easy die: " + _ON_OFF[state.easy_die], _switch("easy_die")))
    return items


def _switch(setting: str) -> Callable[[App], None]:
    return lambda app: setattr(app.state, setting, not getattr(app.state, setting))


def _next_brightness(app: App) -> None:
    app.state.brightness = (app.state.brightness + 1) % (BRIGHTEST + 1)


def _choose_juniors(app: App) -> Flow:
    state, index = app.state, 0
    while True:
        items = [
            f"Player {n}: " + ("Junior" if n in state.juniors else "-")
            for n in range(1, PROFILES + 1)
        ]
        index = yield from menu(app, "Juniors", items, index)
        state.juniors ^= {index + 1}
        app.save_soon()


def _rename(app: App) -> Flow:
    profiles = app.state.profiles
    profile = profiles[(yield from menu(app, "Rename", [each.name for each in profiles]))]
    name, items, index = "", list(_LETTERS) + ["Delete", "Done"], 0
    while True:
        index = yield from menu(app, "Name", items, index, [name + "_"])
        if items[index] == "Done":
            profile.name = name or profile.name
            return
        if items[index] == "Delete":
            name = name[:-1]
        elif len(name) < NAME_LENGTH:
            name += items[index].lower() if name else items[index]


def set_date(app: App) -> Flow:
    year, month, day = today(app.build, app.panel) or (_FIRST_YEAR, 1, 1)
    year = yield from pick_number(app, "Year", _FIRST_YEAR, _LAST_YEAR, max(year, _FIRST_YEAR))
    month = yield from pick_number(app, "Month", 1, len(_DAYS), month)
    days = _DAYS[month - 1] + (month == 2 and year % 4 == 0)
    day = yield from pick_number(app, "Day", 1, days, min(day, days))
    hour = yield from pick_number(app, "Hour", 0, 23, 12)
    try:
        write_date(app.panel.bus, year, month, day, hour)
        text = "Today is %04d-%02d-%02d." % (year, month, day)
    except OSError:
        text = "No clock chip is fitted, so records show their game's number."
    yield from tell(app, "Date", text, prompts.DONE)
