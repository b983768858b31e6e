"""What each seat's ten LEDs say, as `paint_seat` takes it. Bad news blinks, and good is steady."""

from __future__ import annotations

from hallboard.rules.call import CAUGHT, FLINCHED, FOULED
from hallboard.rules.dice import COLOURS
from hallboard.rules.settlement import PURPLE, WIPE_PURPLES
from hallboard.ui.palette import SEAT_LEDS, paint_seat

if False:  # for mypy
    from hallboard.devices.leds import Leds
    from hallboard.rules.scurry import Scurry
    from hallboard.rules.settlement import Settlement


def best_pile(bands: dict[str, int]) -> str:
    return max(COLOURS, key=lambda colour: bands[colour])


def standing(game: Scurry, seat: int) -> str:
    """The best pile from one end, and purples blinking at the other. White fills the Catcher's."""
    bands = game.bands[seat]
    colour, purples = best_pile(bands), bands[PURPLE]
    pile = colour[0] * bands[colour]
    picture = pile
    if seat == game.catcher:
        gap = "." if 0 < len(pile) < SEAT_LEDS - 1 else ""
        picture += gap + "w" * SEAT_LEDS
    picture = (picture + "." * SEAT_LEDS)[:SEAT_LEDS]
    # With one purple to go, the pile blinks too: it is about to be lost.
    first = "." * len(pile) + picture[len(pile) :] if purples == WIPE_PURPLES - 1 else picture
    # The last light is never purple, or it would run into the neighbour's pile.
    return first[: -1 - purples] + "p" * purples + first[-1] + picture


def paint_call(ring: Leds, last: Settlement, with_bands: bool) -> None:
    ring.fill(0)
    for seat in last.bands:
        paint_seat(ring, seat, _call(last, seat, with_bands))


def _call(last: Settlement, seat: int, with_bands: bool) -> str:
    """The call at both ends, and between them a band won or lost."""
    result, before = last.result(seat), last.bands_before[seat]
    if result in (FLINCHED, FOULED):
        wiped = before[PURPLE] == WIPE_PURPLES - 1
        return "pppppppppp.........." if wiped else "..p.p.p......p.p.p.."
    won = lost = ""
    for colour in COLOURS if with_bands else ():
        if last.bands[seat][colour] > before[colour]:
            won = colour[0]
        elif last.bands[seat][colour] < before[colour]:
            lost = colour[0]
    ends = "rr" if result == CAUGHT else "gg" if result else ".."
    first = ends + (won or lost or ".") + (lost or won or ".") + ends
    ends = ".." if result == CAUGHT else ends
    second = ends + (won or ".") + ("." if lost else won or ".") + ends
    return f"..{first}....{second}.."
