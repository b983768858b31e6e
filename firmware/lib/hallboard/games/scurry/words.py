"""Calls and bands as lines of text. A call gives its reason, and no more than the sensors saw."""

from __future__ import annotations

from hallboard.games.scurry.pictures import best_pile
from hallboard.rules.call import CAUGHT, ESCAPED, FLINCHED, FOULED, SLAM_FACES, SWEPT
from hallboard.rules.dice import COLOURS, LOSE, STEAL
from hallboard.rules.settlement import PURPLE, WIPE_PURPLES
from hallboard.ui.layout import LINES, big, in_pages, spread, wrap

if False:  # for mypy
    from collections.abc import Callable

    from hallboard.rules.scurry import Scurry
    from hallboard.rules.settlement import Settlement

    Name = Callable[[int], str]

# The first of these that anybody had is the call's headline.
_HEADLINES = (
    (SWEPT, "All caught"),
    (CAUGHT, "Caught!"),
    (ESCAPED, "Got away!"),
    (FLINCHED, "Purple!"),
    (FOULED, "Purple!"),
)


def call_title(last: Settlement) -> str:
    return f"It was a {last.call.face}" if last.call.face else "Before the die"


def call_pages(last: Settlement, name: Name) -> list[list[str]]:
    call, results = last.call, []
    lines: list[str] = []
    for seat in sorted(last.bands):
        result = last.result(seat)
        results.append(result)
        if result in (FLINCHED, FOULED):
            if len(lines) % LINES == LINES - 3:  # its two lines would be on different pages
                lines.append("")
            lines += _purple(last, seat, name(seat))
        elif result in (CAUGHT, ESCAPED):
            lines.append(name(seat) + (" was caught" if result == CAUGHT else " got away"))
        elif result:
            lines.append(name(seat) + " got them all")
        elif seat in call.creeping:
            lines += [name(seat) + " crept out", " Next time: a purple"]
    headlines = [words for result, words in _HEADLINES if result in results]
    if headlines and not call.face:
        headlines = ["Too soon!"]
    elif call.void or not call.face:
        headlines.append("Roll again")
        lines = lines or wrap("That roll does not count.")
    elif not lines and call.face in SLAM_FACES:
        headlines.append("No catch")
        lifted = last.catcher_before in call.reactions_ms
        lines = wrap("The lid came down, but caught nobody." if lifted else "Nobody got away.")
    elif not lines:
        headlines.append("All safe")
        lines = [f"It was a {call.face}."]
    if last.catcher != last.catcher_before:
        lines.append(name(last.catcher) + " gets the lid")
    return in_pages(big(headlines[0]) + lines)


def _purple(last: Settlement, seat: int, name: str) -> list[str]:
    face, when = last.call.face, ""
    if not face or face in SLAM_FACES:
        when = " early"
    elif seat in last.call.reactions_ms:
        when = f" on a {face}"
    purples = last.bands_before[seat][PURPLE] + 1
    remark = " now"
    if purples == WIPE_PURPLES:
        remark = ": lose one" if seat in last.juniors else ": lose all!"
    elif purples == WIPE_PURPLES - 1:
        remark = ". Careful!"
    deed = " slammed" if seat == last.catcher_before else " moved" + when
    return [name + deed, f" {purples} purple{'s' if purples > 1 else ''}{remark}"]


def change_pages(last: Settlement, name: Name) -> list[list[str]]:
    """What the call has done so far to each player's coloured bands."""
    tokens = {seat: face for kind, seat, face in last.news if kind == "token"}
    lines, headline = [], ""
    for seat in sorted(last.bands):
        if tokens.get(seat) in (LOSE, STEAL):
            lines.append(name(seat) + (" rolled Lose" if tokens[seat] == LOSE else " rolled Steal"))
        before = last.bands_before[seat]
        if before[PURPLE] > last.bands[seat][PURPLE] and seat not in last.juniors:
            lines.append(name(seat) + " lost it all")
            headline = "All gone!"
            continue
        for colour in COLOURS:
            gain = last.bands[seat][colour] - before[colour]
            if gain:
                lines += [f"{name(seat)} {'won' if gain > 0 else 'lost'} {colour}"] * abs(gain)
                headline = "Bands" if headline else "%+d %s" % (gain, colour)
    return headed("Choose!" if last.question else headline or "No band", lines)


def pile_pages(game: Scurry, name: Name) -> list[list[str]]:
    lines = []
    for seat in game.seats:
        bands = game.bands[seat]
        colour = best_pile(bands)
        lines.append(spread(name(seat), f"{bands[colour]} {colour}" if bands[colour] else "none"))
    return headed(f"{game.target} to win", lines)


def headed(headline: str, lines: list[str]) -> list[list[str]]:
    """The headline gives way if that keeps everybody on one page."""
    fits_alone = LINES - 2 < len(lines) <= LINES
    return in_pages(lines if fits_alone or not lines else big(headline) + lines)
