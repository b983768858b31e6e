"""Which build to run: the drive's choice, unless that could harm the board that it is on."""

from __future__ import annotations

from hallboard.boards import HALL, Build, choice
from hallboard.devices.pins import has_pull_up
from hallboard.wiring import BANK_PINS


def choose_build() -> tuple[Build, str | None]:
    """Also returns what is wrong with the drive's choice."""
    name, build, problem = choice.chosen_build(choice.read_file())
    if build.readers == HALL and not any(has_pull_up(pin) for pin in BANK_PINS):
        build = choice.describe("mini")  # any other would drive a mini's pins into its reeds
        problem = f"it says {name}, but I find no sensor banks. Is this a mini or starter?"
    return build, problem and f"{choice.FILE_NAME}: {problem}"
