"""Who is playing: everyone whose piece is in."""

from __future__ import annotations

from hallboard.games.scurry.lanes import Lanes
from hallboard.ui import lobby, palette
from hallboard.ui.layout import big, page
from hallboard.ui.ring import paint_seat
from hallboard.ui.widgets import go_pressed
from hallboard.wiring import SEATS
from hallboard.zones import INNER

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import Arena, Flow


def until_joined(app: App, arena: Arena) -> Flow:
    """Returns the seats that have a piece in, numbered from 1."""
    app.ring.fill(0)
    seats: list[int] = []
    for changed in Lanes(app, arena).glances():
        if changed:
            seats = [n + 1 for n in range(SEATS) if arena.zones[n] == INNER]
            for seat in range(1, SEATS + 1):
                paint_seat(app.ring, seat, "wwwwwwwwww" if seat in seats else "....ww....")
            places = "".join([str(n) if n in seats else "-" for n in range(1, SEATS + 1)])
            lines = ["Put your piece in", "your lane to join.", ""] + big(places)
            prompt = (lobby.JOIN, lobby.ALONE, lobby.JOINED)[min(len(seats), 2)]
            app.show(page("Scurry", lines, prompt))
        yield
        if go_pressed(app) and seats:
            break
    app.play(palette.CLICK)
    return seats
