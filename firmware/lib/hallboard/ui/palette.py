"""Colours, patterns and tunes. Each ring colour can fill the ring within its current budget."""

from __future__ import annotations

from micropython import const

from hallboard.wiring import RING_LEDS, SEATS

if False:  # for mypy
    from hallboard.devices.leds import Leds

# Squares.
RIGHT = 0x004000
WRONG = 0xA00000
WAIT = 0x502800
TOO_SOON = 0x0000A0
ATTEND = 0x303030
HINT = 0x003030

# The ring.
CLOCK = 0x001008
URGENT = 0x800000
RIVAL = 0x400060
FAINT = 0x020202
SEAT = 0x080808
MISSING = 0x201000
GO = 0x001200
STAY = 0x5A0000  # on two LEDs, it is as much as GO on ten
# A seat's picture is written in these: the bands' colours by their initials, white, amber and dark.
LETTERS = {
    "r": 0x1C0000,
    "y": 0x100C00,
    "g": 0x001C00,
    "b": 0x00001C,
    "p": 0x180028,
    "w": SEAT,
    "a": MISSING,
    ".": 0,
}

CLICK = (1800, 12)
RISE = (1319, 50, 1976, 90)
BUZZ = (294, 260)  # no lower: the next verdict's tone has to wait for the end of a period
HOLD = (660, 40, 0, 40, 660, 40)
PIP = (880, 70)
GO_TONE = (1760, 200)
TIME_UP = (523, 160, 392, 160, 262, 320)
CLOSED = (440, 60)
FANFARE = (1047, 120, 1319, 120, 1568, 120, 2093, 360)

SEAT_LEDS = RING_LEDS // SEATS
# For each face of a die, the places in a seat that are lit: grouped as a die's pips are.
PIPS = ((4,), (3, 5), (2, 4, 6), (2, 3, 5, 6), (1, 2, 4, 6, 7), (1, 2, 3, 5, 6, 7))
# At each seat. Every face divides it, so all faces give the same light in total.
_DIE_LIGHT = const(60)


def show_spots(ring: Leds, face: int) -> None:
    ring.fill(0)
    for seat in range(1, SEATS + 1):
        light_face(ring, seat, face)


def light_face(ring: Leds, seat: int, face: int) -> None:
    white = 0x010101 * (_DIE_LIGHT // face)
    for place in PIPS[face - 1]:
        ring.set((seat - 1) * SEAT_LEDS + place, white)


def light_seat(ring: Leds, seat: int, colour: int, blink: bool = False) -> None:
    for led in range((seat - 1) * SEAT_LEDS, seat * SEAT_LEDS):
        ring.set(led, colour, blink)


def paint_seat(ring: Leds, seat: int, picture: str) -> None:
    """A picture is ten of `LETTERS`, or twenty: the two halves of a blink."""
    for place in range(SEAT_LEDS):
        first, second = LETTERS[picture[place]], LETTERS[picture[place - SEAT_LEDS]]
        ring.alternate((seat - 1) * SEAT_LEDS + place, first, second)
