"""The lid's foil rim on the deck's foil strips. It must touch a strip of each kind."""

import numpy as np
from numpy.random import Generator

from hallboard import wiring
from host_sim.design.geometry import arena, starter
from host_sim.physics.motion import Pose
from host_sim.physics.resting import RIM_OUTSIDE_MM

# All assumed.
WEDGE_UNEVEN_MM = 0.3  # each way
STRIP_UNEVEN_MM = 0.05
RIM_WARP_MM = 0.5  # each way, as a saddle
GIVE_MM = 0.3  # of the foam behind the rim's foil
BOUNCE_US = 8000

_STRIPS = [strip for wedge in range(wiring.SEATS) for strip in starter.foil_strips(wedge)]
_GROUNDED = np.array([strip.grounded for strip in _STRIPS])


def _points_mm(strip: starter.Foil) -> np.ndarray:
    near_in, far_in, far_out, near_out = (complex(*corner) for corner in strip.corners_mm)
    return np.linspace(np.linspace(near_in, far_in, 11), np.linspace(near_out, far_out, 11), 6)


_POINTS_MM = np.array([_points_mm(strip).ravel() for strip in _STRIPS])  # [strip, point]


class Foil:
    def __init__(self, rng: Generator) -> None:
        wedges_mm = rng.uniform(-WEDGE_UNEVEN_MM, WEDGE_UNEVEN_MM, wiring.SEATS).repeat(2)
        self._heights_mm = wedges_mm + rng.uniform(-STRIP_UNEVEN_MM, STRIP_UNEVEN_MM, len(_STRIPS))
        self._warp_mm = rng.uniform(0, RIM_WARP_MM)
        self.conducts = np.ones(len(_STRIPS), bool)  # tarnish or a loose wire spoils a strip

    def is_bridged(self, lid: Pose) -> bool:
        """A lid that has reached the deck sinks into what it meets first, by its foam's give."""
        slope = np.sin(np.radians(lid.tilt_deg))
        if lid.z_mm - RIM_OUTSIDE_MM * abs(slope) > WEDGE_UNEVEN_MM + self._warp_mm:
            return False
        apart_mm = _POINTS_MM - complex(lid.x_mm, lid.y_mm)
        under = abs(abs(apart_mm) - arena.LID_MAGNET_RADIUS_MM) <= arena.LID_RIM_WIDTH_MM / 2
        dip_mm = slope * (apart_mm * np.exp(-1j * np.radians(lid.low_side_deg))).real
        warp_mm = self._warp_mm * np.cos(2 * (np.angle(apart_mm) - np.radians(lid.turned_deg)))
        gaps_mm = np.where(under, warp_mm - dip_mm, np.inf).min(axis=1) - self._heights_mm
        touched = under.any(axis=1) & (gaps_mm <= gaps_mm.min() + GIVE_MM) & self.conducts
        return bool(touched[_GROUNDED].any() and touched[~_GROUNDED].any())
