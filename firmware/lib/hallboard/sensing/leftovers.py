"""Notices a tile, a piece or the lid that was left on the board while it was zeroed."""

from __future__ import annotations

from hallboard.sensing import MID_SCALE, PER_MT, rail_fault
from hallboard.sensing.lid import SPOKES
from hallboard.wiring import CHANNELS, LANE_SENSORS, SQUARE_SENSORS

if False:  # for mypy
    from collections.abc import Sequence

_MAGNET = 6 * PER_MT
_MAGNET_ON_A_NEW_BOARD = 22 * PER_MT  # beyond the spread of zeros, which is all there is to go by
_FRINGE = 2 * PER_MT // 5  # a real magnet reaches the next sensor too, and a fault does not
_PLACES = (("the arena", SPOKES), ("lane {}", LANE_SENSORS), ("square {}", SQUARE_SENSORS))


def left_behind(
    means: list[int], saved: Sequence[int], banks: list[int], faults_too: bool
) -> str | None:
    """Where something lies. A change that one or two faulty sensors explain needs `faults_too`."""
    changes = {
        sensor: means[sensor] - saved[sensor]
        for sensor in range(len(means))
        if sensor // CHANNELS in banks and not rail_fault(means[sensor])
    }
    drift = sorted(changes.values())[len(changes) // 2] if changes else 0
    is_new = all(saved[sensor] == MID_SCALE for sensor in changes)
    least = _MAGNET_ON_A_NEW_BOARD if is_new else _MAGNET
    for place, groups in _PLACES:
        for number, group in enumerate(groups, 1):
            fields = [changes.get(sensor, drift) - drift for sensor in group]
            magnets = len([field for field in fields if abs(field) >= least])
            reached = len([field for field in fields if abs(field) >= _FRINGE])
            cancel = magnets == 2 and abs(sum(fields)) <= 4 * _FRINGE  # as two swapped sensors do
            face_down = (
                groups is SQUARE_SENSORS and abs(fields[-1]) >= least
            )  # only its centre shows
            if magnets and (faults_too or face_down or (reached > 1 and not cancel)):
                return place.format(number)
    return None
