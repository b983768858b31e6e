"""The players settle what the arena could not tell, before any band is won or lost."""

from __future__ import annotations

from micropython import const

from hallboard.games.scurry.doubts import doubt_about
from hallboard.games.scurry.fixing import result_word
from hallboard.rules.call import CAUGHT, FLINCHED
from hallboard.ui import palette, prompts
from hallboard.ui.layout import big, page, wrap
from hallboard.ui.widgets import Back, linger, menu

if False:  # for mypy
    from hallboard.games.scurry.play import Play
    from hallboard.games.scurry.referee import Evidence
    from hallboard.protocols import Flow
    from hallboard.rules.call import Call
    from hallboard.ui.console import Console

_TITLE = "I can't tell"
_OFFER_MS = const(3000)


def settle_doubts(play: Play, seen: Evidence) -> Flow[None]:
    """Changes the call to suit. BACK waits until it is complete."""
    app, call, wants_back = play.app, seen.roll.call, False
    doubts = []
    for seat in seen.roll.scurriers + [seen.roll.catcher]:
        doubt = doubt_about(seen, seat)
        if doubt:
            doubts.append((seat, doubt[0], doubt[1]))
            if not doubt[0].endswith("?"):  # it names a part
                app.emit("fault", "sensor", doubt[0])
            app.emit("doubt", *doubts[-1])
            app.play(palette.HOLD)
    while doubts:
        try:
            if seen.was_still and not seen.broken:
                doubts = []  # so that BACK declines it
                yield from _offer_a_sweep(app, call, seen.roll.scurriers)
                break
            yield from _ask(play, call, *doubts[0])
            doubts.pop(0)
        except Back:
            wants_back = True
    app.wants_back |= wants_back


def _offer_a_sweep(console: Console, call: Call, seats: list[int]) -> Flow[None]:
    """Nothing moved at all, so the room may be empty: this one does not wait for an answer."""
    lines = big("No slam?") + wrap("If the lid did land, press GO.")
    console.show(page(_TITLE, lines, prompts.PAUSE))
    if (yield from linger(console, _OFFER_MS)):
        call.results = dict.fromkeys(seats, CAUGHT)


def _ask(play: Play, call: Call, seat: int, why: str, likeliest: str | None) -> Flow[None]:
    app, results = play.app, list(call.possible(seat == play.game.catcher))
    if CAUGHT in results and likeliest != FLINCHED:
        results.remove(FLINCHED)  # that is for leaving too soon
    app.ring.fill(0)
    palette.light_seat(app.ring, seat, palette.MISSING, blink=True)
    items = [result_word(result, seat == play.game.catcher) for result in results]
    note = wrap(f"{play.name(seat)}: {why}")
    chosen = yield from menu(app, _TITLE, items, results.index(likeliest), note, prompts.CONFIRM)
    result = results[chosen]
    if result != call.results.pop(seat, None):
        call.reactions_ms.pop(seat, None)
    if result:
        call.results[seat] = result
