"""The LEDs and the OLED, as the eye sees them."""

import math
from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from hallboard import wiring
from host_sim.design.art.shapes import Colour, polygon, rounded_square
from host_sim.design.geometry import arena, grid, starter
from host_sim.simulator.circuit.circuit import Circuit
from host_sim.simulator.circuit.display import HEIGHT, WIDTH, Display
from host_sim.window import desk, paint
from host_sim.window.paint import Canvas

_DAZZLING_LEVEL = 24  # of 255: the USB budget keeps levels low, and a WS2812B is bright
_GAMMA = 2.2
_HUE_GAMMA = 1.4
_OLED_COLOUR = (205, 236, 255)
_RING_CENTRES = [
    desk.ARENA_CENTRE + arena.ring_led_position_mm(led) for led in range(wiring.RING_LEDS)
]
_STRIP_CENTRES = [desk.ARENA_CENTRE + starter.ring_led_mm(led) for led in range(wiring.RING_LEDS)]


def seen_colour(sent: Colour) -> Colour:
    """An LED's light is in proportion to its level, and a monitor's is not."""
    level = max(sent)
    if not level:
        return sent
    brightness = 255 * min(1, level / _DAZZLING_LEVEL) ** (1 / _GAMMA)
    red, green, blue = (round(brightness * (part / level) ** (1 / _HUE_GAMMA)) for part in sent)
    return red, green, blue


def draw_leds(canvas: Canvas, circuit: Circuit) -> None:
    scale = canvas.view.px_per_mm
    ring = _STRIP_CENTRES if circuit.multiplexers else _RING_CENTRES
    lit = [led for led in zip(ring, circuit.ring_leds, strict=True) if any(led[1])]
    for square, sent in enumerate(circuit.square_leds):
        if any(sent) and circuit.multiplexers:  # a bare LED, with no collar to spread its light
            lit.append((pygame.Vector2(starter.square_led_mm(square)), sent))
        elif any(sent):
            centre = grid.square_centre_mm(square)
            canvas.stamp(_collar_glow(sent, scale), centre, pygame.BLEND_RGB_ADD)
            canvas.stamp(_collar(sent, scale), centre)
    for spot, sent in lit:
        canvas.stamp(_ring_glow(sent, scale), spot, pygame.BLEND_RGB_ADD)
    for spot, sent in lit:
        canvas.disc(_lit_plastic(sent), spot, 2.6)


def _lit_plastic(sent: Colour) -> Colour:
    """The LED's light adds to the room's, so a lit part is never darker than an unlit one."""
    parts = zip(paint.FROSTED, seen_colour(sent), strict=True)
    red, green, blue = (unlit + (255 - unlit) * light // 255 for unlit, light in parts)
    return red, green, blue


@lru_cache(maxsize=64)
def _collar(sent: Colour, px_per_mm: float) -> Surface:
    side_mm = grid.POCKET_MM + 2 * grid.COLLAR_MM
    colour = _lit_plastic(sent)
    outside = rounded_square(colour, side_mm, 5).points_mm
    inside = rounded_square(colour, grid.POCKET_MM, 3.5).points_mm
    frame = polygon(colour, (*outside, outside[0], inside[0], *reversed(inside)))
    return paint.sprite([frame], side_mm, px_per_mm)


@lru_cache(maxsize=64)
def _collar_glow(sent: Colour, px_per_mm: float) -> Surface:
    x, y = _offsets_mm(36, px_per_mm)
    from_collar_mm = (x**8 + y**8) ** (1 / 8) - (grid.POCKET_MM + grid.COLLAR_MM) / 2
    return _tinted(0.5 * np.exp(-((from_collar_mm / 5.5) ** 2)), sent)


@lru_cache(maxsize=256)
def _ring_glow(sent: Colour, px_per_mm: float) -> Surface:
    distance_mm = np.hypot(*_offsets_mm(18, px_per_mm))
    halo = 0.7 * np.exp(-((distance_mm / 5.5) ** 2)) + 0.25 * np.exp(-((distance_mm / 9) ** 2))
    return _tinted(halo, sent)


def _offsets_mm(reach_mm: float, px_per_mm: float) -> tuple[np.ndarray, np.ndarray]:
    steps = np.linspace(-reach_mm, reach_mm, 2 * round(reach_mm * px_per_mm))
    return steps[:, None], steps[None, :]


def _tinted(strength: np.ndarray, sent: Colour) -> Surface:
    colour = np.array(seen_colour(sent))
    glare = colour * colour.max() / 255  # a faint light has next to none
    image = Surface(strength.shape, depth=32)
    pygame.surfarray.blit_array(image, (strength[..., None] * glare).astype(np.uint8))
    return image


class Oled:
    """The display at its true size on the board, and magnified beside it."""

    def __init__(self, display: Display, box: desk.Box, px_per_mm: float) -> None:
        self._box = box
        self._display = display
        self._px_per_mm = px_per_mm
        self._shown: tuple[int, int, bool] | None = None

    def draw(self, canvas: Canvas) -> None:
        state = (self._display.written_at_us, self._display.contrast, self._display.on)
        if state != self._shown:
            self._shown = state
            self._render()
        canvas.stamp(self._true_size, self._box.centre)
        if not canvas.view.lens:
            canvas.stamp(self._magnified, desk.MAGNIFIED_DISPLAY.centre)

    def _render(self) -> None:
        # Contrast sets the drive current, and even at 0 the panel can be read.
        brightness = (0.15 + 0.85 * self._display.contrast / 255) ** (1 / _GAMMA)
        lit = np.array(self._display.pixels()).T[..., None]
        panel = Surface((WIDTH, HEIGHT), depth=32)
        pygame.surfarray.blit_array(panel, (lit * brightness * _OLED_COLOUR).astype(np.uint8))
        true_px = pygame.Vector2(self._box.width, self._box.height) * self._px_per_mm
        self._true_size = pygame.transform.smoothscale(panel, true_px)
        zoom = desk.MAGNIFIED_DISPLAY.width * self._px_per_mm / WIDTH
        # Whole pixels first, so that a fractional zoom softens only their edges.
        blocks = pygame.transform.scale_by(panel, math.ceil(zoom))
        self._magnified = pygame.transform.smoothscale(blocks, (WIDTH * zoom, HEIGHT * zoom))
