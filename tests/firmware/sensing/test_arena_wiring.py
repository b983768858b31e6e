"""The self-test's six pulls and its sliding lid, over channels that are joined or swapped."""

from types import SimpleNamespace

import pytest

from hallboard.sensing.arena_wiring import ArenaWiring
from hallboard.wiring import LANE_SENSORS, LID_SENSORS
from tests.firmware.sensing.bench import BIT, FakeScanner, rim_fields

CIRCLE = [rim_fields(1.3, bearing, peak_mt=30) for bearing in range(0, 360, 30)]
ON_A_SPOKE = (109, 110)


class Maker(FakeScanner):
    """`alike` sensors have the same zero by chance, and `dead` ones never leave theirs."""

    def __init__(self, joined=(), swapped=(), alike=(), dead=(), named=(), noise_mt=0):
        super().__init__()
        self.joined, self.swapped, self.dead = joined, swapped, dead
        self.zeros = self.true_zeros = [26000 + 100 * n for n in range(128)]
        for one, two in filter(None, (joined, alike)):
            self.zeros[two] = self.zeros[one]
        at_rest = SimpleNamespace(means=self.zeros, noise=[round(noise_mt / BIT)] * 128)
        self.wiring = ArenaWiring(self.raw, self.zeros, at_rest, list(named))

    def hold(self, fields_mt, seat=None, scans=1):
        fields = dict.fromkeys(range(80, 128), 0) | fields_mt | dict.fromkeys(self.dead, 0)
        if self.joined:
            fields |= dict.fromkeys(self.joined, sum(fields[sensor] for sensor in self.joined) / 2)
        for one, two in self.swapped:
            fields[one], fields[two] = fields[two], fields[one]
        for sensor, field_mt in fields.items():
            self.set(sensor, field_mt)
        self.read_all()
        for _ in range(scans):
            self.wiring.note(seat)
        return self

    def pull(self, lanes=range(6), peak_mt=40, scans=3):
        """In these lanes, as the board asks for lanes 1 to 6."""
        for seat, lane in enumerate(lanes):
            for sensor in LANE_SENSORS[lane]:
                self.hold({sensor: peak_mt}, seat, scans)
        return self

    def slide_lid(self, rims=CIRCLE, scans=2):
        for rim in rims:
            self.hold({s: -south for s, south in zip(LID_SENSORS, rim, strict=True)}, None, scans)
        return self

    def faults(self):
        joined, swapped = self.wiring.joined(), self.wiring.swapped()
        return [("joined", *pair) for pair in joined] + [("swapped", *pair) for pair in swapped]

    def check(self):
        return self.pull().slide_lid().faults()


def test_sound_wiring_shows_nothing():
    assert Maker().check() == []


class TestJoined:
    @pytest.mark.parametrize("pair", [(80, 81), (80, 86), (91, 92), (109, 110), (108, 127)])
    def test_two_that_never_differ_are_named(self, pair):
        assert Maker(joined=pair).check() == [("joined", *pair)]

    @pytest.mark.parametrize("pair", [(80, 81), (80, 86), (109, 110)])
    def test_two_that_only_share_a_zero_are_not(self, pair):
        assert Maker(alike=pair).pull().slide_lid(scans=3).faults() == []

    def test_two_that_saw_different_pieces_are_not_however_quick_the_pulls(self):
        assert Maker(alike=(80, 81)).pull(scans=1).slide_lid().faults() == []

    def test_a_sensor_that_is_already_named_is_in_no_pair(self):
        assert Maker(joined=(109, 110), named=[110]).check() == []

    @pytest.mark.parametrize(
        ("differences_mt", "are_joined"),
        [
            ([4] * 5, True),
            ([4 + BIT] * 3, False),
            ([-4 - BIT] * 3, False),
            ([20, 20, 0, 20, 20], True),
        ],
    )
    def test_3_mt_and_their_noise_for_three_scans_tells_them_apart(
        self, differences_mt, are_joined
    ):
        maker = Maker(joined=(109, 110), noise_mt=1)
        maker.joined = ()
        for difference_mt in differences_mt:
            maker.hold({109: -30, 110: -30 - difference_mt})
        maker.joined = (109, 110)
        assert maker.slide_lid().wiring.joined() == [(109, 110)] * are_joined

    @pytest.mark.parametrize(
        ("pair", "is_named"),
        [
            ((109, 110), True),
            ((91, 92), True),
            ((95, 96), True),
            ((108, 110), False),
            ((80, 81), False),
        ],
    )
    def test_two_silent_ones_are_named_only_as_neighbours_not_both_in_lanes(self, pair, is_named):
        assert Maker(alike=pair, dead=pair).check() == [("joined", *pair)] * is_named

    @pytest.mark.parametrize(
        ("sensors", "south_mt", "is_named"),
        [(13, 5.5, True), (12, 30, False), (13, 5.5 - BIT, False)],
    )
    def test_nothing_is_said_until_most_lid_sensors_have_seen_4_5_mt_and_their_noise(
        self, sensors, south_mt, is_named
    ):
        maker = Maker(joined=(80, 81), noise_mt=1).pull()
        maker.hold(dict.fromkeys(LID_SENSORS[:sensors], -south_mt))
        assert maker.faults() == [("joined", 80, 81)] * is_named


class TestSwapped:
    @pytest.mark.parametrize(
        "pair", [(80, 81), (85, 86), (91, 92), (95, 96), (80, 86), (91, 101), (98, 104), (80, 102)]
    )
    def test_a_pull_shows_a_swap_between_lanes_or_along_one(self, pair):
        assert Maker(swapped=[pair]).pull().faults() == [("swapped", *pair)]

    def test_two_swaps_are_both_named(self):
        faults = Maker(swapped=[(80, 81), (98, 99)]).pull().faults()
        assert faults == [("swapped", 80, 81), ("swapped", 98, 99)]

    @pytest.mark.parametrize(("peak_mt", "faults"), [(9, [("swapped", 80, 81)]), (9 - BIT, [])])
    def test_a_piece_is_9_mt(self, peak_mt, faults):
        assert Maker(swapped=[(80, 81)]).pull(peak_mt=peak_mt).faults() == faults

    def test_pulls_made_in_each_others_lanes_blame_no_wiring(self):
        assert Maker().pull([1, 0, 2, 3, 4, 5]).faults() == []

    def test_a_piece_first_put_in_the_wrong_lane_blames_no_wiring(self):
        maker = Maker().hold({80: 40}, seat=0).hold({81: 40}, seat=0)
        assert maker.hold({80: 40}, seat=1).faults() == []

    def test_a_sensor_that_saw_two_other_pieces_goes_by_the_later(self):
        maker = Maker(swapped=[(84, 85)]).hold({84: 40}, seat=0).hold({84: 40}, seat=1)
        assert maker.pull().faults() == [("swapped", 84, 85)]

    def test_a_piece_left_in_while_the_lid_slides_is_no_pull(self):
        assert Maker().pull().hold({80: 40}).faults() == []

    @pytest.mark.parametrize("dead", [80, 81])
    def test_one_that_saw_anothers_piece_is_not_enough(self, dead):
        assert Maker(swapped=[(80, 81)], dead=[dead]).pull().faults() == []

    def test_a_silent_sensor_is_not_out_of_order(self):
        assert Maker(dead=[86]).pull().faults() == []
        assert Maker(named=[86]).pull().faults() == []

    def test_a_piece_pushed_in_instead_of_pulled_out_blames_no_wiring(self):
        maker = Maker()
        for sensor in reversed(LANE_SENSORS[0]):
            maker.hold({sensor: 40}, seat=0)
        assert maker.faults() == []

    def test_a_pull_that_has_begun_by_the_first_scan_counts(self):
        assert Maker(swapped=[(80, 86)]).pull(scans=1).faults() == [("swapped", 80, 86)]


class TestSwappedOnASpoke:
    @staticmethod
    def is_named(*rims, scans=2, **faults):
        """After the lid has been swept over every sensor without a stop."""
        maker = Maker(swapped=[ON_A_SPOKE], **faults).slide_lid(scans=1)
        return ("swapped", *ON_A_SPOKE) in maker.slide_lid(rims, scans).faults()

    def test_the_lid_shows_it(self):
        assert Maker(swapped=[ON_A_SPOKE]).check() == [("swapped", *ON_A_SPOKE)]

    def test_another_fault_comes_first_as_it_may_bend_the_rim(self):
        assert Maker(swapped=[ON_A_SPOKE, (80, 81)]).check() == [("swapped", 80, 81)]
        assert Maker(swapped=[ON_A_SPOKE], joined=(80, 81)).check() == [("joined", 80, 81)]
        assert Maker(swapped=[ON_A_SPOKE], dead=[127]).check() == []

    def test_the_lid_has_to_rest_in_six_places(self):
        assert self.is_named(*CIRCLE[::2])
        assert not self.is_named(*CIRCLE[::2][:5] * 2)

    def test_a_lid_rests_if_no_sensor_moves_over_3_mt_in_a_scan(self):
        def sliding(step_mt):
            return [[rim[0] + shift, *rim[1:]] for rim in CIRCLE[::2] for shift in (step_mt, 0)]

        assert self.is_named(*sliding(3), scans=1)
        assert not self.is_named(*sliding(3 + BIT), scans=1)

    def test_a_place_is_new_if_a_sensor_differs_by_over_6_mt(self):
        five = CIRCLE[::2][:5]
        assert not self.is_named(*five, [five[0][0] + 6, *five[0][1:]])
        assert self.is_named(*five, [five[0][0] + 6 + BIT, *five[0][1:]])

    def test_a_lid_held_so_high_that_it_gives_under_9_mt_is_in_no_place(self):
        five = CIRCLE[::2][:5]
        assert self.is_named(*five, [0, 9, 4, 0] * 6)
        assert not self.is_named(*five, [0, 9 - BIT, 4, 0] * 6)

    def test_a_lid_that_lay_there_during_the_pulls_is_in_no_place(self):
        maker = Maker(swapped=[ON_A_SPOKE])
        for rim in CIRCLE:
            maker.hold({s: -south for s, south in zip(LID_SENSORS, rim, strict=True)}, 0, scans=2)
        assert maker.faults() == []

    def test_only_the_first_24_places_are_kept(self):
        def after(places):
            """Those are at the arena's edge, over one spoke, and say nothing of a circle."""
            edge = [[9 + 7 * (n % 5), 7 * (n // 5), *[0] * 22] for n in range(places)]
            return self.is_named(*edge, *[[0, peak_mt, 0, 0] * 6 for peak_mt in (20, 30, 40)])

        assert (after(22), after(23)) == (True, False)
