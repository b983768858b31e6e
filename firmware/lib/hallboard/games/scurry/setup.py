"""From the home screen to a game of Scurry."""

from __future__ import annotations

from hallboard.boards import ARENA
from hallboard.games.scurry.joining import until_joined
from hallboard.loop.loader import borrow, load, open_part
from hallboard.ui import lobby
from hallboard.ui.layout import wrap
from hallboard.ui.pickers import choose, pick_number
from hallboard.ui.widgets import Back

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import Flow

_ALONE = (("Reflex drill", "drill"), ("Practice", "practise"))
_SUGGESTED_TARGET = 5


def choose_game(app: App) -> Flow:
    arena = yield from open_part(app, ARENA)
    while True:
        seats = yield from until_joined(app, arena)
        try:
            if len(seats) > 1:
                return (yield from _set_up(app, seats))
            flow_name = yield from choose(app, "On your own", _ALONE)
            yield from borrow(app, "games.scurry.practice", flow_name)
        except Back:
            continue


def _set_up(app: App, seats: list[int]) -> Flow:
    rules = yield from load(app, "rules.scurry")
    classic, quick, quick_bell_ms = rules.CLASSIC_TARGET, rules.QUICK_TARGET, rules.QUICK_BELL_MS
    lengths = (
        (f"Classic: {classic} bands", (classic, None)),
        (f"Quick: {quick} bands", (quick, quick_bell_ms)),
        ("Custom target", (None, None)),
    )
    minutes = quick_bell_ms // 60_000
    note = wrap(f"Win with bands of the same colour. Quick stops at {minutes} minutes.")
    title = lobby.HANDS_FREE if app.state.hands_free else "Pick a game"
    target, bell_ms = yield from choose(app, title, lengths, note=note)
    if not target:
        target = yield from pick_number(app, "Bands to win", quick, classic, _SUGGESTED_TARGET)
    return rules.Scurry(seats, target, bell_ms, app.state.juniors)
