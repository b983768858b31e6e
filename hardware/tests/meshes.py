"""Measures the exported meshes. HALLBOARD_HARDWARE_DIR chooses which build."""

import os
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from manifold3d import Manifold, Mesh64
from trimesh import Trimesh

from hallboard import tile_code
from hardware import GENERATED
from hardware.parts import bought, sizes
from hardware.parts.assembly import read_prints

HARDWARE = Path(os.environ.get("HALLBOARD_HARDWARE_DIR") or GENERATED)
NUDGE_MM = 0.05
_GRAZE_MM3 = 0.005  # faces that only touch overlap by rounding


class Pocket(NamedTuple):
    x: float
    y: float
    bottom: float
    top: float
    diameter: float
    pole_down: int


@cache
def prints():
    return read_prints(HARDWARE / "prints")


def solid(mesh):
    made = Manifold(Mesh64(np.array(mesh.vertices), np.array(mesh.faces, dtype=np.uint64)))
    assert not made.is_empty(), made.status()
    return made


@cache
def assembly():
    """Every printed and bought part in its place. Copies are `collar 1`, `collar 2`..."""
    meshes = bought.main_board() | bought.arena_board() | bought.one_square_board()
    for name, part in prints().items():
        for number, mesh in enumerate(part.placed, 1):
            meshes[f"{name} {number}" if len(part.placed) > 1 else name] = mesh
    parts = {name: solid(mesh) for name, mesh in meshes.items()}
    # The deck's halves are glued together. A micron of overlap makes them one solid.
    first, second = parts.pop("arena-deck 1"), parts.pop("arena-deck 2")
    return parts | {"arena-deck": first + second.translate((-0.001, 0, 0))}


@cache
def arena_assembly():
    """The same, in the arena's frame."""
    shift = -np.array(sizes.ARENA_ORIGIN_MM)
    return {name: part.translate(shift) for name, part in assembly().items()}


def without(parts, *name_starts):
    return {name: part for name, part in parts.items() if not name.startswith(name_starts)}


def bounds(part):
    return np.reshape(part.bounding_box(), (2, 3))


def hits(probe, parts):
    """The names of the parts that the probe runs into."""
    low, high = bounds(probe)
    return {
        name
        for name, part in parts.items()
        if (low < bounds(part)[1]).all()
        and (bounds(part)[0] < high).all()
        and (probe ^ part).volume() > _GRAZE_MM3
    }


def supports(name, parts):
    """What a part stands on."""
    others = {other: part for other, part in parts.items() if other != name}
    return hits(parts[name].translate((0, 0, -NUDGE_MM)), others)


def rod(x, y, diameter, bottom, top):
    return Manifold.cylinder(top - bottom, diameter / 2, -1, 48).translate((x, y, bottom))


def box(low, high):
    return Manifold.cube(np.subtract(high, low)).translate(low)


def line(start, end, diameter):
    ball = Manifold.sphere(diameter / 2, 16)
    return Manifold.batch_hull([ball.translate(start), ball.translate(end)])


def plastic_at(part, x, y):
    """The lowest and highest plastic on a vertical line."""
    core = part ^ rod(x, y, 0.1, -100, 100)
    assert not core.is_empty(), f"no plastic at {x:.1f}, {y:.1f}"
    return tuple(bounds(core)[:, 2])


def section(part, z):
    area = shapely.Polygon()
    for ring in part.slice(z).to_polygons():
        area ^= shapely.make_valid(shapely.Polygon(ring), method="structure", keep_collapsed=False)
    return area


def shells(part):
    mesh = part.to_mesh64()
    return Trimesh(mesh.vert_properties, mesh.tri_verts, process=False).split(repair=False)


def filled(part):
    """The part with its sealed cavities filled in."""
    (outside,) = (shell for shell in shells(part) if shell.volume > 0)
    return solid(outside)


def cavities(part):
    return [solid(shell.convex_hull) for shell in shells(part) if shell.volume < 0]


def pockets(part):
    """Each sealed cavity, and the pole that its notch or lack of one tells a maker to put down."""
    found = []
    for cavity in (shell for shell in shells(part) if shell.volume < 0):
        points, (bottom, top) = cavity.vertices, cavity.bounds[:, 2]
        floor = shapely.MultiPoint(points[points[:, 2] < bottom + 0.01, :2]).convex_hull
        x, y = floor.centroid.coords[0]
        radius = shapely.minimum_bounding_radius(floor)
        notched = np.hypot(points[:, 0] - x, points[:, 1] - y).max() > radius + 1
        pole = tile_code.SOUTH if notched else tile_code.NORTH
        found.append(Pocket(x, y, bottom, top, round(2 * radius, 2), pole))
    return found
