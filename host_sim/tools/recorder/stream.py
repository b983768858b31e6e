"""What a recording board sends: lines of text, with records of high bytes between them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from hallboard.loop.recorder import BANK, LOST, PASS
from hallboard.wiring import CHANNELS
from host_sim.simulator.circuit.serial import Event, event_in

_PIECES = re.compile(rb"(?P<records>[\x80-\xff]+)|(?P<line>[^\n]*\n)")
_RECORD = re.compile(
    b"%c[\x80-\xbf]{%d}|[%c%c-%c][\x80-\xbf]{3}" % (BANK, 3 + 2 * CHANNELS, PASS, BANK + 1, LOST)
)
_LONGEST_RECORD = 4 + 2 * CHANNELS
_LONGEST_LINE = 1 << 16


class Record(NamedTuple):
    kind: int
    value: int
    data: bytes  # as it was sent

    @property
    def readings(self) -> list[int]:
        """Those of a bank, stretched from 12 bits to 16 as `AnalogIn` does. 1 is a switch."""
        words = np.frombuffer(self.data, "<u2", offset=4)
        samples = words & 0x3F | words >> 2 & 0xFC0
        return np.where(samples > 1, samples << 4 | samples >> 8, samples).tolist()


class Line(NamedTuple):
    event: Event | None
    data: bytes


class Splitter:
    """A line can come in the middle of a record, but a record never in the middle of a line."""

    def __init__(self) -> None:
        self._line = self._record = b""  # the beginning of each

    def split(self, chunk: bytes) -> Iterator[Record | Line]:
        data, position = self._line + chunk, 0
        while piece := _PIECES.match(data, position):
            position = piece.end()
            if line := piece["line"]:
                yield Line(event_in(line.decode(errors="replace")), line)
            else:
                yield from self._records(self._record + piece["records"])
        self._line = data[position:][-_LONGEST_LINE:]

    def _records(self, data: bytes) -> Iterator[Record]:
        end = 0
        for found in _RECORD.finditer(data):
            record, end = found[0], found.end()
            value = (record[1] & 0x3F) << 12 | (record[3] & 0x3F) << 6 | record[2] & 0x3F
            yield Record(record[0], value, record)
        self._record = data[end:][-_LONGEST_RECORD:]


def split(chunks: Iterable[bytes]) -> Iterator[Record | Line]:
    splitter = Splitter()
    for chunk in chunks:
        yield from splitter.split(chunk)
