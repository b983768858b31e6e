"""Slams, touches and feints, with the lid up to 30 mm off centre."""

import math
from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import Generator

from hallboard import wiring
from hallboard.sensing import PER_MT
from hallboard.zones import INNER, OUTER
from host_sim.design.geometry import arena
from host_sim.physics import parts, resting
from host_sim.physics.motion import Pose
from host_sim.physics.scurry import LANES, PARKED_RADIUS_MM, stop_mm
from host_sim.study.figures import Figure
from host_sim.study.scene import LONGEST_GAP_MS, USUAL_GAP_MS, Design, Scene

OFF_CENTRE_MM = 30.0
TOUCH_MS = 10.0
HOVER_MS = 100.0
SEEN_WITHIN_MS = 20.0
APPROACH_MS = 12.0
FITTED_PART = "GH39F"

USUAL = Design()
Judge = Callable[[Scene], bool]


def seen_down(scene: Scene) -> bool:
    return any(decoder.lid_down for decoder in scene.play())


def plain_design(sensor_part: str) -> Design:
    """The baseline: 60 of the tiles' magnets, over sensors 7 mm apart and staggered by spoke."""
    spots_mm = parts.SENSOR_SPOTS_MM.copy()
    for index, sensor in enumerate(wiring.LID_SENSORS):
        spoke, step = divmod(index, len(arena.LID_SENSOR_RADII_MM))
        spots_mm[sensor] *= (63 + 7 * (step + spoke / wiring.SEATS)) / abs(spots_mm[sensor])
    return Design(sensor_part, parts.TILE_DISC, 60, spots_mm)


def plain_threshold(scene: Scene) -> bool:
    """The baseline's decoder: 7 mT at any lid sensor."""
    raw, zeros = scene.readings()
    return bool(((zeros - raw)[:, wiring.LID_SENSORS] >= 7 * PER_MT).any())


def random_lid(rng: Generator, tilt_deg: float = 0.0) -> Pose:
    """With its lowest edge on the deck."""
    x_mm, y_mm = arena.polar_mm(OFF_CENTRE_MM * math.sqrt(rng.random()), rng.uniform(0, 360))
    z_mm = resting.RIM_OUTSIDE_MM * math.sin(math.radians(tilt_deg))
    return Pose(x_mm, y_mm, z_mm, rng.uniform(0, 360), tilt_deg, rng.uniform(0, 360))


def random_seats(rng: Generator) -> list[int]:
    """One to five scurriers."""
    return rng.permutation(wiring.SEATS)[: rng.integers(1, wiring.SEATS)].tolist()


def touch(rng: Generator, design: Design, tilt_deg: float, stay_ms: float) -> Scene:
    """The lid comes down at 0.5 to 2 m/s over pieces at home, stays, and goes."""
    scene = Scene(rng, design, (-APPROACH_MS, stay_ms + APPROACH_MS))
    away_ms = np.maximum(abs(scene.times_ms - stay_ms / 2) - stay_ms / 2, 0)
    scene.add_lid(random_lid(rng, tilt_deg), rng.uniform(0.5, 2) * away_ms)
    for seat in random_seats(rng):
        scene.add_piece(seat, arena.HOME_RADIUS_MM)
    return scene


def feint(rng: Generator, design: Design, height_mm: float) -> Scene:
    """Mostly level, which is the worst case, over pieces that are anywhere."""
    scene = Scene(rng, design, (0, HOVER_MS))
    scene.add_lid(random_lid(rng, rng.choice([0, 0, rng.uniform(0, 15)])), height_mm)
    for seat in random_seats(rng):
        anywhere_mm = rng.uniform(arena.HOME_RADIUS_MM, PARKED_RADIUS_MM)
        scene.add_piece(seat, rng.choice([arena.HOME_RADIUS_MM, anywhere_mm]))
    return scene


def slam(
    rng: Generator, gap_ms: tuple[float, float], on_piece: bool, design: Design = USUAL
) -> tuple[bool, bool]:
    """Whether the lid ends up read as down, and whether every piece under it stays in a zone."""
    lid = random_lid(rng)
    radii_mm: dict[int, float] = {}
    for seat in random_seats(rng):
        trapped_mm = stop_mm(LANES[seat], 0.0, lid)
        if on_piece and not radii_mm:
            low_mm = max(trapped_mm, arena.HOME_RADIUS_MM)
            high_mm = min(trapped_mm + arena.PIECE_DIAMETER_MM, arena.LANE_SENSOR_RADII_MM[-1])
            radii_mm[seat] = rng.uniform(low_mm, high_mm)
        elif trapped_mm > arena.HOME_RADIUS_MM:
            radii_mm[seat] = rng.uniform(arena.HOME_RADIUS_MM, trapped_mm)
    scene = Scene(rng, design, (-APPROACH_MS, SEEN_WITHIN_MS), gap_ms)
    lid = resting.lid_at_rest(lid, [LANES[seat] * mm for seat, mm in radii_mm.items()])
    scene.add_lid(lid, rng.uniform(1, 3) * np.maximum(-scene.times_ms, 0))
    for seat, radius_mm in radii_mm.items():
        scene.add_piece(seat, radius_mm)
    held = True
    for decoder in scene.play():
        held = held and all(decoder.zones[seat] in (INNER, OUTER) for seat in radii_mm)
    return decoder.lid_down, held


def study_slams(rng: Generator, trials: int) -> Iterator[Figure]:
    def run(gap_ms: tuple[float, float], on_piece: bool) -> list[int]:
        return np.sum([slam(rng, gap_ms, on_piece) for _ in range(trials)], axis=0).tolist()

    seen, held = run(USUAL_GAP_MS, on_piece=False)
    yield Figure("Flat slam seen", seen, trials, at_least=0.99)
    yield Figure("  and every trapped piece still seen", held, trials, at_least=1.0)
    yield Figure("Flat slam seen, 8 ms scans", run(LONGEST_GAP_MS, False)[0], trials, at_least=0.99)
    seen, held = run(USUAL_GAP_MS, on_piece=True)
    yield Figure("Slam seen with the rim on a piece", seen, trials)
    yield Figure("  and that piece still seen", held, trials)


def study_touches(
    rng: Generator, trials: int, design: Design, judge: Judge, label: str, aim: float = 0.0
) -> Iterator[Figure]:
    """`aim` is the target for a touch at 5 degrees."""
    for name, tilt_deg, stay_ms, at_least in (
        ("touch at 2 degrees", 2, TOUCH_MS, 0.0),
        ("touch at 5 degrees", 5, TOUCH_MS, aim),
        ("touch at 15 degrees", 15, TOUCH_MS, 0.0),
        ("bounce at 5 degrees", 5, 0.0, 0.0),
    ):
        seen = sum(judge(touch(rng, design, tilt_deg, stay_ms)) for _ in range(trials))
        yield Figure(f"{label}: {name} seen", seen, trials, at_least)
    for height_mm in (5, 7):
        fouls = sum(judge(feint(rng, design, height_mm)) for _ in range(trials))
        yield Figure(f"{label}: foul from a feint at {height_mm} mm", fouls, trials)


def study_feints(rng: Generator, trials: int) -> Iterator[Figure]:
    for part in (FITTED_PART, "mixed"):
        fouls = sum(seen_down(feint(rng, Design(part), 10)) for _ in range(trials))
        yield Figure(f"Foul from a feint at 10 mm, {part} sensors", fouls, trials, at_most=0.0)
