"""The live roll: the wait, the die on the ring, and what the arena sees meanwhile."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff
from micropython import const

from hallboard.rules.call import CAUGHT, SLAM_FACES
from hallboard.ui import palette, prompts
from hallboard.ui.console import LONG_STEP, SKIP_CHORES
from hallboard.ui.layout import big, centred, page
from hallboard.ui.palette import SEAT_LEDS, light_face, light_seat
from hallboard.ui.widgets import go_pressed
from hallboard.wiring import SEATS
from hallboard.zones import INNER, LOST, OUT, OUTER

if False:  # for mypy
    from hallboard.games.scurry.lanes import Lanes
    from hallboard.protocols import Arena, Flow
    from hallboard.rules.dice import Dice
    from hallboard.rules.roll import Roll
    from hallboard.ui.console import Console

_PAINTING_MS = const(60)
_QUICK_MS = const(900)  # a piece that is out by then had no time to be caught and let go
_HELD_MS = const(250)  # a piece that waits this long in the outer zone may be under the rim
_PASSING_MS = const(60)  # one that is being pulled is through that zone by then


class Referee:
    def __init__(self, console: Console, lanes: Lanes, dice: Dice, easy_die: bool) -> None:
        self._console, self._lanes, self._dice, self._easy_die = console, lanes, dice, easy_die

    def run(
        self, roll: Roll, title: str, face: int | None = None, warned_ms: int = 0
    ) -> Flow[Evidence]:
        """Plays the roll out. Returns what was seen, in case the call is in doubt.

        BACK waits for the call. But a roll that nobody asked for has had a warning, which is the
        start of its wait, and BACK calls that off as long as nothing has happened in it.
        """
        console, arena = self._console, self._lanes.arena
        console.ring.fill(0)
        console.play(palette.CLICK)
        lines = big("Ready...") + [centred(prompts.WATCH), ""]
        if self._easy_die:
            lines += [prompts.EASY_DIE, "Two lights: stay put"]
        else:
            lines += ["1 or 6: pull or slam", "2 3 4 5: hold still"]
        if roll.waiting:
            lines[3] = "Adults: second beep!"
        console.show(page(title, lines, prompts.PAUSE))
        start_ms = ticks_add(console.now_ms, -warned_ms)
        arena.roll_begins()
        seen = Evidence(roll, arena)
        yield LONG_STEP  # live play begins with a collection
        reveal = self._reveal(roll, start_ms, face)
        wish = next(reveal)
        with console.live_play:
            while not roll.over:
                if console.wants_back and warned_ms and not (roll.call.face or roll.call.results):
                    go_pressed(console)
                yield wish
                now_ms = ticks_diff(console.now_ms, start_ms)
                if arena.scan(console.now_ms):
                    self._lanes.moves += 1
                    seen.take_changes(now_ms)
                elif arena.lid_down and (seen.lost or seen.hopped) and not seen.is_lid_sure:
                    seen.is_lid_sure = arena.is_lid_sure()
                roll.tick(now_ms)
                if not roll.over:
                    wish = next(reveal)
        console.ring.fill(0)
        seen.close(now_ms)
        return seen

    def _reveal(self, roll: Roll, start_ms: int, face: int | None) -> Flow[None]:
        """In small steps with the arena read between them, and as many for one face as another."""
        console = self._console
        wait_ms = self._dice.wait_ms()
        head_start_ms = self._dice.head_start_ms() if roll.waiting else 0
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
        roll.reveal(face, ticks_diff(console.exact_ms(), start_ms), head_start_ms)
        yield SKIP_CHORES
        console.play(palette.GO_TONE)
        if roll.waiting:
            console.emit("roll", face, roll.waiting)
            yield from self._end_head_start(roll, ticks_add(start_ms, roll.revealed_ms))
        else:
            console.emit("roll", face)
        yield SKIP_CHORES
        while True:
            yield

    def _end_head_start(self, roll: Roll, revealed_ms: int) -> Flow[None]:
        """With a beep, and by the die going dark for those who wait: on every face alike."""
        console = self._console
        console.ring.draft()
        for seat in roll.waiting:
            yield SKIP_CHORES
            light_seat(console.ring, seat, 0)
        yield SKIP_CHORES
        while ticks_diff(console.now_ms, revealed_ms) < roll.head_start_ms:
            yield
        console.ring.show_draft(console.now_ms)
        yield SKIP_CHORES
        console.play(palette.GO_TONE)
        console.emit("go")


class Evidence:
    """Passes the arena's changes on to the roll, and notes whatever is odd about them."""

    def __init__(self, roll: Roll, arena: Arena) -> None:
        self.roll, self.arena = roll, arena
        # These three are by seat.
        self.lost: dict[int, str] = {}  # what may have become of it
        self.broken: dict[int, str] = {}  # a sensor that may have misled us
        self.hopped: dict[int, str] = {}  # the zone that it left, but not by the lane's end
        self.lingered: list[int] = []  # the seats whose outer zone held something for a while
        self.held_ms: int | None = None  # when a piece had first waited too long
        self.may_have_missed_lid = not arena.feels_hover
        self.is_lid_sure = False  # or a piece that is loose on the deck may have passed for it
        self.was_still = self.is_plain = True
        self._has_stray = False  # something has come into a lane that was empty
        self._zones = dict.fromkeys(roll.scurriers, INNER)
        self.moved_ms = dict.fromkeys(roll.scurriers, 0)  # when each last changed zone

    def take_changes(self, now_ms: int) -> None:
        roll, arena = self.roll, self.arena
        for seat in roll.scurriers:
            zone = arena.zones[seat - 1]
            if zone != self._zones[seat]:
                self._note_move(seat, zone, now_ms)
                roll.piece_moved(seat, OUT if zone == LOST else zone, now_ms)
        self.may_have_missed_lid |= arena.lid_near
        self.was_still = False
        roll.lid_moved(arena.lid_down, now_ms)

    def close(self, now_ms: int) -> None:
        """A call that `is_plain` needs no second look."""
        roll, call = self.roll, self.roll.call
        if (self.arena.feels_hover and self.arena.lid_down) or roll.catcher in call.results:
            self.may_have_missed_lid = False
        for seat in roll.scurriers:
            self._note_hold(seat, now_ms)
            if seat in call.results or not self.arena.feels_hover:  # a reed has no partner
                self._note_fault(seat)
            is_late = call.face in SLAM_FACES and self.is_late(seat)
            if self.may_have_missed_lid and (is_late or self.held_ms):
                self.is_plain = False
            if self.lost or self.hopped or self.broken or self.may_have_slipped_out(seat):
                self.is_plain = False

    def may_have_slipped_out(self, seat: int) -> bool:
        """From over a stuck sensor. Only the sensors round about would see that."""
        if self._zones[seat] != INNER or self.roll.call.results.get(seat) != CAUGHT:
            return False
        return self._has_stray or bool(self.broken) or self.arena.has_stirred(seat - 1)

    def is_late(self, seat: int) -> bool:
        """Whether a lid could have held this piece unfelt."""
        roll = self.roll
        quick_ms = _QUICK_MS + (roll.head_start_ms if roll.catcher in roll.waiting else 0)
        return seat not in roll.call.results or roll.call.reactions_ms.get(seat, 0) > quick_ms

    def _note_move(self, seat: int, zone: str, now_ms: int) -> None:
        self._note_hold(seat, now_ms)
        self._has_stray |= self._zones[seat] == OUT
        if zone == OUT and (not self.arena.left_by_end(seat - 1) or self._was_under_lid(seat)):
            self.hopped[seat] = self._zones[seat]
        elif zone == LOST:
            if seat not in self.roll.call.results:
                self.lost[seat] = self.arena.why_lost(seat - 1)
            self._note_fault(seat)
        self._zones[seat], self.moved_ms[seat] = zone, now_ms

    def _was_under_lid(self, seat: int) -> bool:
        """The lid's own magnets can pass for a piece that leaves by the lane's end."""
        roll = self.roll
        landed_ms = roll.call.reactions_ms.get(roll.catcher)
        if landed_ms is None or not self.arena.lid_down:
            return False
        return self._zones[seat] == INNER or self.moved_ms[seat] > roll.revealed_ms + landed_ms

    def _note_hold(self, seat: int, now_ms: int) -> None:
        if self._zones[seat] == OUTER and now_ms >= self.moved_ms[seat] + _PASSING_MS:
            if seat not in self.roll.call.reactions_ms:
                self.lingered.append(seat)
            held_ms = self.moved_ms[seat] + _HELD_MS
            if now_ms >= held_ms:
                self.held_ms = min(held_ms, self.held_ms or held_ms)

    def _note_fault(self, seat: int) -> None:
        fault = self.arena.lane_fault(seat - 1)
        if fault:
            self.broken[seat] = fault
