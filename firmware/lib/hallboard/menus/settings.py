"""Settings. Each is saved as it is changed."""

from __future__ import annotations

from hallboard.devices.calendar import today, write_date
from hallboard.menus.names import rename
from hallboard.saves.people import everyone
from hallboard.saves.state import BRIGHTEST
from hallboard.ui import prompts
from hallboard.ui.layout import named_item
from hallboard.ui.pickers import pick_number
from hallboard.ui.widgets import Back, menu, tell

if False:  # for mypy
    from collections.abc import Callable

    from hallboard.boards import Build
    from hallboard.devices.panel import Panel
    from hallboard.games import Game
    from hallboard.loop.patrol import Patrol
    from hallboard.protocols import Flow
    from hallboard.saves.people import Person
    from hallboard.saves.state import Memory, Switch
    from hallboard.ui.console import Console

    # A label, and what changes that setting: at once, or through screens of its own.
    Item = tuple[str, Callable[[], Flow[None] | None]]

_BRIGHTNESS = ("low", "medium", "high")
_ON_OFF = ("off", "on")
_FIRST_YEAR, _LAST_YEAR = 2026, 2099
_DAYS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


class Settings:
    def __init__(self, console: Console, memory: Memory, panel: Panel) -> None:
        self._console, self._panel = console, panel
        self._state, self._save = memory.state, memory.save_soon

    def enter(self, build: Build, games: list[Game], patrol: Patrol) -> Flow[None]:
        index = 0
        while True:
            items = self._items(build, games)
            index = yield from menu(self._console, "Settings", [label for label, _ in items], index)
            try:
                yield from items[index][1]() or ()
            except Back:
                continue
            patrol.apply_settings()
            self._save()

    def _items(self, build: Build, games: list[Game]) -> list[Item]:
        state = self._state
        items: list[Item] = [("Sound: " + _ON_OFF[state.sound], self._switch_sound)]
        if "ring" not in build.without:
            items.append(("Brightness: " + _BRIGHTNESS[state.brightness], self._next_brightness))
        items += [("Juniors", self._juniors), ("Names", self._names)]
        if "clock" not in build.without:
            items.append(("Date", self._set_date))
        for entry in games:
            items += [self._switch(entry.number, switch) for switch in entry.declares("SWITCHES")]
        return items

    def _switch(self, game: int, switch: Switch) -> Item:
        book = self._state.book
        return f"{switch[0]}: {_ON_OFF[book.is_on(game, switch)]}", lambda: book.flip(game, switch)

    def _switch_sound(self) -> None:
        self._state.sound = not self._state.sound

    def _next_brightness(self) -> None:
        self._state.brightness = (self._state.brightness + 1) % (BRIGHTEST + 1)

    def _juniors(self) -> Flow[None]:
        people, index = everyone(self._state.book), 0
        while True:
            items = [_with_level(each) for each in people]
            index = yield from menu(self._console, "Juniors", items, index)
            people[index].is_junior = not people[index].is_junior
            people[index].keep()
            self._save()

    def _names(self) -> Flow[None]:
        return rename(self._console, self._state)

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


def _with_level(person: Person) -> str:
    return named_item(person.label, ": Junior" if person.is_junior else ": -")
