"""The watchdog, and a count of restarts so that a fault cannot restart the board for ever.

The count lives in the Pico's `nvm`, which is written only after a fault.
"""

import os
from time import sleep

import microcontroller
import supervisor
from micropython import const
from watchdog import WatchDogMode

RESTARTS_MAX = 3
_WATCHDOG_S = const(8)  # the chip's most
_ERASED = const(0xFF)

feed_watchdog = microcontroller.watchdog.feed


def arm_watchdog(timeout: float = _WATCHDOG_S) -> None:
    microcontroller.watchdog.timeout = timeout
    microcontroller.watchdog.mode = WatchDogMode.RESET


def disarm_watchdog() -> None:
    microcontroller.watchdog.mode = None


def count_at_start() -> int:
    """Restarts after a fault since a person last started the board. Call it once."""
    # Once the watchdog has been armed, a soft reload can give it as the reason too.
    after_a_fault = (
        microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG
        and supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
    )
    set_count(_count() + 1 if after_a_fault else 0)
    return _count()


def set_count(count: int) -> None:
    if count != _count():
        microcontroller.nvm[0] = _ERASED - min(count, RESTARTS_MAX)


def restart() -> None:
    """By the watchdog, because a software reset looks just like the start after a new UF2."""
    arm_watchdog(0.1)
    while True:
        sleep(0.01)


def is_installed() -> bool:
    """`hallboard flash` takes code.py away while it replaces the other files."""
    try:
        return bool(os.stat("/code.py"))
    except OSError:
        return False


def leave_safe_mode() -> None:
    if _count() < RESTARTS_MAX:
        restart()


def _count() -> int:
    return _ERASED - microcontroller.nvm[0]
