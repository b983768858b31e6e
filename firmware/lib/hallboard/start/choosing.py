"""Which build to run: the drive's choice, unless that could harm the board that it is on."""

from __future__ import annotations

from digitalio import DigitalInOut, Pull

from hallboard.boards import HALL, Build, choice
from hallboard.devices.pins import gpio
from hallboard.wiring import BANK_PINS


def choose_build() -> tuple[Build, str | None]:
    """Also returns what is wrong with the drive's choice."""
    name, build, problem = choice.chosen_build(choice.read_file())
    if build.readers == HALL and not any(_is_pulled_up(pin) for pin in BANK_PINS):
        build = choice.describe("mini")  # any other would drive a mini's pins into its reeds
        problem = f"it says {name}, but I find no sensor banks. Is this a mini or starter?"
    return build, problem and f"{choice.FILE_NAME}: {problem}"


def _is_pulled_up(pin: int) -> bool:
    """The circuit boards' 2.2k wins against the Pico's own pull-down, of 50k or more."""
    with DigitalInOut(gpio(pin)) as io:
        io.switch_to_input(Pull.DOWN)
        return bool(io.value)
