import pytest

from hallboard.rules.call import CAUGHT, ESCAPED, FLINCHED, FOULED
from hallboard.rules.roll import Roll
from hallboard.zones import INNER, LOST, OUT, OUTER

REVEAL_MS = 5000
slam_faces = pytest.mark.parametrize("face", [1, 6])
other_faces = pytest.mark.parametrize("face", [2, 3, 4, 5])


class Live:
    """Seat 1 has the lid. Times count from the reveal."""

    def __init__(self, face, scurriers=(2, 3), roll=None):
        self.roll = roll or Roll(1, scurriers)
        assert self.roll.check_before_reveal()
        self.roll.reveal(face, REVEAL_MS)

    def pull(self, seat, at_ms, zone=OUT):
        self.roll.piece_moved(seat, zone, REVEAL_MS + at_ms)
        return self

    def lid(self, at_ms, down=True):
        self.roll.lid_moved(down, REVEAL_MS + at_ms)
        return self

    def over_at(self, at_ms):
        self.roll.tick(REVEAL_MS + at_ms)
        return self.roll.over

    def results(self):
        assert self.over_at(10_000)
        return self.roll.call.results


class TestOneOrSix:
    @slam_faces
    def test_whoever_gets_out_escapes_and_the_rest_are_caught(self, face):
        live = Live(face).pull(2, 280).lid(350)
        assert live.results() == {2: ESCAPED, 3: CAUGHT}
        call = live.roll.call
        assert (call.face, call.reactions_ms, call.void) == (face, {2: 280, 1: 350}, False)

    def test_a_piece_is_caught_in_the_outer_zone_too(self):
        assert Live(6, [2]).pull(2, 200, OUTER).lid(300).results() == {2: CAUGHT}

    @pytest.mark.parametrize(("after_lid_ms", "result"), [(250, ESCAPED), (251, CAUGHT)])
    def test_a_piece_has_250_ms_after_the_lid_lands(self, after_lid_ms, result):
        assert Live(6, [2]).lid(300).pull(2, 300 + after_lid_ms).results() == {2: result}

    def test_the_call_comes_at_those_250_ms(self):
        live = Live(6).lid(300)
        assert [live.over_at(549), live.over_at(550)] == [False, True]

    @pytest.mark.parametrize(("held_ms", "results"), [(250, {}), (251, {2: CAUGHT})])
    def test_the_lid_has_to_stay_down(self, held_ms, results):
        assert Live(6, [2]).lid(300).lid(300 + held_ms, down=False).results() == results

    def test_a_dip_does_not_use_up_the_attempt(self):
        live = Live(6).lid(300).lid(400, down=False).lid(900).pull(2, 1150)
        assert live.results() == {2: ESCAPED, 3: CAUGHT}
        assert live.roll.call.reactions_ms[1] == 900

    @pytest.mark.parametrize(("up_ms", "result"), [(99, CAUGHT), (100, ESCAPED)])
    def test_a_lid_that_was_up_for_100_ms_lands_anew(self, up_ms, result):
        live = Live(6, [2]).lid(300).lid(320, down=False).lid(320 + up_ms).pull(2, 600)
        assert live.results() == {2: result}

    @pytest.mark.parametrize(("at_ms", "results"), [(2000, {2: CAUGHT}), (2001, {})])
    def test_the_second_landing_has_to_be_within_the_window(self, at_ms, results):
        assert Live(6, [2]).lid(1850).lid(1860, down=False).lid(at_ms).results() == results

    def test_a_bounce_neither_frees_a_piece_nor_gives_it_longer(self):
        live = Live(6, [2]).lid(300).lid(310, down=False).lid(330).pull(2, 560)
        assert live.results() == {2: CAUGHT}

    def test_a_lid_that_is_still_up_is_no_landing(self):
        assert Live(6, [2]).lid(100, down=False).lid(900).results() == {2: CAUGHT}

    def test_a_lid_that_is_told_again_to_be_down_has_not_landed_anew(self):
        assert Live(6, [2]).lid(300).lid(500).pull(2, 560).results() == {2: CAUGHT}

    def test_a_lid_that_is_back_at_once_after_its_250_ms_has_landed_anew(self):
        live = Live(6).lid(300).lid(540, down=False).lid(560).pull(2, 810)
        assert live.results() == {2: ESCAPED, 3: CAUGHT}

    def test_a_slam_on_an_empty_arena_ends_the_roll(self):
        assert Live(6, [2]).pull(2, 200).lid(300).lid(400, down=False).over_at(550)

    def test_with_no_slam_those_who_stayed_get_nothing_and_nor_does_the_catcher(self):
        assert Live(1).pull(3, 900).results() == {3: ESCAPED}

    def test_a_piece_that_got_out_has_escaped_for_good(self):
        live = Live(6, [2]).pull(2, 200).pull(2, 300, INNER).lid(400).pull(2, 500)
        assert (live.results(), live.roll.call.reactions_ms[2]) == ({2: ESCAPED}, 200)

    def test_the_catchers_lane_and_empty_seats_are_ignored(self):
        assert Live(6).pull(1, 100).pull(5, 100).results() == {}

    def test_a_lost_piece_has_not_escaped(self):
        assert Live(6).pull(2, 100, LOST).results() == {}


class TestTwoToFive:
    @other_faces
    def test_pulling_out_is_a_flinch_and_touching_is_a_foul_and_nobody_is_caught(self, face):
        live = Live(face).lid(300).pull(2, 1500)
        assert live.results() == {1: FOULED, 2: FLINCHED}
        assert live.roll.call.reactions_ms == {1: 300, 2: 1500}

    @other_faces
    def test_a_twitch_into_the_outer_zone_and_a_feint_are_legal(self, face):
        assert Live(face).pull(2, 200, OUTER).lid(250, down=False).results() == {}


class TestTheWindow:
    @pytest.mark.parametrize("face", range(1, 7))
    def test_it_is_2_s_for_every_face(self, face):
        live = Live(face).pull(2, 100).pull(3, 100)
        assert [live.over_at(1999), live.over_at(2000)] == [False, True]

    @pytest.mark.parametrize(("face", "result"), [(6, ESCAPED), (4, FLINCHED)])
    def test_a_pull_after_it_is_nothing(self, face, result):
        assert Live(face).pull(2, 2000).pull(3, 2001).results() == {2: result}

    @pytest.mark.parametrize(("face", "results"), [(6, {2: CAUGHT}), (4, {1: FOULED})])
    def test_a_slam_after_it_is_nothing(self, face, results):
        assert Live(face, [2]).lid(2000).results() == results
        assert Live(face, [2]).lid(2001).results() == {}

    def test_a_last_moment_slam_still_leaves_250_ms(self):
        live = Live(6).lid(1900)
        assert not live.over_at(2100)
        assert live.pull(2, 2150).results() == {2: ESCAPED, 3: CAUGHT}

    def test_it_does_not_run_before_the_reveal(self):
        roll = Roll(1, [2])
        roll.tick(60_000)
        assert not roll.over


class TestBeforeTheReveal:
    def test_a_piece_out_is_a_flinch_and_sits_the_roll_out(self):
        roll = Roll(1, [2, 3])
        roll.piece_moved(2, OUTER, 490)
        roll.piece_moved(2, OUT, 500)
        roll.piece_moved(2, INNER, 900)
        live = Live(6, roll=roll).lid(300)
        assert live.results() == {2: FLINCHED, 3: CAUGHT}
        assert 2 not in roll.call.reactions_ms

    def test_with_nobody_left_there_is_no_reveal(self):
        roll = Roll(1, [2])
        roll.piece_moved(2, OUT, 500)
        assert roll.over
        assert roll.check_before_reveal() is False
        assert (roll.call.face, roll.call.results) == (None, {2: FLINCHED})

    def test_the_lid_is_a_foul_that_voids_the_roll(self):
        roll = Roll(1, [2, 3])
        roll.piece_moved(3, OUTER, 400)
        roll.lid_moved(True, 500)
        roll.piece_moved(2, OUT, 600)
        assert not roll.check_before_reveal()
        assert (roll.call.face, roll.call.results, roll.call.creeping) == (None, {1: FOULED}, [])

    def test_a_piece_in_the_outer_zone_cancels_the_roll(self):
        roll = Roll(1, [2, 3, 4])
        roll.piece_moved(4, OUTER, 400)
        roll.piece_moved(2, OUTER, 500)
        assert not roll.check_before_reveal()
        assert (roll.over, roll.call.results, roll.call.creeping) == (True, {}, [2, 4])

    def test_one_that_has_crept_back_does_not(self):
        roll = Roll(1, [2])
        roll.piece_moved(2, OUTER, 400)
        roll.piece_moved(2, INNER, 500)
        assert roll.check_before_reveal()

    @pytest.mark.parametrize(("scurriers", "goes_on"), [([2, 3], True), ([2], False)])
    def test_a_repeat_by_the_same_player_is_a_flinch(self, scurriers, goes_on):
        roll = Roll(1, scurriers, warned={2})
        roll.piece_moved(2, OUTER, 400)
        assert roll.check_before_reveal() == goes_on
        assert (roll.call.results, roll.call.creeping) == ({2: FLINCHED}, [])

    def test_only_a_real_face_is_revealed_once_and_never_on_a_void_roll(self):
        void = Roll(1, [2])
        void.lid_moved(True, 500)
        for roll, face in [(void, 3), (Live(6).roll, 3), (Roll(1, [2]), 7)]:
            with pytest.raises(ValueError, match="cannot be revealed"):
                roll.reveal(face, 1000)
