"""A recording as the firmware's `Inputs`.

Where the firmware asks for more than was recorded, a reading is repeated and a die is rolled.
"""

import random
from collections import defaultdict, deque
from typing import Any, NamedTuple

from hallboard.loop import recorder
from hallboard.protocols import BankReader
from hallboard.rules.dice import FACES, Dice
from hallboard.wiring import BUTTON_NAMES, CHANNELS
from host_sim.physics.clock import US_PER_MS, Clock
from host_sim.tools.recorder.recording import Boot, Pass

DICE_SLACK_MS = 1000  # changed firmware may roll a die this much earlier or later


class _Draw(NamedTuple):
    time_ms: int
    pass_before_ms: int
    value: int


class ReplayedDice(Dice):
    def __init__(self) -> None:
        self._chance = random.Random(0)
        self._coming: defaultdict[int, deque[_Draw]] = defaultdict(deque)  # by kind
        self._foreseen_ms = self._now_ms = self._pass_before_ms = 0

    def foresee(self, recorded: Pass) -> None:
        for kind in (recorder.DRAW, recorder.FACE):
            for value in recorded.values(kind):
                self._coming[kind].append(_Draw(recorded.time_ms, self._foreseen_ms, value))
        self._foreseen_ms = recorded.time_ms

    def start_pass(self, time_ms: int) -> None:
        self._pass_before_ms, self._now_ms = self._now_ms, time_ms
        for coming in self._coming.values():
            while coming and coming[0].time_ms < time_ms - DICE_SLACK_MS:
                coming.popleft()

    def roll(self, die: str) -> Any:
        faces = FACES[die]
        return faces[self._take(recorder.FACE, len(faces))]

    def below(self, limit: int) -> int:
        return self._take(recorder.DRAW, limit)

    def wait_ms(self) -> int:
        """The players answered the die when they saw it, so it shows then, early start or late."""
        draws = self._coming[recorder.DRAW]
        if not draws:
            return super().wait_ms()
        first, wait_ms = draws[0], super().wait_ms()
        while draws and draws[0].time_ms == first.time_ms:  # a roll may have drawn more then
            draws.popleft()
        return wait_ms + first.pass_before_ms - self._pass_before_ms

    def _take(self, kind: int, limit: int) -> int:
        coming = self._coming[kind]
        return coming.popleft().value % limit if coming else self._chance.randrange(limit)


class ReplayedInputs:
    def __init__(self, boot: Boot, clock: Clock) -> None:
        self.dice = ReplayedDice()
        self._boot, self._clock = boot, clock
        self._banks = dict(boot.first_readings)
        self._unread: defaultdict[int, deque[list[int]]] = defaultdict(deque)  # by bank
        self._presses: deque[int] = deque()
        self._later_ms: deque[int] = deque()  # the times that were asked for within this pass
        self._was_sending = False
        self._held = [False] * len(BUTTON_NAMES)

    def load(self, recorded: Pass) -> None:
        self._clock.now_us = recorded.time_ms * US_PER_MS
        self._time_ms = recorded.time_ms
        self.dice.start_pass(recorded.time_ms)
        ticks = recorded.values(recorder.TICK)
        self._later_ms = deque(recorded.later_ms(self._boot, tick) for tick in ticks)
        for bank, unread in self._unread.items():
            if unread:
                self._banks[bank] = unread[-1]
                unread.clear()
        self._was_sending = bool(recorded.values(recorder.SENT))
        self._presses += [record.value for record in recorded.presses]
        for record in recorded.records:
            if record.kind == recorder.BANK:
                self._unread[record.value].append(record.readings)
            elif record.kind == recorder.HELD:
                self._held[record.value // 2] = bool(record.value % 2)

    def press(self, *buttons: str) -> None:
        self._presses += map(BUTTON_NAMES.index, buttons)

    def start_pass(self) -> int:
        return self._boot.ticks_ms(self._time_ms)

    def exact_ms(self) -> int:
        if self._later_ms:
            self._time_ms = self._later_ms.popleft()
            self._clock.now_us = self._time_ms * US_PER_MS
        return self._boot.ticks_ms(self._time_ms)

    def poll(self) -> str | None:
        return BUTTON_NAMES[self._presses.popleft()] if self._presses else None

    def is_held(self, button: str) -> bool:
        return self._held[BUTTON_NAMES.index(button)]

    def send_event(self) -> bool:
        return self._was_sending

    def reader_of(self, scanner: BankReader) -> BankReader:
        self.raw = scanner.raw
        return self

    def read_bank(self, bank: int) -> None:
        if self._unread[bank]:
            self._banks[bank] = self._unread[bank].popleft()
        if bank in self._banks:
            self.raw[bank * CHANNELS : (bank + 1) * CHANNELS] = self._banks[bank]
