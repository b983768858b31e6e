"""The bench's verdict on its figures."""

import json
import random
from pathlib import Path

import pytest

from host_sim.emulator.bench.heap import growth_trend
from host_sim.emulator.bench.run import bench, report
from host_sim.errors import UsageError


@pytest.mark.parametrize(
    ("key", "met", "missed"),
    [
        ("verdict_ms_p99", 14, 14.001),
        ("verdict_ms_max", 30, 30.001),
        ("arena_gap_ms_max", 8, 8.001),
        ("button_ms_max", 80, 80.001),
        ("timer_error_ms", 10, 10.001),
        ("boot_ms", 1200, 1200.001),
        ("first_light_ms", 1000, 1000.001),
        ("ballast_bytes", 12_288, 12_287),
        ("dropped_verdict_ms_p99", 14, 14.001),
        ("open_game_ms", 600, 600.001),
    ],
)
def test_a_missed_budget_is_named_and_fails_the_run(capsys, key, met, missed):
    assert report({key: met}, as_json=True) == 0
    assert json.loads(capsys.readouterr().out) == {key: met, "missed": []}
    assert report({key: missed}, as_json=False) == 1
    assert "MISSED" in capsys.readouterr().out


def test_a_leak_shows_through_noise_but_noise_and_a_single_step_are_no_leak():
    chance = random.Random(1)

    def trend(leak):
        return growth_trend([30_000 - leak * n + 16 * chance.randint(-4, 4) for n in range(8)])

    assert max(trend(0) for _ in range(200)) <= 0
    assert min(trend(128) for _ in range(200)) > 0
    assert growth_trend([30_000 - 16 * n for n in range(8)]) == 16
    assert growth_trend([30_000] * 4 + [29_000] * 4) == 0


def test_an_unknown_part_is_refused_before_anything_runs():
    with pytest.raises(UsageError, match=r"no part 'hep'.*heap"):
        bench(Path("any.uf2"), only=["menus", "hep"])
