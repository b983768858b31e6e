"""The self-test's two layouts of tiles, over channels that are joined or swapped."""

from types import SimpleNamespace

import pytest

from hallboard.sensing.tile_wiring import miswired, neighbour
from hallboard.wiring import SQUARE_SENSORS
from tests.firmware.sensing.bench import BIT, swap, tile_fields


class Layouts:
    """On squares 1 and 2, H1 to H8 and the centres H65 and H66 see:

    0 S S S  0 S S S  S N  with the tiles in order, and
    S S 0 S  S S 0 S  N S  with each pair exchanged and turned half round.
    """

    def __init__(self):
        self.at_rest = SimpleNamespace(means=[26000 + 100 * n for n in range(128)], noise=[0] * 128)
        self.fields_mt = [[0] * 128, [0] * 128]
        for tile, sensors in enumerate(SQUARE_SENSORS, 1):
            both = zip(sensors, tile_fields(tile), tile_fields(neighbour(tile), 2), strict=True)
            for sensor, first_mt, second_mt in both:
                self.set(sensor, first_mt, second_mt)

    def set(self, sensor, first_mt, second_mt):
        self.fields_mt[0][sensor], self.fields_mt[1][sensor] = first_mt, second_mt

    def join(self, one, two):
        self.at_rest.means[two] = self.at_rest.means[one]
        for fields in self.fields_mt:
            fields[one] = fields[two] = (fields[one] + fields[two]) / 2
        return self

    def swap(self, one, two):
        self.fields_mt = [swap(fields, one, two) for fields in self.fields_mt]
        return self

    def faults(self, named=()):
        layouts = [[round(field / BIT) for field in fields] for fields in self.fields_mt]
        joined, swapped = miswired(layouts, self.at_rest, list(named))
        return [("joined", *pair) for pair in joined] + [("swapped", *pair) for pair in swapped]


@pytest.fixture
def board():
    return Layouts()


def test_sound_wiring_shows_nothing_even_if_all_its_zeros_are_alike(board):
    board.at_rest.means = [32768] * 128
    assert board.faults() == []


@pytest.mark.parametrize("pair", [(0, 1), (1, 2), (2, 4), (62, 63), (64, 65), (78, 79)])
def test_joined_channels_and_swapped_channels_are_each_named_once(pair):
    assert Layouts().join(*pair).faults() == [("joined", *pair)]
    assert Layouts().swap(*pair).faults() == [("swapped", *pair)]


@pytest.mark.parametrize(("noise", "most"), [(0, 46), (80, 56)])
@pytest.mark.parametrize("sign", [1, -1])
def test_joined_channels_rest_within_a_quarter_mt_and_an_eighth_of_their_noise(noise, most, sign):
    for apart, faults in ((most, [("joined", 0, 1)]), (most + 1, [])):
        board = Layouts().join(0, 1)
        board.at_rest.noise[:2] = noise, noise
        board.at_rest.means[1] += sign * apart
        assert board.faults() == faults


@pytest.mark.parametrize("layout", [0, 1])
def test_joined_channels_agree_to_1_mt_and_their_noise_in_both_layouts(layout):
    for apart_mt, faults in ((1.5, [("joined", 0, 1)]), (1.5 + BIT, [])):
        board = Layouts().join(0, 1)
        board.at_rest.noise[:2] = 92, 92
        board.fields_mt[layout][1] += apart_mt
        assert board.faults() == faults


def test_two_silent_sensors_are_joined_only_if_they_are_neighbours_and_all_else_is_well():
    apart = Layouts().join(64, 67)
    assert apart.faults() == []
    beside = Layouts().join(64, 65)
    beside.set(30, 0, 0)
    assert beside.faults() == []


def test_a_join_that_shows_a_magnet_in_one_layout_is_named_whatever_else_is_wrong(board):
    board.join(0, 1).set(30, 0, 0)
    board.set(34, 0, 30)
    board.set(0, 0, -30)
    board.set(1, 0, -30)
    assert board.faults() == [("joined", 0, 1)]


def test_a_sensor_that_is_already_named_is_in_no_pair():
    assert Layouts().join(0, 1).faults(named=[1]) == []
    assert Layouts().swap(0, 1).faults(named=[0]) == []


def test_a_sensor_that_sees_anothers_poles_is_not_swapped_unless_that_sees_its_own():
    for dead in (0, 1):
        board = Layouts().swap(0, 1)
        board.set(dead, 0, 0)
        assert board.faults() == []


@pytest.mark.parametrize(("dead", "faults"), [(3, []), (7, []), (11, [("swapped", 2, 4)])])
def test_a_third_wrong_sensor_on_their_squares_makes_a_swap_too_unsure(board, dead, faults):
    board.swap(2, 4).set(dead, 0, 0)
    assert board.faults() == faults


@pytest.mark.parametrize(("stray_mt", "faults"), [(4.5, [("swapped", 0, 1)]), (4.5 + BIT, [])])
def test_a_gap_may_see_4_5_mt(board, stray_mt, faults):
    board.swap(0, 1).set(1, stray_mt, -30)
    assert board.faults() == faults
