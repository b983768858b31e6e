"""The live roll: the wait, the die on the ring, and what the arena sees meanwhile."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff
from micropython import const

from hallboard.devices.buttons import BACK
from hallboard.rules.call import SLAM_FACES
from hallboard.ui import palette, prompts
from hallboard.ui.console import SKIP_CHORES
from hallboard.ui.layout import big, centred, page
from hallboard.ui.palette import SEAT_LEDS, light_face, light_seat
from hallboard.ui.widgets import Back
from hallboard.wiring import SEATS
from hallboard.zones import LOST

if False:  # for mypy
    from hallboard.games.scurry.lanes import Lanes
    from hallboard.protocols import Flow
    from hallboard.rules.dice import Dice
    from hallboard.rules.roll import Roll
    from hallboard.ui.console import Console

_PAINTING_MS = const(60)


class Referee:
    def __init__(self, console: Console, lanes: Lanes, dice: Dice, easy_die: bool) -> None:
        self.pause_wanted = False  # BACK during a live roll waits for the call
        self._console, self._lanes, self._dice, self._easy_die = console, lanes, dice, easy_die

    def run(
        self, roll: Roll, seats: list[int], title: str, face: int | None = None, warned_ms: int = 0
    ) -> Flow[str | None]:
        """Plays the roll out. Returns the words for a sensor fault, if one ended it.

        A roll that nobody asked for has had a warning, which is the start of its wait. BACK calls
        such a roll off, as long as nothing has happened in it.
        """
        console, arena = self._console, self._lanes.arena
        console.ring.fill(0)
        console.play(palette.CLICK)
        lines = big("Ready...") + [centred(prompts.WATCH), ""]
        if self._easy_die:
            lines += ["All lit: pull or slam", "Two lights: stay put"]
        else:
            lines += ["1 or 6: pull or slam", "2 3 4 5: hold still"]
        console.show(page(title, lines, prompts.PAUSE))
        start_ms, self.pause_wanted = ticks_add(console.now_ms, -warned_ms), False
        arena.roll_begins()
        yield
        reveal = self._reveal(roll, start_ms, face)
        wish, fault = next(reveal), None
        with console.live_play:
            while not (roll.over or fault):
                if console.pressed == BACK:
                    if warned_ms and not (roll.call.face or roll.call.results):
                        raise Back
                    self.pause_wanted = True
                yield wish
                now_ms = ticks_diff(console.now_ms, start_ms)
                if arena.scan(console.now_ms):
                    self._lanes.moves += 1
                    fault = arena.new_fault() or self._report(roll, seats, now_ms)
                roll.tick(now_ms)
                if not (roll.over or fault):
                    wish = next(reveal)
        self.pause_wanted |= console.pressed == BACK
        console.ring.fill(0)
        return fault

    def _reveal(self, roll: Roll, start_ms: int, face: int | None) -> Flow[None]:
        """In small steps with the arena read between them, and as many for one face as another."""
        console = self._console
        wait_ms = self._dice.wait_ms()
        yield
        while ticks_diff(console.now_ms, start_ms) < wait_ms - _PAINTING_MS:
            yield
        roll.check_before_reveal()
        yield
        face = face or self._dice.roll("action")
        console.ring.draft()
        for seat in range(1, SEATS + 1):
            yield SKIP_CHORES
            if not self._easy_die:
                light_face(console.ring, seat, face)
            elif face in SLAM_FACES:
                light_seat(console.ring, seat, palette.GO)
            else:
                for place in (4, 5):
                    console.ring.set((seat - 1) * SEAT_LEDS + place, palette.STAY)
        yield SKIP_CHORES
        while ticks_diff(console.now_ms, start_ms) < wait_ms:
            yield
        roll.check_before_reveal()
        yield SKIP_CHORES
        console.ring.show_draft(console.now_ms)
        roll.reveal(face, ticks_diff(console.exact_ms(), start_ms))
        yield SKIP_CHORES
        console.play(palette.GO_TONE)
        console.emit("roll", face)
        yield SKIP_CHORES
        while True:
            yield

    def _report(self, roll: Roll, seats: list[int], now_ms: int) -> str | None:
        arena = self._lanes.arena
        for seat in seats:
            zone = arena.zones[seat - 1]
            if zone == LOST and seat not in roll.call.results:
                return arena.why_lost(seat - 1)
            roll.piece_moved(seat, zone, now_ms)
        roll.lid_moved(arena.lid_down, now_ms)
        return None
