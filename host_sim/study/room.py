"""A real room: drift, noise, cheap magnets, pieces that leave their lanes, and a lid left on."""

from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.random import Generator

from hallboard import wiring
from hallboard.readers.hall.arena import HallArena
from hallboard.sensing import MID_SCALE
from hallboard.sensing.leftovers import left_behind
from hallboard.zones import LOST, OUT
from host_sim.design.geometry import arena
from host_sim.physics.scurry import LANES, clockwise
from host_sim.study import lid
from host_sim.study.figures import Figure
from host_sim.study.scene import Design, Scene

DRIFT_MT = 5.0
NOISE_FACTOR = 3.0
Y10_PERCENT = 56  # 0.22 T against 0.39 T
_FITTED = Design(lid.FITTED_PART)
_ROOMS = (
    ("", Design()),
    (", 5 mT of drift", Design(drift_mt=DRIFT_MT)),
    (", 3 x noise", Design(noise_factor=NOISE_FACTOR)),
)


def _angled_pull(rng: Generator, design: Design, with_lid: bool) -> bool:
    """Whether it is an escape. Its neighbours stay at home, and the lid may hover at 10 mm."""
    scene = Scene(rng, design, (-40, 160))
    heading = LANES[0] * clockwise(rng.uniform(-60, 60))
    run_mm = rng.uniform(1, 3) * scene.times_ms.clip(0)
    scene.add_loose_piece(LANES[0] * arena.HOME_RADIUS_MM + heading * run_mm, 0, False)
    for seat in (1, wiring.SEATS - 1):
        scene.add_piece(seat, arena.HOME_RADIUS_MM)
    if with_lid:
        scene.add_lid(lid.random_lid(rng), np.full(scene.times_ms.shape, 10))
    zones = [decoder.zones[0] for decoder in scene.play()]
    return zones[-1] == OUT and LOST not in zones


def _stray(rng: Generator, design: Design, skid_m_s: float, bounces: bool = False) -> bool:
    """Whether a piece that lands upside down by a spoke is taken for the lid."""
    scene = Scene(rng, design, (-40, 80))
    spot_mm = LANES[0] * clockwise(rng.uniform(20, 40)) * rng.uniform(55, 105)
    spots_mm = spot_mm + skid_m_s * clockwise(rng.uniform(0, 360)) * scene.times_ms.clip(0)
    lift_mm = rng.uniform(0.7, 2) * (-scene.times_ms).clip(0)
    if bounces:
        lift_mm += rng.uniform(0.3, 1) * (scene.times_ms - rng.uniform(0, lid.TOUCH_MS)).clip(0)
    scene.add_loose_piece(spots_mm, lift_mm, True)
    for seat in lid.random_seats(rng)[1:]:
        scene.add_piece(seat, arena.HOME_RADIUS_MM)
    return lid.seen_down(scene)


def study_loose_pieces(rng: Generator, trials: int) -> Iterator[Figure]:
    for room, design in _ROOMS:
        escapes = sum(_angled_pull(rng, design, False) for _ in range(trials))
        at_least = 0.99 if not room else 0.0
        yield Figure(f"Pull at up to 60 degrees is an escape{room}", escapes, trials, at_least)
    escapes = sum(_angled_pull(rng, Design(), True) for _ in range(trials))
    yield Figure("Pull at up to 60 degrees is an escape, lid at 10 mm", escapes, trials)
    for room, design in _ROOMS:
        fouls = sum(_stray(rng, design, 0) for _ in range(trials))
        at_most = 0.01 if not room else 1.0
        yield Figure(f"Upside-down piece taken for the lid{room}", fouls, trials, 0.0, at_most)
    fouls = sum(_stray(rng, Design(), 1) for _ in range(trials))
    yield Figure("Upside-down piece taken for the lid, skidding at 1 m/s", fouls, trials)
    fouls = sum(_stray(rng, Design(), 0, bounces=True) for _ in range(trials))
    yield Figure("Upside-down piece taken for the lid, bouncing", fouls, trials, at_most=0.03)


def study_lids(rng: Generator, trials: int) -> Iterator[Figure]:
    weak = _FITTED._replace(lid_strength=Y10_PERCENT / 100)
    for name, design in (
        ("5 mT of drift", _FITTED._replace(drift_mt=DRIFT_MT)),
        ("3 x noise", _FITTED._replace(noise_factor=NOISE_FACTOR)),
        ("Y10 lid", weak),
        ("Y10 lid, measured", weak._replace(lid_percent=Y10_PERCENT)),
    ):
        seen = sum(lid.slam(rng, (3, 5), False, design)[0] for _ in range(trials))
        yield Figure(f"{name}: flat slam seen", seen, trials, 0.0 if design is weak else 0.99)
        seen = sum(lid.seen_down(lid.touch(rng, design, 5, lid.TOUCH_MS)) for _ in range(trials))
        yield Figure(f"{name}: touch at 5 degrees seen", seen, trials)
        fouls = sum(lid.seen_down(lid.feint(rng, design, 10)) for _ in range(trials))
        yield Figure(f"{name}: foul from a feint at 10 mm", fouls, trials, at_most=0.0)


def _zero_under_the_lid(rng: Generator, design: Design) -> tuple[bool, bool]:
    """Whether a new arena notices the lid; and whether it does that or later asks to be zeroed."""
    scene = Scene(rng, design, (0, 40))
    scene.add_lid(lid.random_lid(rng))
    raw, _ = scene.readings()
    zeros = raw.mean(axis=0).astype(int).tolist()
    if left_behind(zeros, [MID_SCALE] * wiring.SENSORS, list(wiring.ARENA_BANKS), faults_too=False):
        return True, True
    known = SimpleNamespace(zeros=zeros, saved_zeros=zeros[:], lid_percent=100)
    survey = SimpleNamespace(faults={})
    sensors: Any = SimpleNamespace(reader=scene, calibration=known, survey=survey)
    reader = HallArena(sensors)
    bare, _ = scene.readings(np.zeros(scene.times_ms.shape))
    for readings, scan_ms in zip(bare.tolist(), scene.scans_ms, strict=True):
        scene.raw[:] = readings
        reader.scan(int(scan_ms))
    return False, reader.hindrance() == "Zero me in Self-test"


def study_first_zeroing(rng: Generator, trials: int) -> Iterator[Figure]:
    for name, design in (
        ("GH39F", _FITTED),
        ("SS39ET", Design("SS39ET")),
        ("Y10 lid", _FITTED._replace(lid_strength=Y10_PERCENT / 100)),
    ):
        noticed, told = np.sum([_zero_under_the_lid(rng, design) for _ in range(trials)], axis=0)
        yield Figure(f"{name}: a first zeroing notices the lid", int(noticed), trials)
        yield Figure("  or Scurry asks for new zeros afterwards", int(told), trials)
