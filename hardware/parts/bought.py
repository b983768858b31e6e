"""Plain stand-ins for the circuit boards and their tall parts, in the assembly's frame."""

from collections.abc import Iterable

import shapely
from trimesh import Trimesh, creation

from hardware import layout
from hardware.parts import sizes
from host_sim.design.art.shapes import Point

_UNDERSIDE_MM = -layout.PCB_THICKNESS_MM


def slab(outline: shapely.Polygon, bottom_mm: float, top_mm: float) -> Trimesh:
    mesh = creation.extrude_polygon(outline, top_mm - bottom_mm, engine="manifold")
    return mesh.apply_translation((0, 0, bottom_mm))


def disc(centre: Point, diameter_mm: float) -> shapely.Polygon:
    return shapely.Point(centre).buffer(diameter_mm / 2, quad_segs=24)


def oblong(centre: Point, size_mm: tuple[float, ...]) -> shapely.Polygon:
    (x, y), (width, depth) = centre, size_mm[:2]
    return shapely.box(x - width / 2, y - depth / 2, x + width / 2, y + depth / 2)


def main_board() -> dict[str, Trimesh]:
    outline = shapely.box(*layout.MAIN_BOARD_MM)
    piezo_mm = (layout.PIEZO_DIAMETER_MM, layout.PIEZO_DIAMETER_MM, layout.PIEZO_HEIGHT_MM)
    display = _on_top(layout.DISPLAY_CENTRE_MM, layout.DISPLAY_MODULE_MM)
    parts = {
        "main board": _board(outline, layout.MAIN_HOLES_MM, layout.SCREW_HOLE_MM),
        "Pico": _underneath(layout.PICO_CENTRE_MM, layout.PICO_MM),
        "piezo": _underneath(layout.PIEZO_CENTRE_MM, piezo_mm),
        "coin cell": _underneath(layout.COIN_CELL_CENTRE_MM, layout.COIN_CELL_HOLDER_MM),
        "main header": _underneath(layout.MAIN_HEADER_MM, layout.RIBBON_HEADER_MM),
        "display": display.apply_translation((0, 0, layout.DISPLAY_ABOVE_PCB_MM)),
    }
    for name, centre in layout.BUTTONS_MM.items():
        parts[f"{name} switch"] = _on_top(centre, layout.BUTTON_BODY_MM)
        plunger = disc(centre, layout.BUTTON_PLUNGER_DIAMETER_MM)
        parts[f"{name} plunger"] = slab(plunger, layout.BUTTON_BODY_MM[2], layout.BUTTON_HEIGHT_MM)
    return parts


def arena_board() -> dict[str, Trimesh]:
    outline = disc((0, 0), 2 * layout.ARENA_BOARD_RADIUS_MM)
    parts = {
        "arena board": _board(outline, layout.ARENA_POSTS_MM, layout.ARENA_POST_HOLE_MM),
        "arena header": _underneath(layout.ARENA_HEADER_MM, layout.RIBBON_HEADER_MM),
    }
    return {name: mesh.apply_translation(sizes.ARENA_ORIGIN_MM) for name, mesh in parts.items()}


def ribbon() -> Trimesh:
    """Its shortest way from one header to the other. It leaves each case square to the wall."""
    (main_x, main_y), (x, y, _) = layout.MAIN_HEADER_MM, sizes.ARENA_ORIGIN_MM
    header_x = x + layout.ARENA_HEADER_MM[0]
    path = [(main_x, main_y), (main_x + 40, main_y), (header_x - 130, y), (header_x, y)]
    outline = shapely.LineString(path).buffer(layout.RIBBON_WIDTH_MM / 2, cap_style="flat")
    floor_mm = sizes.TABLE_MM + sizes.CASE_FLOOR_MM
    return slab(outline, floor_mm + 0.5, floor_mm + 1.5)


def one_square_board() -> dict[str, Trimesh]:
    outline = shapely.box(*layout.TEST_BOARD_MM)
    parts = {
        "test board": _board(outline, layout.TEST_HOLES_MM, layout.SCREW_HOLE_MM),
        "test Pico": _on_top(layout.TEST_PICO_CENTRE_MM, layout.PICO_MM),
    }
    origin_mm = sizes.TEST_BOARD_ORIGIN_MM
    return {name: mesh.apply_translation(origin_mm) for name, mesh in parts.items()}


def _board(outline: shapely.Polygon, holes: Iterable[Point], hole_mm: float) -> Trimesh:
    drilled = outline - shapely.union_all([disc(hole, hole_mm) for hole in holes])
    return slab(drilled, _UNDERSIDE_MM, 0)


def _on_top(centre: Point, size_mm: tuple[float, float, float]) -> Trimesh:
    return slab(oblong(centre, size_mm), 0, size_mm[2])


def _underneath(centre: Point, size_mm: tuple[float, float, float]) -> Trimesh:
    return slab(oblong(centre, size_mm), _UNDERSIDE_MM - size_mm[2], _UNDERSIDE_MM)
