"""Rewrites the field tables. They are shipped because importing magpylib takes a second or more."""

import magpylib
import numpy as np

from host_sim.design.geometry.grid import FERRITE_REMANENCE_T
from host_sim.physics import parts
from host_sim.physics.field import REACH_MM, STEPS_PER_ROOT_MM, TABLE_SIZE, Array, Disc


def tabulate(disc: Disc) -> Array:
    """[axial or radial, radius, height above the centre] in mT, with north up."""
    magnet = magpylib.magnet.Cylinder(
        polarization=(0, 0, FERRITE_REMANENCE_T), dimension=np.array(disc) / 1000
    )
    steps_mm = (np.arange(TABLE_SIZE) / STEPS_PER_ROOT_MM) ** 2
    radius_mm, height_mm = np.meshgrid(steps_mm, steps_mm, indexing="ij")
    points_mm = np.stack([radius_mm, np.zeros_like(radius_mm), height_mm], axis=-1)
    field_mt = 1000 * magnet.getB(points_mm / 1000)
    field_mt[np.maximum(radius_mm, height_mm) >= REACH_MM] = 0
    return np.stack([field_mt[..., 2], field_mt[..., 0]]).astype(np.float16)


if __name__ == "__main__":
    for disc in parts.DISCS:
        np.save(disc.table_path, tabulate(disc))
