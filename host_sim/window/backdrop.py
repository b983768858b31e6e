"""What never moves: the cases, the printed art and the list of controls."""

from collections.abc import Iterator

from pygame import Surface, Vector2

from hallboard import wiring
from hallboard.boards import ARENA, GRID, Build
from host_sim.design.art import tiles
from host_sim.design.art.shapes import Shape, band, disc, stroke
from host_sim.design.geometry import arena, grid
from host_sim.window import desk, paint, starter
from host_sim.window.desk import Box, View
from host_sim.window.paint import Canvas, slab

_SHADOW = (10, 11, 16)
_CASE = (44, 50, 66)
_CASE_EDGE = (66, 74, 96)
_GROOVE = (24, 27, 37)
_OUTER_ZONE = (30, 78, 98)
_INNER_ZONE = (26, 118, 126)
_LANE = (25, 36, 54)
_POCKET_SHADE = 0.88

# Keys are in brackets.
_GRID_HELP = (
    "[Drag] a tile to its twin, or [Click] it and then the square",
    "[R] or [Wheel] turn it   [T] turn it over",
)
_PANEL_HELP = (
    "[Arrows] choose   [Enter] GO   [Esc] BACK   [Z] true size",
    "[V] sensor readings   [S] sound   [Tab] scoreboard",
)
_ARENA_HELP = (
    "[1] to [6] pull or put back   [Click] You, CPU or Off",
    "[Space] slam   [F] feint   [L] lift the lid",
)
_LINE_MM = 14


def backdrop(view: View, build: Build) -> Surface:
    is_starter = build.readers == "reed"
    shapes = list(starter.main_board() if is_starter else _main_board())
    if build.has(GRID):
        shapes += [*(starter.pockets() if is_starter else _pockets()), *_tray()]
    arena_shapes = starter.arena_shapes if is_starter else _arena
    shapes += [shape.moved(*desk.ARENA_CENTRE) for shape in arena_shapes(build.has(ARENA))]
    shapes += () if view.lens else _magnifier()
    on_desk = (shape.moved(*-view.centre) for shape in shapes)
    surface = Surface(view.size_px, depth=32)
    surface.fill(paint.DESK_COLOUR)
    surface.blit(paint.rasterise(on_desk, view.size_px, view.px_per_mm, oversample=2))
    canvas = Canvas(surface, view)
    if not is_starter:
        canvas.text("Hallboard", (desk.DISPLAY.x, -149.5), paint.GOLD)
    elif build.has(GRID):
        canvas.text("Pad", starter.PAD.centre, paint.INK, 10.5)
    _help(canvas, _PANEL_HELP, Vector2(-107, -199))
    if build.has(GRID):
        for square in desk.SQUARES:
            canvas.stamp(_pocket(square, view.px_per_mm), desk.square_box(square).centre)
        canvas.text("Clear and mix the tiles  (M)", desk.MIX_BUTTON.centre)
        _help(canvas, _GRID_HELP, Vector2(-107, -171))
    if build.has(ARENA):
        for seat in desk.SEATS:
            canvas.text(str(seat), desk.on_lane(seat, arena.HOME_RADIUS_MM), paint.FROSTED, 14)
        _help(canvas, _ARENA_HELP, Vector2(326, -199))
    return surface


def _pocket(square: int, px_per_mm: float) -> Surface:
    """A little darker than a tile, so that an empty square is plain at a glance."""
    image = paint.sprite(tiles.square_picture(square), tiles.PICTURE_MM, px_per_mm)
    paint.shade(image, _POCKET_SHADE)
    return image


def _main_board() -> Iterator[Shape]:
    yield slab(_SHADOW, desk.CASE, 9).moved(0, -3)
    yield slab(_CASE_EDGE, desk.CASE, 9)
    yield slab(_CASE, desk.CASE.grown(-1), 8)
    yield slab(_SHADOW, desk.DISPLAY.grown(2.5), 1.5)
    for button in desk.BUTTONS.values():
        yield disc(_GROOVE, (button.x, button.y), button.width / 2 + 1.2)


def _magnifier() -> Iterator[Shape]:
    yield slab(_CASE_EDGE, desk.MAGNIFIED_DISPLAY.grown(5), 6)
    yield slab((0, 0, 0), desk.MAGNIFIED_DISPLAY.grown(4), 5)


def _pockets() -> Iterator[Shape]:
    for square in desk.SQUARES:
        pocket = desk.square_box(square).grown((grid.POCKET_MM - grid.PITCH_MM) / 2)
        yield slab(paint.FROSTED, pocket.grown(grid.COLLAR_MM), 5)
        yield slab(_GROOVE, pocket, 3.5)


def _tray() -> Iterator[Shape]:
    yield slab(paint.PANEL, desk.TRAY, 7)
    yield slab(paint.KEY, desk.MIX_BUTTON, 5)


def _arena(fitted: bool) -> Iterator[Shape]:
    """A grid alone has just the ring, as its clock."""
    if fitted:
        yield from _deck()
    yield band(_GROOVE, arena.RING_RADIUS_MM, 11)
    for led in range(wiring.RING_LEDS):
        yield disc(paint.FROSTED, arena.ring_led_position_mm(led), 1.8)


def _deck() -> list[Shape]:
    middle = (0, 0)
    inner_circle_mm = arena.INNER_LIMIT_MM
    shapes = [
        disc(_SHADOW, (0, -3), desk.ARENA_CASE_RADIUS_MM),
        disc(_CASE_EDGE, middle, desk.ARENA_CASE_RADIUS_MM),
        disc(_CASE, middle, desk.ARENA_CASE_RADIUS_MM - 1),
        disc(_OUTER_ZONE, middle, arena.OUTER_CIRCLE_MM),
        disc(_INNER_ZONE, middle, inner_circle_mm),
    ]
    for seat in range(wiring.SEATS):
        radii_mm = (arena.HOME_RADIUS_MM, arena.RING_RADIUS_MM - arena.LANE_WIDTH_MM / 2)
        ends = [arena.polar_mm(radius_mm, arena.lane_angle_deg(seat)) for radius_mm in radii_mm]
        shapes += stroke(_LANE, ends, arena.LANE_WIDTH_MM)
    shapes += [
        band(paint.IVORY, inner_circle_mm, 0.8),
        band(paint.IVORY, arena.OUTER_CIRCLE_MM, 1.4),
    ]
    return shapes


def _help(canvas: Canvas, lines: tuple[str, ...], top_left: Vector2) -> None:
    for row, line in enumerate(lines):
        _help_line(canvas, line, top_left - (0, row * _LINE_MM))


def _help_line(canvas: Canvas, line: str, left: Vector2) -> None:
    for index, words in enumerate(line.replace("]", "[").split("[")):
        is_key = index % 2 == 1
        width_mm = canvas.text_width_mm(words) + (6 if is_key else 0)
        box = Box(left.x + width_mm / 2, left.y, width_mm, 11)
        if is_key:
            canvas.box(paint.KEY, box, 2.5)
        canvas.text(words, box.centre, paint.TEXT if is_key else paint.QUIET_TEXT)
        left.x += width_mm
