"""Reads a CircuitPython UF2 file, and writes one that carries the drive as well."""

import re
import struct
from pathlib import Path

from host_sim.drive import fat
from host_sim.drive.supported import BOARD_ID, HOW_TO_GET_IT, check_version
from host_sim.errors import UsageError

FLASH_ADDRESS = 0x1000_0000
FLASH_BYTES = 2 * 1024 * 1024
DRIVE_OFFSET = FLASH_BYTES - fat.VOLUME_BYTES
PAGE_BYTES = 256
SECTOR_BYTES = 4096
ERASED = b"\xff"

_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_NOT_FOR_FLASH = 0x0001
_HAS_FAMILY = 0x2000
_RP2040_FAMILY = 0xE48BFF56
_RP2350_FAMILIES = range(0xE48BFF57, 0xE48BFF5C)
# As on a drive that CircuitPython formats itself: these keep macOS from filling it.
_NO_INDEXING = dict.fromkeys((".fseventsd/no_log", ".metadata_never_index", ".Trashes"), b"")

Pages = dict[int, bytes]  # by offset into the flash


def read_circuitpython(path: Path) -> Pages:
    """The pages of a UF2 file, which must hold a CircuitPython that runs Hallboard."""
    try:
        pages = decode(path.read_bytes())
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}. {HOW_TO_GET_IT}") from error
    except ValueError as error:
        raise UsageError(f"{path} {error}. {HOW_TO_GET_IT}") from error
    program = flash_image(pages)[:DRIVE_OFFSET]
    banner = re.search(rb"Adafruit CircuitPython (\d+\.\d+[!-~]*) on ", program)
    if not banner:
        raise UsageError(f"{path} does not hold CircuitPython. {HOW_TO_GET_IT}")
    if BOARD_ID.encode() + b"\0" not in program:
        raise UsageError(f"{path} is CircuitPython for another board. {HOW_TO_GET_IT}")
    check_version(banner[1].decode(), str(path))
    return pages


def has_drive(pages: Pages) -> bool:
    return DRIVE_OFFSET in pages


def with_drive(pages: Pages, files: dict[str, bytes]) -> Pages:
    """CircuitPython's own pages, and a drive of these files in place of any that it had."""
    volume = fat.volume(files | _NO_INDEXING)
    return {offset: page for offset, page in pages.items() if offset < DRIVE_OFFSET} | {
        DRIVE_OFFSET + start: volume[start : start + PAGE_BYTES]
        for start in range(0, len(volume), PAGE_BYTES)
    }


def flash_image(pages: Pages) -> bytes:
    """A blank Pico's flash once these pages are written to it."""
    blank = ERASED * PAGE_BYTES
    return b"".join(pages.get(offset, blank) for offset in range(0, FLASH_BYTES, PAGE_BYTES))


def decode(contents: bytes) -> Pages:
    if len(contents) < _BLOCK.size or struct.unpack_from("<2I", contents) != _MAGIC[:2]:
        raise ValueError("is not a UF2 file")
    if len(contents) % _BLOCK.size:
        raise ValueError("is cut short")
    pages, expected = {}, 0
    for *start, flags, address, size, _, count, family, data, end in _BLOCK.iter_unpack(contents):
        if (*start, end) != _MAGIC:
            raise ValueError("is damaged")
        if flags & _NOT_FOR_FLASH:
            continue
        if not flags & _HAS_FAMILY or family != _RP2040_FAMILY:
            chip = "the RP2350 of a Pico 2" if family in _RP2350_FAMILIES else "another chip"
            raise ValueError(f"is for {chip}, not the RP2040")
        offset, expected = address - FLASH_ADDRESS, count
        if size != PAGE_BYTES or offset % PAGE_BYTES or not 0 <= offset < FLASH_BYTES:
            raise ValueError("does not fit a Pico's flash")
        pages[offset] = data[:PAGE_BYTES]
    if len(pages) < expected:
        raise ValueError("is cut short")
    return pages


def encode(pages: Pages) -> bytes:
    """Whole sectors only: the boot ROM erases one sector for every sixteen blocks it is given."""
    sectors = sorted({offset - offset % SECTOR_BYTES for offset in pages})
    offsets = [sector + page for sector in sectors for page in range(0, SECTOR_BYTES, PAGE_BYTES)]
    return b"".join(
        _BLOCK.pack(
            *(*_MAGIC[:2], _HAS_FAMILY, FLASH_ADDRESS + offset, PAGE_BYTES),
            *(number, len(offsets), _RP2040_FAMILY),
            *(pages.get(offset, ERASED * PAGE_BYTES), _MAGIC[2]),
        )
        for number, offset in enumerate(offsets)
    )
