import pytest

from hallboard.sensing import rail_fault
from hallboard.sensing.survey import Survey
from tests.firmware.sensing.bench import BIT, FakeScanner


class Surveyed(FakeScanner):
    def __init__(self):
        super().__init__()
        self.survey = Survey(self, self.zeros)

    def go_round(self, rounds=1):
        """Returns the banks over which something moved."""
        moved = []
        for _ in range(8 * rounds):
            if self.survey.step():
                moved.append(self.banks_read[-1])
        return moved


@pytest.fixture
def board():
    return Surveyed()


def test_the_rails():
    faults = [rail_fault(reading) for reading in (5999, 6000, 59_500, 59_501)]
    assert faults == ["stuck low", "", "", "stuck high"]


def test_each_step_reads_the_next_bank(board):
    assert board.go_round(2) == []
    assert board.banks_read == list(range(8)) * 2
    assert board.survey.findings() == []


@pytest.mark.parametrize("sensor", [0, 47, 127])
@pytest.mark.parametrize(("field_mt", "moves"), [(6, 0), (6 + BIT, 1), (-6 - BIT, 1)])
def test_a_change_of_over_6_mt_is_something_moving(board, sensor, field_mt, moves):
    board.set(sensor, field_mt)
    assert board.go_round(2) == [sensor // 16] * moves


def test_a_step_judges_only_the_bank_that_it_has_just_read(board):
    board.survey.step()
    board.raw[0] = 0
    assert not board.survey.step()


def test_a_sensor_at_a_rail_is_named_for_as_long_as_it_is(board):
    board.outputs[127] = board.outputs[17] = 0
    board.go_round()
    board.outputs[16] = 65_535
    board.go_round()
    assert board.survey.findings() == [
        ("sensor", detail) for detail in ("H17 stuck high", "H18 stuck low", "H128 stuck low")
    ]
    board.outputs = board.true_zeros[:]
    board.go_round()
    assert board.survey.findings() == []


def test_all_sixteen_of_a_bank_are_the_banks_fault(board):
    board.outputs[32:47] = [0] * 15
    board.go_round()
    assert len(board.survey.findings()) == 15
    board.outputs[47] = 0
    board.go_round()
    assert board.survey.findings() == [("bank", "U3/Q3 dead")]


def test_a_half_board_neither_reads_nor_blames_the_banks_that_it_lacks(board):
    board.survey = Survey(board, board.zeros, fitted=(5, 6, 7))
    board.outputs[:80] = [0] * 80
    assert [board.survey.step() for _ in range(8)] == [False] * 8
    assert (board.banks_read, board.survey.findings()) == ([5, 6, 7], [])
