"""One frame: the backdrop, what the firmware has lit, and the loose objects."""

from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from hallboard.boards import ARENA, GRID
from host_sim.design.art import tiles
from host_sim.design.art.shapes import band, disc, polygon, rounded_square
from host_sim.design.geometry import arena, grid
from host_sim.physics.scurry import LID_REST
from host_sim.script.seats import Seats, Sitter
from host_sim.simulator.circuit.circuit import Circuit
from host_sim.window import desk, lights, paint, starter
from host_sim.window.backdrop import backdrop
from host_sim.window.desk import View
from host_sim.window.paint import Canvas
from host_sim.window.tray import Look, Tray

_RAISED_ZOOM = 0.25
_RULER_MM = 100
_BUTTON = (196, 203, 218)
_SITTER_COLOURS = {
    Sitter.HUMAN: paint.GOLD,
    Sitter.COMPUTER: (160, 178, 212),
    Sitter.NOBODY: (96, 103, 122),
}
_LID = (232, 96, 84)
_LID_GLASS_ALPHA = 70


class Scene:
    def __init__(
        self, circuit: Circuit, tray: Tray, size_px: tuple[int, int], lens: desk.Lens | None = None
    ) -> None:
        self.view = View(size_px, lens)
        self._circuit = circuit
        self._tray = tray
        self._backdrop = backdrop(self.view, circuit.build)
        glass = desk.STARTER_DISPLAY if circuit.build.readers == "reed" else desk.DISPLAY
        self._oled = lights.Oled(circuit.display, glass, self.view.px_per_mm)

    def draw(self, surface: Surface, seats: Seats) -> Canvas:
        surface.blit(self._backdrop)
        canvas = Canvas(surface, self.view)
        self._oled.draw(canvas)
        self._draw_buttons(canvas)
        lights.draw_leds(canvas, self._circuit)
        if self._circuit.multiplexers:
            starter.draw_pad_led(canvas, self._circuit.multiplexers)
        if self._circuit.build.has(ARENA):
            for seat, sitter in seats.items():
                self._draw_seat(canvas, seat, sitter)
            self._draw_lid(canvas)
        if self._circuit.build.has(GRID):
            self._draw_tiles(canvas)
        if self.view.lens:
            _draw_ruler(canvas)
        return canvas

    def _draw_tiles(self, canvas: Canvas) -> None:
        if self._tray.held and (square := desk.square_at(self._tray.hand)):
            canvas.box(paint.IVORY, desk.square_box(square).grown(0.5), 6, outline_mm=1)
        for number, look in sorted(self._tray.looks.items(), key=lambda item: item[1].raised):
            _draw_tile(canvas, number, look)

    def _draw_buttons(self, canvas: Canvas) -> None:
        for name, box in desk.BUTTONS.items():
            cap = _button_cap(name, name in self._circuit.buttons.held, self.view.px_per_mm)
            canvas.stamp(cap, box.centre)
        canvas.text("GO", desk.BUTTONS["go"].centre, paint.INK, 10)
        canvas.text("BACK", desk.BUTTONS["back"].centre, paint.INK, 4.8)

    def _draw_seat(self, canvas: Canvas, seat: int, sitter: Sitter) -> None:
        colour = _SITTER_COLOURS[sitter]
        centre = desk.piece_centre(seat, self._circuit.table.piece_radius_mm(seat))
        canvas.line(colour, centre, desk.on_lane(seat, desk.ARENA_CASE_RADIUS_MM + 15))
        canvas.disc(paint.INK, centre, arena.PIECE_DIAMETER_MM / 2)
        canvas.disc(colour, centre, arena.PIECE_DIAMETER_MM / 2 - 0.8)
        canvas.text(str(seat), centre, paint.INK, 16)
        switch = desk.SEAT_SWITCHES[seat]
        canvas.box(colour, switch, 6)
        canvas.text(f"{seat} {sitter.value}", switch.centre, paint.INK)

    def _draw_lid(self, canvas: Canvas) -> None:
        """A raised lid is drawn off to one side, where it hides nothing."""
        pose = self._circuit.table.lid_pose()
        below = desk.ARENA_CENTRE + Vector2(pose.x_mm, pose.y_mm)
        raised = pygame.math.invlerp(arena.PIECE_HEIGHT_MM, LID_REST.z_mm, pose.z_mm)
        centre = below.lerp(desk.RAISED_LID_CENTRE, pygame.math.clamp(raised, 0, 1))
        canvas.stamp(_lid(self.view.px_per_mm), centre)
        canvas.text("LID", centre + arena.polar_mm(arena.LID_MAGNET_RADIUS_MM, 235), paint.INK)


def _draw_ruler(canvas: Canvas) -> None:
    left = canvas.view.to_mm((0, canvas.view.size_px[1])) + Vector2(5, 5)
    canvas.box(paint.IVORY, desk.Box(left.x + _RULER_MM / 2, left.y, _RULER_MM, 1), 0)
    words = f"{_RULER_MM} mm: + and - make it so. Z: next view"
    canvas.text(words, left + Vector2(_RULER_MM / 2, 4), paint.QUIET_TEXT, 4)


def _draw_tile(canvas: Canvas, number: int, look: Look) -> None:
    scale = canvas.view.px_per_mm
    quarter_turns = round(look.turned_deg / 90)
    face = number if look.facing > 0 else None
    askew_deg = look.turned_deg - 90 * quarter_turns
    if look.raised < 0.02 and abs(askew_deg) < 1 and abs(look.facing) > 0.98:
        canvas.stamp(_tile(face, quarter_turns % 4, scale), look.centre)
        return
    largest = 1 + _RAISED_ZOOM
    image = _tile(face, quarter_turns % 4, scale * largest)
    size_px = Vector2(image.size) * (1 + _RAISED_ZOOM * look.raised) / largest
    image = pygame.transform.smoothscale(
        image, (round(size_px.x * abs(look.facing)), round(size_px.y))
    )
    if abs(askew_deg) >= 1:
        image = pygame.transform.rotozoom(image, askew_deg, 1)
    shadow = image.copy()
    shadow.fill((0, 0, 0, 110), special_flags=pygame.BLEND_RGBA_MULT)
    canvas.stamp(shadow, look.centre + Vector2(2, -4) * look.raised)
    canvas.stamp(image, look.centre)


@lru_cache(maxsize=256)
def _tile(face: int | None, quarter_turns: int, px_per_mm: float) -> Surface:
    """With no face, the back."""
    if quarter_turns:
        return pygame.transform.rotate(_tile(face, 0, px_per_mm), 90 * quarter_turns)
    body = rounded_square(paint.IVORY, grid.TILE_MM, tiles.CORNER_MM + 1)
    picture = tiles.tile_picture(face) if face else tiles.tile_back()
    return paint.sprite((body, *picture), grid.TILE_MM, px_per_mm)


@lru_cache(maxsize=8)
def _button_cap(name: str, pressed: bool, px_per_mm: float) -> Surface:
    side_mm = desk.BUTTONS[name].width
    shapes = [disc(paint.GOLD if name == "go" else _BUTTON, (0, 0), side_mm / 2)]
    if direction := {"left": -1, "right": 1}.get(name):
        shapes.append(polygon(paint.INK, ((4.5, 0), (-2.5, 4), (-2.5, -4))).scaled(direction, 1))
    image = paint.sprite(shapes, side_mm, px_per_mm)
    paint.shade(image, 0.65 if pressed else 1)
    return image


@lru_cache(maxsize=1)
def _lid(px_per_mm: float) -> Surface:
    """Clear, so that what it has trapped can be seen."""
    side_mm = 2 * desk.LID_RADIUS_MM
    image = paint.sprite([disc(_LID, (0, 0), desk.LID_RADIUS_MM)], side_mm, px_per_mm)
    image.fill((255, 255, 255, _LID_GLASS_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    rim = band(_LID, arena.LID_MAGNET_RADIUS_MM, arena.LID_RIM_WIDTH_MM)
    image.blit(paint.sprite([rim, disc(_LID, (0, 0), 12)], side_mm, px_per_mm))
    return image
