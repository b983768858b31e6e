"""Patterns on the ring of LEDs. Seats are numbered from 1."""

from __future__ import annotations

from micropython import const

from hallboard.ui import palette
from hallboard.wiring import RING_LEDS, SEATS

if False:  # for mypy
    from hallboard.devices.leds import Leds

SEAT_LEDS = RING_LEDS // SEATS
# For each face of a die, the places in a seat that are lit: grouped as a die's pips are.
PIPS = ((4,), (3, 5), (2, 4, 6), (2, 3, 5, 6), (1, 2, 4, 6, 7), (1, 2, 3, 5, 6, 7))
_DIE_LIGHT = const(
    60
)  # at each seat. Every face divides it, so all faces give the same light in total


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
    """A picture is ten of `palette.LETTERS`, or twenty: the two halves of a blink."""
    colours = palette.LETTERS
    for place in range(SEAT_LEDS):
        first, second = colours[picture[place]], colours[picture[place - SEAT_LEDS]]
        ring.alternate((seat - 1) * SEAT_LEDS + place, first, second)
