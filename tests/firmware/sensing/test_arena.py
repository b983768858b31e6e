"""The arena decoder, fed chosen readings either side of each threshold, and then real physics."""

import pytest

from hallboard import wiring
from hallboard.sensing import MID_SCALE, PER_MT, RAIL_HIGH, RAIL_LOW
from hallboard.sensing.arena import Arena
from hallboard.sensing.lid import Lid
from hallboard.zones import INNER, LOST, OUT, OUTER
from host_sim.physics.clock import Clock
from host_sim.physics.sensors import HallSensors
from host_sim.physics.table import Table

SEAT = 2
LANE = wiring.LANE_SENSORS[SEAT]
SPOKES = [wiring.LID_SENSORS[n : n + 4] for n in range(0, 24, 4)]
ARENA_SENSORS = range(80, 128)
BIT = 1 / PER_MT  # the least step of a reading, in mT
SHARE = 73 * BIT  # of the innermost lid sensor's field, which is put down to the pieces
TICKS_PERIOD = 1 << 29
ROUND_OF_SCANS = 12  # in which every sensor is screened


class Bench:
    """A scanner whose readings are set in mT. Its ticks wrap early in each test."""

    def __init__(self):
        self.zeros = [MID_SCALE + 37 * (n * n % 41 - 20) for n in range(wiring.SENSORS)]
        self.readings = list(self.zeros)
        self.raw = [0] * wiring.SENSORS
        self.now_ms = TICKS_PERIOD - 50
        self.arena = Arena(self, self.zeros)

    def read_bank(self, bank):
        self.raw[16 * bank : 16 * bank + 16] = self.readings[16 * bank : 16 * bank + 16]

    def set(self, sensors, fields_mt):
        for sensor, field_mt in zip(sensors, fields_mt, strict=True):
            self.readings[sensor] = self.zeros[sensor] + round(field_mt * PER_MT)

    def scan(self, after_ms=4):
        self.now_ms = (self.now_ms + after_ms) % TICKS_PERIOD
        return self.arena.scan(self.now_ms)

    def lane(self, *north_mt, after_ms=4):
        self.set(LANE, north_mt)
        self.scan(after_ms)
        return self.arena.zones[SEAT]

    def wait(self, duration_ms):
        """Scans every millisecond."""
        for _ in range(duration_ms):
            self.scan(1)
        return self.arena.zones[SEAT]

    def rest(self, *north_mt):
        self.lane(*north_mt)
        self.wait(30)

    def lid(self, *south_mt, spoke=1, broad=True):
        """`broad` has two more spokes feel the rim."""
        if broad:
            self.hover_lid()
        self.set(SPOKES[spoke], [-field for field in south_mt])
        self.scan()
        return self.arena.lid_down

    def hover_lid(self):
        self.set(SPOKES[4] + SPOKES[5], [-4] * 8)

    @property
    def named(self):
        assert self.arena.zones[SEAT] == LOST
        return LANE.index(self.arena.lost_at[SEAT])


@pytest.fixture
def bench():
    return Bench()


def only(index, field_mt, others_mt=0):
    return [field_mt if n == index else others_mt for n in range(4)]


# Zones


def test_an_empty_arena_reports_nothing(bench):
    arena = bench.arena
    assert (arena.zones, arena.lid_down, arena.lid_near) == ([OUT] * 6, False, False)
    assert not bench.scan()
    assert (arena.zones, arena.lid_down, arena.lid_near) == ([OUT] * 6, False, False)
    assert arena.faulty == []


@pytest.mark.parametrize("seat", range(wiring.SEATS))
def test_each_lane_is_its_own_seat_and_a_change_is_told_once(bench, seat):
    bench.set(wiring.LANE_SENSORS[seat], (40, 0, 0, 0))
    assert bench.scan()
    assert bench.arena.zones == [INNER if n == seat else OUT for n in range(6)]
    assert not bench.scan()


@pytest.mark.parametrize(("index", "zone"), [(0, INNER), (1, INNER), (2, OUTER), (3, OUTER)])
def test_a_piece_arrives_at_9_mt_and_stays_down_to_6(bench, index, zone):
    assert bench.lane(*only(index, 9 - BIT)) == OUT
    assert bench.lane(*only(index, 9)) == zone
    bench.hover_lid()
    bench.lane(*only(index, 6))
    assert bench.wait(200) == zone
    bench.lane(*only(index, 6 - BIT))
    assert bench.wait(200) in (OUT, LOST)


def test_a_new_piece_takes_the_nearer_zone_and_a_tie_is_inner():
    assert Bench().lane(0, 20, 20 + BIT, 0) == OUTER
    assert Bench().lane(0, 20, 20, 0) == INNER


def test_a_piece_on_the_line_changes_zone_only_with_a_5_mt_lead(bench):
    bench.lane(0, 40, 0, 0)
    assert bench.lane(0, 20, 25 - BIT, 0) == INNER
    assert bench.lane(0, 20, 25, 0) == OUTER
    assert bench.lane(0, 25 - BIT, 20, 0) == OUTER
    assert bench.lane(0, 25, 20, 0) == INNER


@pytest.mark.parametrize("way", [1, -1])
def test_a_still_piece_is_looked_at_afresh_when_its_sensor_moves_3_mt(bench, way):
    bench.rest(0, 40, 0, 0)
    assert bench.lane(0, 40 + way * (3 - BIT), 60, 0) == INNER
    assert bench.lane(0, 40 + way * 3, 60, 0) == OUTER


# Leaving


def test_a_piece_that_passes_the_last_sensor_is_out_at_once_despite_its_edge(bench):
    bench.lane(0, 0, 30, 6)
    assert bench.lane(0, -2, -4, 0) == OUT


def test_a_piece_pulled_from_rest_on_the_last_sensor_is_out_once_that_shows_life(bench):
    bench.rest(0, 0, -5, 40)
    assert bench.lane(0, 0, 0, -2 + BIT) == OUTER
    assert bench.lane(0, 0, 0, -2) == OUT


@pytest.mark.parametrize("sign", [1, -1])
def test_a_piece_that_jumps_the_last_sensor_is_out_once_that_shows_life(bench, sign):
    bench.lane(0, 0, 40, 6 - BIT)
    assert bench.lane(0, 0, -3, sign * (2 - BIT)) == OUTER
    assert bench.lane(0, 0, -3, sign * 2) == OUT


@pytest.mark.parametrize("index", range(3))
def test_a_moving_piece_that_leaves_no_trace_is_out_after_12_ms(bench, index):
    zone = bench.lane(*only(index, 30))
    bench.lane(*[-2 + BIT] * 4, after_ms=1)
    assert bench.wait(10) == zone
    assert bench.wait(1) == OUT


def test_a_slowly_lifted_piece_keeps_its_zone_while_it_is_faintly_seen(bench):
    bench.rest(40, 0, 0, 0)
    bench.lane(2, 0, 0, 0)
    assert bench.wait(300) == INNER
    bench.lane(2 - BIT, 0, 0, 0, after_ms=11)
    assert bench.wait(0) == INNER
    assert bench.wait(1) == OUT


@pytest.mark.parametrize(("gap_ms", "zone"), [(6, LOST), (7, OUT)])
def test_under_the_lid_a_moving_piece_gets_away_only_between_slow_scans(bench, gap_ms, zone):
    bench.hover_lid()
    bench.lane(0, 0, 40, 0)
    bench.lane(0, 0, -8, 0, after_ms=gap_ms)
    assert bench.wait(100) == zone


def test_a_piece_seen_rising_gets_away_though_the_lid_follows_it(bench):
    bench.lane(0, 10, 0, 0)
    bench.lane(0, 3, 0, 0)
    bench.hover_lid()
    bench.lane(0, 3, -8, 0)
    assert bench.wait(8) == OUT


def test_a_still_piece_can_go_during_a_pause_in_scanning(bench):
    bench.rest(40, 0, 0, 0)
    assert bench.lane(0, 0, 0, 0, after_ms=22) == OUT


# Dead sensors


@pytest.mark.parametrize("index", range(4))
def test_a_sensor_that_dies_under_a_still_piece_is_named_after_100_ms(bench, index):
    bench.rest(*only(index, 40))
    zone = bench.lane(0, 0, 0, 0, after_ms=6)
    assert bench.wait(93) == zone != OUT
    assert bench.scan(1)
    assert bench.named == index
    assert bench.wait(200) == LOST


@pytest.mark.parametrize(("still_ms", "zone"), [(19, OUT), (20, LOST)])
def test_a_piece_counts_as_still_after_20_ms(bench, still_ms, zone):
    bench.lane(40, 0, 0, 0)
    bench.wait(still_ms)
    bench.lane(0, 0, 0, 0)
    assert bench.wait(100) == zone


@pytest.mark.parametrize(
    ("before", "after", "zone"),
    [
        ((40, 0, 0, 0), (43 - BIT, 0, 0, 0), LOST),
        ((40, 0, 0, 0), (43, 0, 0, 0), OUT),
        ((40, 0, 0, 0), (37 + BIT, 0, 0, 0), LOST),
        ((40, 0, 0, 0), (37, 0, 0, 0), OUT),
        ((40, 0, 0, 0), (0, 40, 0, 0), OUT),
        ((10, 0, 0, 0), (9, 0, 0, 0), LOST),
        ((10, 0, 0, 0), (9 - BIT, 0, 0, 0), OUT),
    ],
)
def test_a_piece_that_shifts_or_is_held_high_is_not_still(bench, before, after, zone):
    bench.lane(*before)
    bench.lane(*after, after_ms=20)
    bench.lane(0, 0, 0, 0)
    assert bench.wait(100) == zone


def test_a_still_piece_that_starts_to_move_is_no_longer_still(bench):
    bench.rest(40, 0, 0, 0)
    bench.lane(20, 0, 0, 0)
    bench.lane(0, 0, 0, 0)
    assert bench.wait(100) == OUT


@pytest.mark.parametrize(
    ("seen_at", "edge_at", "dead"),
    [(0, 0, 1), (0, 2, 1), (1, 1, 2), (2, 2, 3), (2, 1, 2), (0, 1, 0)],
)
def test_a_glimpse_of_a_hidden_edge_is_remembered(seen_at, edge_at, dead):
    for edge_mt, zone in ((-3 + BIT, OUT), (-3, LOST)):
        bench = Bench()
        bench.lane(*only(seen_at, 30))
        bench.lane(*only(edge_at, edge_mt))
        bench.lane(0, 0, 0, 0)
        assert bench.wait(100) == zone
    assert bench.named == dead


@pytest.mark.parametrize(
    ("seen_at", "fields", "dead"),
    [(1, (0, -6, -2, 0), 0), (2, (-6, 0, -6, 0), 3), (1, (0, 0, 0, -4), 2), (0, (0, -2, 0, 0), 1)],
)
def test_a_piece_that_leaves_a_trace_is_lost_at_the_likeliest_sensor(bench, seen_at, fields, dead):
    bench.lane(*only(seen_at, 30))
    bench.lane(*fields)
    bench.wait(100)
    assert bench.named == dead


@pytest.mark.parametrize("index", [1, 2])
def test_a_piece_is_placed_at_the_outermost_sensor_with_6_mt(index):
    for field_mt, dead in ((6 - BIT, index), (6, index + 1)):
        bench = Bench()
        bench.lane(*[30] * index, field_mt, *[0] * (3 - index))
        bench.lane(-2, 0, 0, 0)
        bench.wait(100)
        assert bench.named == dead


@pytest.mark.parametrize("index", [1, 2])
@pytest.mark.parametrize("faulty_step", [-1, 0])
def test_a_piece_is_lost_at_a_faulty_sensor_where_it_was_or_just_behind(bench, index, faulty_step):
    bench.lane(*only(index, 30))
    bench.hover_lid()
    bench.set(LANE, (0, 0, 0, 0))
    bench.readings[LANE[index + faulty_step]] = 0
    bench.wait(120)
    assert bench.named == index + faulty_step


def test_a_blind_sensor_behind_a_piece_does_not_doubt_its_exit(bench):
    bench.lane(0, 0, 40, 0)
    assert bench.lane(0, 0, -4, -4) == OUT


def test_the_last_sensors_south_field_hides_nothing(bench):
    bench.lane(0, 30, 0, 0)
    bench.lane(0, 0, 0, -8)
    bench.lane(0, 0, 0, 0)
    assert bench.wait(4) == OUT


def test_a_sensor_that_reads_2_mt_is_not_blind(bench):
    bench.lane(30, 0, 0, 0)
    bench.lane(-6, -2, -2, 0)
    bench.lane(0, 0, 0, 0)
    assert bench.wait(4) == OUT


def test_the_lids_field_is_not_taken_for_an_edge(bench):
    bench.rest(0, 0, 0, 40)
    bench.hover_lid()
    assert bench.lane(0, 0, -8, 0, after_ms=8) == OUT


def test_a_death_between_slow_scans_is_found_by_the_edge(bench):
    bench.rest(0, 0, 0, 40)
    bench.lane(0, 0, -6, 0, after_ms=50)
    bench.wait(50)
    assert bench.named == 3


def test_a_death_under_the_lid_between_slow_scans_is_never_out(bench):
    bench.rest(0, 40, 0, 0)
    bench.hover_lid()
    bench.lane(-6, 0, -6, 0, after_ms=50)
    assert bench.wait(50) == LOST


def test_a_piece_that_comes_back_has_to_settle_again(bench):
    bench.rest(40, 0, 0, 0)
    bench.arena.forget()
    bench.lane(40, 0, 0, 0)
    bench.lane(0, 0, 0, 0)
    assert bench.wait(100) == OUT


def test_a_death_just_after_a_wobble_is_still_found(bench):
    bench.rest(40, 0, 0, 0)
    for home_mt in (2, 40, 0):
        bench.lane(home_mt, 0, 0, 0)
    assert bench.wait(100) == LOST


def test_a_dead_sensor_that_a_piece_has_crossed_does_not_doubt_its_exit(bench):
    for fields in [(30, 0, 0, 0), (-6, 0, -6, 0), (0, 0, 0, 40)]:
        bench.lane(*fields)
    assert bench.lane(0, 0, 0, 0, after_ms=100) == OUT


def test_between_slow_scans_a_moving_pieces_edge_hides_nothing(bench):
    bench.lane(0, 0, 40, 0)
    bench.lane(0, 0, -4, 0, after_ms=8)
    bench.lane(0, 0, 0, 0)
    assert bench.wait(100) == OUT


def test_a_piece_that_hops_the_wall_is_out_as_every_sensor_near_it_is_alive(bench):
    for fields in [(30, 0, 0, 0), (-4, 0, 0, 0), (-2, -2, 0, 0), (0, 0, 0, 0)]:
        zone = bench.lane(*fields)
    assert zone == OUT


def test_a_piece_that_crosses_a_dead_sensor_carries_on(bench):
    path = [(40, 0, 0, 0), (-6, 0, -6, 0), (0, 0, 40, 0), (0, 0, 0, 40), (0, 0, 0, 0)]
    assert [bench.lane(*fields) for fields in path] == [INNER, INNER, OUTER, OUTER, OUT]


def test_lost_ends_with_the_piece_or_a_fresh_look(bench):
    for _ in range(2):
        bench.rest(40, 0, 0, 0)
        assert bench.wait(0) == INNER
        bench.lane(0, 0, 0, 0)
        assert bench.wait(100) == LOST
    bench.arena.forget()
    assert bench.scan()
    assert bench.wait(0) == OUT


def test_a_fresh_look_drops_a_piece_that_went_during_the_pause(bench):
    bench.rest(40, 0, 0, 0)
    bench.arena.forget()
    assert bench.lane(0, -6, 0, 0) == OUT


# Rails


@pytest.mark.parametrize("sensor", ARENA_SENSORS)
@pytest.mark.parametrize("reading", [0, 65535])
def test_a_sensor_at_a_rail_is_named_once_and_fools_nobody(bench, sensor, reading):
    for lane in wiring.LANE_SENSORS:
        bench.set(lane, (40, 0, 0, 0))
    bench.wait(sensor)
    bench.readings[sensor] = reading
    assert sum(bench.scan() for _ in range(ROUND_OF_SCANS)) == 1
    assert bench.arena.faulty == [sensor]
    assert (bench.arena.zones, bench.arena.lid_near) == ([INNER] * 6, False)
    bench.wait(120)
    assert bench.arena.zones == [LOST if sensor == n[0] else INNER for n in wiring.LANE_SENSORS]
    assert (bench.arena.faulty, bench.arena.lid_near) == ([sensor], False)


def test_a_fresh_look_screens_every_sensor_at_once_and_later_scans_four(bench):
    bench.scan()
    bench.readings[80:] = [0] * 48
    bench.scan()
    assert len(bench.arena.faulty) == 4
    bench.arena.forget()
    bench.scan()
    assert sorted(bench.arena.faulty) == list(ARENA_SENSORS)


def test_the_rails_begin_just_beyond_their_limits(bench):
    bench.readings[80:84] = RAIL_LOW, RAIL_LOW - 1, RAIL_HIGH, RAIL_HIGH + 1
    bench.scan()
    assert sorted(bench.arena.faulty) == [81, 83]


def test_a_lane_sits_out_beyond_110_mt(bench):
    assert bench.lane(0, 0, 0, 110 + BIT) == OUT
    assert bench.lane(0, 0, 0, 110) == OUTER
    assert bench.lane(0, 0, 0, -110 - BIT) == OUTER
    assert bench.lane(0, 0, 0, -110) == OUT


def test_a_piece_never_leaves_by_a_faulty_last_sensor(bench):
    bench.readings[LANE[3]] = 0
    bench.scan()
    assert bench.lane(0, 0, 0, 40) == OUT
    bench.lane(0, 0, 40, 0)
    bench.lane(0, 0, 0, 0)
    bench.wait(100)
    assert bench.named == 3


def test_a_last_sensor_that_sticks_under_a_moving_piece_is_no_exit(bench):
    bench.lane(0, 0, 0, 40)
    bench.readings[LANE[3]] = 0
    bench.wait(120)
    assert bench.named == 3


def test_a_faulty_sensor_takes_only_its_own_spoke_out(bench):
    bench.readings[SPOKES[1][3]] = 0
    bench.scan()
    assert not bench.lid(0, 20, 0, 0, spoke=1)
    assert bench.lid(0, 20, 0, 0, spoke=2)


# The lid


@pytest.mark.parametrize("spoke", range(6))
def test_any_spoke_sees_the_lid_and_a_change_is_told_once(bench, spoke):
    bench.set(wiring.LID_SENSORS, [-4] * 24)
    bench.set(SPOKES[spoke], (0, -20, 0, 0))
    assert bench.scan()
    assert (bench.arena.lid_down, bench.arena.lid_near) == (True, True)
    assert not bench.scan()


@pytest.mark.parametrize("step", [1, 2, 3])
@pytest.mark.parametrize("rising", [True, False])
def test_a_step_of_7_3_mt_between_neighbours_is_down_at_once(step, rising):
    def fields(contrast_mt):
        south = [1 + contrast_mt * ((n >= step) == rising) for n in range(4)]
        return south[0] + SHARE, *south[1:]  # the pieces' share

    assert not Bench().lid(*fields(7.3 - BIT))
    assert Bench().lid(*fields(7.3))


def test_a_slope_of_9_mt_along_a_spoke_is_down_at_once():
    assert not Bench().lid(SHARE - 2, 1, 4, 6.95)
    assert Bench().lid(SHARE - 2, 1, 4, 7)
    assert Bench().lid(SHARE + 7, 4, 1, -2)


@pytest.mark.parametrize(("first_mt", "second_mt"), [(6.85, 6.85), (7.25, 6.445), (6.5, 7.195)])
def test_two_scans_running_with_a_mean_of_6_85_mt_are_down(first_mt, second_mt):
    for last_mt, down in ((second_mt, True), (second_mt - BIT, False)):
        bench = Bench()
        assert [bench.lid(0.5, mt, 0, 0) for mt in (first_mt, last_mt)] == [False, down]


def test_the_steepest_spoke_counts(bench):
    bench.set(SPOKES[0], (-0.5, -7, 0, 0))
    assert [bench.lid(0.5, 5, 0, 0) for _ in range(2)] == [False, True]
    bench.arena.forget()
    assert bench.lid(0.5, 8, 0, 0)


def test_a_strong_even_field_is_near_but_not_down(bench):
    assert not bench.lid(20, 20, 20, 20)
    assert bench.arena.lid_near


def test_one_spoke_alone_does_not_make_the_lid_near(bench):
    bench.lid(0, 6, 0, 0, broad=False)
    assert not bench.arena.lid_near


@pytest.mark.parametrize(
    ("elsewhere_mt", "scans", "down"),
    [(0.1, 2, False), (0.2, 2, True), (0.2, 10, False), (0.3, 10, True)],
)
def test_a_lone_peak_is_the_lid_only_if_the_other_spokes_feel_the_rim(
    bench, elsewhere_mt, scans, down
):
    bench.set(wiring.LID_SENSORS, [-elsewhere_mt] * 24)
    seen = [bench.lid(0, 20, 0, 0, broad=False) for _ in range(scans)]
    assert not any(seen[:9])
    assert any([*seen, bench.lid(0, 0, 0, 0, broad=False)]) == down


@pytest.mark.parametrize("going", [(1, 5, 5, 1), (0, -1, 5, 0), (0, 45, -6.5, 0)])
def test_a_piece_that_bounces_or_skids_off_one_spoke_is_not_the_lid(bench, going):
    scans = [(0, 2, 10, 0)] * 2 + [going] + [(0, 0, 0, 0)] * 10
    assert not any(bench.lid(*fields, broad=False) for fields in scans)


def test_a_doubt_ends_early_once_the_glow_is_clear(bench):
    bench.set(wiring.LID_SENSORS, [-0.4] * 24)  # 6 mT a scan, where 4 would do in the end
    assert [bench.lid(0, 20, 0, 0, broad=False) for _ in range(4)] == [False] * 3 + [True]


@pytest.mark.parametrize(
    ("percent", "margin_mt", "least_mt"), [(100, 0, 7.3), (100, 3, 10.3), (56, 0, 840 * BIT)]
)
def test_noise_and_weak_magnets_set_the_threshold_from_the_first_scan(percent, margin_mt, least_mt):
    for south_mt, down in ((least_mt - BIT, False), (least_mt, True)):
        lid = lid_over([SHARE, south_mt, 0, 0] * 6, percent, margin_mt)
        assert lid.down == down


def test_noise_on_two_more_spokes_does_not_make_a_piece_the_lid():
    fields_mt = [0, 20, 0, 0] + [0, 4, 0, 0] * 2 + [0, -2, 0, 0] * 3
    assert [lid_over(fields_mt, margin_mt=mt).down for mt in (0, 3)] == [True, False]


def lid_over(south_mt, percent=100, margin_mt=0):
    """After one scan."""
    raw = [0] * wiring.SENSORS
    for sensor, field_mt in zip(wiring.LID_SENSORS, south_mt, strict=True):
        raw[sensor] = -round(field_mt * PER_MT)
    lid = Lid(raw, [0] * wiring.SENSORS, percent=percent)
    lid.allow_for_noise(margin_mt * PER_MT)
    lid.update()
    return lid


def test_an_upside_down_piece_stays_no_lid_when_the_lid_hovers(bench):
    assert not any(bench.lid(0, 20, 0, 0, broad=scan > 10) for scan in range(20))
    assert bench.lid(0, 20, 0, 0, spoke=2)


def test_the_lid_stays_down_to_4_mt(bench):
    assert [bench.lid(0.5, mt, 0, 0) for mt in (20, 4, 4 - BIT, 4)] == [True, True, False, False]


@pytest.mark.parametrize("index", [1, 2, 3])
def test_the_lid_is_near_from_3_5_mt_and_stays_so_down_to_2_5(bench, index):
    changes = []
    for south_mt in (3.5 - BIT, 3.5, 2.5, 2.5 - BIT, 2.5):
        bench.set(SPOKES[0] + SPOKES[1], only(index, -south_mt) * 2)
        changes.append((bench.scan(), bench.arena.lid_near))
    assert changes == [(False, False), (True, True), (False, True), (True, False), (False, False)]


def test_a_spoke_with_hardly_any_south_field_shows_no_lid():
    for south_mt, down in ((2.5 + SHARE - BIT, False), (2.5 + SHARE, True)):
        bench = Bench()
        bench.lid(4, 4, 4, 4)
        assert bench.lid(south_mt, -6, 0, 0) == down


@pytest.mark.parametrize("index", range(4))
def test_a_stray_piece_or_an_impossible_field_is_not_the_lid(index):
    def down(south_mt, others_mt):
        a, *rest = only(index, south_mt, others_mt)
        return Bench().lid(a + SHARE, *rest)

    assert [down(-6, 8), down(-6 - BIT, 8)] == [True, False]
    assert [down(80, 0), down(80 + BIT, 0)] == [True, False]


def test_a_stray_piece_does_not_blind_the_other_spokes(bench):
    bench.set(SPOKES[0], (-8, 30, -8, 0))
    assert bench.lid(0, 20, 0, 0)


def test_a_fresh_look_forgets_the_lid(bench):
    bench.lid(0, 20, 0, 0)
    bench.arena.forget()
    assert not bench.lid(0.5, 7, 0, 0)
    bench.arena.forget()
    bench.set(wiring.LID_SENSORS, [-3] * 24)
    bench.scan()
    assert not bench.arena.lid_near


# Through the physics


class Game:
    """Three pieces at home on a simulated table."""

    def __init__(self, build_seed):
        self.clock = Clock()
        self.table = Table(self.clock, build_seed)
        self.sensors = HallSensors(self.table, self.clock, build_seed)
        self.raw = [0] * wiring.SENSORS
        self.arena = Arena(self, [16 * count for count in self.sensors.zero_counts])
        for seat in (1, 2, 3):
            self.table.home(seat)
        self.play(120)

    def read_bank(self, bank):
        self.clock.now_us += 1300
        for sensor in range(16 * bank, 16 * bank + 16):
            self.raw[sensor] = 16 * self.sensors.read(sensor, wiring.SETTLE_US)

    def play(self, duration_ms):
        """Whether the lid was ever down."""
        end_us, landed = self.clock.now_us + 1000 * duration_ms, False
        while self.clock.now_us < end_us:
            self.arena.scan(self.clock.now_us // 1000)
            landed = landed or self.arena.lid_down
        return landed


@pytest.mark.parametrize("build_seed", range(3))
def test_a_slam_traps_the_slow_and_misses_the_quick(build_seed):
    game = Game(build_seed)
    game.table.pull(1)
    game.table.pull(2, to_outer=True)
    game.table.slam()
    game.play(50)
    game.table.pull(3)
    game.play(250)
    assert (game.arena.zones[:3], game.arena.lid_down) == ([OUT, OUTER, INNER], True)


@pytest.mark.parametrize(("height_mm", "foul"), [(0, True), (10, False)])
def test_a_feint_is_a_foul_if_it_touches(height_mm, foul):
    game = Game(1)
    game.table.feint(height_mm)
    assert game.play(150) == foul
    assert not game.arena.lid_near


def test_a_dead_home_sensor_is_named():
    game = Game(1)
    game.sensors.break_sensor(wiring.LANE_SENSORS[1][0], "dead")
    game.play(120)
    assert game.arena.zones[:3] == [INNER, LOST, INNER]
    assert game.arena.lost_at[1] == wiring.LANE_SENSORS[1][0]
