"""The home screen."""

from __future__ import annotations

from hallboard import __version__
from hallboard.boards import GRID
from hallboard.games import launch
from hallboard.loop.loader import load, unload_all_but_home
from hallboard.saves import store
from hallboard.ui import lobby, prompts
from hallboard.ui.pickers import choose
from hallboard.ui.widgets import Back, tell

if False:  # for mypy
    from collections.abc import Callable
    from typing import Any

    from hallboard.loop.app import App
    from hallboard.protocols import Flow

_SELF_TEST = "menus.self_test.steps"
_NOTES_MAX = 2
_SAVES_NOTES = {
    store.MISSING: "No save chip found",
    store.BLANK: "Save chip is blank",
    store.CORRUPT: "Saves were damaged",
    store.NEWER: "Newer saves: unused",
    store.WORN: "Save chip is worn",
}


def greet(app: App, drive_problem: str | None) -> Flow:
    """Once, at the start."""
    if drive_problem:
        app.emit("fault", "drive", drive_problem)
    app.emit("ready", __version__, bool(launch.saved_entry(app)))
    app.clear_lights()
    if drive_problem:
        yield from _unless_back(app, tell(app, "Check the drive", drive_problem))
    problem = app.memory.store.problem
    if problem in (store.BLANK, store.CORRUPT) and not app.sensors.are_set_up:
        yield from _unless_back(app, _welcome(app, _SAVES_NOTES[problem]))


def until_a_game_is_chosen(app: App, restarted: bool) -> Flow:
    """Returns what `launch` does."""
    notes = ["! Restarted: a fault"] if restarted else []
    while True:
        chosen = yield from _unless_back(app, _choose(app, notes + _warnings(app)))
        if chosen:
            return chosen
        notes = []


def _unless_back(app: App, flow: Flow) -> Flow:
    try:
        return (yield from flow)
    except Back:
        return None
    finally:
        app.clear_lights()


def _welcome(app: App, note: str) -> Flow:
    text = note + ". A new board? The self-test sets it up and checks each part."
    yield from tell(app, "Welcome", text, lobby.SELF_TEST)
    yield from _open_menu(app, _SELF_TEST, "test_everything")


def _warnings(app: App) -> list[str]:
    lines = []
    for part, detail in app.faults:
        if part != "display":
            lines.append("! " + (_SAVES_NOTES[detail] if part == "eeprom" else detail))
    if app.state.game and not launch.saved_entry(app):
        lines.append("! Other game saved")
    return lines


def _choose(app: App, notes: list[str]) -> Flow:
    items: list[tuple[str, tuple[Callable[[App, Any], Flow], Any]]] = []
    saved = launch.saved_entry(app)
    if saved:
        items.append((prompts.RESUME, (launch.resume, saved)))
    items += [(entry.title, (launch.start, entry)) for entry in launch.playable(app)]
    if app.build.has(GRID):  # every record is set on it
        items.append(("Records", (_open_menu, "menus.records")))
    items.append(("Settings", (_open_menu, "menus.settings")))
    items.append(("Self-test", (_open_menu, _SELF_TEST)))
    enter, subject = yield from choose(app, lobby.HOME_TITLE, items, note=notes[:_NOTES_MAX])
    unload_all_but_home(app)
    return (yield from enter(app, subject))


def _open_menu(app: App, module_name: str, flow_name: str = "enter") -> Flow:
    yield from getattr((yield from load(app, module_name)), flow_name)(app)
