"""A seeded slice of the sensing study, and proof that it can fail."""

import numpy as np
import pytest

from hallboard.sensing import lanes, lid, square
from host_sim.study import lanes as lanes_study
from host_sim.study import lid as lid_study
from host_sim.study import released
from host_sim.study import room as room_study
from host_sim.study import tiles as tiles_study
from host_sim.study.__main__ import main
from host_sim.study.figures import Figure


def call_it_out(lane, *_):
    lane.stop_following()


def test_a_slice_of_the_study_meets_every_target(capsys):
    status, report = main(["--poses", "30000", "--seed", "1"]), capsys.readouterr().out
    assert status == 0, report
    names = {line[:62].rstrip() for line in report.splitlines()}
    assert names >= {*released.AT_LEAST, *released.AT_MOST}


@pytest.mark.parametrize(
    ("name", "same_trials", "met", "missed"),
    [
        ("SS39ET: touch at 15 degrees seen", True, 598, 597),
        ("SS39ET: bounce at 5 degrees seen", True, 687, 686),
        ("GH39F: foul from a feint at 7 mm", True, 190, 191),
        ("SS39ET: touch at 15 degrees seen", False, 535, 525),
        ("GH39F: foul from a feint at 7 mm", False, 240, 250),
    ],
)
def test_a_released_figure_may_not_get_worse(name, same_trials, met, missed):
    assert released.held(Figure(name, met, 1000), same_trials).met
    assert not released.held(Figure(name, missed, 1000), same_trials).met


def test_a_missed_target_is_marked_and_fails_the_run(monkeypatch, capsys):
    monkeypatch.setattr(square, "MAGNET_MAX", square.MAGNET_MIN)
    assert main(["--poses", "1000"]) == 1
    assert capsys.readouterr().out.splitlines()[0].endswith("MISSED")


@pytest.mark.parametrize(
    ("module", "name", "value", "study", "trials"),
    [
        (square, "_CONTENTS", bytes([1] * 3**5), tiles_study.study_faults, 1),
        (lid, "DOWN_AT_ONCE", lid.STILL_DOWN, lid_study.study_feints, 10),
        (lid, "NORTH_MAX", -lid.NORTH_MAX, lid_study.study_slams, 5),
        (lanes, "PRESENT", 0, lanes_study.study_pulls, 4),
        (lanes.Lane, "_look_for_piece", call_it_out, lanes_study.study_dead_sensors, 3),
        (lid, "HELD_GLOW", -100 * lid.HELD_GLOW, room_study.study_loose_pieces, 8),
    ],
)
def test_the_study_notices_a_spoilt_decoder(monkeypatch, module, name, value, study, trials):
    monkeypatch.setattr(module, name, value)
    assert not all(figure.met for figure in study(np.random.default_rng(1), trials))


def test_a_figure_is_held_to_its_limits():
    assert [Figure("", n, 100, 0.95, 0.96).met for n in (94, 95, 96, 97)] == [0, 1, 1, 0]


def test_a_study_of_nothing_is_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--poses", "0"])
    assert "--poses must be 1 or more" in capsys.readouterr().err
