"""The self-test's measure of a set of magnets."""

import pytest

from hallboard.sensing import strengths
from tests.firmware.sensing.bench import BIT


def percent(peaks_mt, sound=strengths.PIECE):
    peaks = [round(peak / BIT) for peak in peaks_mt]
    return strengths.percent(peaks, range(len(peaks)), sound)


def test_sound_magnets_are_100_percent():
    for sound, peak_mt in [(strengths.LID, 23), (strengths.TILES, 40), (strengths.PIECE, 50)]:
        assert percent([peak_mt] * 4, sound) == 100
        assert percent([peak_mt / 2] * 4, sound) == 50


def test_the_upper_quartile_of_the_sensors_that_saw_a_magnet_counts():
    assert percent([*range(29, 9, -1), 0, 0, 0, 0]) == 50


def test_nothing_is_said_unless_most_sensors_saw_over_3_mt():
    assert percent([40, 40, 3, 0]) == 0
    assert percent([40, 40, 3 + BIT, 0]) == 80


@pytest.mark.parametrize(
    ("measured", "saved"), [(130, 100), (66, 100), (65, 70), (46, 51), (45, 50), (10, 50)]
)
def test_only_weak_magnets_lower_the_thresholds_and_by_half_at_most(measured, saved):
    assert strengths.to_save(measured) == saved


def test_a_piece_is_weak_below_half_strength():
    assert percent([25 - BIT] * 4) < strengths.WEAK_PIECE_PERCENT <= percent([25] * 4)
