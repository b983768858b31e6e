import random
from statistics import mean

import pytest

from hallboard.rules.turn import RIGHT, TOO_SOON, WAIT, WRONG, Turn


def mark(turn, tile, square, at_ms):
    """Seats a tile, and returns what its square shows."""
    turn.seat(tile, square, at_ms)
    return turn.marks[square]


def after_two_misses(second_ms=1000, **options):
    turn = Turn(**options)
    turn.seat(7, 1, second_ms - 500)
    turn.seat(7, 2, second_ms)
    return turn


def with_matches(count, **options):
    turn = Turn(**options)
    for tile in range(1, count + 1):
        turn.seat(tile, tile, tile * 1000)
    return turn


def test_a_tile_is_right_on_its_own_square_only():
    for tile in range(1, 17):
        for square in range(1, 17):
            turn = Turn()
            verdict = "right" if tile == square else "wrong"
            assert turn.seat(tile, square, 0) == [(square, tile, verdict)]
            assert turn.matches == (tile == square)


@pytest.mark.parametrize(("tile", "square"), [(0, 1), (17, 1), (1, 0), (1, 17)])
def test_there_are_only_sixteen_tiles_and_squares(tile, square):
    with pytest.raises(ValueError, match="1 to 16"):
        Turn().seat(tile, square, 0)


def test_a_turn_tells_how_many_hands_play_though_a_junior_may_hold_more_tiles():
    assert [Turn().hands, Turn(hands=2).hands, Turn(junior=True).hands] == [1, 2, 1]


def test_a_tile_first_read_just_before_the_start_is_judged_at_once():
    assert mark(Turn(), 3, 3, -4) == RIGHT


def test_a_tile_that_moves_leaves_its_old_square():
    turn = Turn()
    turn.seat(7, 3, 100)
    assert turn.seat(7, 7, 200) == [(3, 7, None), (7, 7, RIGHT)]
    assert (turn.tiles, turn.marks) == ({7: 7}, {7: RIGHT})


def test_a_tile_put_in_anothers_place_clears_both_squares():
    turn = Turn()
    turn.seat(9, 9, 100)
    turn.seat(2, 2, 200)
    assert turn.seat(9, 2, 300) == [(2, 2, None), (9, 9, None), (2, 9, WRONG)]
    assert turn.matches == 0


def test_a_tick_with_nothing_due_builds_no_list():
    turn = after_two_misses()
    turn.seat(7, 7, 1100)
    turn.lift(7, 2900)
    assert turn.tick(3199) == ()
    turn.tick(3200)
    assert turn.tick(59_999) == ()


class TestNextTileTooSoon:
    @staticmethod
    def five_placed_before_seven_is_right():
        turn = Turn()
        turn.seat(7, 3, 100)
        turn.seat(5, 5, 200)
        turn.seat(7, 7, 300)
        return turn

    def test_it_gets_no_verdict_and_no_credit(self):
        turn = Turn()
        turn.seat(7, 3, 100)
        assert mark(turn, 5, 5, 200) == mark(turn, 6, 9, 300) == TOO_SOON
        assert (turn.matches, turn.unresolved) == (0, [7])

    def test_putting_the_missed_tile_aside_does_not_resolve_it(self):
        turn = Turn()
        turn.seat(7, 3, 100)
        turn.lift(3, 200)
        turn.tick(30_000)
        assert mark(turn, 5, 5, 30_000) == TOO_SOON

    @pytest.mark.parametrize("lifted_for_ms", [50, 1000])
    def test_it_counts_once_the_first_is_right_and_it_is_reseated(self, lifted_for_ms):
        turn = self.five_placed_before_seven_is_right()
        turn.tick(5000)
        assert turn.matches == 1
        turn.lift(5, 6000)
        assert mark(turn, 5, 5, 6000 + lifted_for_ms) == RIGHT
        turn.tick(60_000)
        assert turn.matches == 2

    def test_it_does_not_count_at_the_buzzer_either(self):
        turn = self.five_placed_before_seven_is_right()
        turn.tick(60_000)
        assert turn.matches == 1

    def test_it_uses_up_no_tries(self):
        turn = Turn()
        turn.seat(7, 3, 100)
        for square in (8, 9, 10):
            turn.seat(5, square, 200)
        turn.seat(7, 7, 300)
        assert [mark(turn, 5, 4, 400), mark(turn, 5, 5, 500)] == [WRONG, RIGHT]

    def test_a_team_may_have_two_unresolved_tiles(self):
        turn = Turn(hands=2)
        assert [mark(turn, 7, 3, 100), mark(turn, 5, 5, 150)] == [WRONG, RIGHT]
        assert [mark(turn, 8, 4, 200), mark(turn, 9, 9, 300)] == [WRONG, TOO_SOON]
        assert turn.unresolved == [7, 8]
        assert [mark(turn, 8, 8, 400), mark(turn, 10, 10, 500)] == [RIGHT, RIGHT]

    def test_a_tile_whose_square_is_broken_holds_nobody_up(self):
        turn = Turn(broken_squares={7})
        assert [mark(turn, 7, 3, 100), mark(turn, 5, 5, 200)] == [WRONG, RIGHT]


class TestGuessGuard:
    def test_the_first_two_tries_are_judged_at_once(self):
        turn = Turn()
        assert [mark(turn, 7, 1, 0), mark(turn, 7, 2, 1)] == [WRONG, WRONG]

    @pytest.mark.parametrize(("square", "verdict"), [(7, RIGHT), (3, WRONG)])
    def test_the_third_waits_until_2_s_after_the_miss_right_or_wrong(self, square, verdict):
        turn = after_two_misses()
        assert mark(turn, 7, square, 1500) == WAIT
        assert not turn.tick(2999)
        assert turn.matches == 0
        assert turn.tick(3000) == [(square, 7, verdict)]
        assert not turn.tick(60_000)

    @pytest.mark.parametrize(("at_ms", "shown"), [(2999, WAIT), (3000, RIGHT)])
    def test_someone_who_stops_to_look_never_notices(self, at_ms, shown):
        assert mark(after_two_misses(), 7, 7, at_ms) == shown

    def test_each_wait_runs_from_the_verdict_before_it(self):
        turn = after_two_misses()
        turn.seat(7, 3, 1100)
        turn.tick(3000)
        turn.seat(7, 7, 3100)
        assert not turn.tick(4999)
        assert turn.tick(5000) == [(7, 7, RIGHT)]

    def test_a_try_given_up_while_waiting_is_no_miss_and_no_verdict(self):
        turn = after_two_misses()
        turn.seat(7, 3, 1100)
        turn.lift(3, 2900)
        assert not turn.tick(3000)
        assert turn.tick(3200) == [(3, 7, None)]
        assert mark(turn, 7, 7, 3300) == RIGHT

    def test_a_wait_that_ends_in_a_drop_out_is_judged_when_the_tile_is_back(self):
        turn = after_two_misses()
        turn.seat(7, 7, 1100)
        turn.lift(7, 2900)
        turn.seat(7, 7, 3100)
        assert turn.tick(3100) == [(7, 7, RIGHT)]

    def test_a_waiting_tile_still_has_to_be_finished_first(self):
        turn = after_two_misses()
        turn.seat(7, 7, 1100)
        assert mark(turn, 5, 5, 1200) == TOO_SOON

    def test_team_mates_wait_each_for_their_own_tile(self):
        turn = after_two_misses(hands=2)
        for tile, square, at_ms in [(8, 3, 1100), (8, 4, 1200), (8, 8, 1300), (7, 7, 1400)]:
            turn.seat(tile, square, at_ms)
        assert turn.tick(3000) == [(7, 7, RIGHT)]
        assert turn.tick(3200) == [(8, 8, RIGHT)]

    def test_two_waits_may_end_together_but_not_that_of_a_lifted_tile(self):
        for lifted, judged in [((), [7, 8]), ((7,), [8])]:
            turn = after_two_misses(hands=2)
            for tile, square in [(8, 3), (8, 4), (7, 7), (8, 8)]:
                turn.seat(tile, square, 1000)
            for square in lifted:
                turn.lift(square, 2900)
            assert turn.tick(3000) == [(tile, tile, RIGHT) for tile in judged]

    def test_a_tile_still_waiting_at_the_buzzer_is_judged_then(self):
        turn = after_two_misses(second_ms=59_000)
        turn.seat(7, 7, 59_500)
        assert not turn.tick(59_999)
        assert turn.tick(60_000) == [(7, 7, RIGHT)]
        assert (turn.over, turn.matches) == (True, 1)

    def test_a_setting_turns_it_off(self):
        assert mark(after_two_misses(guard=False), 7, 7, 1001) == RIGHT

    @staticmethod
    def blind_score(chance, guard, fetch_ms, try_ms):
        """Tries each tile on the free squares in turn, as fast as the verdicts come."""
        turn, now_ms, free = Turn(guard=guard), 0, list(range(1, 17))
        for tile in chance.sample(free, 16):
            now_ms += fetch_ms
            for square in chance.sample(free, len(free)):
                now_ms += try_ms
                turn.seat(tile, square, now_ms)
                turn.tick(now_ms)
                while turn.marks.get(square) == WAIT:
                    now_ms += 100
                    turn.tick(now_ms)
                if turn.over:
                    return turn.matches
                if turn.marks[square] == RIGHT:
                    free.remove(square)
                    break
        raise AssertionError("the turn never ended")

    @pytest.mark.parametrize(
        ("guard", "fetch_ms", "try_ms", "score"),
        [(False, 1500, 400, 15.8), (True, 1500, 400, 4.3), (True, 0, 1, 6.0)],
    )
    def test_it_holds_a_blind_prober_back_however_fast(self, guard, fetch_ms, try_ms, score):
        chance = random.Random(1)
        scores = [self.blind_score(chance, guard, fetch_ms, try_ms) for _ in range(300)]
        assert mean(scores) == pytest.approx(score, abs=0.4)


class TestLiftedOrKnocked:
    def test_a_drop_out_under_300_ms_is_ignored(self):
        turn = with_matches(1)
        turn.lift(1, 5000)
        assert not turn.tick(5299)
        assert turn.matches == 1
        assert not turn.seat(1, 1, 5299)
        assert not turn.tick(60_000)
        assert turn.matches == 1

    def test_a_wrong_tile_that_flickers_is_not_missed_again(self):
        turn = Turn()
        turn.seat(7, 3, 100)
        turn.lift(3, 200)
        assert not turn.seat(7, 3, 300)
        assert mark(turn, 7, 7, 400) == RIGHT

    def test_a_tile_does_not_count_while_it_is_off_and_counts_once_when_back(self):
        turn = with_matches(2)
        turn.lift(1, 5000)
        turn.lift(1, 5200)
        assert turn.tick(5300) == [(1, 1, None)]
        assert turn.matches == 1
        turn.seat(1, 1, 6000)
        turn.seat(1, 1, 6100)
        turn.tick(60_000)
        assert turn.matches == 2

    def test_300_ms_off_is_noticed_even_with_no_tick_in_between(self):
        turn = with_matches(1)
        turn.lift(1, 5000)
        assert turn.seat(1, 1, 5300) == [(1, 1, None), (1, 1, RIGHT)]

    def test_tiles_knocked_off_together_go_in_the_order_of_their_squares(self):
        turn = with_matches(3)
        turn.lift(3, 5000)
        turn.lift(1, 5000)
        turn.lift(2, 5100)
        assert turn.tick(5300) == [(1, 1, None), (3, 3, None)]
        assert turn.tick(5400) == [(2, 2, None)]

    def test_lifting_from_an_empty_square_is_nothing(self):
        turn = Turn()
        turn.lift(4, 59_900)
        assert not turn.tick(60_000)
        assert turn.over

    def test_putting_it_back_need_not_wait_for_a_missed_tile(self):
        turn = with_matches(1)
        turn.lift(1, 2000)
        turn.seat(7, 3, 3000)
        assert mark(turn, 1, 1, 4000) == RIGHT
        assert turn.unresolved == [7]

    def test_putting_it_back_need_not_wait_for_the_guard(self):
        turn = with_matches(1)
        assert [mark(turn, 1, square, 2000) for square in (2, 3, 1)] == [WRONG, WRONG, RIGHT]
        assert turn.unresolved == []


class TestTheEnd:
    @pytest.mark.parametrize(("at_ms", "matches"), [(59_999, 1), (60_000, 0)])
    def test_a_tile_counts_if_it_was_seated_before_60_s(self, at_ms, matches):
        turn = Turn()
        turn.seat(4, 4, at_ms)
        turn.tick(60_005)
        assert (turn.over, turn.matches, turn.time_left_ms) == (True, matches, 0)

    def test_the_turn_lasts_60_s(self):
        turn = Turn()
        turn.tick(59_999)
        assert not turn.over
        turn.tick(60_000)
        assert turn.over

    def test_nothing_changes_afterwards(self):
        turn = with_matches(16)
        turn.lift(1, 17_000)
        assert turn.seat(2, 3, 18_000) == ()
        assert turn.tick(60_000) == ()
        assert (turn.matches, turn.time_left_ms) == (16, 44_000)

    @pytest.mark.parametrize(("lifted_ms", "matches"), [(59_999, 0), (60_000, 1)])
    def test_a_tile_lifted_before_the_buzzer_does_not_count(self, lifted_ms, matches):
        turn = with_matches(1)
        turn.lift(1, lifted_ms)
        turn.tick(60_299)
        assert (turn.over, turn.matches) == (True, matches)

    @pytest.mark.parametrize(("back_ms", "matches"), [(60_199, 1), (60_200, 0)])
    def test_a_drop_out_across_the_buzzer_gets_its_300_ms(self, back_ms, matches):
        turn = with_matches(1)
        turn.lift(1, 59_900)
        turn.tick(60_000)
        assert not turn.over
        turn.seat(1, 1, back_ms)
        turn.tick(back_ms)
        assert (turn.over, turn.matches) == (True, matches)

    def test_all_sixteen_end_it_at_once(self):
        turn = with_matches(15)
        assert not turn.over
        turn.seat(16, 16, 41_234)
        assert (turn.over, turn.matches, turn.time_left_ms) == (True, 16, 18_766)

    def test_a_full_board_is_not_enough(self):
        turn = with_matches(14, hands=2)
        turn.seat(15, 16, 20_000)
        turn.seat(16, 15, 20_000)
        assert not turn.over

    def test_the_sixteenth_may_come_out_of_a_wait(self):
        turn = with_matches(13, hands=2)
        for tile, square in [(16, 14), (16, 15), (16, 16), (14, 14), (15, 15)]:
            turn.seat(tile, square, 20_000)
        turn.tick(22_000)
        assert (turn.over, turn.time_left_ms) == (True, 38_000)

    @pytest.mark.parametrize(("at_ms", "left_ms"), [(30_000, 29_900), (59_950, 0)])
    def test_all_sixteen_have_to_be_down_together(self, at_ms, left_ms):
        turn = with_matches(15)
        turn.lift(1, at_ms)
        turn.seat(16, 16, at_ms + 10)
        assert not turn.over
        turn.seat(1, 1, at_ms + 100)
        assert (turn.over, turn.time_left_ms) == (True, left_ms)


class TestJunior:
    def test_tiles_go_in_any_order(self):
        turn = Turn(junior=True)
        assert {mark(turn, tile, tile + 1, 100) for tile in range(1, 16)} == {WRONG}
        assert mark(turn, 16, 16, 200) == RIGHT

    def test_there_is_no_guard(self):
        assert mark(after_two_misses(junior=True), 7, 7, 1001) == RIGHT

    @pytest.mark.parametrize(
        ("tile", "row"), [(1, (1, 2, 3, 4)), (4, (1, 2, 3, 4)), (13, (13, 14, 15, 16))]
    )
    def test_the_row_lights_10_s_after_the_first_miss_and_the_square_at_15(self, tile, row):
        turn = Turn(junior=True)
        turn.seat(tile, 6, 1000)
        turn.seat(tile, 7, 9000)
        hints = [turn.hint(at_ms) for at_ms in (10_999, 11_000, 15_999, 16_000)]
        assert hints == [(), row, row, (tile,)]
        turn.seat(tile, tile, 17_000)
        assert turn.hint(17_000) == ()

    def test_the_hint_is_for_the_tile_missed_last(self):
        turn = Turn(junior=True)
        for tile, square in [(1, 10), (2, 11), (3, 12), (1, 13)]:
            turn.seat(tile, square, 0)
        assert turn.hint(15_000) == (1,)

    def test_nobody_else_gets_hints(self):
        assert after_two_misses().hint(50_000) == ()
