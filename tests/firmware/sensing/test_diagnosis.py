from types import SimpleNamespace

import pytest

from hallboard.sensing.diagnosis import Diagnosis, neighbour
from hallboard.sensing.lid import DOWN_AT_ONCE
from tests.firmware.sensing.bench import BIT, COUNTS_PER_MT, FakeScanner, but, tile_fields

LANE_SENSOR = 80
LID_SENSOR = 127


class SelfTest(FakeScanner):
    def __init__(self, noise_mt=None, offset_mt=None):
        super().__init__()
        at_rest = self.at_rest = SimpleNamespace(means=[32768] * 128, noise=[0] * 128)
        if not offset_mt:
            at_rest.means = [26000 + 100 * n for n in range(128)]  # none seem joined
        for sensor, size_mt in (noise_mt or {}).items():
            at_rest.noise[sensor] = round(size_mt * COUNTS_PER_MT)
        for sensor, size_mt in (offset_mt or {}).items():
            at_rest.means[sensor] += round(size_mt * COUNTS_PER_MT)
        self.diagnosis = Diagnosis(self.raw, self.zeros, at_rest)

    def sweep(self, sensor, *fields_mt, pole=1):
        for field_mt in fields_mt:
            self.set(sensor, field_mt)
            self.read_all()
            self.diagnosis.note_peaks([sensor], pole)
        return [detail for _, detail in self.diagnosis.dead([sensor])]

    def tiles(self, odd_tiles=None, dead=(), crossed=(0, 0)):
        """Both layouts. `odd_tiles` gives some tiles' fields, as they are when upright."""
        for swapped in (False, True):
            for tile in range(1, 17):
                fields = (odd_tiles or {}).get(tile, tile_fields(tile))
                if swapped:
                    fields = fields[2:4] + fields[:2] + fields[4:]
                self.set_square((neighbour(tile) if swapped else tile) - 1, fields)
            for sensor in dead:
                self.set(sensor, 0)
            one, two = crossed
            across = [(self.outputs[s] - self.zeros[s]) * BIT for s in (two, one)]
            self.set(one, across[0])
            self.set(two, across[1])
            self.read_all()
            self.diagnosis.note_tiles(swapped)
        return self.diagnosis.tile_findings()


def test_squares_are_paired_along_their_rows():
    assert [neighbour(tile) for tile in (1, 2, 3, 4, 15, 16)] == [2, 1, 4, 3, 16, 15]


class TestAtRest:
    def test_over_2_5_mt_of_noise_is_noisy(self):
        board = SelfTest(noise_mt={3: 2.5, 127: 2.5 + BIT})
        assert board.diagnosis.rest_findings() == [("sensor", "H128 noisy")]

    def test_a_zero_over_40_mt_out_is_stuck_but_a_rail_is_left_to_the_survey(self):
        board = SelfTest(offset_mt={0: 40 + BIT, 1: 40, 2: -40, 3: -40 - BIT, 4: 170})
        assert board.diagnosis.rest_findings() == [
            ("sensor", f"{label} stuck, or a magnet is near") for label in ("H1", "H4")
        ]

    def test_a_sensor_once_named_is_not_heard_or_named_again(self):
        board = SelfTest(noise_mt={LANE_SENSOR: 9})
        assert board.sweep(LANE_SENSOR, 30) == []
        assert board.diagnosis.field(LANE_SENSOR) == 0


class TestSweeps:
    @pytest.mark.parametrize(
        ("peak_mt", "findings"),
        [
            (9, []),
            (9 - BIT, ["H81 weak"]),
            (4.5 + BIT, ["H81 weak"]),
            (4.5, ["H81 dead or stuck"]),
            (-30, ["H81 dead or stuck"]),
        ],
    )
    def test_a_lane_sensor_has_to_see_9_mt(self, peak_mt, findings):
        assert SelfTest().sweep(LANE_SENSOR, 1, peak_mt, 0) == findings

    @pytest.mark.parametrize(("short", "findings"), [(0, []), (1, ["H128 weak"])])
    def test_a_lid_sensor_has_to_see_as_much_south_as_puts_the_lid_down(self, short, findings):
        assert SelfTest().sweep(LID_SENSOR, (short - DOWN_AT_ONCE) * BIT, pole=-1) == findings

    @pytest.mark.parametrize(
        ("sensor", "peak_mt", "margin_mt"),
        [(LANE_SENSOR, 31, 20), (LANE_SENSOR, 31 - BIT, 19), (LID_SENSOR, 12.5, 3)],
    )
    def test_the_margin_is_the_peak_less_what_is_needed_and_the_noise(
        self, sensor, peak_mt, margin_mt
    ):
        board = SelfTest(noise_mt={sensor: 2})
        assert board.diagnosis.peaks == [0] * 128
        board.sweep(sensor, peak_mt)
        assert board.diagnosis.margin_mt(sensor) == margin_mt


class TestTiles:
    def test_a_sound_set_shows_every_sensor_a_magnet(self):
        board = SelfTest()
        assert board.tiles() == []
        assert board.diagnosis.peaks[:80] == [30 * COUNTS_PER_MT] * 80

    @pytest.mark.parametrize(
        ("field_mt", "fault"),
        [
            (13, None),
            (13 - BIT, "has a weak magnet"),
            (4.5 + BIT, "has a weak magnet"),
            (4.5, "has lost a magnet"),
            (-30, "is a twin of tile 15: a reversed magnet?"),
        ],
    )
    def test_a_fault_that_moves_with_a_tile_is_the_tiles(self, field_mt, fault):
        findings = SelfTest().tiles({16: but(tile_fields(16), 4, field_mt)})
        assert findings == ([("tile", f"Tile 16 {fault}")] if fault else [])

    def test_a_missing_tile_is_not_blamed_on_its_squares(self):
        assert SelfTest().tiles({1: [0] * 5}) == [("tile", "Tile 1 was not seen")]

    @pytest.mark.parametrize("sensor", [0, 1, 22, 63, 64, 79])
    def test_a_fault_that_stays_behind_is_the_sensors(self, sensor):
        assert SelfTest().tiles(dead=[sensor]) == [("sensor", f"H{sensor + 1} dead or stuck")]

    def test_tiles_are_not_blamed_when_both_their_squares_have_a_named_sensor(self):
        board = SelfTest(noise_mt={66: 9, 67: 9})
        lost_magnet = but(tile_fields(7), 1, 0)
        assert board.tiles({7: lost_magnet}) == [("tile", "Tile 7 has lost a magnet")]

    def test_one_good_square_is_enough_to_judge_a_tile(self):
        board = SelfTest(noise_mt={66: 9})
        lost_magnet = but(tile_fields(3), 1, 0)
        assert board.tiles({3: lost_magnet}) == [("tile", "Tile 3 has lost a magnet")]


class TestMiswiredSquares:
    @pytest.mark.parametrize(
        ("crossed", "finding"),
        [
            ((2, 4), "H3 and H5 swapped"),
            ((1, 64), "H2 and H65 swapped"),
            ((5, 65), "H6 and H66 swapped"),
            ((0, 1), "H1 and H2 swapped, or a tile was turned"),
            ((60, 61), "H61 and H62 swapped, or a tile was turned"),
        ],
    )
    def test_swapped_channels_are_named_and_no_tile_is_blamed(self, crossed, finding):
        assert SelfTest().tiles(crossed=crossed) == [("sensor", finding)]

    def test_joined_channels_that_cancel_are_not_called_dead_as_well(self):
        board = SelfTest()
        board.at_rest.means[65] = board.at_rest.means[64]
        assert board.tiles(dead=[64, 65]) == [("sensor", "H65 and H66 joined")]
