"""The envelope of every save. Later formats must keep it, so that this one can leave them be."""

from __future__ import annotations

import struct
from binascii import crc32

VERSION = 2
SLOT_BYTES = 288
ZEROS_SLOTS = (0, 1)
STATE_SLOTS = tuple(range(2, 14))  # written in turn, to spread the wear

MAGIC = b"HB"
HEADER = "<2sBIH"  # magic, version, sequence number, length of the payload
HEADER_BYTES = struct.calcsize(HEADER)
CRC_BYTES = 4
PAYLOAD_MAX = SLOT_BYTES - HEADER_BYTES - CRC_BYTES


def seal(sequence: int, payload: bytes, version: int = VERSION) -> bytes:
    if len(payload) > PAYLOAD_MAX:
        raise ValueError("a save does not fit its slot")
    body = struct.pack(HEADER, MAGIC, version, sequence, len(payload)) + payload
    return body + struct.pack("<I", crc32(body))
