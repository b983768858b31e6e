"""Zeroing a board that somebody forgot to clear."""

import pytest

from hallboard.sensing.leftovers import left_behind
from hallboard.wiring import LANE_SENSORS, LID_SENSORS, SQUARE_SENSORS
from tests.firmware.sensing.bench import BIT, FakeScanner, tile_fields

SQUARE_3 = SQUARE_SENSORS[2]
GRID_BANKS = range(5)


class Zeroing(FakeScanner):
    def __init__(self, sensors=(), fields_mt=(), drift_mt=0, new=False):
        super().__init__()
        if new:
            self.true_zeros = [32768] * 128
        fields = dict(zip(sensors, fields_mt, strict=False))
        for sensor in range(128):
            self.set(sensor, drift_mt + fields.get(sensor, 0))

    def finds(self, banks=range(8), faults_too=False):
        return left_behind(self.outputs, self.true_zeros, list(banks), faults_too)


@pytest.mark.parametrize("drift_mt", [0, 10, -10])
@pytest.mark.parametrize(
    ("sensors", "fields_mt", "place"),
    [
        ((), (), None),
        (SQUARE_SENSORS[0], tile_fields(7), "square 1"),
        (SQUARE_SENSORS[15], tile_fields(1), "square 16"),
        (LANE_SENSORS[3], (45, -5, -1, 0), "lane 4"),
        (LID_SENSORS, (-4, -20, -9, 0) * 6, "the arena"),
    ],
)
def test_what_was_left_is_found_however_warm_the_room(sensors, fields_mt, place, drift_mt):
    assert Zeroing(sensors, fields_mt, drift_mt).finds() == place


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(("new", "least_mt"), [(False, 6), (True, 22)])
def test_a_magnet_is_6_mt_or_22_on_a_board_that_was_never_zeroed(new, least_mt, sign):
    assert Zeroing(SQUARE_3, (sign * least_mt, 1), new=new).finds() == "square 3"
    assert Zeroing(SQUARE_3, (sign * (least_mt - BIT), 1), new=new).finds() is None


def test_one_zero_that_happens_to_be_mid_scale_does_not_make_a_board_new():
    board = Zeroing(SQUARE_3, (6, 1))
    board.true_zeros[0] = board.outputs[0] = 32768
    assert board.finds() == "square 3"


def test_a_field_that_reaches_no_neighbour_may_be_a_fault():
    assert Zeroing(SQUARE_3, (30, -73 * BIT)).finds() == "square 3"
    assert Zeroing(SQUARE_3, (30, -72 * BIT)).finds() is None
    assert Zeroing(SQUARE_3, (30,)).finds(faults_too=True) == "square 3"


def test_two_changes_that_cancel_may_be_two_swapped_sensors():
    assert Zeroing(SQUARE_3, (10, -10 - 292 * BIT)).finds() is None
    assert Zeroing(SQUARE_3, (10, -10 - 293 * BIT)).finds() == "square 3"
    assert Zeroing(SQUARE_3, (10, -10)).finds(faults_too=True) == "square 3"


def test_sensors_at_a_rail_are_no_magnets():
    board = Zeroing(drift_mt=10)
    board.outputs[8:10] = 0, 0
    assert board.finds(faults_too=True) is None
    board.outputs = [0] * 128
    assert board.finds(faults_too=True) is None


def test_a_half_board_pays_no_heed_to_the_half_that_it_lacks():
    assert Zeroing(LANE_SENSORS[0], (45, -5)).finds(GRID_BANKS) is None
    assert Zeroing(SQUARE_3, tile_fields(2)).finds(GRID_BANKS) == "square 3"


def test_a_grid_full_of_tiles_is_not_taken_for_drift():
    board = Zeroing()
    for square in range(1, 16):
        board.set_square(square, tile_fields(square + 1))
    assert board.finds(GRID_BANKS) == "square 2"
