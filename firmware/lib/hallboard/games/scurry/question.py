"""Lose and Steal: the player's choice, on the display and on the ring."""

from __future__ import annotations

from hallboard.devices.buttons import LEFT, RIGHT
from hallboard.devices.font import MARKER
from hallboard.rules.dice import LOSE
from hallboard.ui import palette, prompts
from hallboard.ui.layout import big, named_item, page
from hallboard.ui.palette import paint_seat
from hallboard.ui.widgets import go_pressed

if False:  # for mypy
    from collections.abc import Iterator

    from hallboard.games.scurry.play import Play
    from hallboard.protocols import Flow
    from hallboard.rules.settlement import Choice, Question


def ask(play: Play, question: Question, countdown: Iterator[tuple[bool, int]] | None) -> Flow[None]:
    """A countdown gives, for each pass, any tug and the seconds that remain."""
    app, choices = play.app, question.choices
    app.emit("question", question.seat, question.kind, choices, question.preselected)
    selected, seconds, shown, painted = choices.index(question.preselected), 0, None, None
    title = play.name(question.seat) + (" loses" if question.kind == LOSE else " steals")
    while True:
        step = (app.pressed == RIGHT) - (app.pressed == LEFT) if shown is not None else 0
        if countdown:
            tugged, seconds = next(countdown)
            if not seconds:
                break
            step = step or tugged
        selected = (selected + step) % len(choices)
        choice = choices[selected]
        if selected != shown:
            shown, painted = selected, None
            lines = big("1 " + choice[1] if choice else "Nothing")
            lines += [MARKER + " " + _item(play, question, choice)]
            lines += ["  " + _item(play, question, choices[(selected + 1) % len(choices)])]
            lines += [f"Choice {selected + 1} of {len(choices)}", prompts.TUG if countdown else ""]
            app.show(page(title, lines, prompts.CONFIRM))
            app.play(palette.CLICK)
        elif seconds != painted and not app.drawing:  # the words come first
            painted = seconds
            _paint(play, question, choice, seconds)
        yield
        if go_pressed(app):
            break
    app.play(palette.CLICK)
    app.emit("answer", question.seat, question.kind, choices[selected])
    yield from play.commit(play.game.answer(choices[selected], app.dice))


def _item(play: Play, question: Question, choice: Choice) -> str:
    if not choice:
        return "Don't steal"
    seat, colour = choice
    count = play.game.bands[seat][colour]
    if question.kind == LOSE:
        return f"{colour} (has {count})"
    return named_item(play.name(seat), f" {colour} ({count})")


def _paint(play: Play, question: Question, choice: Choice, seconds: int) -> None:
    """The band blinks where it would be lost, and is steady at the thief's. White counts down."""
    ring, band = play.app.ring, (choice[1][0] if choice else ".") * 4
    ring.fill(0)
    ring.tell("countdown", seconds)
    if choice:
        paint_seat(ring, choice[0], "..." + band + "." * 13)
    left, right = ("w" * seconds + "...")[:3], ("..." + "w" * seconds)[-3:]
    second = "...." if question.kind == LOSE else band
    if not seconds:  # no countdown: one light at each end still shows who is being asked
        left, right = "a..", "..a"
    paint_seat(ring, question.seat, left + band + right + left + second + right)
