"""From the home screen to a game of EyeCatcher."""

from __future__ import annotations

from hallboard.games.eyecatcher.bests import Bests
from hallboard.games.line_up import line_up
from hallboard.loop.scope import scoped
from hallboard.rules import MOST_PLAYERS
from hallboard.rules.eyecatcher import PARTY, SOLO, TEAMS, EyeCatcher
from hallboard.rules.records import SEEK
from hallboard.rules.seek import Seek
from hallboard.saves.people import Person, everyone
from hallboard.saves.state import GUEST, PLACES
from hallboard.ui import prompts
from hallboard.ui.pickers import choose
from hallboard.ui.widgets import Back

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import Flow

_MODES = (
    ("Solo Brain Teaser", SOLO),
    ("Party", PARTY),
    ("Teams of two", TEAMS),
    ("Practice", None),
    ("Seek the lit square", SEEK),
)


def choose_game(app: App) -> Flow[EyeCatcher]:
    while True:
        app.clear_lights()
        mode = yield from choose(app, "EyeCatcher", _MODES)
        try:
            if mode:
                return (yield from _set_up(app, mode))
            yield from scoped(app, lambda: _practise(app))
        except Back:
            continue


def _practise(app: App) -> Flow[None]:
    from hallboard.games.eyecatcher.practice import practise

    return practise(app)


def _set_up(app: App, mode: str) -> Flow[EyeCatcher]:
    if mode in (PARTY, TEAMS):
        noun = "teams" if mode == TEAMS else "players"
        counts = [(f"{count} {noun}", count) for count in range(2, MOST_PLAYERS + 1)]
        count = yield from choose(app, "How many?", counts)
        return EyeCatcher(mode, count, juniors=(yield from line_up(app, list(range(1, count + 1)))))
    bests, people = Bests(app.book, app.game_number), everyone(app.book)
    items = [(person.label + prompts.JUNIOR * person.is_junior, person) for person in people]
    items.append((prompts.GUEST, Person(app.book, GUEST)))
    person = yield from choose(app, prompts.WHO_PLAYS, items, bests.last_alone - 1)
    bests.note_game(person.number or bests.last_alone, is_counted=mode == SOLO)
    app.people, juniors = [person.number] + [GUEST] * (PLACES - 1), [1] if person.is_junior else []
    return Seek(app.dice, juniors) if mode == SEEK else EyeCatcher(mode, juniors=juniors)
