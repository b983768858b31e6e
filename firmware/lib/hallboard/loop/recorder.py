"""Tells a host all that the program learns from outside, pass by pass, so that it can be replayed.

It allocates nothing, as a collection would stop a live roll. docs/recordings.md has the format.
"""

from __future__ import annotations

from array import array
from time import sleep

from micropython import const

from hallboard.rules.dice import FACES, Dice
from hallboard.wiring import BUTTON_NAMES, CHANNELS

if False:  # for mypy
    from typing import Any, Protocol

    from hallboard.devices.events import Events
    from hallboard.loop.protocols import Inputs
    from hallboard.protocols import BankReader

    class Port(Protocol):
        connected: bool

        def write(self, words: array[int], start: int, count: int) -> int | None: ...


# A slow host loses the first four kinds before any of the others.
PASS, BANK, TICK, SENT, EPOCH, PRESS, HELD, DRAW, FACE, LOST = range(0xF5, 0xFF)

_WORDS = const(256)
_RESERVED = const(40)  # words, for the kinds that are lost last
_LAST_TRIES = const(8)
_PACKET = const(32)  # words that fill a USB packet


class Recorder:
    """Passes the board's own inputs on, and notes each, until the host closes the port."""

    def __init__(self, inputs: Inputs, events: Events, port: Port) -> None:
        self._inputs, self._tape = inputs, _Tape(events, port)
        self.dice: Dice = _RecordedDice(inputs.dice, self._tape)
        self._epoch = -1

    def start_pass(self) -> int:
        tape, now_ms = self._tape, self._inputs.start_pass()
        tape.tend()
        if now_ms >> 18 != self._epoch and tape.note(EPOCH, now_ms >> 18):
            self._epoch = now_ms >> 18
        tape.note(PASS, now_ms)
        return now_ms

    def exact_ms(self) -> int:
        now_ms = self._inputs.exact_ms()
        self._tape.note(TICK, now_ms)
        return now_ms

    def poll(self) -> str | None:
        button = self._inputs.poll()
        if button:
            self._tape.note(PRESS, BUTTON_NAMES.index(button))
        return button

    def is_held(self, button: str) -> bool:
        is_held = self._inputs.is_held(button)
        self._tape.note(HELD, 2 * BUTTON_NAMES.index(button) + is_held)
        return is_held

    def send_event(self) -> bool:
        sent = self._inputs.send_event()
        if sent:
            self._tape.note(SENT, 1)
        return sent

    def after_crash(self) -> None:
        """What led to it must arrive."""
        for _ in range(_LAST_TRIES):
            self._tape.send()
            self._inputs.send_event()
            sleep(0.005)

    def reader_of(self, scanner: BankReader) -> BankReader:
        return _RecordedScanner(scanner, self._tape)


class _RecordedScanner:
    def __init__(self, scanner: BankReader, tape: _Tape) -> None:
        self.raw, self._scanner, self._tape = scanner.raw, scanner, tape

    def read_bank(self, bank: int) -> None:
        self._scanner.read_bank(bank)
        self._tape.note_bank(bank, self.raw)


class _RecordedDice(Dice):
    def __init__(self, dice: Dice, tape: _Tape) -> None:
        self._dice, self._tape = dice, tape

    def roll(self, die: str) -> Any:
        face = self._dice.roll(die)
        self._tape.note(FACE, FACES[die].index(face))
        return face

    def below(self, limit: int) -> int:
        draw = self._dice.below(limit)
        self._tape.note(DRAW, draw)
        return draw


class _Tape:
    def __init__(self, events: Events, port: Port) -> None:
        self._events, self._port = events, port
        self._words = array("H", bytes(2 * _WORDS))
        self._count = self._sent = self._dropped = 0  # in words, bytes and readings of a bank

    def tend(self) -> None:
        """Once a pass."""
        if not self._port.connected:
            self._events.is_recording = False
        elif self._count >= _PACKET:
            self.send()

    def note(self, kind: int, value: int, more: int = 0) -> bool:
        """Keeps 18 bits of the value. Returns whether there was room, and for `more` words."""
        if self._count > _WORDS // 3:  # a long pass, whose records USB must start on now
            self.send()
            if self._count + 2 + more > (_WORDS - _RESERVED if kind < EPOCH else _WORDS):
                return False
        self._words[self._count] = 0x8000 | value >> 4 & 0x3F00 | kind
        self._words[self._count + 1] = 0x8080 | (value & 0xFC0) << 2 | value & 0x3F
        self._count += 2
        return True

    def note_bank(self, bank: int, raw: list[int]) -> None:
        if not self.note(BANK, bank, CHANNELS):
            self._dropped += 1
            return
        words, index = self._words, self._count
        for sensor in range(bank * CHANNELS, (bank + 1) * CHANNELS):
            value = raw[sensor] >> 4 or raw[sensor]  # the ADC's 12 bits, or a switch's 1
            words[index] = 0x8080 | value << 2 & 0x3F00 | value & 0x3F
            index += 1
        self._count = index

    def send(self) -> None:
        if self._events.unsent or not self._events.is_recording:  # never in mid-line
            return
        self._sent += self._port.write(self._words, self._sent, 2 * self._count - self._sent) or 0
        if self._sent == 2 * self._count:
            self._count = self._sent = 0
            if self._dropped:
                self.note(LOST, self._dropped)
                self._dropped = 0
