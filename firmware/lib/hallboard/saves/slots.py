"""Where each kind of save lies on the chip, and the envelope that they share."""

from __future__ import annotations

import struct
from binascii import crc32

VERSION = 3

# Each kind's slots: their addresses, and the bytes in one. They are written in turn.
ZEROS = (0, 288), 288  # later versions must keep these, or this one cannot tell to leave them be
BOOK = (576, 3296), 800  # far apart, so that no slot of versions 1 and 2 lies under both
GAME = range(1376, 3296, 160), 160  # many, as it is saved at every roll

MAGIC = b"HB"
HEADER = "<2sBIH"  # magic, version, sequence number, length of the payload
HEADER_BYTES = struct.calcsize(HEADER)
SEQUENCES = 1 << 32
CRC_BYTES = 4
ENVELOPE_BYTES = HEADER_BYTES + CRC_BYTES


def seal(sequence: int, payload: bytes, version: int = VERSION) -> bytes:
    body = struct.pack(HEADER, MAGIC, version, sequence, len(payload)) + payload
    return body + struct.pack("<I", crc32(body))
