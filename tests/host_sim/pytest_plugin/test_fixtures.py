"""The public fixtures, which pytest finds by their entry point as it does in any other project."""

import re
from pathlib import Path

import pytest


def test_the_manuals_example(hallboard):
    page = (Path(__file__).parents[3] / "docs/simulator.md").read_text(encoding="utf-8")
    example = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], example)
    example["test_a_right_tile"](hallboard)
    assert hallboard.events()[0]["event"] == "ready"


def test_seats_and_other_builds(make_hallboard):
    board = make_hallboard("arena", seed=3)
    board.play("choose Scurry; finish; home 2; expect light seat 2 white; wait 100ms")
    assert board.seats[2] == ["white"] * 10
    board.play("press back; finish; expect light seat 2 off")
    with pytest.raises(ValueError, match="no 'half' board"):
        make_hallboard("half")


@pytest.mark.parametrize("wait_ms", [100, 350])
def test_a_blinking_light_has_its_colour_and_is_never_off(hallboard, wait_ms):
    hallboard.play(f"start solo; begin; place 1 2; wait {wait_ms}ms; expect light square 2 red")
    with pytest.raises(AssertionError, match="expected square 2 to be off, but it is red"):
        hallboard.play(f"wait {wait_ms}ms; expect light square 2 off")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("expect display Chess", "(?s)expected 'Chess' on the display, but it shows:.*Scurry"),
        ("expect light square 1 green", "expected square 1 to be green, but it is off"),
    ],
)
def test_a_failed_expect_says_what_was_there(hallboard, line, message):
    with pytest.raises(AssertionError, match=message):
        hallboard.play(line)
