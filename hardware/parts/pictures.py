"""The build guide's pictures, drawn from the exported meshes."""

from collections.abc import Iterator
from pathlib import Path

import shapely
from PIL import Image
from trimesh import Trimesh, boolean

from hallboard import wiring
from hardware.parts import bought, decals, sizes
from hardware.parts.assembly import Print
from hardware.parts.render import Body, Decal, render
from host_sim.design.art.shapes import Colour
from host_sim.design.geometry import arena, grid

_CASE = (96, 108, 138)
_BOARD = (52, 140, 92)
_COMPONENT = (58, 58, 64)
_COLOURS = {  # by how a part's name starts
    "tile": (30, 128, 136),
    "collar": (214, 232, 240),
    "arena-deck": (246, 246, 240),
    "piece": (232, 96, 72),
    "lid": (255, 196, 84),
    "lid-rest": _CASE,
    "button": (226, 226, 220),
    "button-go": (92, 190, 110),
    "hub-spacer": (232, 140, 60),
    "lane-spacer": (232, 140, 60),
    "grid-spacer": (232, 140, 60),
    "test-spacer": (232, 140, 60),
}

Prints = dict[str, Print]


def write_pictures(prints: Prints, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    views = {
        "whole": _whole,
        "test-board": _test_board,
        "magnets": _paused_prints,
        "grid": _grid_apart,
        "arena": _arena_apart,
    }
    for name, view in views.items():
        picture = view(prints).quantize(255, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        picture.save(folder / f"build-{name}.png", optimize=True)


def _whole(prints: Prints) -> Image.Image:
    seated = (1, 3, 6, 8, 11, 13)
    hidden = ("tile", "test", "polarity", "magnet", "collar", "hub", "lane", "grid-spacer")
    bodies = [_body(prints, name) for name in prints if not name.startswith(hidden)]
    bodies += [_body(prints, f"tile-{number:02}") for number in seated]
    bodies.append(Body(_grid_collars(prints), _colour("collar")))
    bodies.append(Body(bought.main_board()["display"], (14, 16, 22)))
    bodies.append(Body(bought.ribbon(), (176, 178, 186)))
    art = list(_spoke_decals(0))
    for number in range(1, wiring.SQUARES + 1):
        x, y = grid.square_centre_mm(number - 1)
        floor_mm = sizes.POCKET_FLOOR_MM - sizes.DECAL_RECESS_MM
        art.append(Decal(decals.square_decal(number), (x, y, floor_mm)))
        if number in seated:
            art.append(Decal(decals.tile_decal(number), (x, y, floor_mm + grid.TILE_HEIGHT_MM)))
    bodies += [Body(_string(seat), (190, 60, 50)) for seat in range(wiring.SEATS)]
    return render(bodies, turn_deg=-5, elevation_deg=44, width_px=1500, decals=art)


def _test_board(prints: Prints) -> Image.Image:
    board = bought.one_square_board()
    tile = _body(prints, "tile-01", 62, "any tile")
    x, y = grid.square_centre_mm(0)
    tile.mesh.apply_translation((sizes.TEST_BOARD_ORIGIN_MM[0] - x, -y, 0))
    bodies = [
        tile,
        Body(_lifted(prints["collar"].placed[-1], 46), _colour("collar"), "collar"),
        _body(prints, "test-plate", 28, "test-plate"),
        _body(prints, "test-spacer", 14, "test-spacer"),
        Body(board["test board"], _BOARD, "test board"),
        Body(board["test Pico"], _COMPONENT),
    ]
    return render(bodies, turn_deg=-62, elevation_deg=24, width_px=800)


def _paused_prints(prints: Prints) -> Image.Image:
    """What the printer has made when it pauses for magnets."""
    notch, plain = "notched: paint up", "plain: paint down"
    places = {
        "tile-06": ((0, 38), "tile: some of each"),
        "polarity-jig": ((-28, -8), f"jig, {notch}"),
        "piece": ((18, -42), f"piece, {plain}"),
        "lid-rim": ((0, 0), f"lid, {notch}"),
    }
    bodies = []
    for name, ((x, y), label) in places.items():
        part, (middle_x, middle_y) = prints[name], sizes.BED_CENTRE_MM
        bed = shapely.box(0, 0, *sizes.BED_MM)
        so_far = boolean.intersection(
            [part.on_bed, bought.slab(bed, 0, (part.pause_mm or 0) - 0.01)]
        )
        so_far.apply_translation((x - middle_x, y - middle_y, 0))
        bodies.append(Body(so_far, _colour(name), label))
    return render(bodies, turn_deg=0, elevation_deg=62, width_px=1100)


def _grid_apart(prints: Prints) -> Image.Image:
    parts = bought.main_board()
    board, display = parts.pop("main board"), parts.pop("display")
    bodies = [
        _body(prints, "cell-cover", -130, "cell-cover"),
        _body(prints, "tray-near", -80, "tray-near"),
        _body(prints, "tray-far", -80, "tray-far"),
        Body(board, _BOARD, "main board"),
        *(Body(mesh, _COMPONENT) for mesh in parts.values()),
        _body(prints, "grid-spacer", 45, "grid-spacer"),
        _body(prints, "grid-plate", 115, "grid-plate"),
        Body(_lifted(_grid_collars(prints), 175), _colour("collar"), "16 collars, ridges nearest"),
        *(_body(prints, f"button-{name}", 30) for name in wiring.BUTTON_NAMES[:-1]),
        _body(prints, "button-go", 30, "4 button caps"),
        Body(_lifted(display, 50), _COMPONENT, "display, taped under the panel"),
        _body(prints, "control-panel", 85, "control-panel"),
    ]
    return render(bodies, turn_deg=-28, elevation_deg=22, width_px=1100)


def _arena_apart(prints: Prints) -> Image.Image:
    lid = [_body(prints, "lid-rim", 235, "lid-rim"), _body(prints, "lid-cover", 270, "lid-cover")]
    lid_x_mm = lid[0].mesh.bounds[:, 0].mean()
    for body in lid:
        body.mesh.apply_translation((sizes.ARENA_ORIGIN_MM[0] - lid_x_mm, 0, 0))
    bodies = [
        _body(prints, "arena-base-near", -70, "arena-base, near and far"),
        _body(prints, "arena-base-far", -70),
        Body(bought.arena_board()["arena board"], _BOARD, "arena board"),
        _body(prints, "hub-spacer", 22),
        _body(prints, "lane-spacer", 22, "6 lane-spacers, 2 hub-spacers"),
        _body(prints, "arena-deck", 100, "arena-deck, in halves"),
        _body(prints, "piece", 112, "6 pieces"),
        *lid,
    ]
    art = list(_spoke_decals(100))
    return render(bodies, turn_deg=25, elevation_deg=22, width_px=1000, decals=art)


def _grid_collars(prints: Prints) -> Trimesh:
    return _joined(prints["collar"].placed[: wiring.SQUARES])


def _spoke_decals(lift_mm: float) -> Iterator[Decal]:
    x, y, z = sizes.ARENA_ORIGIN_MM
    for seat in range(wiring.SEATS):
        angle_deg = arena.lane_angle_deg(seat) + 180 / wiring.SEATS
        picture = tuple(shape.turned(angle_deg) for shape in decals.spoke_decal())
        yield Decal(picture, (x, y, z + sizes.DECK_TOP_MM - sizes.DECAL_RECESS_MM + lift_mm))


def _string(seat: int) -> Trimesh:
    start_mm = arena.HOME_RADIUS_MM + arena.PIECE_DIAMETER_MM / 2
    ends = [
        arena.polar_mm(start_mm + mm, arena.lane_angle_deg(seat)) for mm in (0, sizes.STRING_MM)
    ]
    line = shapely.LineString(ends).buffer(sizes.STRING_DIAMETER_MM / 2)
    string = bought.slab(line, sizes.LANE_FLOOR_MM, sizes.LANE_FLOOR_MM + sizes.STRING_DIAMETER_MM)
    return string.apply_translation(sizes.ARENA_ORIGIN_MM)


def _body(prints: Prints, name: str, lift_mm: float = 0, label: str = "") -> Body:
    return Body(_lifted(_joined(prints[name].placed), lift_mm), _colour(name), label)


def _joined(meshes: list[Trimesh]) -> Trimesh:
    return sum(meshes[1:], meshes[0])


def _lifted(mesh: Trimesh, lift_mm: float) -> Trimesh:
    return mesh.copy().apply_translation((0, 0, lift_mm))


def _colour(name: str) -> Colour:
    starts = [start for start in _COLOURS if name.startswith(start)]
    return _COLOURS[max(starts, key=len)] if starts else _CASE
