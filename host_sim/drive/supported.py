"""Which board and which CircuitPython the firmware runs on."""

import re
import sys

from host_sim.errors import UsageError

BOARD_ID = "raspberry_pi_pico"
OLDEST_VERSION = (9, 2)
TRIED_VERSIONS = ("9.2.2", "10.0.3", "10.2.1")  # in the emulator
HOW_TO_GET_IT = (
    "Download CircuitPython 9.2 or 10 for the Raspberry Pi Pico, as a .uf2 file, from "
    f"https://circuitpython.org/board/{BOARD_ID}/"
)


def check_board(board_id: str, description: str, untried: bool) -> None:
    """The description is CircuitPython's, as in "Raspberry Pi Pico with rp2040"."""
    if board_id == BOARD_ID:
        return
    chip = description.rpartition(" with ")[2].lower()
    if chip.startswith("rp235"):
        reason = (
            "The firmware's timing and memory are measured on an emulated RP2040, and nothing has "
            "been checked on the RP2350 of a Pico 2"
        )
    elif chip != "rp2040":
        reason = "Hallboard needs an RP2040"
    elif "pico_w" in board_id:
        reason = "A Pico W's wireless driver takes memory that the games need"
    elif untried:
        print(f"Hallboard is untried on the {description}. Check its pins against the guide.")
        return
    else:
        raise UsageError(
            f"this is the {description}, and Hallboard is made for the original Raspberry Pi "
            "Pico. Another RP2040 board with enough pins may work: add --untried"
        )
    raise UsageError(
        f"the {description} is not supported. {reason}. Use the original Pico. {HOW_TO_GET_IT}"
    )


def check_version(version: str, holder: str) -> None:
    if _numbers(version) < OLDEST_VERSION:
        raise UsageError(f"{holder} has CircuitPython {version}, which is too old. {HOW_TO_GET_IT}")
    if _numbers(version) > _numbers(TRIED_VERSIONS[-1]):
        print(
            f"{holder} has CircuitPython {version}, and Hallboard has been run only on "
            f"{', '.join(TRIED_VERSIONS)}. If the board misbehaves, install {TRIED_VERSIONS[-1]}.",
            file=sys.stderr,
        )


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:3]))
