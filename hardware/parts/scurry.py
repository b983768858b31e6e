"""The pieces and the lid. Their undersides are at z = 0."""

from build123d import (
    Circle,
    Part,
    Plane,
    Polygon,
    Pos,
    Rot,
    SlotOverall,
    extrude,
    fillet,
)

from hallboard import tile_code
from hardware.parts import sizes
from hardware.parts.solids import (
    cone,
    copies,
    countersunk_hole,
    eased,
    magnet_pocket,
    pause_height_mm,
    prism,
    rectangle,
    rod,
)
from host_sim.design.geometry import arena

LID_RADIUS_MM = arena.LID_MAGNET_RADIUS_MM + arena.LID_RIM_WIDTH_MM / 2
_RIM_TOP_MM = pause_height_mm(arena.LID_MAGNET_HEIGHT_MM) + 1.2
_WALL_TOP_MM = _RIM_TOP_MM + sizes.SHORT_SCREW_MM - 1
_COVER_TOP_MM = _WALL_TOP_MM + 2.4
_SPOKES_DEG = range(0, 360, 60)
_SCREWS_MM = [arena.polar_mm(LID_RADIUS_MM - 4.5, angle) for angle in _SPOKES_DEG]


def piece() -> Part:
    """The string is knotted in a well, drops through it, and leaves along a groove to +x."""
    radius_mm, height_mm = arena.PIECE_DIAMETER_MM / 2, arena.PIECE_HEIGHT_MM
    body = eased(rod(2 * radius_mm, 0, height_mm), 0.5)
    magnet_mm = arena.PIECE_MAGNET_DIAMETER_MM, arena.PIECE_MAGNET_HEIGHT_MM
    body -= magnet_pocket(*magnet_mm, tile_code.NORTH)

    anchor_mm = (radius_mm + magnet_mm[0] / 2) / 2
    body -= Pos(anchor_mm, 0) * prism(SlotOverall(6.5, 4.2, rotation=90), 3.0, height_mm)
    body -= Pos(anchor_mm, 0) * rod(2.2, 0, height_mm)
    return body - prism(rectangle((anchor_mm - 1.2, -1.2, radius_mm, 1.2)), 0, 1.6)


def lid_rim() -> Part:
    """Apart from the cover so that it prints rim down, with an exact skin under the magnets."""
    outside_mm = 2 * LID_RADIUS_MM
    rim = rod(outside_mm, 0, _WALL_TOP_MM)
    rim -= rod(outside_mm - 2 * arena.LID_RIM_WIDTH_MM, 0, _RIM_TOP_MM)
    rim -= rod(outside_mm - 2 * 1.6, _RIM_TOP_MM, _WALL_TOP_MM)
    rim += copies(rod(7, _RIM_TOP_MM, _WALL_TOP_MM), _SCREWS_MM)
    rim -= copies(rod(sizes.PILOT_MM, _RIM_TOP_MM, _WALL_TOP_MM), _SCREWS_MM)
    magnet_mm = arena.LID_MAGNET_DIAMETER_MM, arena.LID_MAGNET_HEIGHT_MM
    pocket = Pos(arena.LID_MAGNET_RADIUS_MM, 0) * magnet_pocket(*magnet_mm, tile_code.SOUTH)
    return rim - [Rot(0, 0, 360 * n / arena.LID_MAGNETS) * pocket for n in range(arena.LID_MAGNETS)]


def lid_cover() -> Part:
    """Its windows save weight, let the air out of a slam and show what was caught."""
    spoke = rectangle((0, -4, LID_RADIUS_MM, 4))
    windows = (
        Circle(LID_RADIUS_MM - 10) - Circle(22) - [Rot(0, 0, deg) * spoke for deg in _SPOKES_DEG]
    )
    windows = fillet(windows.vertices(), 4)
    cover = prism(Circle(LID_RADIUS_MM) - windows, _WALL_TOP_MM, _COVER_TOP_MM)
    profile = Polygon((0, 0), (LID_RADIUS_MM - 9, 0), (0, 12), align=None)
    rib = Pos(0, 0, _COVER_TOP_MM) * extrude(Plane.XZ * profile, 1.2, both=True)
    cover += [Rot(0, 0, angle) * rib for angle in _SPOKES_DEG]
    knob = rod(20, 0, 20) + cone(20, 34, 20, 28) + rod(34, 28, 31) + cone(34, 28, 31, 34)
    cover += Pos(0, 0, _COVER_TOP_MM) * knob
    return cover - copies(countersunk_hole(_WALL_TOP_MM, _COVER_TOP_MM), _SCREWS_MM)
