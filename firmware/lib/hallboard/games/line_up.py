"""Who is playing: the last set-up screen, and the menu of names behind it."""

from __future__ import annotations

from micropython import const

from hallboard.saves.people import Person, everyone
from hallboard.saves.state import BOARD, GUEST, JUNIOR_GUEST, NOTES, PLACES
from hallboard.ui import prompts
from hallboard.ui.pickers import choose
from hallboard.ui.widgets import Back, menu

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import Flow

_NOBODY = const(255)


def line_up(app: App, places: list[int]) -> Flow[list[int]]:
    """Sets `app.people`, and returns the Juniors' places. With no names there is nothing to ask."""
    everybody = everyone(app.book)
    app.people = _offered(app, everybody, places)
    row = 0
    while any(person.name for person in everybody):
        rows = [item(Person(app.book, app.people[place - 1]), f"{place} ") for place in places]
        row = yield from menu(app, prompts.WHO_PLAYS, [prompts.BEGIN] + rows, row)
        if not row:
            break
        try:
            yield from _change(app, everybody, places[row - 1])
            row = (row + 1) % (len(places) + 1)
        except Back:
            continue
    remember(app, places)
    return [place for place in places if Person(app.book, app.people[place - 1]).is_junior]


def remember(app: App, places: list[int]) -> None:
    """For the next game to offer."""
    last = [app.people[place - 1] if place in places else _NOBODY for place in range(1, PLACES + 1)]
    app.book.put(NOTES, BOARD, bytes(last))


def item(person: Person, before: str = "") -> str:
    return before + (person.name or prompts.GUEST) + (prompts.JUNIOR if person.is_junior else "")


def choices(people: list[Person]) -> list[tuple[str, int]]:
    names = [(item(person), person.number) for person in people if person.name]
    return names + [(prompts.GUEST, GUEST), ("Junior guest", JUNIOR_GUEST)]


def _offered(app: App, everybody: list[Person], places: list[int]) -> list[int]:
    """The last game's players keep their places if they can, and else take the empty ones."""
    last = list(app.book.get(NOTES, BOARD) or [_NOBODY] * PLACES)
    known = [person.number for person in everybody if person.name] + [JUNIOR_GUEST]
    moved = [each for at, each in enumerate(last, 1) if each in known and at not in places]
    people = [GUEST] * PLACES
    for place in places:
        if last[place - 1] in known:
            people[place - 1] = last[place - 1]
        elif moved:
            people[place - 1] = moved.pop(0)
    for place in places:  # as on a new board, where player 2 is the second person
        if people[place - 1] == GUEST and last[place - 1] != GUEST and place not in people:
            people[place - 1] = place
    return people


def _change(app: App, everybody: list[Person], place: int) -> Flow[None]:
    """Someone who has a place already swaps it for this one."""
    items, old = choices(everybody), app.people[place - 1]
    numbers = [number for _, number in items]
    old = old if old in numbers else GUEST
    new = yield from choose(app, f"Who is {place}?", items, numbers.index(old))
    if new in app.people and new not in (GUEST, JUNIOR_GUEST):
        app.people[app.people.index(new)] = old
    app.people[place - 1] = new
