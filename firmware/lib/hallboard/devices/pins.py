"""GPIO numbers to claimed pins."""

from __future__ import annotations

import board
import microcontroller
from digitalio import DigitalInOut, Pull

if False:  # for mypy
    from microcontroller import Pin


def gpio(number: int) -> Pin:
    return getattr(microcontroller.pin, f"GPIO{number}")


def output(pin: Pin, value: bool) -> DigitalInOut:
    io = DigitalInOut(pin)
    io.switch_to_output(value)
    return io


def onboard(name: str, number: int) -> DigitalInOut | None:
    """Drives one of the Pico's inner pins high. Another board may have other uses for it."""
    return output(gpio(number), True) if getattr(board, name, None) == gpio(number) else None


def pulled_up(pin: Pin) -> DigitalInOut:
    io = DigitalInOut(pin)
    io.switch_to_input(Pull.UP)
    return io


def has_pull_up(number: int) -> bool:
    """A circuit board's 2.2k wins against the Pico's own pull-down, of 50k or more."""
    with DigitalInOut(gpio(number)) as io:
        io.switch_to_input(Pull.DOWN)
        return bool(io.value)
