import pytest

from hallboard.sensing.drift import Drift
from hallboard.wiring import SQUARE_SENSORS
from tests.firmware.sensing.bench import BIT, COUNTS_PER_MT, FakeScanner, tile_fields


class Room(FakeScanner):
    def __init__(self):
        super().__init__()
        self.drift = Drift(SQUARE_SENSORS, self.raw, self.zeros, self.true_zeros)

    def warm(self, field_mt, rounds=1):
        """Each sensor moves by 60 to 140% of it."""
        for sensor in range(128):
            self.outputs[sensor] += round(field_mt * COUNTS_PER_MT * (0.6 + sensor % 5 / 5))
        for _ in range(rounds):
            self.read_all()
            self.drift.follow()

    def moved_mt(self, sensor):
        return (self.zeros[sensor] - self.true_zeros[sensor]) / COUNTS_PER_MT


@pytest.mark.parametrize("field_mt", [-5, 1, 5, 10])
def test_bare_sensors_take_their_own_readings_in_one_round(field_mt):
    room = Room()
    room.warm(field_mt)
    assert room.zeros[:80] == room.outputs[:80]


@pytest.mark.parametrize("field_mt", [-5, 5])
def test_covered_sensors_move_with_the_median_however_many_there_are(field_mt):
    room = Room()
    for square in range(16):
        room.set_square(square, tile_fields(square + 1))
    room.warm(field_mt, rounds=5)
    assert all(room.moved_mt(n) == pytest.approx(field_mt, abs=1.1) for n in range(80))


@pytest.mark.parametrize(("field_mt", "follows"), [(2.5, True), (2.5 + BIT, False), (-3, False)])
def test_a_lone_field_is_never_absorbed_beyond_2_5_mt(field_mt, follows):
    room = Room()
    room.set(9, field_mt)
    room.warm(0, rounds=30)
    assert room.moved_mt(9) == pytest.approx(field_mt * follows, abs=0.05)


def test_a_board_whose_sensors_are_all_at_a_rail_keeps_its_zeros():
    room = Room()
    room.outputs = [0] * 128
    room.warm(0)
    assert room.zeros == room.true_zeros


def evenly_warmed(field_mt, odd_sensor_mt=None):
    """The odd sensor is H41, which is half way through the round."""
    room = Room()
    for sensor in range(128):
        room.set(sensor, field_mt)
    room.set(SQUARE_SENSORS[8][0], odd_sensor_mt or field_mt)
    room.warm(0)
    return room.moved_mt(SQUARE_SENSORS[8][0])


def test_a_jump_of_16_mt_is_magnets_even_if_every_sensor_sees_it():
    assert [evenly_warmed(16 - BIT), evenly_warmed(16)] == pytest.approx([16 - BIT, 0])


def test_up_to_half_a_mt_may_be_noise_and_is_followed_a_quarter_at_a_time():
    assert [evenly_warmed(0.5), evenly_warmed(0.5 + BIT)] == pytest.approx([0.125, 0.5 + BIT])


@pytest.mark.parametrize(
    ("own_mt", "zero_mt"), [(2.5 - BIT, 10), (2.5, 2.5), (19.5, 19.5), (19.5 + BIT, 10)]
)
def test_a_bare_sensor_drifts_by_half_to_1_7_times_the_median_give_or_take_2_5_mt(own_mt, zero_mt):
    assert evenly_warmed(10, own_mt) == pytest.approx(zero_mt)


def test_a_new_game_takes_up_the_drift_where_the_last_left_it():
    room = Room()
    room.warm(5)
    assert Drift(SQUARE_SENSORS, room.raw, room.zeros, room.true_zeros).level == 5 * COUNTS_PER_MT


def test_a_round_takes_a_step_to_read_each_square_and_a_step_to_move_it():
    room = Room()
    room.read_all()
    assert [next(room.drift.steps) for _ in range(33)] == [False] * 32 + [True]
