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

    from hallboard.boards import Build
    from hallboard.devices.panel import Panel
    from hallboard.loop.patrol import Patrol
    from hallboard.protocols import Flow
    from hallboard.saves.state import Memory
    from hallboard.ui.console import Console

_BRIGHTNESS = ("low", "medium", "high")
_ON_OFF = ("off", "on")
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_FIRST_YEAR, _LAST_YEAR = 2026, 2099
_DAYS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


class Settings:
    def __init__(self, console: Console, memory: Memory, panel: Panel) -> None:
        self._console, self._panel = console, panel
        self._state, self._save = memory.state, memory.save_soon

    def enter(self, build: Build, patrol: Patrol) -> Flow[None]:
        index = 0
        while True:
            items = self._items(build)
            index = yield from menu(self._console, "Settings", [label for label, _ in items], index)
            try:
                yield from items[index][1]() or ()
            except Back:
                continue
            patrol.apply_settings()
            self._save()

    def _items(self, build: Build) -> list[tuple[str, Callable[[], Flow[None] | None]]]:
        """Each label, and what changes that setting: at once, or through screens of its own."""
        state = self._state
        items: list[tuple[str, Callable[[], Flow[None] | None]]] = [
            ("Sound: " + _ON_OFF[state.sound], self._switch_sound),
            ("Brightness: " + _BRIGHTNESS[state.brightness], self._next_brightness),
        ]
        if build.has(GRID):
            items.append(("Guess guard: " + _ON_OFF[state.guard], self._switch_guard))
        items += [("Juniors", self._juniors), ("Names", self._rename), ("Date", self._set_date)]
        if build.has(ARENA):
            items.append(("Hands-free: " + _ON_OFF[state.hands_free], self._switch_hands_free))
            items.append(("Easy die: " + _ON_OFF[state.easy_die], self._switch_easy_die))
        return items

    def _switch_sound(self) -> None:
        self._state.sound = not self._state.sound

    def _switch_guard(self) -> None:
        self._state.guard = not self._state.guard

    def _switch_hands_free(self) -> None:
        self._state.hands_free = not self._state.hands_free

    def _switch_easy_die(self) -> None:
        self._state.easy_die = not self._state.easy_die

    def _next_brightness(self) -> None:
        self._state.brightness = (self._state.brightness + 1) % (BRIGHTEST + 1)

    def _juniors(self) -> Flow[None]:
        state, index = self._state, 0
        while True:
            items = [
                f"Player {n}: " + ("Junior" if n in state.juniors else "-")
                for n in range(1, PROFILES + 1)
            ]
            index = yield from menu(self._console, "Juniors", items, index)
            state.juniors ^= {index + 1}
            self._save()

    def _rename(self) -> Flow[None]:
        console, profiles = self._console, self._state.profiles
        profile = profiles[(yield from menu(console, "Rename", [each.name for each in profiles]))]
        name, index = "", 0
        while True:
            index = yield from menu(
                console, "Name", list(_LETTERS) + ["Delete", "Done"], index, [name + "_"]
            )
            if index > len(_LETTERS):
                profile.name = name or profile.name
                return
            if index == len(_LETTERS):
                name = name[:-1]
            elif len(name) < NAME_LENGTH:
                name += _LETTERS[index].lower() if name else _LETTERS[index]

    def _set_date(self) -> Flow[None]:
        console = self._console
        year, month, day = today(self._panel) or (_FIRST_YEAR, 1, 1)
        year = yield from pick_number(
            console, "Year", _FIRST_YEAR, _LAST_YEAR, max(year, _FIRST_YEAR)
        )
        month = yield from pick_number(console, "Month", 1, len(_DAYS), month)
        days = _DAYS[month - 1] + (month == 2 and year % 4 == 0)
        day = yield from pick_number(console, "Day", 1, days, min(day, days))
        hour = yield from pick_number(console, "Hour", 0, 23, 12)
        try:
            write_date(self._panel.bus, year, month, day, hour)
            text = "Today is %04d-%02d-%02d." % (year, month, day)
        except OSError:
            text = "No clock chip is fitted, so records show their game's number."
        yield from tell(console, "Date", text, prompts.DONE)
