"""The starter build's physics, and its study."""

import magpylib
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from hallboard.boards.starter import FIRST_SQUARE
from hallboard.readers.reed import arena as reader
from host_sim.design.geometry import grid, starter
from host_sim.errors import UsageError
from host_sim.physics import foil, parts, reeds
from host_sim.physics.motion import Pose
from host_sim.simulator.circuit.circuit import Circuit
from host_sim.study import starter_arena
from host_sim.study.__main__ import main


@pytest.fixture
def circuit():
    circuit = Circuit()
    circuit.fit("starter")
    return circuit


@pytest.mark.parametrize("tilt_deg", [0, 12])
def test_the_field_along_a_reed_is_magpylibs(tilt_deg):
    rng = np.random.default_rng(1)
    magnets, switch = parts.tile_magnets(rng, 6), reeds.reeds(rng, [starter.Reed((3, 6), 68)], 2.0)
    discs = magpylib.Collection()
    for spot, strength in zip(magnets.spots_mm, magnets.strengths, strict=True):
        polarization = (0, 0, -strength * grid.FERRITE_REMANENCE_T)
        position = (spot.real, spot.imag, magnets.centre_height_mm)
        discs.add(magpylib.magnet.Cylinder(position, None, magnets.disc, polarization))
    discs.rotate(Rotation.from_euler("zy", (90, tilt_deg), degrees=True), anchor=0).move((1, 0, 3))
    start, end = (np.array([e[0].real, e[0].imag, -switch.depths_mm[0]]) for e in switch.ends_mm)
    expected_mt = 1000 * discs.getB(np.linspace(start, end, 200)).mean(axis=0) @ (end - start) / 14
    along_mt = reeds.along_mt(magnets, Pose(1, 0, 3, 90, tilt_deg), switch)
    assert along_mt == pytest.approx(expected_mt, rel=0.05)


def closings(reed, path_mm):
    """For each place of a piece's magnet, whether the reed is closed."""
    rng = np.random.default_rng(1)
    switch, magnets = reeds.reeds(rng, [reed], starter.DEPTH_MM), parts.piece_magnets(rng)
    sign, closed = np.zeros(1), []
    for field_mt in reeds.along_mt(magnets, Pose(path_mm[:, None]), switch):
        sign = reeds.pulled(sign, field_mt, switch)
        closed.append(sign[0] != 0)
    return np.array(closed)


def test_a_reed_along_a_lane_has_a_dead_spot_and_one_across_it_has_none():
    path_mm = np.arange(-50, 50, 0.02)
    assert np.diff(closings(starter.Reed((0, 0), 0), path_mm)).sum() == 4
    across = closings(starter.Reed((0, starter.LANE_REED_OFFSET_MM), 90), path_mm)
    assert np.diff(across).sum() == 2
    assert path_mm[across].max() > 1 - path_mm[across].min()  # it holds on for longer than it waits


def test_a_reed_bounces_as_it_closes(circuit):
    circuit.table.place(1, 1, unread=True)
    levels = []
    for circuit.clock.now_us in range(0, 60_000, 50):
        levels.append(circuit.sensors.is_closed(FIRST_SQUARE))
    assert (levels[0], levels[-1]) == (False, True)
    assert np.diff(levels).sum() >= 3


def test_a_sensor_that_the_starter_lacks_cannot_be_broken(circuit):
    with pytest.raises(UsageError, match="no sensor 100: its pad is 1 to 5"):
        circuit.sensors.break_sensor(99, "dead")


def test_a_slice_of_the_study_meets_every_target(capsys):
    assert main(["--board", "starter", "--poses", "20000"]) == 0, capsys.readouterr().out


@pytest.mark.parametrize(
    ("module", "name", "value", "study"),
    [
        (reader, "_REED_OPENING_MS", 50, starter_arena.study_pulls),
        (reeds, "MT_PER_AT", 3, starter_arena.study_pulls),
        (foil, "GIVE_MM", 0, starter_arena.study_lid),
    ],
)
def test_the_study_notices_a_spoilt_design(monkeypatch, module, name, value, study):
    monkeypatch.setattr(module, name, value)
    assert not all(figure.met for figure in study(np.random.default_rng(1), 3))
