"""The main loop. On each pass the screen has its turn, and then at most one chore is done."""

from __future__ import annotations

from hallboard.devices.restarts import feed_watchdog
from hallboard.loop.scope import LOADING
from hallboard.ui.console import LONG_STEP, MAKE_ROOM, NOBODY_WAITS, SKIP_CHORES

if False:  # for mypy
    from hallboard.devices.heap import Collector
    from hallboard.devices.panel import Panel
    from hallboard.loop.app import App
    from hallboard.loop.patrol import Patrol
    from hallboard.loop.protocols import Inputs
    from hallboard.protocols import Flow


class MainLoop:
    def __init__(
        self, app: App, panel: Panel, inputs: Inputs, collector: Collector, patrol: Patrol
    ) -> None:
        self.app, self.patrol = app, patrol
        self._panel, self._inputs, self._collector = panel, inputs, collector
        self._early_press: str | None = None  # one that came within the last pass
        self._wish: object = None  # what the screen last yielded

    def run(self, flow: Flow[None]) -> None:
        while True:
            self.run_pass(flow)
            feed_watchdog()

    def run_pass(self, flow: Flow[None]) -> None:
        app, panel = self.app, self._panel
        pressed, self._early_press = self._early_press or self._inputs.poll(), None
        now_ms = self._inputs.start_pass()
        app.start_pass(now_ms, pressed)
        if pressed:
            self.patrol.wake()
            self._collector.collect_soon()  # so that the next press finds a clean heap
        is_long = app.rows is LOADING or self._wish is LONG_STEP
        self._wish = wish = panel.buttons.watch_during(flow) if is_long else next(flow)
        panel.piezo.service(now_ms)
        if not app.live_play.is_on:
            self._draw_at_once()
        sent_lights = panel.squares.service(now_ms)
        if wish is MAKE_ROOM:
            self._inputs.send_event()  # "One moment...", if a laptop is the display
            panel.events.give_up_backlog()
            self._collector.collect()  # or the new code would be scattered among the garbage
        elif not (sent_lights or wish is SKIP_CHORES or self._early_press):
            self._do_one_chore(now_ms, wish is NOBODY_WAITS)

    def _draw_at_once(self) -> None:
        """With no clock running, someone is waiting to read it. The buttons are read around
        each row, as a step and a redraw, or a step and a chore, can together outlast a tap."""
        display = self._panel.display
        self._early_press = self._inputs.poll()
        while display.busy and not self._early_press:
            display.update_row()
            self._early_press = self._inputs.poll()

    def _do_one_chore(self, now_ms: int, nobody_waits: bool) -> None:
        app, panel = self.app, self._panel
        if self._inputs.send_event() or (nobody_waits and self._collector.collect_if_littered()):
            return
        if panel.ring.service(now_ms) or app.memory.store.service(now_ms):
            return
        if panel.display.service() or app.memory.save_if_due():
            return
        self.patrol.health.check_display()
        if app.live_play.is_on:
            self.patrol.wake()
            panel.events.poll()
        elif app.sounding or not self._collector.collect_if_littered():
            self.patrol.step()
