"""The paper that lies in the parts' recesses, each picture in the frame of its part."""

import shapely

from hallboard import wiring
from hardware.parts import sizes
from host_sim.design.art import tiles
from host_sim.design.art.shapes import Colour, Picture, Shape, star
from host_sim.design.geometry import arena

_NIGHT = (27, 54, 93)
_OUTER_ZONE = (30, 88, 110)
_INNER_ZONE = (26, 138, 142)
_IVORY = (246, 238, 220)


def tile_decal(tile: int) -> Picture:
    return _shrunk(tiles.tile_picture(tile))


def square_decal(square: int) -> Picture:
    return _shrunk(tiles.square_picture(square))


def spoke_decal() -> Picture:
    """The zones, on the wedge between two lanes that lies along +x. All six are the same."""
    inset_mm = sizes.DECK_BORDER_MM + sizes.DECAL_SLACK_MM
    half_turn_deg = 180 / wiring.SEATS
    lane_ends = [arena.polar_mm(2 * sizes.DECK_RADIUS_MM, side * half_turn_deg) for side in (-1, 1)]
    between_lanes = shapely.Polygon([(0, 0), *lane_ends]).buffer(
        -arena.LANE_WIDTH_MM / 2 - inset_mm
    )
    wedge = between_lanes & _disc(sizes.DECK_RADIUS_MM - inset_mm)
    wedge -= _disc(sizes.HUB_RADIUS_MM + sizes.DECAL_SLACK_MM)

    def within(colour: Colour, radius_mm: float) -> Shape:
        return Shape(colour, tuple((wedge & _disc(radius_mm)).exterior.coords))

    star_radius_mm = (arena.OUTER_CIRCLE_MM + sizes.DECK_RADIUS_MM) / 2
    return (
        within(_NIGHT, sizes.DECK_RADIUS_MM),
        within(_IVORY, arena.OUTER_CIRCLE_MM + 0.7),
        within(_OUTER_ZONE, arena.OUTER_CIRCLE_MM - 0.7),
        within(_IVORY, arena.INNER_LIMIT_MM + 0.4),
        within(_INNER_ZONE, arena.INNER_LIMIT_MM - 0.4),
        *(star(_IVORY, (star_radius_mm, 0), 3, tips=4).turned(deg) for deg in (-11, 0, 11)),
    )


def _shrunk(picture: Picture) -> Picture:
    scale = sizes.DECAL_MM / tiles.PICTURE_MM
    return tuple(shape.scaled(scale, scale) for shape in picture)


def _disc(radius_mm: float) -> shapely.Polygon:
    return shapely.Point(0, 0).buffer(radius_mm, quad_segs=90)
