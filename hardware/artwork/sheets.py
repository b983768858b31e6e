"""What is on each sheet."""

from collections.abc import Callable
from pathlib import Path

from hallboard import tile_code, wiring
from hardware.artwork.sheet import PAGE_MM, Sheet
from hardware.parts import decals, sizes
from host_sim.design.art.shapes import Picture, Point, Shape, disc, polygon, rounded_square
from host_sim.design.geometry import grid

PAINT = (214, 40, 40)
BARE_FERRITE = (60, 60, 64)
_PLASTIC = (226, 230, 236)
_PAPER = "Use matt label paper no thicker than 0.2 mm, so that it lies within its recess."


def write_sheets(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    _sixteen(
        folder / "tile-decals.pdf",
        "tile",
        decals.tile_decal,
        "Cut and stick one at a time, over the same number on a tile. Leave the backs bare.",
        _PAPER,
    )
    _sixteen(
        folder / "square-pictures.pdf",
        "square",
        decals.square_decal,
        "Stick them in the pockets as they lie here, with the buttons nearest you.",
        _PAPER,
    )
    _sixteen(
        folder / "polarity-chart.pdf",
        "tile",
        _paused_tile,
        "Seen from above while the printer is paused. Paint the north face of every magnet first.",
        "Red: a notched pocket, paint showing. Grey: a plain pocket, paint hidden.",
        "The lid and the jig have only notched pockets. Each piece has one plain pocket.",
    )
    _arena_art(folder / "arena-art.pdf")


def cell_centre_mm(number: int) -> Point:
    """Where picture 1 to 16 is on its sheet."""
    row, column = divmod(number - 1, grid.SQUARES_PER_ROW)
    return PAGE_MM[0] / 2 + 46 * (column - 1.5), 212 - 51 * row


def spoke_origin_mm(spoke: int) -> Point:
    """Where the arena's centre would be for each of the six wedges."""
    row, column = divmod(spoke, 2)
    return -5 + 80 * column, 208 - 72 * row


def _sixteen(path: Path, noun: str, picture: Callable[[int], Picture], *instructions: str) -> None:
    sheet = Sheet(path, path.stem.replace("-", " "), instructions)
    for number in range(1, tile_code.TILES + 1):
        x, y = cell_centre_mm(number)
        sheet.draw(picture(number), (x, y))
        sheet.write(f"{noun} {number}", (x - sizes.DECAL_MM / 2, y + grid.TILE_MM / 2 + 1))
    sheet.save()


def _arena_art(path: Path) -> None:
    instructions = ["Stick one between each pair of lanes, last of all: they cover screws.", _PAPER]
    sheet = Sheet(path, "arena art", instructions)
    for spoke in range(wiring.SEATS):
        sheet.draw(decals.spoke_decal(), spoke_origin_mm(spoke))
    sheet.save()


def _paused_tile(tile: int) -> Picture:
    shapes = [rounded_square(_PLASTIC, grid.TILE_MM, sizes.TILE_CORNER_MM)]
    for spot, pole in zip(grid.SPOTS_MM, tile_code.poles(tile), strict=True):
        shapes += [shape.moved(*spot) for shape in _magnet(pole)]
    return tuple(shapes)


def _magnet(pole_down: int) -> list[Shape]:
    radius_mm, half_mm = grid.MAGNET_DIAMETER_MM / 2, sizes.NOTCH_MM / 2
    if pole_down == tile_code.GAP:
        return []
    if pole_down == tile_code.NORTH:
        return [disc(BARE_FERRITE, (0, 0), radius_mm)]
    tip_mm = radius_mm + sizes.NOTCH_MM
    notch = polygon(PAINT, [(-half_mm, 0), (half_mm, 0), (half_mm, tip_mm), (-half_mm, tip_mm)])
    return [notch, disc(PAINT, (0, 0), radius_mm)]
