"""Magnets and sensors as they come out of the bag, each off by its own tolerance."""

import numpy as np
from numpy.random import Generator

from hallboard import tile_code, wiring
from host_sim.design.geometry import arena, grid
from host_sim.physics.field import Array, Dies, Disc, Magnets

Shape = tuple[int, ...]

MAGNET_STRENGTH_TOLERANCE = 0.1
MAGNET_PLACEMENT_MM = 0.2
SENSOR_PLACEMENT_MM = 0.4
AIR_GAP_TOLERANCE_MM = 0.3

TILE_DISC = Disc(grid.MAGNET_DIAMETER_MM, grid.MAGNET_HEIGHT_MM)
PIECE_DISC = Disc(arena.PIECE_MAGNET_DIAMETER_MM, arena.PIECE_MAGNET_HEIGHT_MM)
LID_DISC = Disc(arena.LID_MAGNET_DIAMETER_MM, arena.LID_MAGNET_HEIGHT_MM)
DISCS = sorted({TILE_DISC, PIECE_DISC, LID_DISC})

TILE_SPOTS_MM = np.array([complex(*spot) for spot in grid.SPOTS_MM])
TILE_POLES = np.array([tile_code.poles(tile) for tile in range(1, tile_code.TILES + 1)])

_POSITIONS_MM = grid.sensor_positions_mm() | arena.sensor_positions_mm()
SENSOR_SPOTS_MM = np.array([complex(*_POSITIONS_MM[n]) for n in range(wiring.SENSORS)])
GRID_DIE_DEPTH_MM = grid.AIR_GAP_MM - grid.SKIN_MM  # below a pocket's floor
ARENA_DIE_DEPTH_MM = arena.LANE_DEPTH_MM + arena.DIE_BELOW_LANE_MM  # below the deck


def scatter_mm(rng: Generator, limit_mm: float, shape: Shape) -> Array:
    return rng.uniform(-limit_mm, limit_mm, shape) + 1j * rng.uniform(-limit_mm, limit_mm, shape)


def magnets(rng: Generator, disc: Disc, spots_mm: Array, poles: Array) -> Magnets:
    spread = rng.uniform(-MAGNET_STRENGTH_TOLERANCE, MAGNET_STRENGTH_TOLERANCE, poles.shape)
    return Magnets(
        disc,
        spots_mm + scatter_mm(rng, MAGNET_PLACEMENT_MM, poles.shape),
        poles * (1 + spread),
        grid.SKIN_MM + disc.height_mm / 2,
    )


def tile_magnets(rng: Generator, tile: int | Array) -> Magnets:
    """One for each spot; the gap's has no strength."""
    return magnets(rng, TILE_DISC, TILE_SPOTS_MM, TILE_POLES[tile - 1])


def piece_magnets(rng: Generator) -> Magnets:
    return magnets(rng, PIECE_DISC, np.zeros(1), np.full(1, tile_code.NORTH))


def lid_magnets(rng: Generator, disc: Disc = LID_DISC, count: int = arena.LID_MAGNETS) -> Magnets:
    ring_mm = arena.LID_MAGNET_RADIUS_MM * np.exp(2j * np.pi * np.arange(count) / count)
    return magnets(rng, disc, ring_mm, np.full(count, tile_code.SOUTH))


def dies(rng: Generator, spots_mm: Array, depth_mm: float, builds: Shape = ()) -> Dies:
    """`builds` asks for that many boards at once, as a leading axis."""
    shape = (*builds, len(spots_mm))
    return Dies(
        spots_mm + scatter_mm(rng, SENSOR_PLACEMENT_MM, shape),
        depth_mm + rng.uniform(-AIR_GAP_TOLERANCE_MM, AIR_GAP_TOLERANCE_MM, shape),
    )
