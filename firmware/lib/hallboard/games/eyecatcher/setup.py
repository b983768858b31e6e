"""From the home screen to a game of EyeCatcher."""

from __future__ import annotations

from hallboard.loop.loader import borrow, load
from hallboard.rules.players import MOST_PLAYERS
from hallboard.ui.pickers import choose
from hallboard.ui.widgets import Back, menu

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import Flow

# The first three are modes of hallboard.rules.eyecatcher, which loads once one is chosen.
_ITEMS = (
    ("Solo Brain Teaser", "solo"),
    ("Party", "party"),
    ("Teams of two", "teams"),
    ("Practice", "practice"),
    ("Seek the lit square", "seek"),
)


def choose_game(app: App) -> Flow:
    """Seek needs no save, so it is played from here, and then nothing is returned."""
    while True:
        app.clear_lights()
        mode = yield from choose(app, "EyeCatcher", _ITEMS)
        try:
            if mode == "practice":
                yield from borrow(app, "games.eyecatcher.practice", "practise")
            elif mode == "seek":
                yield from _choose_profile(app)
                yield from borrow(app, "games.eyecatcher.seek", "seek")
                return None
            else:
                return (yield from _set_up(app, mode))
        except Back:
            continue


def _choose_profile(app: App) -> Flow:
    names = [profile.name for profile in app.state.profiles]
    app.state.profile = yield from menu(app, "Who is playing?", names, app.state.profile)


def _set_up(app: App, mode: str) -> Flow:
    state = app.state
    if mode == "solo":
        yield from _choose_profile(app)
        state.solo_games += 1
        count, juniors = 1, {1} if state.profile + 1 in state.juniors else set()
    else:
        noun = "teams" if mode == "teams" else "players"
        counts = [(f"{count} {noun}", count) for count in range(2, MOST_PLAYERS + 1)]
        count, juniors = (yield from choose(app, "How many?", counts)), state.juniors
    rules = yield from load(app, "rules.eyecatcher")
    return rules.EyeCatcher(mode, count, juniors=juniors)
