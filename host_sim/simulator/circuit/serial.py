"""The laptop's end of the USB serial port."""

import json
from collections.abc import Callable
from typing import Any

Event = dict[str, Any]

CTRL_C, CTRL_D = b"\x03", b"\x04"
_RECORDER_BYTES = bytes(range(0x80, 0x100))  # a recording board sends these between its lines


class SerialPort:
    def __init__(self) -> None:
        self.open = True  # False: no program on the laptop has the port
        self.unread = bytearray()  # sent by the laptop, and not yet taken by the Pico
        self.reading = True  # False: the port is open but nobody empties it
        self.events: list[Event] = []
        self.other_lines: list[str] = []  # tracebacks and CircuitPython's own messages
        self.on_event: Callable[[str], None] | None = None  # is given the line as it was sent
        self.on_bytes: Callable[[bytes], None] | None = None  # is given all that arrives
        self._partial = b""

    def send(self, data: bytes) -> None:
        """To the firmware. A Ctrl-C among the bytes interrupts it."""
        self.unread += data

    def receive(self, data: bytes) -> None:
        if self.on_bytes:
            self.on_bytes(data)
        pieces = (self._partial + data).split(b"\n")
        *lines, self._partial = [piece.lstrip(_RECORDER_BYTES) for piece in pieces]
        for line in lines:
            self._take_line(line.decode(errors="replace").rstrip("\r"))

    def power_off(self) -> None:
        self._partial = b""
        self.unread.clear()

    def _take_line(self, line: str) -> None:
        event = event_in(line)
        if not event:
            self.other_lines.append(line)
            return
        self.events.append(event)
        if self.on_event:
            self.on_event(line)


def event_in(line: str) -> Event | None:
    try:
        return json.loads(line) if line.startswith('{"event"') else None
    except ValueError:  # cut short by a crash or a closed port
        return None
