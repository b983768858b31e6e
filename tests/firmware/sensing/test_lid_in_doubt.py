"""A narrow peak on one spoke: a steeply tilted lid, or an upside-down piece?"""

import pytest

from hallboard.sensing.lid import PIECES_SHARE, SPOKES, Lid
from hallboard.zones import INNER, OUT, OUTER
from tests.firmware.sensing.bench import BIT, FakeScanner

PEAK = (0, 20, 0, 0)
NOTHING = (0, 0, 0, 0)
HOVER = (4, 4, 4, 4)


class Deck(FakeScanner):
    def __init__(self, margin_mt=0, **options):
        super().__init__()
        self.lid = Lid(self.raw, self.zeros, **options)
        self.lid.allow_for_noise(round(margin_mt / BIT))

    def scan(self, *south_mt, glow_mt=0):
        """The first spokes see these, and the last three share the glow. Whether it is down."""
        self.raw[:] = self.zeros
        for spoke, fields in zip(SPOKES, south_mt, strict=False):
            self.raw[spoke[0]] -= PIECES_SHARE * any(fields)
            for sensor, field_mt in zip(spoke, fields, strict=True):
                self.raw[sensor] -= round(field_mt / BIT)
        for n, sensor in enumerate(sensor for spoke in SPOKES[3:] for sensor in spoke[1:]):
            self.raw[sensor] -= (round(glow_mt / BIT) + n) // 9
        self.lid.update()
        return self.lid.down

    def hold(self, *south_mt, glow_mt=0):
        """The scan, of ten, in which it is first down."""
        return next((n for n in range(1, 11) if self.scan(*south_mt, glow_mt=glow_mt)), None)

    @property
    def sitting_out(self):
        return [number for number, spoke in enumerate(SPOKES) if spoke not in self.lid.spokes]


@pytest.fixture
def deck():
    return Deck()


class TestAPeakThatStays:
    @pytest.mark.parametrize(
        ("options", "least_mt"),
        [
            ({}, 4),
            ({"percent": 50}, 2),
            ({"zones": [INNER, OUT]}, 5),
            ({"zones": [OUTER, OUTER]}, 8),
        ],
    )
    def test_it_is_the_lid_with_4_mt_elsewhere_beyond_what_pieces_give(self, options, least_mt):
        lid, piece = Deck(**options), Deck(**options)
        assert (lid.hold(PEAK, glow_mt=least_mt), lid.sitting_out) == (10, [])
        assert (piece.hold(PEAK, glow_mt=least_mt - BIT), piece.sitting_out) == (None, [0])

    def test_it_is_the_lid_at_once_with_11_3_mt_elsewhere(self):
        assert [Deck().hold(PEAK, glow_mt=mt) for mt in (11.3, 11.3 - BIT)] == [1, 2]

    def test_its_own_spoke_is_not_elsewhere(self, deck):
        assert deck.hold((20, 5, 5, 5)) is None

    @pytest.mark.parametrize(("peak_mt", "scan"), [(8.3, None), (8.3 - BIT, 2)])
    def test_a_peak_of_7_3_mt_elsewhere_may_be_a_second_piece(self, deck, peak_mt, scan):
        assert deck.hold(PEAK, (0, peak_mt, 1, 1)) == scan

    def test_two_pieces_are_ruled_out_one_after_the_other(self, deck):
        for sitting_out in ([0], [0, 1]):
            assert deck.hold((0, 7.3, 0, 0), PEAK) is None
            assert deck.sitting_out == sitting_out

    def test_one_with_north_beside_it_counts_though_its_south_is_faint(self, deck):
        assert deck.hold((0, 3, -5, 0), glow_mt=4) == 10

    def test_a_faint_one_has_to_be_there_in_two_scans_running(self, deck):
        downs = [deck.scan((0, peak_mt, 0, 0), glow_mt=12) for peak_mt in (7, 0, 7, 7)]
        assert downs == [False, False, False, True]

    def test_its_spoke_may_fail_in_the_meantime(self, deck):
        deck.scan(PEAK)
        deck.lid.spokes.remove(SPOKES[0])
        assert (deck.hold(NOTHING), deck.sitting_out) == (None, [0])


class TestAPeakThatGoes:
    @pytest.mark.parametrize(
        ("options", "least_mt"), [({}, 1.75), ({"percent": 50}, 0.875), ({"margin_mt": 1}, 2.75)]
    )
    def test_it_was_the_lid_with_1_75_mt_elsewhere_or_more_in_noise(self, options, least_mt):
        for glow_mt, down in ((least_mt, True), (least_mt - BIT, False)):
            deck = Deck(**options)
            assert [deck.scan(each, glow_mt=glow_mt) for each in (PEAK, NOTHING)] == [False, down]

    @pytest.mark.parametrize(("percent", "gone_mt"), [(100, 5), (75, 3.75)])
    def test_it_is_going_below_5_mt(self, percent, gone_mt):
        for peak_mt, down in ((gone_mt, False), (gone_mt - BIT, True)):
            deck, scans = Deck(percent=percent), (PEAK, (0, peak_mt, 0, 0))
            assert [deck.scan(fields, glow_mt=2) for fields in scans] == [False, down]

    def test_the_rest_of_a_rising_rim_may_be_felt_late(self, deck):
        assert not any(deck.scan(fields) for fields in [PEAK] + [NOTHING] * 3)
        assert deck.scan(NOTHING, glow_mt=9)

    def test_its_spoke_sits_out_after_ten_scans(self, deck):
        assert not any(deck.scan(fields) for fields in [PEAK] + [NOTHING] * 8)
        assert deck.sitting_out == []
        assert (deck.scan(NOTHING), deck.sitting_out) == (False, [0])

    def test_it_was_the_lid_if_that_then_hovers(self, deck):
        assert [deck.scan(PEAK), deck.scan(HOVER, HOVER, HOVER)] == [False, True]


class TestNoDoubt:
    def test_an_edge_that_touches_and_then_falls_flat_leaves_none_behind(self, deck):
        scans = [(PEAK,), (PEAK, PEAK, PEAK), ()]
        assert [deck.scan(*spokes) for spokes in scans] == [False, True, False]
        assert deck.sitting_out == []

    def test_a_lid_that_is_down_may_be_tipped_onto_one_spoke(self, deck):
        assert [deck.scan(PEAK, PEAK, PEAK), deck.scan(PEAK)] == [True, True]

    @pytest.mark.parametrize(
        ("options", "least_mt"), [({"margin_mt": 1}, 7.85), ({"percent": 50}, 730 * BIT)]
    )
    def test_noise_and_weak_magnets_set_what_two_scans_need(self, options, least_mt):
        assert Deck(**options).hold((0, least_mt, 0, 0), HOVER, HOVER) == 2
        assert Deck(**options).hold((0, least_mt - BIT, 0, 0), HOVER, HOVER) is None

    @pytest.mark.parametrize(("south_mt", "near"), [(4.5, True), (4.5 - BIT, False)])
    def test_a_quarter_of_the_allowance_for_noise_goes_to_nearness(self, south_mt, near):
        deck = Deck(margin_mt=4)
        deck.scan([south_mt] * 4, [south_mt] * 4)
        assert deck.lid.near == near
