"""The sixteen tiles, and two tools for checking magnets. Their bases are at z = 0."""

from build123d import Part, Pos

from hallboard import tile_code
from hardware import magnets
from hardware.parts import sizes
from hardware.parts.solids import cone, eased, lettering, magnet_pocket, prism, rod, snug_mm, square
from host_sim.design.geometry import arena, grid

_EDGE_CHAMFER_MM = 0.4  # hides the first layer's bulge, which would tell one back from another


def decal_recess(surface_mm: float) -> Part:
    outline = square(sizes.DECAL_MM + 2 * sizes.DECAL_SLACK_MM, sizes.DECAL_CORNER_MM)
    return prism(outline, surface_mm - sizes.DECAL_RECESS_MM, surface_mm)


def tile(number: int) -> Part:
    """Its number is engraved where the decal will hide it."""
    body = _block(grid.TILE_HEIGHT_MM) - decal_recess(grid.TILE_HEIGHT_MM)
    body -= lettering(str(number), 9, grid.TILE_HEIGHT_MM - sizes.DECAL_RECESS_MM)
    magnet_mm = grid.MAGNET_DIAMETER_MM, grid.MAGNET_HEIGHT_MM
    return body - [
        Pos(*spot) * magnet_pocket(*magnet_mm, pole)
        for spot, pole in zip(grid.SPOTS_MM, tile_code.poles(number), strict=True)
        if pole != tile_code.GAP
    ]


def polarity_jig() -> Part:
    """A dish over a sealed magnet with its north up. A magnet dropped in turns the same way."""
    magnet_mm = arena.PIECE_MAGNET_DIAMETER_MM, arena.PIECE_MAGNET_HEIGHT_MM
    dish_floor_mm, top_mm = 5.6, 7.6
    body = _block(top_mm) - magnet_pocket(*magnet_mm, tile_code.SOUTH)
    body -= cone(12, 22, dish_floor_mm, top_mm)
    return body - Pos(0, -15) * lettering("N UP", 7, top_mm)


def magnet_gauge() -> Part:
    """It lies in the test board's pocket, and holds a loose magnet over the centre sensor."""
    top_mm = max(magnets.GAUGE_STEPS_MM.values()) + 1.2
    steps = magnets.GAUGE_STEPS_MM.items()
    return _block(top_mm) - [rod(snug_mm(disc.diameter_mm), z, top_mm) for disc, z in steps]


def _block(height_mm: float) -> Part:
    return eased(prism(square(grid.TILE_MM, sizes.TILE_CORNER_MM), 0, height_mm), _EDGE_CHAMFER_MM)
