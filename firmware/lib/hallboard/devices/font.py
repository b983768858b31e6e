"""Draws text in the display's letters."""

from __future__ import annotations

from struct import pack_into, unpack

from hallboard.devices.bitmaps import BITMAPS

WIDTH = 6
FIRST_CODE = 32
COLUMNS = 21
BIG_COLUMNS = 10
CELLS = COLUMNS // 3  # compared at a time
_ROW_FORMAT = f"{COLUMNS * WIDTH}s"

# These are drawn as symbols.
MARKER = ">"
STAR = "*"
NO_STAR = "^"
RULE = "~"
CLIPPED = "|"

# A row that starts with one of these is that half of a line of double-size text.
BIG_TOP = "\x01"
BIG_BOTTOM = "\x02"

# A letter as two small integers is drawn in one call, in half the time of six bytes (emulated).
_LETTER_FORMAT = "<HI"
_WORDS = unpack("<" + "HI" * (len(BITMAPS) // WIDTH), BITMAPS)
del BITMAPS  # so that one copy stays on the heap
DOUBLED = b"\x00\x03\x0c\x0f\x30\x33\x3c\x3f\xc0\xc3\xcc\xcf\xf0\xf3\xfc\xff"


def spell(row: str) -> bytes:
    """The row's character codes, clipped to fit. A double-size row keeps its first code."""
    room = BIG_COLUMNS + 1 if row[:1] in (BIG_TOP, BIG_BOTTOM) else COLUMNS
    return (row if len(row) <= room else row[: room - 1] + CLIPPED).encode()


def is_big(codes: bytes) -> bool:
    return len(codes) > 0 and codes[0] < FIRST_CODE


def cells_of(codes: bytes, first_cell: int) -> bytes:
    """Whatever decides how those seven cells look. It is empty if they are blank."""
    if is_big(codes):
        reach = len(codes) - 1  # either side of the middle, in cells
        return codes if first_cell - reach < BIG_COLUMNS < first_cell + CELLS + reach else b""
    return codes[first_cell : first_cell + CELLS].rstrip()


def draw(pixels: bytearray, x: int, codes: bytes, first_cell: int, end_cell: int) -> None:
    """Draws some of a row's 21 cells. It allocates nothing, as garbage delays verdicts."""
    pack_into(_ROW_FORMAT, pixels, x, b"")
    if is_big(codes):
        _draw_big(pixels, x, codes, first_cell, end_cell)
        return
    words = _WORDS
    for cell in range(first_cell, min(end_cell, len(codes))):
        at = 2 * (codes[cell] - FIRST_CODE)
        if at:
            pack_into(_LETTER_FORMAT, pixels, x, words[at], words[at + 1])
        x += WIDTH


def _draw_big(pixels: bytearray, x: int, codes: bytes, first_cell: int, end_cell: int) -> None:
    shift = 0 if codes[0] == ord(BIG_TOP) else 4
    length = len(codes) - 1
    first_half = first_cell - (BIG_COLUMNS - length)  # centred, and a letter takes two cells
    for half in range(max(first_half, 0), min(first_half + end_cell - first_cell, 2 * length)):
        at = 2 * (codes[1 + half // 2] - FIRST_CODE)
        columns = _WORDS[at + 1] >> 8 if half % 2 else _WORDS[at] | (_WORDS[at + 1] & 255) << 16
        left = x + (half - first_half) * WIDTH
        for to in range(left, left + WIDTH, 2):
            pixels[to] = pixels[to + 1] = DOUBLED[columns >> shift & 15]
            columns >>= 8
