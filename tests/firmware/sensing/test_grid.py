from collections import Counter
from itertools import product

import pytest

from hallboard.sensing.grid import Grid
from hallboard.sensing.square import read_square
from hallboard.tile_code import EMPTY, UNCLEAR
from tests.firmware.sensing.bench import BIT, FakeScanner, but, tile_fields

NOTHING = [0] * 5
CENTRES = 4


def read(fields_mt):
    zeros = [30_000, 31_000, 32_000, 33_000, 34_000]
    raw = [zero + round(field / BIT) for zero, field in zip(zeros, fields_mt, strict=True)]
    return read_square(raw, zeros, (0, 1, 2, 3, 4))


class TestOneSquare:
    def test_every_tile_reads_in_every_rotation(self):
        for tile, quarter_turns in product(range(1, 17), range(4)):
            assert read(tile_fields(tile, quarter_turns)) == tile

    def test_no_other_pattern_is_a_tile_and_only_no_field_is_empty(self):
        readings = Counter(read(fields) for fields in product((-30, 0, 30), repeat=5))
        assert readings == dict.fromkeys(range(1, 17), 4) | {EMPTY: 1, UNCLEAR: 243 - 65}
        assert read(NOTHING) == EMPTY == 0

    def test_a_lost_magnet_or_a_field_in_the_gap_spells_nothing(self):
        for tile, spot in product(range(1, 17), range(5)):
            assert read(but(tile_fields(tile), spot, 0 if spot else 30)) == UNCLEAR

    @pytest.mark.parametrize("sign", [1, -1])
    def test_a_gap_is_4_5_mt_or_less(self, sign):
        for fields, content in [(NOTHING, EMPTY), (tile_fields(6), 6)]:
            assert read(but(fields, 0, sign * 4.5)) == content
            assert read(but(fields, 0, sign * (4.5 + BIT))) == UNCLEAR

    @pytest.mark.parametrize(("tile", "sign"), [(16, 1), (1, -1)])
    def test_a_magnet_is_9_to_100_mt(self, tile, sign):
        fields_mt = (9 - BIT, 9, 100, 100 + BIT)
        readings = [read(but(tile_fields(tile), 2, sign * field)) for field in fields_mt]
        assert readings == [UNCLEAR, tile, tile, UNCLEAR]


class TestTheGrid:
    @pytest.fixture(autouse=True)
    def quiet_grid(self):
        self.scanner = FakeScanner()
        self.grid = Grid(self.scanner, self.scanner.zeros)
        assert (self.grid.contents, self.grid.confirming) == ([EMPTY] * 16, False)
        assert self.grid.scan(0) == 0
        assert sorted(self.scanner.banks_read) == [0, 1, 2, 3, CENTRES]

    def rows_read(self):
        self.scanner.banks_read.clear()
        self.grid.scan(0)
        assert self.scanner.banks_read[0] == CENTRES
        return self.scanner.banks_read[1:]

    def scans_in_which(self, row):
        return sum(row in self.rows_read() for _ in range(8))

    def test_a_quiet_grid_reads_the_centres_and_every_other_time_a_row(self):
        assert sorted(self.rows_read() for _ in range(8)) == [[]] * 4 + [[0], [1], [2], [3]]

    @pytest.mark.parametrize("square", range(16))
    def test_a_tile_is_believed_in_its_second_scan_and_timed_from_its_first(self, square):
        grid = self.grid
        self.scanner.set_square(square, tile_fields(11))
        assert (grid.scan(100), grid.confirming, grid.contents[square]) == (0, True, EMPTY)
        assert (grid.scan(104), grid.confirming) == (1 << square, False)
        assert (grid.contents, grid.since_ms[square]) == (but([EMPTY] * 16, square, 11), 100)
        assert grid.scan(108) == 0
        assert self.scans_in_which(square // 4) == 1

    def test_several_changes_come_in_one_scan(self):
        for square in (0, 1, 15):
            self.scanner.set_square(square, tile_fields(square + 1))
        assert [self.grid.scan(0), self.grid.scan(4)] == [0, 0b1000_0000_0000_0011]

    def test_one_stray_reading_changes_nothing(self):
        self.scanner.set_square(6, tile_fields(3))
        changes = [self.grid.scan(0)]
        self.scanner.set_square(6, NOTHING)
        assert changes + [self.grid.scan(0) for _ in range(4)] == [0] * 5

    @pytest.mark.parametrize("sign", [1, -1])
    @pytest.mark.parametrize(("step_mt", "scans"), [(2, 1), (2 + BIT, 8)])
    def test_a_centre_that_moves_over_2_mt_has_its_row_read_at_once(self, sign, step_mt, scans):
        seen = 0
        for field_mt in (step_mt, 0) * 4:
            self.scanner.set_square(9, but(NOTHING, 4, sign * field_mt))
            seen += 2 in self.rows_read()
        assert seen == scans

    @pytest.mark.parametrize("square", [0, 13])
    def test_the_patrol_finds_what_the_centre_misses_and_then_keeps_watching(self, square):
        self.scanner.set_square(square, but(NOTHING, 1, 7))
        for _ in range(9):
            self.grid.scan(0)
        assert self.grid.contents[square] == UNCLEAR
        assert self.scans_in_which(square // 4) == 8

    def test_while_a_tile_lands_the_patrol_waits(self):
        self.rows_read()
        assert not self.grid.stirring
        for height_mt in (3, 0, 3, 0):
            self.scanner.set_square(9, but(NOTHING, 4, height_mt))
            assert (self.rows_read(), self.grid.stirring) == ([2], True)


class TestWeakMagnets:
    @staticmethod
    def readings(*fields_mt, **strength):
        """What a square holds as one magnet of tile 16 gives each field. None lifts the tile."""
        scanner, readings = FakeScanner(), []
        grid = Grid(scanner, scanner.zeros, **strength)
        assert (grid.busy, grid.stirring) == (0, False)
        for field in fields_mt:
            scanner.set_square(5, NOTHING if field is None else but(tile_fields(16), 2, field))
            for _ in range(5):
                grid.scan(0)
            readings.append(grid.contents[5])
        return readings

    @pytest.mark.parametrize(
        ("strength", "least_mt"), [({}, 9), ({"percent": 75}, 6.75), ({"percent": 50}, 6.5)]
    )
    def test_a_weak_set_needs_less_but_never_under_6_5_mt(self, strength, least_mt):
        assert self.readings(least_mt - BIT, least_mt, **strength) == [UNCLEAR, 16]

    def test_once_read_a_magnet_counts_until_it_is_a_gap(self):
        assert self.readings(9, 4.5 + BIT, 4.5, 4.5 + BIT) == [16, 16, UNCLEAR, 16]

    def test_a_tile_that_was_lifted_has_to_be_read_afresh(self):
        assert self.readings(9, None, 8) == [16, EMPTY, UNCLEAR]
