"""The arena between rolls: averaging, noise, drift, and what is put right before the next."""

from types import SimpleNamespace

import pytest

from hallboard.readers.hall.arena import HallArena
from hallboard.sensing.lid import DOWN_AT_ONCE, PIECES_SHARE
from hallboard.sensing.resting_arena import RestingArena
from hallboard.wiring import LANE_SENSORS, SEATS
from hallboard.zones import INNER, LOST, OUT
from tests.firmware.sensing.test_arena import ARENA_SENSORS, BIT, LANE, SPOKES, Bench

LOOK = 8  # scans


class Resting(Bench):
    def __init__(self):
        super().__init__()
        self.saved = self.zeros[:]
        self.arena = RestingArena(self, self.zeros, self.saved)

    def warm(self, field_mt, sensors=ARENA_SENSORS):
        for sensor in sensors:
            self.readings[sensor] += round(field_mt / BIT)

    def seen_mt(self, sensor):
        return (self.raw[sensor] - self.saved[sensor]) * BIT

    def drift_mt(self, sensors):
        return [(self.zeros[sensor] - self.saved[sensor]) * BIT for sensor in sensors]

    def begin_roll(self):
        self.arena.roll_begins()
        self.readings = self.zeros[:]
        self.scan()


@pytest.fixture
def bench():
    return Resting()


class TestAveraging:
    @staticmethod
    def seen(bench, *fields_mt, sensor=LANE[0]):
        seen = []
        for field_mt in fields_mt:
            bench.readings[sensor] = bench.saved[sensor] + round(field_mt / BIT)
            bench.scan()
            seen.append(bench.seen_mt(sensor))
        return seen

    @pytest.mark.parametrize("sensor", [80, 127])
    def test_a_small_change_comes_a_quarter_at_a_time(self, bench, sensor):
        seen = self.seen(bench, 0, 2, 2, 2, sensor=sensor)
        assert seen == pytest.approx([0, 0.5, 0.875, 1.156], abs=0.01)

    @pytest.mark.parametrize("sign", [1, -1])
    def test_a_jump_of_4_mt_comes_at_once(self, sign):
        assert self.seen(Resting(), 0, sign * 4)[1] == pytest.approx(sign * 4)
        assert self.seen(Resting(), 0, sign * (4 - BIT))[1] == pytest.approx(sign, abs=0.01)

    @pytest.mark.parametrize("quiet_scans", [1, 2])
    def test_it_never_lets_up(self, bench, quiet_scans):
        assert max(self.seen(bench, *[0] * quiet_scans, *[3, 0] * 10)) < 1.8

    def test_a_roll_is_not_averaged_and_nor_is_the_first_scan_after_it(self, bench):
        bench.wait(3)
        bench.arena.roll_begins()
        assert self.seen(bench, 2) == pytest.approx([2])
        bench.arena.forget()
        assert self.seen(bench, 3, 1) == pytest.approx([3, 2.5])


class TestNoise:
    @pytest.mark.parametrize(("noise", "margin"), [(0, 0), (72, 0), (100, 270), (101, 270)])
    def test_the_lid_needs_ten_counts_more_for_each_beyond_the_usual(self, noise, margin):
        for short, down in ((0, True), (1, False)):
            bench = Resting()
            bench.scan()
            for scan in range(4):
                bench.readings = [mean + noise * (-1) ** scan for mean in bench.raw]
                bench.scan()
            bench.begin_roll()
            peak_mt = (DOWN_AT_ONCE + margin - short) * BIT
            assert bench.lid(PIECES_SHARE * BIT, peak_mt, 0, 0) == down

    @staticmethod
    def is_retired(zigzags, size_mt=5):
        """`zigzags` has how often the sensor turns about, for each eight scans."""
        bench, high = Resting(), False
        bench.scan()
        for count in zigzags:
            for scan in range(LOOK):
                high ^= 0 < count >= scan
                bench.readings[LANE[2]] = bench.saved[LANE[2]] + high * round(size_mt / BIT)
                bench.scan()
        bench.wait(2 * LOOK)
        assert bench.arena.faulty in ([], [LANE[2]])
        return bool(bench.arena.faulty)

    @pytest.mark.parametrize(
        ("size_mt", "noisy"), [(4 - BIT, False), (4, True), (12 - BIT, True), (12, False)]
    )
    @pytest.mark.parametrize("sign", [1, -1])
    def test_a_zigzag_of_4_to_12_mt_is_noise_and_more_is_a_piece(self, sign, size_mt, noisy):
        assert self.is_retired([6, 6, 6], sign * size_mt) == noisy

    @pytest.mark.parametrize(
        ("zigzags", "noisy"),
        [
            ([6, 3], True),
            ([2, 7], True),
            ([6, 1, 2], False),
            ([6, 1, 2, 1], True),
            ([1, 6, 1, 2], True),
            ([1, 0, 0, 0, 6, 3], True),
            ([6, *[0] * 11, 6], False),
        ],
    )
    def test_eight_zigzags_retire_a_sensor_and_one_is_forgiven_in_16_scans(self, zigzags, noisy):
        assert self.is_retired(zigzags) == noisy

    def test_the_magnets_of_a_lid_that_is_slid_round_are_no_noise(self, bench):
        for south_mt in [12, 20] * 20:
            bench.lid(0, south_mt, 0, 0)
        assert bench.arena.faulty == []

    def test_a_piece_that_comes_and_goes_in_steps_is_no_noise(self, bench):
        for field_mt in [*range(0, 50, 5), 50, 50, 50, *range(50, -1, -5), 0, 0] * 3:
            bench.lane(field_mt, 0, 0, 0)
        assert bench.arena.faulty == []

    def test_a_piece_that_is_rocked_with_a_pause_at_each_end_is_no_noise(self, bench):
        for field_mt in [30, 30, 35, 35] * 12:
            bench.lane(field_mt, 0, 0, 0)
        assert bench.arena.faulty == []


class TestDrift:
    def test_it_is_found_in_the_first_scan_and_then_in_every_eighth(self, bench):
        followed = []
        for scan in range(2 * LOOK + 1):
            bench.warm(5 if scan % LOOK == 1 or not scan else 0)
            bench.scan()
            followed.append(bench.drift_mt(ARENA_SENSORS))
        assert followed == [pytest.approx([mt] * 48) for mt in [5] * LOOK + [10] * LOOK + [15]]

    @pytest.mark.parametrize(
        ("fields", "drifts"), [((0, 9, 0, 0), (5, 5, 6, 6)), ((0, 0, 9, 0), (6, 6, 5, 5))]
    )
    def test_the_bare_half_of_a_lane_takes_its_own_readings(self, bench, fields, drifts):
        bench.set(LANE, fields)
        bench.warm(5)
        bench.warm(1, LANE)
        bench.scan()
        assert bench.drift_mt(LANE) == pytest.approx(drifts)

    @pytest.mark.parametrize("seat", range(SEATS))
    @pytest.mark.parametrize(("home_mt", "is_piece"), [(12, True), (12 - BIT, False)])
    def test_the_south_round_a_piece_at_home_is_not_drift(self, bench, seat, home_mt, is_piece):
        around = LANE_SENSORS[seat][2:] + SPOKES[seat] + SPOKES[seat - 1]
        south_mt = [-0.9, -0.3, *[-0.7, -0.3, -0.2, -0.1] * 2]
        bench.set(LANE_SENSORS[seat][:2], (home_mt - 2, -5))
        bench.set(around, south_mt)
        bench.warm(2)
        bench.warm(0.5, around)
        bench.scan()
        drifts = [2.5 if is_piece else 2.5 + field for field in south_mt]
        assert bench.drift_mt(around) == pytest.approx(drifts, abs=0.01)
        assert bench.raw[80:] == bench.readings[80:]

    @pytest.mark.parametrize("index", [0, 1])
    @pytest.mark.parametrize("drift_mt", [5, -5])
    def test_the_zeros_that_a_piece_covered_may_be_out_by_four_fifths_of_it(self, index, drift_mt):
        for out_mt, zone in ((4, OUT), (4 + BIT, LOST)):
            bench = Resting()
            bench.warm(drift_mt)
            bench.scan()
            bench.begin_roll()
            bench.lane(40, 0, 0, 0)
            bench.lane(*[-out_mt * (n == index) for n in range(4)], after_ms=8)
            assert bench.wait(100) == zone


class TestBeforeTheNextRoll:
    def test_a_faint_field_is_still_no_piece(self, bench):
        assert {bench.lane(8, 0, 0, 0) for _ in range(2 * LOOK)} == {OUT}

    def test_an_extra_piece_holds_the_roll_up_only_until_it_is_taken_away(self, bench):
        known = SimpleNamespace(zeros=bench.zeros, saved_zeros=bench.saved, lid_percent=100)
        sensors = SimpleNamespace(
            reader=bench, calibration=known, survey=SimpleNamespace(faults={})
        )
        bench.arena = HallArena(sensors)
        for far_mt, hindrance in [(0, None), (40, "Extra piece, or H99?"), (0, None)]:
            bench.rest(40, 0, far_mt, 0)
            assert (bench.wait(2 * LOOK), bench.arena.hindrance()) == (INNER, hindrance)

    def test_four_sensors_a_scan_are_screened_and_each_find_is_told(self, bench):
        bench.scan()
        bench.readings[80:] = [0] * 48
        assert bench.scan()
        assert len(bench.arena.faulty) == 4

    @pytest.mark.parametrize(("left_mt", "is_back"), [(3.5, True), (3.5 + BIT, False)])
    @pytest.mark.parametrize("sign", [1, -1])
    def test_a_spoke_under_an_upside_down_piece_is_back_once_it_is_clear(
        self, bench, sign, left_mt, is_back
    ):
        for field_mt in (-20, sign * left_mt):
            bench.set(SPOKES[1], (0, field_mt, 0, 0))
            bench.wait(2 * LOOK)
        bench.begin_roll()
        assert bench.lid(0, 20, 0, 0, spoke=1) == is_back

    def test_a_spoke_with_a_sensor_that_was_at_a_rail_never_comes_back(self, bench):
        for reading in (0, bench.zeros[SPOKES[1][3]]):
            bench.readings[SPOKES[1][3]] = reading
            bench.wait(2 * LOOK)
        bench.begin_roll()
        assert not bench.lid(0, 20, 0, 0, spoke=1)

    def test_however_long_the_rest_one_spoke_is_only_one(self, bench):
        bench.wait(3 * LOOK)
        bench.begin_roll()
        bench.lid(4, 4, 4, 4, broad=False)
        assert not bench.arena.lid_near
