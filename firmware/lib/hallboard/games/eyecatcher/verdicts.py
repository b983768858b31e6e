"""Each of a turn's marks as a light, a tone and words. They never say where a tile belongs."""

from __future__ import annotations

from hallboard.rules.turn import RIGHT, TOO_SOON, WAIT, WRONG
from hallboard.ui import palette
from hallboard.ui.layout import wrap

if False:  # for mypy
    from hallboard.ui.console import Console

RESEAT = "reseat"
AGAIN = "again"

# Colour, whether it blinks, tune, and two lines for the display.
_LOOKS = {
    RIGHT: (palette.RIGHT, False, palette.RISE, "right!", ""),
    WRONG: (palette.WRONG, True, palette.BUZZ, "wrong", "Find its own square"),
    WAIT: (palette.WAIT, False, palette.HOLD, "wait", "No guessing: look!"),
    TOO_SOON: (palette.TOO_SOON, True, palette.HOLD, "too soon", "Finish the last tile"),
    AGAIN: (palette.TOO_SOON, True, (), "lift it", "and put it back"),
    RESEAT: (palette.ATTEND, True, palette.HOLD, "unread", ""),
}


def light(console: Console, square: int, mark: str | None) -> None:
    if mark:
        console.squares.set(square - 1, _LOOKS[mark][0], _LOOKS[mark][1])
    else:
        console.squares.set(square - 1, 0)


def announce(console: Console, square: int, mark: str) -> None:
    """Sends the light at once, ahead of everything else that a verdict causes."""
    light(console, square, mark)
    console.play(_LOOKS[mark][2])
    console.squares.service(console.now_ms)


def words(square: int, mark: str, more: str = "") -> list[str]:
    """Three lines at most. `more` is what only the minute can know."""
    lines = [f"Square {square}: {_LOOKS[mark][3]}", _LOOKS[mark][4]]
    return [line for line in lines + (wrap(more) if more else []) if line]
