"""Fix last call, from the menu behind BACK."""

from __future__ import annotations

from hallboard.ui.layout import named_item
from hallboard.ui.widgets import menu

if False:  # for mypy
    from hallboard.games.scurry.play import Play
    from hallboard.protocols import Flow


def result_word(result: str | None, is_catcher: bool) -> str:
    return result or ("no foul" if is_catcher else "stayed in")


def fix_last_call(play: Play) -> Flow[bool]:
    app, game, last = play.app, play.game, play.game.last
    if not last:
        return (yield from play.nothing_to_fix())
    seats = [seat for seat in game.seats if game.corrections(seat)]
    items = []
    for seat in seats:
        word = result_word(last.result(seat), seat == last.catcher_before)
        items.append(named_item(play.name(seat), ": " + word))
    choice = yield from menu(app, "What was wrong?", items + ["Cancel this roll"])
    if choice < len(seats):
        seat = seats[choice]
        results = game.corrections(seat)
        items = [result_word(result, seat == last.catcher_before) for result in results]
        title = play.name(seat) + " really"
        choice = yield from menu(app, title, items, results.index(last.call.results.get(seat)))
        news = game.correct(seat, results[choice], app.dice)
    else:
        news = game.void(app.dice)
    app.emit("correction")
    yield from play.commit(news)
    return True
