"""The board knows who is playing."""

import pytest

from hallboard.games.eyecatcher.bests import Bests
from hallboard.saves.people import everyone
from hallboard.ui import prompts
from host_sim.errors import PlayError
from tests.firmware.saves.chip import Rig

FAMILY = "people Ann, Bob, Zoë (junior), Christopher"
TWELVE = [letter * 12 for letter in "ABCDEFGHIJKL"]
ONE_TURN = "begin; place 1 1; place 2 2; finish"
LEAVES = "press back; choose Players; choose {}; choose Leave; choose Yes"
BOB_HAS_A_RED = "dice action 6 6; dice token red; start scurry Ann, Bob, Christopher; begin; pull 2"


def book_of(play):
    play.board.wait_for_saves()
    return Rig(play.circuit.eeprom.memory).boot_memory().state.book


def names_on(play):
    return [person.name for person in everyone(book_of(play)) if person.name]


def best_turns(play, junior=False):
    book = book_of(play)
    bests = {
        each.label: Bests(book, 1).profile(each.number, junior).bests for each in everyone(book)
    }
    return {name: best["turn"].value for name, best in bests.items() if best["turn"]}


def table(play):
    play("wait 300ms")
    players, names = play.events("state", "players", "names")[-1]
    return dict(zip(players, names, strict=True))


def bands(play):
    players, state = play.events("state", "players", "play")[-1]
    return dict(zip(players, state["bands"], strict=True))


def save_list(play, contents):
    play.circuit.drive["people.txt"] = contents
    play("wait 500ms; power off; power on")


class TestLineUp:
    def test_two_unnamed_players_are_not_asked_who_they_are(self, play):
        play("choose EyeCatcher; choose Party; choose 2; expect display rolls the die")

    def test_players_go_in_the_order_given_and_guests_need_no_name(self, play):
        play(f"{FAMILY}; start party Zoë, guest, Ann")
        assert play.events("game_start", "names", "juniors") == [(["Zoë", "Player 2", "Ann"], [1])]
        play("expect display Zoë rolls")

    def test_the_last_games_players_are_offered_at_whichever_seats_are_taken(self, play):
        play(f"{FAMILY}; start teams Christopher, Bob; power off; power on; choose Scurry")
        play("home 2; home 5; finish; press go; choose Quick; finish; expect display 5 Christopher")
        play("press go")
        assert table(play) == {2: "Bob", 5: "Christopher"}

    def test_a_guest_stays_a_guest_in_the_next_game(self, play):
        play(f"{FAMILY}; start party guest, Junior guest; start party 2")
        assert play.events("game_start", "names", "juniors")[-1] == (["Player 1", "Player 2"], [2])

    def test_nobody_can_be_in_two_places(self, play):
        play(
            f"{FAMILY}; choose EyeCatcher; choose Party; choose 2; choose Bob; choose Ann; press go"
        )
        assert table(play) == {1: "Bob", 2: "Ann"}

    @pytest.mark.parametrize("mode", ["party", "teams"])
    def test_eight_with_the_longest_names_play_a_round_and_resume(self, play, mode):
        play(f"people {', '.join(TWELVE)}; start {mode} {', '.join(TWELVE[4:])}")
        play("begin; finish;" * 8 + "power off; power on; choose Resume; begin")
        play("expect turn_start player=1 round=2; press back; choose Scores" + "; press right" * 4)
        assert [name.removeprefix("Team ") for name in table(play).values()] == TWELVE[4:]

    def test_a_saved_game_keeps_its_players_whoever_looks_into_another(self, play):
        play(f"{FAMILY}; start solo Bob; {ONE_TURN}; start seek Ann; start party Ann, Zoë")
        play("power off; power on; choose Resume; begin; place 1 1; place 2 2; place 3 3; finish")
        assert best_turns(play) == {"Bob": 3}

    def test_a_guest_keeps_no_record(self, play):
        play(f"start solo guest; {ONE_TURN}")
        assert best_turns(play) == {}

    def test_a_name_that_the_board_lacks_is_named(self, play):
        with pytest.raises(PlayError, match="nobody here is called 'Chris'"):
            play(f"{FAMILY}; start party Ann, Chris")


class TestTheList:
    CLEAN = "Ann\nZoë (junior)\nJean-Luc\nMary Jo\n"

    @pytest.mark.parametrize(
        "contents",
        [
            CLEAN.encode("utf-8-sig"),
            CLEAN.replace("\n", "\r\n").encode("utf-16"),
            b"\xfe\xff" + CLEAN.encode("utf-16-be"),
            CLEAN.replace("\n", "\r").encode("cp1252"),
            CLEAN.replace("ë", "e\u0308").encode(),
            "# us\n\n 1. Ann \n2) Zoë(Junior)\n• Jean-Luc\n- Mary\u00a0 Jo".encode(),
            "Ann, Zoë - junior, “Jean-Luc”, Mary Jo,".encode(),
            'Name;Level\nAnn;adult\n"Zoë";Junior\nJean-Luc;\nMary Jo\t\n'.encode(),
        ],
    )
    def test_however_it_was_saved_it_gives_the_same_people(self, play, contents):
        save_list(play, contents)
        found = [(person.name, person.is_junior) for person in everyone(book_of(play))[:5]]
        assert found == [("Ann", 0), ("Zoë", 1), ("Jean-Luc", 0), ("Mary Jo", 0), ("", 0)]
        assert not play.events("fault")

    @pytest.mark.parametrize(
        ("contents", "words"),
        [
            (b"Ann\n" * 500_000, "too long for a list"),
            (b"a,b," * 300, "too long for a list"),
            (b"{\\rtf1 Ann}", "plain text"),
            (b"PK\x03\x04\0\0", "plain text"),
            (b"Bartholomew-James", "Bartholomew-... is too long"),
            (b"Ann\nann", "ann is there twice"),
        ],
        ids=range(6),
    )
    def test_a_bad_list_is_named_and_drops_nobody(self, play, contents, words):
        play(FAMILY)
        save_list(play, contents)
        play(f"expect display {words}; expect fault part=drive")
        assert names_on(play) == ["Ann", "Bob", "Zoë", "Christopher"]

    def test_editing_it_never_moves_or_loses_a_record(self, play):
        play(f"people Ann, Bbo, Zoe; start solo Ann; {ONE_TURN}; start solo Zoe; begin; place 1 1")
        play("finish; people Dee, ZOË, Bob")
        assert names_on(play) == ["Ann", "Dee", "Zoë".upper(), "Bob"]
        assert best_turns(play) == {"Ann": 2, "ZOË": 1}

    def test_a_newcomer_gets_neither_an_unnamed_players_record_nor_their_game(self, play):
        play(f"start solo; {ONE_TURN}; start party 2; begin; people Ann; choose Resume")
        assert table(play) == {1: "Player 1", 2: "Player 2"}
        assert best_turns(play) == {"Player 1": 2}

    def test_the_thirteenth_waits_until_someone_is_forgotten(self, play):
        play(f"people {', '.join(TWELVE)}; start solo {TWELVE[0]}; {ONE_TURN}")
        play(f"people {', '.join(TWELVE[1:])}, Zed; expect display no room for Zed; press go")
        play(f"choose Settings; choose Names; choose {TWELVE[0]}; choose Forget; choose Yes")
        play("wait 500ms; power off; power on; choose Resume")
        assert (names_on(play), best_turns(play)) == (["Zed", *TWELVE[1:]], {})
        assert table(play) == {1: "Player 1"}

    def test_settings_can_change_a_level_until_the_list_does(self, play):
        play(f"{FAMILY}; choose Settings; choose Juniors; expect display Zoë: Junior; choose Bob")
        play(
            f"{FAMILY.replace(' (junior)', '')}; start party Zoë, Bob; expect game_start juniors=2"
        )

    def test_an_unchanged_list_writes_nothing(self, play):
        play(FAMILY)
        play.board.wait_for_saves()
        writes = play.circuit.eeprom.page_writes[:]
        play(f"{FAMILY}; wait 1s")
        assert play.circuit.eeprom.page_writes == writes

    def test_a_name_is_whole_in_events_and_as_near_as_can_be_on_the_display(self, play):
        play("people Şükrü, Юля, 李明; start party Şükrü, Юля, 李明; press back; choose Scores")
        assert play.events("game_start", "names") == [["Şükrü", "Юля", "李明"]]
        assert [row.split()[0] for row in play.screen.rows[1:4]] == ["Sükrü", "Ula", "??"]

    def test_names_can_still_be_spelt_with_the_buttons_but_not_twice(self, play):
        spell = "choose Names; choose Player {}; choose A; choose L; choose Done"
        play(f"choose Settings; {spell.format(12)}; {spell.format(2)}; expect display Al already")
        assert names_on(play) == ["Al"]


class TestJoining:
    def test_a_latecomer_plays_from_this_round_on(self, play):
        play(f"{FAMILY}; dice pyramid 1 2; start party Ann, Bob" + f"; {ONE_TURN}" * 3)
        play(f"join 3 Zoë; expect joined player=3; {ONE_TURN}; begin")
        play("expect turn_start player=3 round=2 time_ms=90000")
        assert table(play) == {1: "Ann", 2: "Bob", 3: "Zoë"}

    def test_whoever_comes_back_to_eyecatcher_has_their_points(self, play):
        play(f"dice pyramid 3; start party 3; {ONE_TURN}; {LEAVES.format('P1')}; wait 500ms")
        play("expect left player=1; power off; power on; choose Resume; join 1")
        assert play.events("state", "play")[-1]["totals"] == [6, 0, 0]
        assert list(table(play)) == [1, 2, 3]

    def test_a_team_with_a_long_name_can_come_back(self, play):
        play(f"{FAMILY}; start teams Ann, Bob, Christopher; {LEAVES.format('Team Christopher')}")
        play("wait 500ms; join 3; expect joined player=3")

    def test_nobody_joins_in_the_middle_of_a_turn(self, play):
        play("start party 2; begin; press back; choose Players; choose Someone joins")
        play("expect display Finish this turn first")

    def test_leaving_asks_first(self, play):
        play("start party 2; press back; choose Players; choose P2; choose Leave")
        play("expect display That ends the game; choose No; expect display Paused")
        assert not play.events("left")

    @pytest.mark.parametrize("board", ["full", "starter", "mini"])
    def test_a_piece_in_a_free_lane_is_offered_a_game(self, play):
        play(f"{FAMILY}; {BOB_HAS_A_RED}; finish; home 2; home 5; wait 1500ms")
        play("expect display Join in?; press go; choose Zoë; finish; expect joined player=5")
        assert table(play) == {1: "Ann", 2: "Bob", 3: "Christopher", 5: "Zoë"}
        play("dice action 6; dice token blue; begin; pull 5; finish; expect bands player=5 blue=1")

    def test_the_offer_lapses_and_is_not_made_again_until_the_piece_moves(self, play):
        play("dice action 6 2 2; start scurry 2 hands-free; begin; home 4; wait 4s")
        play("expect display Join in?; begin; wait 3s")
        assert play.screen.prompt != prompts.OFFER
        assert not play.events("joined")

    def test_whoever_comes_back_to_scurry_has_their_bands_at_any_seat(self, play):
        play(f"{FAMILY}; {BOB_HAS_A_RED}; finish; home 2; {LEAVES.format('Bob')}; finish")
        assert play.screen.prompt == prompts.ROLL  # his piece is still in, and that is no offer
        play("join 2 Zoë; power off; power on; choose Resume; join 6 Bob; wait 1s")
        assert table(play) == {1: "Ann", 2: "Zoë", 3: "Christopher", 6: "Bob"}
        assert (bands(play)[2], bands(play)[6]) == ([0] * 5, [1, 0, 0, 0, 0])
        assert play.events("state", "juniors")[-1] == [2]


class TestJuniors:
    HEAD_START = f"{FAMILY}; dice action 6 6; dice token red red; start scurry Ann, Bob, Zoë; begin"

    def outcomes(self, play):
        return dict(play.events("outcome", "player", "result"))

    def test_a_junior_has_a_longer_turn_and_records_and_stars_of_their_own(self, play):
        play(f"{FAMILY}; start solo Zoë; begin; wait 85s; place 1 1; finish")
        play("expect turn_end matches=1; expect record kind=turn" + f"; {ONE_TURN}" * 4)
        play("expect record kind=game value=9; expect game_end stars=2")
        play(f"{FAMILY.replace(' (junior)', '')}; start solo Zoë; begin; place 1 1; finish")
        assert (best_turns(play, junior=True), best_turns(play)) == ({"Zoë": 2}, {"Zoë": 1})

    def test_the_die_goes_dark_for_the_others_when_they_may_go(self, play):
        play(f"{self.HEAD_START}; expect roll waiting=1,2; wait 450ms")
        assert {led // 10 + 1 for led in play.lit_ring()} == {1, 2, 3, 4, 5, 6}
        play.board.wait_for_event("go", 600)
        assert {led // 10 + 1 for led in play.lit_ring()} == {3, 4, 5, 6}
        assert play.circuit.tone_hz

    @pytest.mark.parametrize("board", ["full", "starter", "mini"])
    @pytest.mark.parametrize(
        ("moves", "outcomes"),
        [
            ("pull 3; wait 1100ms; slam", {2: "caught", 3: "escaped"}),
            ("wait 1100ms; pull 2; wait 200ms; slam", {2: "escaped", 3: "caught"}),
            ("pull 2; wait 1100ms; slam", {1: "swept", 2: "flinched", 3: "caught"}),
            ("slam", {1: "fouled", 3: "escaped"}),
        ],
    )
    def test_only_a_junior_may_go_before_the_second_beep(self, play, moves, outcomes):
        play(f"{self.HEAD_START}; wait 200ms; {moves}; finish")
        assert self.outcomes(play) == outcomes

    def test_a_slam_that_was_too_soon_can_be_fixed_after_a_power_cut(self, play):
        play(f"{self.HEAD_START}; slam; finish; power off; power on; choose Resume; finish")
        play("press back; choose Fix; choose Ann: fouled; choose no foul; finish")
        play("expect correction; expect bands player=1 purple=0")

    def test_juniors_alone_wait_for_nobody(self, play):
        play(f"{FAMILY}; dice action 6 6; start scurry Zoë, Junior guest; begin; slam; finish")
        assert self.outcomes(play) == {1: "swept", 2: "caught"}
        assert not play.events("go")


class TestWords:
    def test_hands_free_names_the_band_before_the_next_roll(self, play):
        play("dice action 6 6; dice token blue; start scurry 2 hands-free; begin; pull 2")
        play("wait 2100ms; home 2")
        shown_ms = 0
        while len(play.events("roll")) < 2:
            play("wait 100ms")
            shown_ms += 100 * ("Player 2 won blue" in play.board.screen)
        assert shown_ms >= 1000

    def test_the_practice_answers_a_wrong_first_tile(self, play):
        play("choose EyeCatcher; choose Practice; expect display eyes, ears; press go; place 1 2")
        play("expect display Red: wrong; place 1 1; expect display Green: right! In a game")

    @pytest.mark.parametrize("board", ["full", "starter"])
    def test_go_with_tiles_down_says_to_take_them_off(self, play):
        play("start solo; place 3 3 face-down; place 4 4; finish; press go")
        play("expect display Take the tiles off these squares")
