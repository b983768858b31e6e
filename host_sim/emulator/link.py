"""The Node.js process that emulates the chip, and the messages that cross its two pipes.

A message is a kind, a subject (a pin or an address), a time and some bytes. Node queues what
needs no answer, and sends its queue when it has a question. Only one side runs at a time.
"""

import contextlib
import json
import struct
import subprocess
from enum import IntEnum, auto

from host_sim.emulator.toolchain import NODE_DIR, find_node, find_rp2040js
from host_sim.errors import HallboardError

_HEADER = struct.Struct("<HHId")


class Kind(IntEnum):
    # To Node.
    ANSWER = auto()
    POWER_ON = auto()
    RUN = auto()
    # From Node, needing no answer.
    CODE_READ = auto()
    ERASED = auto()
    I2C_WRITE = auto()
    PIN = auto()
    PIXELS = auto()
    RESET = auto()
    SAMPLED = auto()
    SERIAL = auto()
    TONE = auto()
    # Questions from Node.
    I2C_PROBE = auto()
    I2C_READ = auto()
    I2C_CLOCK = auto()
    INPUTS = auto()
    MAILBOX = auto()
    SERIAL_WANTED = auto()
    SWEEPS = auto()
    WAITING = auto()  # for POWER_ON or RUN


class Link:
    def __init__(self, setup: dict[str, object]) -> None:
        setup = setup | {"kinds": {kind.name: kind for kind in Kind}}
        script = str(NODE_DIR / "main.js")
        command = [find_node(), script, find_rp2040js().as_uri(), json.dumps(setup)]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdin
        assert self._process.stdout
        self._to_node, self._from_node = self._process.stdin, self._process.stdout

    def send(self, kind: Kind, data: bytes = b"", time_us: int = 0) -> None:
        with contextlib.suppress(OSError):  # the next `receive` reports a Node that has gone
            self._to_node.write(_HEADER.pack(kind, 0, len(data), time_us) + data)
            self._to_node.flush()

    def receive(self) -> tuple[int, int, int, bytes]:
        """The kind, subject, time in microseconds and data."""
        header = self._from_node.read(_HEADER.size)
        if len(header) < _HEADER.size:
            raise HallboardError(f"the emulator stopped with status {self._process.wait()}")
        kind, subject, length, time_us = _HEADER.unpack(header)
        return kind, subject, int(time_us), self._from_node.read(length)

    def close(self) -> None:
        """Node exits when its input ends."""
        self._process.communicate()
