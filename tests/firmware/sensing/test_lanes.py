"""Pieces that hop the wall, lanes with two pieces in them, and sensors that stick part way."""

import pytest

from hallboard.wiring import LANE_SENSORS, SEATS
from hallboard.zones import INNER, LOST, OUT, OUTER
from tests.firmware.sensing.test_arena import BIT, LANE, SEAT, Bench

NOTHING = (0, 0, 0, 0)


@pytest.fixture
def bench():
    return Bench()


def ends_as(*path, under_the_lid=False):
    bench = Bench()
    if under_the_lid:
        bench.hover_lid()
    for fields in path:
        bench.lane(*fields)
    return bench.wait(100)


class TestAHopOverTheWall:
    @pytest.mark.parametrize(("glimpse_mt", "zone"), [(245 * BIT, OUT), (244 * BIT, LOST)])
    @pytest.mark.parametrize("sign", [1, -1])
    def test_a_sensor_that_shows_1_3_mt_hides_no_piece(self, sign, glimpse_mt, zone):
        assert ends_as((30, 0, 0, 0), (-4, 0, 0, 0), (0, sign * glimpse_mt, 0, 0), NOTHING) == zone

    @pytest.mark.parametrize(("edge_mt", "zone"), [(-9 + BIT, OUT), (-9, LOST)])
    def test_one_that_shows_9_mt_may_be_stuck(self, edge_mt, zone):
        assert ends_as((30, 0, 0, 0), (edge_mt, 1.5, 0, 0), NOTHING) == zone

    @pytest.mark.parametrize(("last_mt", "zone"), [(18 - BIT, OUT), (18, LOST)])
    def test_one_that_saw_the_piece_fade_below_18_mt_is_alive(self, last_mt, zone):
        assert ends_as((0, last_mt, 0, 0), (-4, 0, 1.5, 0), NOTHING) == zone

    @pytest.mark.parametrize(("edge_mt", "zone"), [(-2 + BIT, OUT), (-2, LOST)])
    def test_a_piece_whose_edge_stays_has_not_hopped(self, edge_mt, zone):
        assert ends_as((30, 0, 0, 0), (-4, 1.5, 0, 0), (edge_mt, 0, 0, 0)) == zone

    @pytest.mark.parametrize(("next_mt", "zone"), [(-4, OUT), (0, LOST)])
    def test_under_the_lid_it_is_enough_that_the_sensors_are_alive(self, next_mt, zone):
        assert ends_as((30, 0, 0, 0), (-4, next_mt, 0, 0), under_the_lid=True) == zone


class TestASecondPiece:
    @pytest.mark.parametrize(
        ("fields", "named"),
        [
            ((40, 0, 9, 0), 2),
            ((9, 0, 40, 0), 2),
            ((40, 0, 0, 9), 3),
            ((0, 9, 0, 40), 3),
            ((40, 0, 40, 9), 3),
            ((40, 0, 40, 9 - BIT), 2),
        ],
    )
    def test_with_9_mt_on_two_sensors_apart_a_pull_is_void(self, bench, fields, named):
        assert bench.lane(*fields) == INNER
        bench.lane(0, 0, *fields[2:])
        assert bench.named == named

    @pytest.mark.parametrize(
        "fields", [(40, 0, 9 - BIT, 0), (9 - BIT, 0, 40, 0), (0, 9 - BIT, 0, 40), (0, 40, 40, 0)]
    )
    def test_one_piece_can_give_less_or_cover_two_neighbours(self, bench, fields):
        bench.lane(*fields)
        assert bench.lane(0, 0, *fields[2:]) == OUTER

    @pytest.mark.parametrize("seat", range(SEATS))
    def test_one_that_slides_in_behind_a_still_piece_is_noticed_in_six_scans(self, bench, seat):
        for fields, scans in [((40, 0, 0, 0), 30), ((40, 0, 40, 0), 6), ((0, 0, 40, 0), 1)]:
            bench.set(LANE_SENSORS[seat], fields)
            bench.wait(scans)
        assert (bench.arena.zones[seat], bench.arena.lost_at[seat]) == (LOST, LANE_SENSORS[seat][2])

    def test_the_first_piece_is_at_home_down_to_6_mt(self, bench):
        assert [bench.lane(home_mt, 0, 40, 0) for home_mt in (40, 6, 6 - BIT)] == [
            INNER,
            INNER,
            LOST,
        ]

    def test_the_lane_is_itself_again_once_the_second_piece_gives_under_9_mt(self, bench):
        bench.lane(40, 0, 40, 0)
        assert [bench.lane(0, 0, far_mt, 0) for far_mt in (9, 9 - BIT)] == [LOST, OUTER]

    def test_a_lane_from_which_both_are_swept_is_empty(self):
        assert ends_as((40, 0, 40, 0), NOTHING) == OUT

    def test_tiles_left_on_the_grid_are_no_second_piece(self, bench):
        bench.raw[:80] = [zero + round(30 / BIT) for zero in bench.zeros[:80]]
        bench.scan()
        assert bench.arena.zones == [OUT] * SEATS


class TestAStuckInnerSensor:
    @staticmethod
    def stuck_after(still, *path):
        """With the piece only just still."""
        bench = Bench()
        bench.lane(*still)
        bench.lane(*still, after_ms=20)
        for fields in path:
            zone = bench.lane(*fields)
        assert (zone == OUT) == bool(bench.arena.faulty)
        return [LANE.index(sensor) for sensor in bench.arena.faulty]

    def test_it_stays_while_9_mt_passes_the_end_and_its_neighbour_loses_2_mt_of_edge(self):
        at_home = (40, -5, 0, 0)
        assert self.stuck_after(at_home, (40, -3, 0, 9 + BIT)) == [0]
        assert self.stuck_after(at_home, (40, -3, 0, 9)) == []
        assert self.stuck_after(at_home, (40, -3 - BIT, 0, 9 + BIT)) == []

    def test_the_second_sensor_stays_while_the_home_sensor_loses_2_mt(self):
        assert self.stuck_after((40, 30, 0, 0), (38, 30, 0, 30)) == [1]
        assert self.stuck_after((40, 30, 0, 0), (38 + BIT, 30, 0, 30)) == []

    def test_a_stray_piece_that_stops_at_the_end_is_weighed_once(self):
        assert self.stuck_after((40, -5, 0, 0), (40, -5, 0, 10), (40, 0, 0, 19)) == []
        assert self.stuck_after((40, -5, 0, 0), (40, -5, 0, 10), (40, 0, 0, 19 + BIT)) == [0]

    def test_a_piece_in_the_outer_zone_is_not_doubted_by_what_passes_next_to_it(self):
        assert self.stuck_after((8, 0, 40, -14), (8, 0, 40, -4)) == []

    @pytest.mark.parametrize("scans_before", range(1, 7))
    @pytest.mark.parametrize(("stays_mt", "stuck"), [(9, True), (9 - BIT, False)])
    def test_it_saw_9_mt_when_the_piece_was_at_the_end_and_then_stays_still(
        self, bench, scans_before, stays_mt, stuck
    ):
        bench.wait(scans_before)
        bench.lane(0, stays_mt, 0, 40)
        bench.rest(0, 30, 0, 0)
        outcome = (bench.arena.faulty, bench.arena.zones[SEAT])
        assert outcome == (([LANE[1]], OUT) if stuck else ([], INNER))

    @pytest.mark.parametrize(
        ("leaving", "stuck"),
        [
            ((6 - BIT, 9, 40, 6), True),
            ((6, 9, 40, 6), False),
            ((0, 9 - BIT, 40, 6), False),
            ((0, 9, 40, 6 - BIT), False),
        ],
    )
    def test_what_looked_like_a_second_piece_may_be_the_first_leaving(self, bench, leaving, stuck):
        bench.lane(40, 30, 40, 0)
        bench.lane(*leaving)
        bench.rest(0, 30, 0, 0)
        assert bench.arena.faulty == [LANE[1]] * stuck

    def test_a_rest_at_home_clears_the_suspicion(self, bench):
        bench.lane(0, 30, 0, 40)
        bench.rest(40, 0, 0, 0)
        bench.rest(0, 30, 0, 0)
        assert bench.arena.faulty == []


class TestAsTheLidLands:
    def test_the_search_for_faults_waits_a_scan(self, bench):
        bench.scan()
        for lane in LANE_SENSORS:
            bench.readings[lane[3]] = 0
        assert bench.lid(0, 20, 0, 0)
        assert bench.arena.faulty == []
        bench.scan()
        assert len(bench.arena.faulty) == 1

    def test_a_sensor_known_to_be_faulty_still_blinds_no_lane(self, bench):
        bench.readings[LANE[3]] = 65535
        bench.scan()
        bench.set(LANE[:3], (0, 0, 40))
        assert bench.lid(0, 20, 0, 0)
        assert bench.arena.zones[SEAT] == OUTER


def test_a_lane_that_opened_with_two_pieces_empties_just_before_the_ticks_wrap():
    bench = Bench()
    bench.now_ms = 2**29 - 60_000
    bench.lane(40, 0, 40, 0)
    bench.lane(0, 0, 0, 0)
    assert bench.wait(200) == OUT
