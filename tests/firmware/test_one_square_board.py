"""The test board tells a maker about the risks that only a full board would otherwise show."""

from hallboard import wiring
from host_sim.simulator.circuit.variants import one_square_board


def report(sit, board):
    play = sit(board)
    play("place 6 1; wait 1s; expect test_board tile=6")
    return play.events("test_board")[-1]


def test_a_sound_board_keeps_its_supply_and_carries_nothing_over(sit):
    found = report(sit, one_square_board())
    assert found["supply_percent"] == 99
    assert found["carry_over_mt"] <= 0.2


def test_a_supply_that_sags_under_a_full_bank_is_reported(sit):
    board = one_square_board()
    rail, supply = wiring.TEST_BOARD_RAILS
    board.rails[supply] = round(0.85 * board.rails[rail])
    assert report(sit, board)["supply_percent"] == 85


def test_a_line_that_falls_too_slowly_shows_as_carry_over(sit):
    board = one_square_board()
    board.line_time_constant_us *= 10
    play = sit(board)
    play("wait 1s; place 6 1; wait 1s")
    assert play.events("test_board")[0]["carry_over_mt"] > 10


def test_a_board_without_the_dummy_loads_still_reads_tiles(sit):
    board = one_square_board()
    board.rails.clear()
    found = report(sit, board)
    assert found["supply_percent"] is found["carry_over_mt"] is None


def test_each_loose_magnet_is_reported_once_although_none_is_a_tile(sit):
    play = sit(one_square_board())
    table, centres_mt = play.circuit.table, []
    for spot in (1, 2, 3):
        table.lose_magnet(6, spot)
    play("place 6 1; wait 1s")
    for _ in range(2):
        centres_mt.append(abs(play.events("test_board")[-1]["fields_mt"][-1]))
        reports = len(play.events("test_board"))
        table.weaken_magnet(6, 4, 0.6)
        play("wait 2s")
        assert len(play.events("test_board")) == reports + 1
    assert 0.5 < centres_mt[1] / centres_mt[0] < 0.7
