"""Puts the board together. This is unloaded once the main loop runs."""

from __future__ import annotations

import supervisor

from hallboard import boards, wiring
from hallboard.devices import restarts
from hallboard.devices.leds import Leds

if False:  # for mypy
    from hallboard.devices.panel import Panel
    from hallboard.loop.app import App
    from hallboard.protocols import Flow

_FIRST_LIGHT = 0x040404


def open_panel() -> tuple[boards.Build, Panel, str | None]:
    """Also returns what is wrong with the drive's choice of build."""
    from hallboard.boards.choice import read_build

    build, drive_problem = read_build()
    ring = Leds(build.pins["ring_leds"], wiring.RING_LEDS, wiring.RING_LEDS_BUDGET_MA)
    squares = Leds(build.pins["square_leds"], wiring.SQUARES, wiring.SQUARE_LEDS_BUDGET_MA)
    first_lit = ring if build.has(boards.ARENA) else squares
    first_lit.fill(_FIRST_LIGHT)
    first_lit.service(0)

    # Importing is compiling, which takes seconds, so it comes after the first light.
    from hallboard.devices.panel import Panel

    return build, Panel(build.pins, squares, ring), drive_problem


def assemble(build: boards.Build, panel: Panel, drive_problem: str | None) -> tuple[App, Flow]:
    restarted = restarts.count_at_start()
    if restarted >= restarts.RESTARTS_MAX:
        from hallboard.loop.recovery import wait_for_a_person

        wait_for_a_person(panel)
    restarts.arm_watchdog()
    if panel.is_test_board:
        from hallboard import test_board

        test_board.run(panel)  # for ever

    from hallboard.devices.eeprom import Eeprom
    from hallboard.games import GAMES, game_events
    from hallboard.loop.app import App
    from hallboard.loop.loader import discard, unload
    from hallboard.saves.memory import Memory

    panel.events.fields.update(game_events())
    memory = Memory(Eeprom(panel.bus, build.save_chip))
    if "saves" in build.without:
        memory.store.problem = None
    readers = __import__(f"hallboard.readers.{build.readers}.sensors", None, None, ("Sensors",))
    sensors = readers.Sensors(build, memory.store)
    discard("boards.changes", "boards.choice", "loop.recovery")
    for game in GAMES:
        discard(game.package + ".events", game.package)
    discard("saves.finding", "saves.reading")
    unload("start.assembly")
    from hallboard.loop.stages import stages

    for name in ("menus", "ui.widgets"):  # whatever is loaded by now stays so
        __import__("hallboard." + name)
    app = App(build, panel, memory, sensors)
    _drop_start_up_code(app)
    from hallboard.devices.calendar import today

    today(build, panel)  # so that a missing clock is named at the start
    discard("devices.bitmaps", "devices.calendar")
    unload("devices.panel", "event_fields", "boards.full")
    __import__("hallboard.menus.home")  # so that the first screen is not "One moment..."
    flow = stages(app, restarted > 0, drive_problem)
    if supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD:  # a host asked
        from hallboard.start.recording import record

        flow = record(app, flow)
        unload("start.recording")
    return app, flow


def _drop_start_up_code(app: App) -> None:
    """There is one of each of these parts for good. The code that made them is 4 KB (emulated)."""
    from hallboard import games
    from hallboard.devices import pins
    from hallboard.loop import heap

    del boards.describe, games.game_events, heap.claim_heap
    del pins.onboard, restarts.count_at_start
    panel, memory, sensors = app.panel, app.memory, app.sensors
    parts: tuple[object, ...]
    parts = (app, app.dimmer, memory, memory.store, memory.state, sensors, sensors.scanner)
    parts += (panel, panel.buttons, panel.display, panel.events, panel.piezo, panel.ring)
    parts += (panel.ring._pixels, games.GAMES[0], memory.store.state)
    parts += (app.build, app.collector, app.health, app.live_play, app.tap_guard, panel.bus)
    for part in parts:
        # `del` would leave the code where the collector sees it.
        type(part).__init__ = None  # type: ignore[method-assign, assignment]
