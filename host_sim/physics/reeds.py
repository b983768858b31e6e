"""Reed switches, and the hand-built parts round them, each off by its own tolerance.

A reed closes on the mean field along its blades, of either sign, and holds on less. As in
`field`, points are complex, and every function takes one case or an array of cases.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from hallboard import wiring
from host_sim.design.geometry import starter
from host_sim.physics import parts
from host_sim.physics.field import Array, Dies, Magnets, fields_mt, seen_from
from host_sim.physics.motion import Measure, Pose
from host_sim.physics.parts import Shape

# All assumed: makers give ampere-turns in a test coil, and not a field.
MT_PER_AT = 0.1
RELEASE_SHARE = (0.4, 0.8)  # of the level that closes it
BOUNCE_US = (300, 1500)
CHATTER_US = 130

_ALONG_MM = (np.arange(7) - 3) * starter.REED_LENGTH_MM / 7  # the middles of seven equal lengths

SQUARE_REEDS = [starter.square_reed(square) for square in range(wiring.SQUARES)]
# The inner ones, and then the outer.
LANE_REEDS = [starter.lane_reeds(seat)[kind] for kind in (0, 1) for seat in range(wiring.SEATS)]
PAD_SPOTS_MM = np.array([complex(*spot) for spot in starter.pad_sensors_mm()])


class Reeds(NamedTuple):
    """Each is [..., reed]."""

    ends_mm: tuple[Array, Array]
    depths_mm: Array  # below the surface that poses are measured from
    operate_mt: Array
    release_mt: Array
    bounce_us: Array


def glued(rng: Generator, spots_mm: Array, depth_mm: float, builds: Shape = ()) -> Dies:
    """Where things end up that were meant for these spots."""
    shape = (*builds, len(spots_mm))
    return Dies(
        spots_mm + parts.scatter_mm(rng, starter.PLACEMENT_MM, shape),
        depth_mm + rng.uniform(-starter.GAP_TOLERANCE_MM, starter.GAP_TOLERANCE_MM, shape),
    )


def hand_made(rng: Generator, magnets: Magnets, spots_mm: Array) -> Magnets:
    scatter_mm = parts.scatter_mm(rng, starter.PLACEMENT_MM, magnets.strengths.shape)
    return magnets._replace(spots_mm=spots_mm + scatter_mm)


def reeds(
    rng: Generator,
    layout: Sequence[starter.Reed],
    depth_mm: float,
    builds: Shape = (),
    grade_at: tuple[float, float] = starter.REED_GRADE_AT,
) -> Reeds:
    """Each is shifted as a whole, and turned by as much as puts its ends 1 mm out of line."""
    centres = glued(rng, np.array([complex(*reed.centre_mm) for reed in layout]), depth_mm, builds)
    shape: Shape = centres.depths_mm.shape
    askew = rng.uniform(-1, 1, shape) * starter.PLACEMENT_MM / starter.REED_LENGTH_MM
    angles = np.radians([reed.angle_deg for reed in layout]) + askew
    half_mm = starter.REED_LENGTH_MM / 2 * np.exp(1j * angles)
    operate_mt = MT_PER_AT * rng.uniform(*grade_at, size=shape)
    return Reeds(
        (centres.spots_mm - half_mm, centres.spots_mm + half_mm),
        centres.depths_mm,
        operate_mt,
        operate_mt * rng.uniform(*RELEASE_SHARE, size=shape),
        rng.uniform(*BOUNCE_US, size=shape),
    )


def along_mt(magnets: Magnets, pose: Pose, switches: Reeds) -> Array:
    """The mean field along each reed. A pose may hold [case, 1] arrays."""
    start, end = (seen_from(pose, end) for end in switches.ends_mm)
    heading = (end - start) / starter.REED_LENGTH_MM
    level = (start + end) / 2 + np.multiply.outer(_ALONG_MM, heading)  # [point, ..., reed]
    axial, outward = fields_mt(magnets, pose, level, switches.depths_mm)
    tilt = np.radians(pose.tilt_deg)[..., None]
    down_slope = outward.real * np.cos(tilt) - axial * np.sin(tilt)
    each = down_slope * heading.real[..., None] + outward.imag * heading.imag[..., None]
    return each.sum(axis=-1).mean(axis=0)


def pulled(before: Array, field_mt: Array, switches: Reeds) -> Array:
    """The sign of the field that holds each reed closed, or 0. One that reverses lets it go."""
    held = before * field_mt >= switches.release_mt
    return np.where(held | (np.abs(field_mt) >= switches.operate_mt), np.sign(field_mt), 0)


def is_bouncing_open(closed_for_us: Measure, bounce_us: Measure) -> Any:
    return (closed_for_us < bounce_us) & (closed_for_us // CHATTER_US % 2 == 1)
