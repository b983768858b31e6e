"""Tiles in every sort of pose over one square, each on a build of its own."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from hallboard import tile_code
from hallboard.sensing.square import read_square
from hallboard.tile_code import EMPTY, UNCLEAR
from host_sim.design.geometry import grid
from host_sim.physics import parts, readout
from host_sim.physics.field import Array, Dies, field_mt
from host_sim.physics.motion import Pose
from host_sim.physics.resting import TILE_PLAY_MM, tile_at_rest
from host_sim.study.figures import Figure, as_read

BATCH = 1000
SPOTS = tuple(range(len(grid.SPOTS_MM)))
HALF_PITCH_MM = grid.PITCH_MM / 2


def _seated(rng: Generator, count: int) -> Pose:
    x_mm, y_mm = rng.uniform(-TILE_PLAY_MM, TILE_PLAY_MM, (2, count, 1))
    return Pose(x_mm, y_mm, turned_deg=_quarter_turns(rng, count) + _uniform(rng, -2, 2, count))


def _hovering(rng: Generator, count: int) -> Pose:
    return _seated(rng, count)._replace(z_mm=_uniform(rng, 0, 12, count))


def _tilted(rng: Generator, count: int) -> Pose:
    return _tip(rng, _seated(rng, count), _uniform(rng, 0, 30, count))


def _straddling(rng: Generator, count: int) -> Pose:
    """At rest, on a wall or two."""
    offsets_mm = rng.uniform(-1, 1, (count, 2)) ** 3 * HALF_PITCH_MM  # mostly near misses
    offsets_mm[:, 0] += np.sign(offsets_mm[:, 0]) * TILE_PLAY_MM
    starts = np.hstack([offsets_mm, _quarter_turns(rng, count)]).tolist()
    rests = np.array([tile_at_rest(*start)[:-1] for start in starts])
    return Pose(*rests.T[..., None])


def _anywhere(rng: Generator, count: int) -> Pose:
    """Even through the walls."""
    x_mm, y_mm = rng.uniform(-1, 1, (2, count, 1)) ** 3 * HALF_PITCH_MM
    level = Pose(x_mm, y_mm, 10 * rng.random((count, 1)) ** 2, _uniform(rng, 0, 360, count))
    return _tip(rng, level, 30 * rng.random((count, 1)) ** 3)


def _face_down(rng: Generator, count: int) -> Pose:
    in_pocket = rng.random((count, 1)) < 0.5
    either = zip(_seated(rng, count)[:-1], _straddling(rng, count)[:-1], strict=True)
    return Pose._make([*(np.where(in_pocket, *pair) for pair in either), True])


def _uniform(rng: Generator, low: float, high: float, count: int) -> Array:
    return rng.uniform(low, high, (count, 1))


def _quarter_turns(rng: Generator, count: int) -> Array:
    return 90 * rng.integers(4, size=(count, 1))


def _tip(rng: Generator, level: Pose, tilt_deg: Array) -> Pose:
    """Tilts each tile about its lowest corner."""
    low_side_deg = _uniform(rng, 0, 360, len(tilt_deg))
    askew = np.radians(low_side_deg - level.turned_deg)
    reach_mm = grid.TILE_MM / 2 * (abs(np.cos(askew)) + abs(np.sin(askew)))
    z_mm = level.z_mm + reach_mm * np.sin(np.radians(tilt_deg))
    return level._replace(z_mm=z_mm, tilt_deg=tilt_deg, low_side_deg=low_side_deg)


class Case(NamedTuple):
    name: str
    poses: Callable[[Generator, int], Pose]
    share: float
    read_at_least: float = 0.0
    read_at_most: float = 1.0


CASES = (
    Case("seated", _seated, 0.3, read_at_least=0.9999),
    Case("face down", _face_down, 0.1, read_at_most=0.0),
    Case("hovering up to 12 mm", _hovering, 0.1),
    Case("tilted up to 30 degrees", _tilted, 0.15),
    Case("straddling a wall", _straddling, 0.1),
    Case("anywhere over the square", _anywhere, 0.25),
)


class Square:
    """One square amid eight seated neighbours, built anew for every tile put on it."""

    def __init__(self, rng: Generator) -> None:
        self._rng = rng
        # The neighbours add under half a mT, so a pool of them serves every trial.
        self._neighbours_mt = np.zeros((BATCH, len(SPOTS)))
        dies = self._dies(BATCH)
        for step in (1, 1 + 1j, 1j, -1 + 1j, -1, -1 - 1j, -1j, 1 - 1j):
            beside = dies._replace(spots_mm=dies.spots_mm + step * grid.PITCH_MM)
            magnets = parts.tile_magnets(rng, self.random_tiles(BATCH))
            self._neighbours_mt += field_mt(magnets, _seated(rng, BATCH), beside)

    def random_tiles(self, count: int) -> Array:
        return self._rng.integers(1, tile_code.TILES + 1, count)

    def readings(self, tiles: Array, pose: Pose, lost_spot: int = 0) -> tuple[Array, Array]:
        """Raw readings and zeros, as [trial, spot]. Spot 0 is the gap, so losing it is no loss."""
        rng = self._rng
        magnets = parts.tile_magnets(rng, tiles)
        magnets.strengths[:, lost_spot] = 0
        if pose.face_down:
            magnets = magnets.flipped(grid.TILE_HEIGHT_MM)
        fields_mt = field_mt(magnets, pose, self._dies(len(tiles)))
        fields_mt += rng.choice(self._neighbours_mt, len(tiles))
        zeros = readout.zeros(rng, fields_mt.shape)
        levels = readout.output(fields_mt, readout.gains(rng, fields_mt.shape), zeros)
        return as_read(levels + readout.noise(rng, levels.shape)), as_read(zeros)

    def _dies(self, count: int) -> Dies:
        return parts.dies(self._rng, parts.TILE_SPOTS_MM, parts.GRID_DIE_DEPTH_MM, (count,))


def _judge(tiles: Array, raw: Array, zeros: Array) -> Array:
    """How many read as the right tile, and how many as another."""
    trials = zip(raw.tolist(), zeros.tolist(), strict=True)
    read = np.array([read_square(*trial, SPOTS) for trial in trials])
    return np.array(
        [(read == tiles).sum(), ((read != tiles) & ~np.isin(read, (EMPTY, UNCLEAR))).sum()]
    )


def study_poses(rng: Generator, poses: int) -> Iterator[Figure]:
    square = Square(rng)
    all_wrong = all_trials = 0
    for case in CASES:
        trials = max(round(poses * case.share), 1)
        tally = np.zeros(2, int)
        for done in range(0, trials, BATCH):
            tiles = square.random_tiles(min(BATCH, trials - done))
            tally += _judge(tiles, *square.readings(tiles, case.poses(rng, len(tiles))))
        right, wrong = tally.tolist()
        yield Figure(
            f"Tile read: {case.name}", right, trials, case.read_at_least, case.read_at_most
        )
        all_wrong += wrong
        all_trials += trials
    yield Figure("Wrong tile, in any of those poses", all_wrong, all_trials, at_most=0.0)


def study_faults(rng: Generator, builds: int) -> Iterator[Figure]:
    """Every tile in every rotation, seated, with each single fault."""
    square = Square(rng)
    tiles = np.repeat(np.arange(1, tile_code.TILES + 1), 4 * builds)
    turns_deg = 90 * np.arange(len(tiles))[:, None]

    def pose() -> Pose:
        return _seated(rng, len(tiles))._replace(turned_deg=turns_deg)

    for fault, level in (("dead", None), ("stuck high", readout.FULL_SCALE - 1), ("stuck low", 0)):
        wrong = 0
        for spot in SPOTS:
            raw, zeros = square.readings(tiles, pose())
            raw[:, spot] = zeros[:, spot] if level is None else as_read(np.array(level))
            wrong += int(_judge(tiles, raw, zeros)[1])
        yield Figure(f"Wrong tile: one sensor {fault}", wrong, len(SPOTS) * len(tiles), at_most=0.0)

    lost = [_judge(tiles, *square.readings(tiles, pose(), spot)).sum() for spot in SPOTS[1:]]
    yield Figure("Any tile read: one magnet lost", sum(lost), len(lost) * len(tiles), at_most=0.0)
