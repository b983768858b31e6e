"""The field of disc magnets at the sensors, looked up in tables that magpylib computed.

Points in a plane are complex numbers, x + iy. Every function takes one case or an array of
cases, so the simulator and the sensing study share it.
"""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from host_sim.physics.motion import Pose

Array = np.ndarray[Any, Any]

# A table's rows and columns are even in the square root of distance: fine where fields bend.
STEPS_PER_ROOT_MM = 16
REACH_MM = 100
TABLE_SIZE = STEPS_PER_ROOT_MM * round(REACH_MM**0.5) + 2


class Disc(NamedTuple):
    diameter_mm: float
    height_mm: float

    @property
    def table_path(self) -> Path:
        return Path(__file__).with_name("tables") / f"{self.diameter_mm:g}x{self.height_mm:g}.npy"


class Magnets(NamedTuple):
    """Like discs, upright in one plane of a tile, a piece or the lid."""

    disc: Disc
    spots_mm: Array  # [..., magnet]
    strengths: Array  # [..., magnet]; 1 is a nominal magnet with north down
    centre_height_mm: float  # above the underside

    def flipped(self, thickness_mm: float) -> "Magnets":
        height_mm = thickness_mm - self.centre_height_mm
        return Magnets(self.disc, -self.spots_mm.conj(), -self.strengths, height_mm)


class Dies(NamedTuple):
    """Where Hall elements are."""

    spots_mm: Array  # [..., sensor]
    depths_mm: Array  # [..., sensor], below the surface that poses are measured from


def field_mt(magnets: Magnets, pose: Pose, dies: Dies) -> Array:
    """The vertical field at each die, north-down positive. A pose may hold [case, 1] arrays."""
    axial, outward = fields_mt(magnets, pose, seen_from(pose, dies.spots_mm), dies.depths_mm)
    tilt = np.radians(pose.tilt_deg)[..., None]
    return (axial * np.cos(tilt) + outward.real * np.sin(tilt)).sum(axis=-1)


def seen_from(pose: Pose, spots_mm: Array) -> Array:
    """Spots on the table, measured from the pose, with x running down its slope."""
    return (spots_mm - (pose.x_mm + 1j * pose.y_mm)) * np.exp(-1j * np.radians(pose.low_side_deg))


def fields_mt(magnets: Magnets, pose: Pose, level: Array, depths_mm: Array) -> tuple[Array, Array]:
    """Each magnet's field along its axis and in its plane, at spots that are `seen_from` it."""
    tilt = np.radians(pose.tilt_deg)
    cos, sin = np.cos(tilt), np.sin(tilt)
    drop_mm = depths_mm + pose.z_mm
    in_plane = level.real * cos + drop_mm * sin + 1j * level.imag
    below_mm = (drop_mm * cos - level.real * sin + magnets.centre_height_mm)[..., None]
    spots = magnets.spots_mm * np.exp(1j * np.radians(pose.turned_deg - pose.low_side_deg))

    apart = in_plane[..., None] - spots[..., None, :]
    radial_mm = np.abs(apart) + 1e-9
    field = _look_up(magnets.disc, radial_mm, np.abs(below_mm)) * magnets.strengths[..., None, :]
    return field.real, field.imag * np.sign(below_mm) / radial_mm * apart


def _look_up(disc: Disc, radial_mm: Array, axial_mm: Array) -> Array:
    table = _table(disc)
    row = np.sqrt(np.minimum(radial_mm, REACH_MM)) * STEPS_PER_ROOT_MM
    column = np.sqrt(np.minimum(axial_mm, REACH_MM)) * STEPS_PER_ROOT_MM
    whole_row, whole_column = row.astype(np.intp), column.astype(np.intp)
    cell = whole_row * TABLE_SIZE + whole_column
    across = column - whole_column
    near, far = table[cell], table[cell + TABLE_SIZE]
    near += (table[cell + 1] - near) * across
    far += (table[cell + (TABLE_SIZE + 1)] - far) * across
    return near + (far - near) * (row - whole_row)


@cache
def _table(disc: Disc) -> Array:
    """Axial + i * radial field in mT, flattened."""
    if not disc.table_path.exists():
        raise FileNotFoundError(
            f"no field table for a {disc.table_path.stem} mm magnet: "
            "run python -m host_sim.physics.tabulate"
        )
    axial, radial = np.load(disc.table_path).astype(float)
    return (axial + 1j * radial).ravel()
