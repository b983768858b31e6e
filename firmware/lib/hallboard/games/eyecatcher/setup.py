"""From the home screen to a game of EyeCatcher."""

from __future__ import annotations

from hallboard.loop.scope import scoped
from hallboard.rules import MOST_PLAYERS
from hallboard.rules.eyecatcher import PARTY, SOLO, TEAMS, EyeCatcher
from hallboard.rules.records import SEEK
from hallboard.rules.seek import Seek
from hallboard.ui.pickers import choose
from hallboard.ui.widgets import Back, menu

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
    state = app.state
    if mode in (PARTY, TEAMS):
        noun = "teams" if mode == TEAMS else "players"
        counts = [(f"{count} {noun}", count) for count in range(2, MOST_PLAYERS + 1)]
        count = yield from choose(app, "How many?", counts)
        return EyeCatcher(mode, count, juniors=state.juniors)
    names = [profile.name for profile in state.profiles]
    owner = yield from menu(app, "Who is playing?", names, state.profile)
    juniors = [1] if owner + 1 in state.juniors else []
    game = Seek(app.dice, juniors) if mode == SEEK else EyeCatcher(mode, juniors=juniors)
    game.owner = owner
    state.solo_games += mode == SOLO
    return game
