"""Reads one square: five fields in, a tile's number out."""

from __future__ import annotations

from hallboard.sensing import PER_MT
from hallboard.tile_code import EMPTY, TILES, UNCLEAR, poles

GAP_MAX = 9 * PER_MT // 2
MAGNET_MIN = 9 * PER_MT
MAGNET_MAX = 100 * PER_MT  # more than any tile gives, so a sensor at a rail spells nothing


def _contents_by_pattern() -> bytes:
    table = bytearray([UNCLEAR] * 3**5)
    table[3**5 // 2] = EMPTY
    for tile in range(1, TILES + 1):
        for quarter_turns in range(4):
            pattern = 0
            for pole in poles(tile, quarter_turns):
                pattern = 3 * pattern + pole + 1
            table[pattern] = tile
    return bytes(table)


_CONTENTS = _contents_by_pattern()


def read_square(
    raw: list[int], zeros: list[int], sensors: tuple[int, ...], least: int = MAGNET_MIN
) -> int:
    """The tile seated over these five sensors, or EMPTY or UNCLEAR. A magnet gives `least`."""
    pattern = 0
    for sensor in sensors:
        field = raw[sensor] - zeros[sensor]
        if -GAP_MAX <= field <= GAP_MAX:
            pattern = 3 * pattern + 1
        elif least <= field <= MAGNET_MAX:
            pattern = 3 * pattern + 2
        elif least <= -field <= MAGNET_MAX:
            pattern = 3 * pattern
        else:
            return UNCLEAR
    return _CONTENTS[pattern]
