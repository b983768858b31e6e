"""How strong the magnets are, from the strongest field that each sensor saw in the self-test."""

from __future__ import annotations

from micropython import const

from hallboard.sensing import PER_MT

if False:  # for mypy
    from collections.abc import Sequence

# What sound magnets give in the simulator, at the upper quartile of their sensors.
LID = 23 * PER_MT
TILES = 40 * PER_MT
PIECE = 50 * PER_MT
_SEEN = 3 * PER_MT
WEAK_PERCENT = 66  # sound magnets over the least sensitive sensors give more
WEAK_PIECE_PERCENT = 50  # a piece has more to spare
_SPARE = const(5)  # for the sensors that are more sensitive than the quartile
_LEAST_PERCENT = const(50)  # below this, noise would do more harm than weak magnets


def percent(peaks: list[int], sensors: Sequence[int], sound: int) -> int:
    """0 if most of the sensors saw no magnet, so that nothing can be said."""
    found = sorted([peaks[sensor] for sensor in sensors if peaks[sensor] > _SEEN])
    return found[len(found) * 3 // 4] * 100 // sound if 2 * len(found) > len(sensors) else 0


def to_save(measured_percent: int) -> int:
    return (
        max(measured_percent + _SPARE, _LEAST_PERCENT) if measured_percent < WEAK_PERCENT else 100
    )
