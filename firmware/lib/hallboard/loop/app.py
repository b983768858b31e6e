"""The main loop, and what every screen can reach.

A screen is a generator: each `yield` lets the loop go round once. Nothing else ever waits. After
the screen has had its turn, the loop does at most one chore, so that no pass is long.
"""

from __future__ import annotations

import sys
from random import getrandbits

from adafruit_ticks import ticks_diff, ticks_ms

from hallboard.devices.buttons import GO, RIGHT
from hallboard.devices.display import THIRDS
from hallboard.devices.restarts import feed_watchdog
from hallboard.loop.dimmer import Dimmer
from hallboard.loop.health import Health
from hallboard.loop.heap import Collector
from hallboard.rules.dice import Dice
from hallboard.ui.tap_guard import TapGuard

if False:  # for mypy
    from collections.abc import Callable
    from typing import Any

    from hallboard.boards import Build
    from hallboard.devices.panel import Panel
    from hallboard.protocols import Finding, Flow
    from hallboard.saves.memory import Memory

# `yield SKIP_CHORES` asks to be run again at once: a tile is landing, or this pass was a long one.
SKIP_CHORES = "skip chores"

_PATROLS_PER_S = 8
_SETTLING_POLLS = 40  # about 10 ms


class LivePlay:
    """`with app.live_play:` marks a running clock. Slow work comes in small steps, or waits."""

    def __init__(self, collector: Collector, dimmer: Dimmer) -> None:
        self.is_on = False
        self._collector, self._dimmer = collector, dimmer

    def __enter__(self) -> None:
        self._collector.collect()
        self.is_on = True

    def __exit__(self, _type: object, _error: object, _traceback: object) -> None:
        self.is_on = False
        self._dimmer.wake()


class App:
    def __init__(self, build: Build, panel: Panel, memory: Memory, sensors: Any) -> None:
        self.build, self.panel, self.memory, self.sensors = build, panel, memory, sensors
        self.squares, self.ring = panel.squares, panel.ring
        self.emit, self.play = panel.events.emit, panel.piezo.play
        self.state = memory.state
        self.dice = Dice(getrandbits)
        self.now_ms = self._patrolled_ms = ticks_ms()
        self.pressed: str | None = None  # for this pass only
        self.rows = panel.display.rows  # what was last shown
        self.core_modules = list(sys.modules)
        self.health = Health(panel, sensors, memory.store)
        self.dimmer = Dimmer(panel, self.state)
        self.collector = Collector()
        self.live_play = LivePlay(self.collector, self.dimmer)
        self._unsaved: Callable[[], None] | None = None
        self._patrols = 0
        self.tap_guard = TapGuard()

    def run(self, flow: Flow) -> None:
        buttons, piezo, squares = self.panel.buttons, self.panel.piezo, self.squares
        display, live_play, pressed = self.panel.display, self.live_play, None
        while True:
            now_ms = self.now_ms = ticks_ms()
            self.pressed = pressed or (buttons.poll() if live_play.is_on else self._settled_press())
            if self.pressed:
                self.dimmer.wake()
                self.collector.collect_soon()  # so that the next press finds a clean heap
                if self.pressed == RIGHT and GO in self.health.stuck_buttons:
                    self.pressed = GO
            if self.tap_guard.wait_ms:
                self._hold_go_back()
            wish = next(flow)
            piezo.service(now_ms)
            pressed = None
            if display.stale and not (live_play.is_on or self.pressed):  # that pass was a slow one
                pressed = self._settled_press()
            while display.stale and not (live_play.is_on or pressed):  # someone waits to read it
                display.service(THIRDS)
                pressed = self._settled_press()  # a redraw can outlast a tap
            if not (squares.service(now_ms) or wish is SKIP_CHORES or pressed):
                self._do_one_chore(now_ms)
            feed_watchdog()

    def show(self, rows: list[str]) -> None:
        self.collector.screens_drawn += 1
        self.rows, display = rows, self.panel.display
        self.tap_guard.note_screen(rows[-1].strip(), self.pressed == GO, self.now_ms)
        if self.tap_guard.wait_ms and "GO:" in rows[-1]:
            rows = rows[:-1] + [""]
        elif GO in self.health.stuck_buttons and "GO:" in rows[-1]:
            rows = rows[:-1] + ["GO stuck: press RIGHT"]
        if display.show(rows) and not display.present:
            self.emit("screen", rows)

    def clear_lights(self) -> None:
        self.squares.fill(0)
        self.ring.fill(0)

    def save_soon(self, save: Callable[[], None] | None = None) -> None:
        """Packing a save takes some 50 ms, so it waits until the screen has been drawn."""
        self._unsaved = save or self._unsaved or self.memory.save

    def nobody_is_waiting(self) -> bool:
        """In live play: a 20 ms stop would delay no call just now. Returns whether it did a job."""
        return self.panel.events.service() or self.collector.collect_if_littered()

    @property
    def faults(self) -> list[Finding]:
        return self.health.faults

    @property
    def idle(self) -> bool:
        """Nobody has touched the board for minutes, so a screen should let the sensors rest."""
        return self.dimmer.idle

    @property
    def saving(self) -> bool:
        return bool(self._unsaved) or self.memory.store.busy

    @property
    def sounding(self) -> bool:
        return bool(self.panel.piezo.tune)

    @property
    def drawing(self) -> bool:
        return bool(self.panel.display.stale)

    def _settled_press(self) -> str | None:
        """With no clock running, a bouncing button is waited for, not left for a slow pass."""
        buttons = self.panel.buttons
        for _ in range(_SETTLING_POLLS):
            pressed = buttons.poll()
            if pressed or not buttons.stirring:
                break
        return pressed

    def _hold_go_back(self) -> None:
        tapped = self.pressed == GO
        if tapped:
            self.pressed = None
        if self.tap_guard.is_over(tapped, bool(self.pressed), self.now_ms):
            self.show(self.rows)

    def _do_one_chore(self, now_ms: int) -> None:
        panel = self.panel
        if panel.events.service() or self.ring.service(now_ms):
            return
        if self.memory.store.service(now_ms) or panel.display.service():
            return
        if self._unsaved:
            save, self._unsaved = self._unsaved, None
            save()
            return
        self.health.check_display()
        if self.live_play.is_on or (not self.sounding and self.collector.collect_if_littered()):
            return
        if ticks_diff(now_ms, self._patrolled_ms) >= 1000 // _PATROLS_PER_S:
            self._patrol(now_ms)

    def _patrol(self, now_ms: int) -> None:
        self._patrolled_ms = now_ms
        self._patrols += 1
        if not self.saving:
            self.panel.events.poll()  # has a host asked for a recording?
        self.health.blink(self._patrols // 2)
        if self.sensors.patrol():
            self.dimmer.wake()
        self.dimmer.dim_if_unused(now_ms)
        if self._patrols % _PATROLS_PER_S == 0 and self.health.check_parts():
            self.show(self.rows)
