import pytest

from hallboard.sensing.grid import Grid
from hallboard.sensing.square_watch import SquareWatch
from tests.firmware.sensing.bench import BIT, FakeScanner, but, tile_fields

SQUARE = 5  # its sensors are H21 to H24, and H70 in the centre
NOTHING = [0] * 5
TILTED = [0, 7, 7, 30, 30]


class Watched:
    """Its ticks wrap early in each test."""

    def __init__(self, square=SQUARE):
        self.square, self.scanner, self.now_ms = square, FakeScanner(), 2**29 - 50
        self.grid = Grid(self.scanner, self.scanner.zeros)
        self.watch = SquareWatch(self.grid, self.scanner.raw, self.scanner.zeros)

    def put(self, fields_mt):
        """Returns any fault that the change shows."""
        self.scanner.set_square(self.square, fields_mt)
        changed = [self.grid.scan(self.now_ms) for _ in range(5)]
        return self.watch.check_change(self.square) if any(changed) else None

    def wait(self, duration_ms):
        """Returns the squares that then ask for a reseat."""
        self.now_ms = (self.now_ms + duration_ms) % 2**29
        asked = [self.watch.half_read_square(self.now_ms) for _ in range(16)]
        return [square for square in asked if square is not None]


@pytest.mark.parametrize("square", [0, SQUARE, 15])
def test_a_square_that_stays_half_read_for_1_s_asks_once_for_a_reseat(square):
    board = Watched(square)
    for _ in range(2):
        board.put(TILTED)
        assert [board.wait(ms) for ms in (999, 1, 0, 5000)] == [[], [square], [], []]
        board.put(tile_fields(3))
        assert board.wait(5000) == []


def test_ordinary_play_shows_no_fault():
    board = Watched()
    for fields in (tile_fields(3), TILTED, tile_fields(4), NOTHING, tile_fields(9), NOTHING):
        assert board.put(fields) is None
        board.wait(200)


def test_one_tile_cannot_become_another_between_scans():
    board = Watched()
    board.put(tile_fields(3))
    assert board.put(tile_fields(4)) == "H21 or H22 or H23 or H24 or H70 stuck"
    assert board.grid.contents[SQUARE] == 4


class TestASensorStuckAtAMagnetsField:
    @staticmethod
    def fault(lone=(0, 0, 30, 0, 0), steady_ms=(100,), then_mt=None):
        board = Watched()
        board.put(lone)
        for duration_ms in steady_ms:
            board.wait(duration_ms)
        return board.put(but(tile_fields(16, strength_mt=50), 2, then_mt or lone[2]))

    @pytest.mark.parametrize("sign", [1, -1])
    def test_it_is_named_when_a_tile_arrives_and_moves_it_2_mt_or_less(self, sign):
        assert self.fault(then_mt=30 + sign * 2) == "H23 stuck"
        assert self.fault(then_mt=30 + sign * (2 + BIT)) is None

    def test_it_has_to_have_stood_alone_for_100_ms(self):
        assert self.fault(steady_ms=[99]) is None
        assert self.fault(steady_ms=[99, 1]) == "H23 stuck"

    @pytest.mark.parametrize(
        ("lone", "fault"),
        [
            ((3, -3, -14, 0, 0), "H23 stuck"),
            ((0, 0, 14 - BIT, 0, 0), None),
            ((3 + BIT, 0, 30, 0, 0), None),
            ((0, 0, 30, 30, 0), None),
        ],
    )
    def test_alone_is_14_mt_with_3_or_less_on_the_others(self, lone, fault):
        assert self.fault(lone) == fault

    def test_a_corner_that_lands_later_is_not_taken_for_it(self):
        board = Watched()
        board.put(TILTED)
        board.wait(100)
        board.put([0, 0, 30, 0, 0])
        board.wait(100)
        assert board.put(tile_fields(16)) is None

    def test_an_empty_square_clears_the_suspicion(self):
        board = Watched()
        board.put([0, 0, 30, 0, 0])
        board.wait(100)
        assert [board.put(NOTHING), board.put(tile_fields(16))] == [None, None]


@pytest.mark.parametrize(
    ("fields_mt", "cause"),
    [
        (TILTED, None),
        ([0, 0, -170, 0, 0], "H23 stuck low"),
        ([0, 0, 0, 0, 170], "H70 stuck high"),
        ([3, 14, -3, -14, 14], "H21 or H23 dead, or a tile lost a magnet"),
        ([30, 0, 30, 30, 0], "H70 dead, or a tile lost a magnet"),
        ([30, 30, 0, 0, 30], "H23 or H24 dead, or a tile lost a magnet"),
        ([3 + BIT, 14, 0, 14, 14], None),
        ([0, 14 - BIT, 0, 14, 14], None),
        ([14, 30, -30, 30, 30], "H21 or H22 or H23 or H24 stuck"),
        ([14 - BIT, 30, -30, 30, 30], None),
    ],
)
def test_an_unclear_square_is_a_fault_only_if_no_tile_could_read_so(fields_mt, cause):
    board = Watched()
    board.put(fields_mt)
    assert board.watch.diagnose(SQUARE) == cause


@pytest.mark.parametrize("fields_mt", [[0, 0, -170, 0, 0], [30] * 5])
def test_a_square_with_a_stuck_sensor_is_trusted_no_more(fields_mt):
    board = Watched()
    board.put(fields_mt)
    board.watch.diagnose(SQUARE)
    assert board.grid.stuck == {SQUARE}


@pytest.mark.parametrize(
    ("fields_mt", "damaged", "advice"),
    [
        (TILTED, False, "Seat it flat, face up"),
        ([7, 7, 30, 30, 30], False, "Seat it flat, face up"),
        ([0, 7, 30, 30, 30], True, "Seat it flat. Is one of its magnets weak?"),
        ([0, 0, 30, 30, 30], True, "This tile or square is faulty. Go on."),
    ],
)
def test_the_advice_for_a_square_that_cannot_be_read(fields_mt, damaged, advice):
    board = Watched()
    board.put(fields_mt)
    board.watch.diagnose(SQUARE)
    assert (board.watch.is_tile_damaged(SQUARE), board.watch.advice(SQUARE)) == (damaged, advice)


def test_a_magnet_too_few_on_a_second_square_is_the_tiles_fault_and_stops_no_turn():
    board = Watched()
    board.put([0, 0, 30, 30, 30])
    assert board.watch.diagnose(SQUARE) == "H21 or H22 dead, or a tile lost a magnet"
    board.put(NOTHING)
    board.square = 9
    board.put([0, 0, 30, 30, 30])
    assert board.watch.diagnose(9) is None
    assert board.watch.advice(9) == "Has this tile lost a magnet? Take another."
    assert board.grid.stuck == set()
