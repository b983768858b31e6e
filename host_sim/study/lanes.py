"""Pieces pulled from the arena, and pieces that only seem to have gone."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from hallboard import wiring
from hallboard.zones import LOST, OUT
from host_sim.design.geometry import arena
from host_sim.physics.field import Array
from host_sim.physics.resting import CLEAR_BEYOND_MM
from host_sim.physics.scurry import PARKED_RADIUS_MM
from host_sim.study.figures import Figure
from host_sim.study.lid import OFF_CENTRE_MM, random_lid
from host_sim.study.scene import LONGEST_GAP_MS, USUAL_GAP_MS, Design, Scene

CALLED_WITHIN_MS = 25.0  # of the piece's centre passing the outer limit
DEAD_SPOT_MM = 4.0
_GONE_MM = PARKED_RADIUS_MM + OFF_CENTRE_MM


def _pull(
    rng: Generator, speeds_m_s: tuple[float, float], gap_ms: tuple[float, float], lift_mm: float
) -> Array:
    """All six leave at about time 0. Counts those called out in time, and those called early.

    Half the time the lid lands right behind them.
    """
    run_mm = arena.OUTER_LIMIT_MM - arena.HOME_RADIUS_MM
    speed = rng.uniform(*speeds_m_s)
    scene = Scene(rng, Design(), (-run_mm / speed - 20, CALLED_WITHIN_MS), gap_ms)
    leave_ms = rng.uniform(-8, 0, wiring.SEATS)
    for seat in range(wiring.SEATS):
        radius_mm = arena.OUTER_LIMIT_MM + speed * (scene.times_ms - leave_ms[seat])
        radius_mm = radius_mm.clip(arena.HOME_RADIUS_MM, _GONE_MM)
        rise = rng.uniform(0, lift_mm) / run_mm
        scene.add_piece(seat, radius_mm, rise * (radius_mm - arena.HOME_RADIUS_MM))
    if rng.random() < 0.5:
        lands_ms = (CLEAR_BEYOND_MM + OFF_CENTRE_MM - arena.OUTER_LIMIT_MM) / speed
        scene.add_lid(random_lid(rng), 2 * np.maximum(lands_ms - scene.times_ms, 0))

    zones = np.array([list(decoder.zones) for decoder in scene.play()])
    called = (zones[0] != OUT) & (zones[-1] == OUT) & (zones != LOST).all(axis=0)
    radii_mm = arena.OUTER_LIMIT_MM + speed * (scene.times_ms[:, -1:] - leave_ms)
    early = ((zones == OUT) & (radii_mm < arena.LANE_SENSOR_RADII_MM[-1])).any(axis=0)
    return np.array([called.sum(), early.sum()])


def _hide(rng: Generator, index: int) -> tuple[bool, bool]:
    """A piece stops over a dead sensor. Does it read as out, and is the sensor named?"""
    seat = int(rng.integers(wiring.SEATS))
    sensor = wiring.LANE_SENSORS[seat][index]
    stop_mm = arena.LANE_SENSOR_RADII_MM[index] + rng.uniform(-DEAD_SPOT_MM, DEAD_SPOT_MM)
    stop_mm = max(stop_mm, arena.HOME_RADIUS_MM)
    speed = rng.uniform(0.5, 3)
    scene = Scene(rng, Design(), (-(stop_mm - arena.HOME_RADIUS_MM) / speed - 20, 160))
    radius_mm = (stop_mm + speed * scene.times_ms).clip(arena.HOME_RADIUS_MM, stop_mm)
    scene.add_piece(seat, radius_mm)
    scene.kill(sensor, rng.choice([scene.scans_ms[2], 40]))  # beforehand, or under the piece
    out = False
    for decoder in scene.play():
        out = out or decoder.zones[seat] == OUT
    return out, decoder.zones[seat] == LOST and decoder.lost_at[seat] == sensor


def study_pulls(rng: Generator, trials: int) -> Iterator[Figure]:
    rolls = max(trials // 2, 1)
    pulls = rolls * wiring.SEATS
    for name, speeds_m_s, gap_ms, lift_mm, at_least in (
        ("0.5 to 3 m/s", (0.5, 3.0), USUAL_GAP_MS, 0, 1.0),
        ("0.5 to 3 m/s, 8 ms scans", (0.5, 3.0), LONGEST_GAP_MS, 0, 1.0),
        ("3 to 6 m/s", (3.0, 6.0), USUAL_GAP_MS, 0, 0.0),
        ("0.5 to 3 m/s, rising up to 25 mm", (0.5, 3.0), USUAL_GAP_MS, 25, 0.0),
    ):
        tally = sum(_pull(rng, speeds_m_s, gap_ms, lift_mm) for _ in range(rolls))
        called, early = np.array(tally).tolist()
        yield Figure(f"Exit seen at {name}", called, pulls, at_least)
        if not lift_mm:
            yield Figure("  called before the last sensor", early, pulls, at_most=0.0)


def study_dead_sensors(rng: Generator, trials: int) -> Iterator[Figure]:
    # 4 mm short of the last sensor, the one before reads nothing either, so this has no target.
    for name, indices, at_most in (("inner three", (0, 1, 2), 0.0), ("last", (3,), 1.0)):
        results = [_hide(rng, rng.choice(indices)) for _ in range(trials)]
        out, named = np.sum(results, axis=0).tolist()
        yield Figure(f"Piece over a dead sensor ({name}) read as out", out, trials, 0.0, at_most)
        yield Figure("  that sensor named", named, trials)
