"""The few solids that the parts are cut from."""

from collections.abc import Iterable
from pathlib import Path

import reportlab
from build123d import (
    Align,
    Circle,
    Cone,
    Part,
    Plane,
    Pos,
    Rectangle,
    RectangleRounded,
    Sketch,
    Text,
    chamfer,
    extrude,
)

from hallboard import tile_code
from hardware.parts import sizes
from host_sim.design.art.shapes import Point
from host_sim.design.geometry import grid

Outline = tuple[float, float, float, float]  # left, near, right, far

_FONT = Path(reportlab.__file__).parent / "fonts" / "VeraBd.ttf"  # the same on every computer
_NOTCH_DEPTH_MM = 1.0


def prism(outline: Sketch, bottom_mm: float, top_mm: float) -> Part:
    return Pos(0, 0, bottom_mm) * extrude(outline, top_mm - bottom_mm, dir=(0, 0, 1))


def rod(diameter_mm: float, bottom_mm: float, top_mm: float) -> Part:
    return prism(Circle(diameter_mm / 2), bottom_mm, top_mm)


def cone(
    bottom_diameter_mm: float, top_diameter_mm: float, bottom_mm: float, top_mm: float
) -> Part:
    upright = (Align.CENTER, Align.CENTER, Align.MIN)
    radii_mm = bottom_diameter_mm / 2, top_diameter_mm / 2
    return Pos(0, 0, bottom_mm) * Cone(*radii_mm, top_mm - bottom_mm, align=upright)


def eased(solid: Part, chamfer_mm: float) -> Part:
    """With its top and bottom edges chamfered."""
    return chamfer(solid.edges().filter_by(Plane.XY), chamfer_mm)


def square(side_mm: float, corner_mm: float) -> Sketch:
    return RectangleRounded(side_mm, side_mm, corner_mm)


def rectangle(outline: Outline, corner_mm: float = 0.0) -> Sketch:
    left, near, right, far = outline
    size = right - left, far - near
    shape = RectangleRounded(*size, corner_mm) if corner_mm else Rectangle(*size)
    return Pos((left + right) / 2, (near + far) / 2) * shape


def grown(outline: Outline, margin_mm: float) -> Outline:
    left, near, right, far = outline
    return left - margin_mm, near - margin_mm, right + margin_mm, far + margin_mm


def copies(solid: Part, centres: Iterable[Point]) -> list[Part]:
    return [Pos(*centre) * solid for centre in centres]


def lettering(text: str, size_mm: float, surface_mm: float) -> Part:
    """What to cut from a surface to engrave it."""
    letters = Text(text, size_mm, font_path=str(_FONT))
    centred = Pos(-letters.bounding_box().center()) * letters
    return prism(centred, surface_mm - sizes.ENGRAVING_MM, surface_mm + 1)


def countersunk_hole(bottom_mm: float, surface_mm: float) -> Part:
    """A screw's clearance hole, with its head just under the surface."""
    head_mm, shank_mm = sizes.SCREW_HEAD_MM, sizes.SCREW_CLEARANCE_MM
    cone_top_mm = surface_mm - sizes.LAYER_MM
    seat = cone(shank_mm, head_mm, cone_top_mm - (head_mm - shank_mm) / 2, cone_top_mm)
    return rod(shank_mm, bottom_mm, cone_top_mm) + seat + rod(head_mm, cone_top_mm, surface_mm + 1)


def pause_height_mm(magnet_height_mm: float) -> float:
    """The top of a magnet's pocket: a layer above the magnet, so that the nozzle misses it."""
    return grid.SKIN_MM + magnet_height_mm + sizes.LAYER_MM


def snug_mm(magnet_diameter_mm: float) -> float:
    return magnet_diameter_mm * (1 + sizes.MAGNET_TOLERANCE) + sizes.MAGNET_FIT_MM


def magnet_pocket(diameter_mm: float, height_mm: float, pole_down: int) -> Part:
    """A sealed pocket over a skin that starts at z = 0. A notch on its +y side means north up."""
    width_mm = snug_mm(diameter_mm)
    top_mm = pause_height_mm(height_mm)
    pocket = rod(width_mm, grid.SKIN_MM, top_mm)
    if pole_down == tile_code.NORTH:
        return pocket
    notch = rectangle((-sizes.NOTCH_MM / 2, 0, sizes.NOTCH_MM / 2, width_mm / 2 + sizes.NOTCH_MM))
    return pocket + prism(notch, top_mm - _NOTCH_DEPTH_MM, top_mm)
