"""What each grade of ferrite keeps of its strength as a thin disc, and how to tell them apart.

A thin disc lies in its own opposing field. Where that passes the material's coercivity, which is
first on the axis, the disc loses magnetisation for good. `python -m hardware.magnets` prints it.
"""

from functools import cache
from typing import NamedTuple

import magpylib
import numpy as np

from hallboard.sensing import MID_SCALE, PER_MT
from host_sim.design.geometry import arena, grid
from host_sim.physics.field import Array, Disc
from host_sim.physics.parts import (
    AIR_GAP_TOLERANCE_MM,
    ARENA_DIE_DEPTH_MM,
    GRID_DIE_DEPTH_MM,
    LID_DISC,
    PIECE_DISC,
    TILE_DISC,
)
from host_sim.physics.readout import MV_PER_GAUSS


class Grade(NamedTuple):
    remanence_t: float
    coercivity_ka_m: float  # intrinsic: Hcj
    recoil: float = 1.05  # relative permeability, above the knee of its curve


# The least that makers' tables allow, but for Y10, where the danger is a good one.
GRADES = {
    "C12": Grade(0.39, 310),
    "Y30BH": Grade(0.38, 231),
    "Y30": Grade(0.38, 199),
    "Y25": Grade(0.36, 140),
    "Y10": Grade(0.218, 250, recoil=1.2),
}
SPECIFIED = {TILE_DISC: "Y30BH", LID_DISC: "Y30BH", PIECE_DISC: "C12"}

# From a magnet's face to its sensor, in play.
WORKING_GAPS_MM = {
    TILE_DISC: grid.AIR_GAP_MM,
    LID_DISC: ARENA_DIE_DEPTH_MM + grid.SKIN_MM,
    PIECE_DISC: arena.DIE_BELOW_LANE_MM + grid.SKIN_MM,
}
# The heights of the magnet gauge's steps, above the pocket's floor.
GAUGE_STEPS_MM = {TILE_DISC: 1.6, LID_DISC: 2.8, PIECE_DISC: 4.0}
GAUGE_GO_MT = {TILE_DISC: 19, LID_DISC: 23, PIECE_DISC: 21}  # more than any Y10 can show

_COLD = 0.92  # of the coercivity: a parcel at 0 °C, at an assumed 0.4% a degree
_KNEE_SLOPE = 20  # assumed: the curve bends at about 90% of the coercivity
_LINE_GAIN = 0.95  # what the multiplexer passes
_RINGS, _SLICES = 20, 3


def axial_field_mt(disc: Disc, grade: Grade, gap_mm: float) -> float:
    """On the disc's axis, that far from a face."""
    point = np.array([[0, 0, disc.height_mm / 2 + gap_mm]])
    return float(1000 * _coupling(disc, point)[0] @ _polarisation_t(disc, grade))


def strength(disc: Disc, grade: Grade, gap_mm: float) -> float:
    """As a share of the field of the simulator's nominal magnet, which loses nothing."""
    nominal = Grade(grid.FERRITE_REMANENCE_T, np.inf, recoil=1)
    return axial_field_mt(disc, grade, gap_mm) / axial_field_mt(disc, nominal, gap_mm)


def gauge_reading_mt(disc: Disc, grade: Grade) -> tuple[float, float]:
    """The least and the most that the test board can report, over a GH39F's gain and depth."""
    gap_mm = GRID_DIE_DEPTH_MM + GAUGE_STEPS_MM[disc]
    reported_per_mv_per_gauss = _LINE_GAIN * 10 * 2 * MID_SCALE / 5000 / PER_MT
    low, high = (gain * reported_per_mv_per_gauss for gain in MV_PER_GAUSS["GH39F"])
    return (
        low * axial_field_mt(disc, grade, gap_mm + AIR_GAP_TOLERANCE_MM),
        high * axial_field_mt(disc, grade, gap_mm - AIR_GAP_TOLERANCE_MM),
    )


@cache
def _polarisation_t(disc: Disc, grade: Grade) -> Array:
    """Of each ring, once it agrees with the field that all the rings make inside it."""
    radii_mm = (np.arange(_RINGS) + 0.5) * disc.diameter_mm / 2 / _RINGS
    middles = np.array([(radius, 0, z) for z in _slice_heights_mm(disc) for radius in radii_mm])
    demagnetising = _coupling(disc, middles) - np.eye(len(middles))  # B less J is mu0 H
    coercivity_t = magpylib.mu_0 * 1000 * grade.coercivity_ka_m * _COLD
    polarisation_t = np.full(len(middles), grade.remanence_t)
    for _ in range(500):  # in small steps, because the curve is steep below its knee
        field_t = demagnetising @ polarisation_t
        above_knee_t = grade.remanence_t + (grade.recoil - 1) * field_t
        on_curve_t = np.minimum(above_knee_t, _KNEE_SLOPE * (field_t + coercivity_t))
        polarisation_t += (on_curve_t - polarisation_t) / _KNEE_SLOPE
    return polarisation_t


def _coupling(disc: Disc, points_mm: Array) -> Array:
    """The axial field at each point [row] from each ring [column] when that has 1 T."""
    diameters_mm = np.linspace(0, disc.diameter_mm, _RINGS + 1)[1:]
    cylinders = [
        magpylib.magnet.Cylinder(
            position=(0, 0, z / 1000),
            dimension=(diameter_mm / 1000, disc.height_mm / _SLICES / 1000),
            polarization=(0, 0, 1),
        )
        for z in _slice_heights_mm(disc)
        for diameter_mm in diameters_mm
    ]
    fields = magpylib.getB(cylinders, points_mm / 1000)[..., 2].reshape(_SLICES, _RINGS, -1)
    return np.diff(fields, axis=1, prepend=0).reshape(_SLICES * _RINGS, -1).T


def _slice_heights_mm(disc: Disc) -> Array:
    return ((np.arange(_SLICES) + 0.5) / _SLICES - 0.5) * disc.height_mm


def main() -> None:
    for disc, gap_mm in WORKING_GAPS_MM.items():
        print(f"{disc.diameter_mm:g} x {disc.height_mm:g} mm: go from {GAUGE_GO_MT[disc]} mT")
        for name, grade in GRADES.items():
            low_mt, high_mt = gauge_reading_mt(disc, grade)
            share = strength(disc, grade, gap_mm)
            print(f"  {name:6}{share:4.0%} of nominal, {low_mt:.1f} to {high_mt:.1f} on the gauge")


if __name__ == "__main__":
    main()
