"""The self-test's check that LEDs cut from a strip have been joined up in the right order."""

from __future__ import annotations

from micropython import const

from hallboard.boards import ARENA, GRID
from hallboard.ui import palette
from hallboard.ui.layout import wrap
from hallboard.ui.palette import SEAT_LEDS
from hallboard.ui.widgets import menu
from hallboard.wiring import RING_LEDS, SEATS, SQUARES

if False:  # for mypy
    from hallboard.boards import Build
    from hallboard.devices.leds import Leds
    from hallboard.protocols import Finding, Flow
    from hallboard.ui.console import Console

_ROUND_MS = const(6000)  # slow enough that nothing flashes at more than 3 Hz


def check_led_order(console: Console, build: Build) -> Flow[list[Finding]]:
    findings = []
    text = "Does one light run from square 1 to 16, as you read?"
    if build.has(GRID) and not (yield from _runs_in_order(console, console.squares, SQUARES, text)):
        findings += yield from _find_stray(console, console.squares, "Square", SQUARES, 1)
    text = "Does one light run clockwise, from lane 1 to lane 6?"
    if build.has(ARENA) and not (yield from _runs_in_order(console, console.ring, RING_LEDS, text)):
        findings += yield from _find_stray(console, console.ring, "Lane", SEATS, SEAT_LEDS)
    return findings


def _runs_in_order(console: Console, leds: Leds, count: int, text: str) -> Flow[bool]:
    question = menu(console, "LED order", ("Yes", "No"), note=wrap(text) + [""])
    shown = None
    try:
        while True:
            next(question)
            led = console.now_ms % _ROUND_MS * count // _ROUND_MS
            if led != shown:
                shown = led
                leds.fill(0)
                leds.set(led, palette.ATTEND)
            yield
    except StopIteration as answer:
        leds.fill(0)
        return not answer.value


def _find_stray(
    console: Console, leds: Leds, kind: str, count: int, each: int
) -> Flow[list[Finding]]:
    """Lights each place in turn. A lane's first LED shows which way round its run is."""
    for place in range(count):
        name = f"{kind} {place + 1}"
        leds.set(place * each, palette.ATTEND)
        text = "Is this square lit?" if each == 1 else "Seen from its seat, is its right end lit?"
        is_wrong = yield from menu(console, name, ("Yes", "No"), note=wrap(text) + [""])
        leds.fill(0)
        if is_wrong:
            return [("led", name + " LED out of order")]
    return []
