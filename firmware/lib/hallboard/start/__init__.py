"""From power-on to the main loop, and what happens if that ever ends."""

from __future__ import annotations

import gc
import traceback

from micropython import const

from hallboard import boards, wiring
from hallboard.devices import heap, restarts
from hallboard.devices.leds import Leds
from hallboard.loop.scope import Scope

if False:  # for mypy
    from hallboard.devices.panel import Panel

_FIRST_LIGHT = const(0x040404)


def start() -> None:
    _stub = heap.claim_heap()
    build, drive_problem = read_build()
    panel = open_panel(build)
    try:
        restarted = restarts.count_at_start()  # first, as loading can crash too
        if restarted >= restarts.RESTARTS_MAX:
            with Scope():
                from hallboard.loop.recovery import wait_for_a_person

                wait_for_a_person(panel)
        from hallboard.start import assembly

        assembly.run(build, panel, restarted > 0, drive_problem)
    except KeyboardInterrupt:
        restarts.disarm_watchdog()  # or it would reset the board under someone at the REPL
        _report(panel, None)
    except Exception as error:
        restarts.feed_watchdog()
        _report(panel, error)
        if restarts.is_installed():  # or it would cut an update short
            restarts.restart()
        restarts.disarm_watchdog()


def read_build() -> tuple[boards.Build, str | None]:
    """Also returns what is wrong with the drive's choice of build."""
    with Scope():
        from hallboard.start.choosing import choose_build

        return choose_build()


def open_panel(build: boards.Build) -> Panel:
    """A light comes on first, as loading everything else takes most of a second."""
    ring = Leds(build.pins["ring_leds"], wiring.RING_LEDS, wiring.RING_LEDS_BUDGET_MA)
    squares = Leds(build.pins["square_leds"], wiring.SQUARES, wiring.SQUARE_LEDS_BUDGET_MA)
    first_lit = ring if build.has(boards.ARENA) else squares
    first_lit.fill(_FIRST_LIGHT)
    first_lit.service(0)

    from hallboard.devices.panel import Panel

    return Panel(build, squares, ring)


def _report(panel: Panel, error: Exception | None) -> None:
    while True:
        try:
            gc.collect()
            from hallboard.loop.recovery import report

            report(panel, error)
            return
        except KeyboardInterrupt:
            pass  # editors send Ctrl-C twice
        except Exception as problem:  # most likely there is no room to load it
            print()  # an event may be half sent
            traceback.print_exception(error or problem)
            return
