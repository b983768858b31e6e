"""What a slam on a piece does to the lane under it. `python -m hardware.slam` prints the sums.

The piece is a stiff disc that bridges the two rails, so its load goes straight down through the
floor, the rails, the circuit board and the base's ribs. Nothing in that path bends.
"""

import math

from hardware import layout
from hardware.electronics.circuit.catalogue import SENSOR
from hardware.parts import sizes
from host_sim.design.geometry import arena

# Assumed: the lid and a hand, stopped from the fastest slam that the sensing study makes.
_MASS_KG, _SPEED_M_S, _STOP_S = 0.5, 2.0, 0.002
SLAM_N = math.pi / 2 * _MASS_KG * _SPEED_M_S / _STOP_S  # the peak of a half sine

# Assumed: printed PETG, which is softer and weaker than PLA.
_MODULUS_MPA, _POISSON = 2000.0, 0.38
STRENGTH_MPA = 40.0

CLEARANCE_MM = sizes.PLATE_UNDERSIDE_MM - SENSOR.height_mm
_FLOOR_MM = sizes.LANE_FLOOR_MM - sizes.PLATE_UNDERSIDE_MM
_RIB_HEIGHT_MM = -layout.PCB_THICKNESS_MM - sizes.TABLE_MM - sizes.CASE_FLOOR_MM


def bearing_length_mm(radius_mm: float) -> float:
    """How much of each rib lies under a piece that is this far along its lane."""
    rib_across_mm = sum(sizes.RAILS_ACROSS_MM) / 2
    half_mm = math.sqrt((arena.PIECE_DIAMETER_MM / 2) ** 2 - rib_across_mm**2)
    start_mm, end_mm = sizes.RIB_START_MM, sizes.RAILS_ALONG_MM[1]
    return min(radius_mm + half_mm, end_mm) - max(radius_mm - half_mm, start_mm)


def rib_stress_mpa(radius_mm: float) -> float:
    return SLAM_N / (2 * sizes.RIB_MM * bearing_length_mm(radius_mm))


def rib_buckling_mpa() -> float:
    """As a wall that is fixed at its foot, and held at its top by friction on the board."""
    return math.pi**2 * _MODULUS_MPA * sizes.RIB_MM**2 / (12 * (0.7 * _RIB_HEIGHT_MM) ** 2)


def clearance_lost_mm(radius_mm: float) -> float:
    """The floor and the rail are squeezed, as if they were no wider than the rib."""
    return rib_stress_mpa(radius_mm) / _MODULUS_MPA * sizes.LANE_FLOOR_MM


def force_to_touch_n(span_mm: float) -> float:
    """With nothing under it, the floor is a strip as long as the piece, clamped at both edges."""
    stiffness = _MODULUS_MPA * _FLOOR_MM**3 / (12 * (1 - _POISSON**2)) * arena.PIECE_DIAMETER_MM
    return 384 * stiffness * CLEARANCE_MM / span_mm**3


def main() -> None:
    print(f"A slam peaks at {SLAM_N:.0f} N. The sensors have {CLEARANCE_MM:.2f} mm of clearance.")
    print(f"Without rails, {force_to_touch_n(arena.LANE_WIDTH_MM):.0f} N would close it.")
    print(f"A rib yields at {STRENGTH_MPA:.0f} MPa, and buckles at {rib_buckling_mpa():.0f}.")
    for radius_mm in arena.LANE_SENSOR_RADII_MM:
        stress_mpa, lost_mm = rib_stress_mpa(radius_mm), clearance_lost_mm(radius_mm)
        print(f"A piece at {radius_mm:.0f} mm: {stress_mpa:.1f} MPa, and {lost_mm:.3f} mm is lost.")


if __name__ == "__main__":
    main()
