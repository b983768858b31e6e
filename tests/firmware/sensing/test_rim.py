"""A lid slid in circles, over spokes with two channels swapped."""

import pytest

from hallboard.sensing.rim import swapped_on_a_spoke
from hallboard.wiring import LID_SENSORS
from tests.firmware.sensing.bench import BIT, rim_fields, swap

CIRCLE = [rim_fields(1.3, bearing) for bearing in range(0, 360, 30)]
CENTRED = [0, 20, 10, 0]


def found(rims_mt):
    pairs = swapped_on_a_spoke([[round(field / BIT) for field in rim] for rim in rims_mt])
    return [tuple(map(LID_SENSORS.index, pair)) for pair in pairs]


def centred_but(spoke_mt, others_mt=CENTRED):
    """Six times in the middle, with this on the second spoke."""
    return [[*others_mt, *spoke_mt, *others_mt * 4]] * 6


def test_sound_spokes_see_a_circle_wherever_it_lies():
    assert found(CIRCLE) == []


@pytest.mark.parametrize("first", [n for n in range(23) if n % 4 < 3])
def test_swapped_neighbours_on_a_spoke_are_named(first):
    assert found([swap(rim, first, first + 1) for rim in CIRCLE]) == [(first, first + 1)]


def test_it_takes_six_places_to_tell():
    rims = [swap(rim, 5, 6) for rim in CIRCLE[::2]]
    assert (found(rims), found(rims[:5])) == ([(5, 6)], [])


def test_a_spoke_that_the_rim_has_left_has_no_say():
    assert found(centred_but([4 - BIT, 0, 2, 0])) == []
    assert found(centred_but([4, 0, 2, 0])) == [(4, 5)]


def test_a_rim_right_over_the_innermost_sensor_has_its_say():
    assert found(centred_but([20, 0, 0, 0])) == [(4, 5)]


def test_the_north_beside_the_rim_does_not_shift_it():
    assert found(centred_but([20, -9, 10, -9], [-9, 20, 10, -9])) == [(4, 5)]


def test_a_rim_that_is_only_a_little_bent_blames_no_wiring():
    assert found(centred_but([0, 9, 20, 0])) == []
    assert found(centred_but([0, 7, 20, 0])) == [(5, 6)]


@pytest.mark.parametrize(("spoke_mt", "pair"), [([9, 0, 10, 9], (4, 5)), ([9, 14, 0, 10], (6, 7))])
def test_two_peaks_on_a_spoke_are_a_swap_though_their_middle_fits_the_circle(spoke_mt, pair):
    assert found(centred_but(spoke_mt)) == [pair]


def test_a_dip_has_to_be_over_3_mt_deep():
    assert found(centred_but([10, 7, 10, 7])) == []
    assert found(centred_but([10, 7 - BIT, 10, 7])) != []


def test_the_north_on_either_side_of_a_rim_is_no_dip():
    assert found(centred_but([2, -5, 2, 0])) == []
    assert found(centred_but([2 + BIT, -5, 2 + BIT, 0])) != []


def test_a_bend_elsewhere_does_not_hide_a_swap():
    assert found([[*CENTRED, 20, 0, 10, 0, *CENTRED * 2, 0, 10, 20, 22, *CENTRED]] * 6) == [(4, 5)]
