"""What players see, hear and press. Every screen is given this.

A screen is a generator: each `yield` lets the main loop go round once. Nothing else ever waits.
"""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff
from micropython import const

from hallboard.devices.buttons import BACK, GO, RIGHT
from hallboard.ui import prompts
from hallboard.ui.layout import right_aligned

if False:  # for mypy
    from collections.abc import Callable

    from hallboard.devices.heap import Collector
    from hallboard.devices.panel import Panel

# After its turn the loop does one chore, unless the screen yields one of these.
SKIP_CHORES = "skip chores"  # a tile is landing, or this pass was a long one
NOBODY_WAITS = "nobody waits"  # a clock is running, but a 20 ms stop would delay no call just now
MAKE_ROOM = "make room"  # code is about to be loaded
LONG_STEP = "long step"  # the screen's next turn may outlast a tap of BACK
_AFTER_SKIP_MS = const(500)
_BEFORE_DECIDING_MS = const(800)


class LivePlay:
    """`with console.live_play:` marks a running clock. Slow work comes in small steps, or waits."""

    def __init__(self, collector: Collector) -> None:
        self.is_on = False
        self._collector = collector

    def __enter__(self) -> None:
        self._collector.collect()
        self.is_on = True

    def __exit__(self, _type: object, _error: object, _traceback: object) -> None:
        self.is_on = False


class Console:
    def __init__(self, panel: Panel, collector: Collector, exact_ms: Callable[[], int]) -> None:
        self.squares, self.ring = panel.squares, panel.ring
        self.emit = panel.events.emit
        self.live_play = LivePlay(collector)
        self.now_ms = 0  # the tick at which this pass began
        self.exact_ms = exact_ms  # gives the tick at this instant
        self.pressed: str | None = None  # for this pass only
        self.wants_back = False  # from a press of BACK until a screen acts on it
        self.rows = panel.display.rows  # what was last shown
        self.idle = False  # untouched for minutes, so a screen should let the sensors rest
        self.muted = self.go_is_stuck = False
        self._display, self._piezo, self._collector = panel.display, panel.piezo, collector
        self._tap_guard = TapGuard()

    def start_pass(self, now_ms: int, pressed: str | None) -> None:
        self.now_ms, self.pressed = now_ms, pressed
        if pressed:
            self.pressed = GO if pressed == RIGHT and self.go_is_stuck else pressed
            self.wants_back |= pressed == BACK
        if self._tap_guard.wait_ms:
            tapped = self.pressed == GO
            if tapped:
                self.pressed = None
            if self._tap_guard.is_over(tapped, bool(self.pressed), now_ms):
                self.show(self.rows)

    def show(self, rows: list[str]) -> None:
        """The last row is the prompt. It goes to the right, near GO and apart from the text."""
        self._collector.screens_drawn += 1
        self.rows, prompt = rows, rows[-1]
        self._tap_guard.note_screen(prompt, self.pressed == GO, self.now_ms)
        if self._tap_guard.wait_ms and prompt in prompts.OFFERING_GO:
            prompt = ""
        elif self.go_is_stuck and prompt in prompts.OFFERING_GO:
            prompt = prompts.GO_STUCK
        rows = rows[:-1] + [right_aligned(prompt)]
        if self._display.show(rows) and not self._display.present:
            self.emit("screen", rows)

    def play(self, tune: tuple[int, ...]) -> None:
        self._piezo.play(() if self.muted else tune, self.exact_ms())

    def clear_lights(self) -> None:
        self.squares.fill(0)
        self.ring.fill(0)

    def expect_lull(self) -> None:
        """No tile or press is likely for a moment, which makes it a good time for slow upkeep."""
        self._collector.collect_soon()

    @property
    def sounding(self) -> bool:
        return bool(self._piezo.tune)

    @property
    def drawing(self) -> bool:
        return self._display.busy


class TapGuard:
    """Keeps a tap of GO that was meant for one screen from deciding the next.

    After a screen that invites tapping through, and on one that decides something, GO is not
    offered until it has been left alone for a moment. Any other button ends the wait.
    """

    def __init__(self) -> None:
        self.wait_ms = 0  # more than 0 while GO is held back
        self._due_ms = 0
        self._prompt = ""

    def note_screen(self, prompt: str, answered: bool, now_ms: int) -> None:
        """`answered`: GO has just been taken, so even the same prompt is a new question."""
        if prompt in prompts.DECIDING and (answered or prompt != self._prompt):
            self.wait_ms = _BEFORE_DECIDING_MS
        elif self._prompt == prompts.SKIP and prompt != prompts.SKIP:
            self.wait_ms = _AFTER_SKIP_MS
        else:
            self._prompt = prompt
            return
        self._prompt, self._due_ms = prompt, ticks_add(now_ms, self.wait_ms)

    def is_over(self, tapped: bool, other_button: bool, now_ms: int) -> bool:
        if tapped:
            self._due_ms = ticks_add(now_ms, self.wait_ms)
        elif other_button or self._prompt == prompts.SKIP or ticks_diff(now_ms, self._due_ms) >= 0:
            self.wait_ms = 0
        return not self.wait_ms
