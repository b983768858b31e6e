"""The plates that hold tiles over their sensors, with their spacers and light collars."""

from collections.abc import Sequence

from build123d import Circle, Part, Plane, Polygon, Pos, Rectangle, Sketch, extrude

from hallboard import wiring
from hardware import layout
from hardware.parts import sizes
from hardware.parts.main_case import LIP_Y_MM, OUTSIDE_MM
from hardware.parts.solids import (
    copies,
    countersunk_hole,
    prism,
    rectangle,
    square,
)
from hardware.parts.tiles import decal_recess
from host_sim.design.art.shapes import Point
from host_sim.design.geometry import grid

SQUARES_MM = [grid.square_centre_mm(n) for n in range(wiring.SQUARES)]
_HOLES_MM = [(x, y) for x, y in layout.MAIN_HOLES_MM if y > layout.STRIP_FAR_EDGE_MM]
_FRAME_MM = grid.POCKET_MM + 2 * grid.COLLAR_MM
_FRAME_CORNER_MM = sizes.TILE_CORNER_MM + grid.COLLAR_MM
_LED_Y_MM = grid.led_position_mm(0)[1] - SQUARES_MM[0][1]
_WINDOW_MM = (6.0, grid.COLLAR_MM - 0.4)
_SILL_MM = 0.8  # what a finger notch leaves of the wall
_LANTERN_HEIGHT_MM = 3.0  # enough to be seen over a seated tile


def grid_plate() -> Part:
    left, _, right, _ = OUTSIDE_MM
    outline = rectangle((left, layout.STRIP_FAR_EDGE_MM, right, LIP_Y_MM - sizes.FIT_MM))
    return _plate(outline, SQUARES_MM, _HOLES_MM)


def grid_spacer() -> Part:
    return _spacer(SQUARES_MM, _HOLES_MM)


def one_square_plate() -> Part:
    left, _, right, far = layout.TEST_BOARD_MM
    outline = rectangle((left, layout.TEST_STRIP_FAR_EDGE_MM, right, far), 2)
    return _plate(outline, [(0, 0)], layout.TEST_HOLES_MM)


def one_square_spacer() -> Part:
    return _spacer([(0, 0)], layout.TEST_HOLES_MM)


def collar() -> Part:
    """A pocket's translucent wall, with a ridge above its LED."""
    outside_mm = _FRAME_MM - 2 * sizes.FIT_MM
    frame = square(outside_mm, _FRAME_CORNER_MM) - square(grid.POCKET_MM, sizes.TILE_CORNER_MM)
    top_mm = sizes.GRID_TOP_MM
    crest_mm = top_mm + _LANTERN_HEIGHT_MM
    profile = Polygon((-11, top_mm), (11, top_mm), (5, crest_mm), (-5, crest_mm), align=None)
    ridge = extrude(Plane.XZ * profile, (outside_mm - grid.POCKET_MM) / 2, dir=(0, -1, 0))
    wall = prism(frame, sizes.POCKET_FLOOR_MM, top_mm) - _finger_notches()
    return wall + Pos(0, -grid.POCKET_MM / 2) * ridge


def _finger_notches() -> Part:
    """Through a pocket's left and right walls. A tile that misses still rests on the corners."""
    low_mm, top_mm = sizes.POCKET_FLOOR_MM + _SILL_MM, sizes.GRID_TOP_MM
    profile = Polygon((-8, low_mm), (8, low_mm), (11, top_mm), (-11, top_mm), align=None)
    return extrude(Plane.YZ * profile, grid.PITCH_MM / 2 + 8, both=True)


def _plate(outline: Sketch, squares: Sequence[Point], holes: Sequence[Point]) -> Part:
    bottom_mm, floor_mm, top_mm = sizes.PLATE_UNDERSIDE_MM, sizes.POCKET_FLOOR_MM, sizes.GRID_TOP_MM
    well = prism(square(_FRAME_MM, _FRAME_CORNER_MM), floor_mm, top_mm) + decal_recess(floor_mm)
    well += Pos(0, _LED_Y_MM) * prism(Rectangle(*_WINDOW_MM), bottom_mm, floor_mm)
    plate = prism(outline, bottom_mm, top_mm) - copies(well, squares)
    for notches in copies(_finger_notches(), squares):
        plate -= notches
    return plate - copies(countersunk_hole(bottom_mm, top_mm), holes)


def _spacer(squares: Sequence[Point], holes: Sequence[Point]) -> Part:
    """A lattice under the dividers. It sets the air gap, and keeps each LED to its own square."""
    bar_mm = grid.PITCH_MM - _FRAME_MM
    outside, inside = (Rectangle(side, side) for side in (grid.PITCH_MM + bar_mm, _FRAME_MM))
    lattice = Sketch() + [Pos(*centre) * outside for centre in squares]
    lattice -= [Pos(*centre) * inside for centre in squares]
    lattice += [Pos(*hole) * Circle(layout.SCREW_KEEP_OUT_MM / 2 - 0.2) for hole in holes]
    lattice -= [Pos(*hole) * Circle(sizes.SCREW_CLEARANCE_MM / 2) for hole in holes]
    return prism(lattice, 0, sizes.PLATE_UNDERSIDE_MM)
