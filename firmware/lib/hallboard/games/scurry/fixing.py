"""Fix last call, from the menu behind BACK."""

from __future__ import annotations

from hallboard.ui.widgets import menu

if False:  # for mypy
    from hallboard.games.scurry.play import Play
    from hallboard.protocols import Flow


def fix_last_call(play: Play) -> Flow[bool]:
    app, game, last = play.app, play.game, play.game.last
    if not last:
        return (yield from play.nothing_to_fix())
    seats = [seat for seat in game.seats if game.corrections(seat)]
    items = [f"{play.name(seat)}: {last.result(seat) or 'nothing'}" for seat in seats]
    choice = yield from menu(app, "What was wrong?", items + ["Void the roll"])
    if choice < len(seats):
        seat = seats[choice]
        results = game.corrections(seat)
        items = [result or "nothing" for result in results]
        title = play.name(seat) + " really"
        choice = yield from menu(app, title, items, results.index(last.result(seat)))
        news = game.correct(seat, results[choice], app.dice)
    else:
        news = game.void(app.dice)
    app.emit("correction")
    yield from play.commit(news)
    return True
