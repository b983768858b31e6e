"""Smooth shapes and text at a place on the desk."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from host_sim.design.art.shapes import Colour, Point, Shape, rounded_rectangle
from host_sim.window.desk import Box, View

DESK_COLOUR = (19, 22, 30)
PANEL = (29, 33, 44)
KEY = (58, 65, 84)
FROSTED = (72, 78, 96)
INK = (24, 22, 38)
TEXT = (232, 234, 240)
QUIET_TEXT = (156, 165, 186)
IVORY = (246, 238, 220)
GOLD = (255, 200, 87)

TEXT_MM = 6.5
_DEFAULT_FONT_SHRINK = 0.6875  # pygame scales the size of its own font by this


def rasterise(
    shapes: Iterable[Shape], size_px: tuple[int, int], px_per_mm: float, oversample: int = 4
) -> Surface:
    """The shapes round the middle of a transparent surface."""
    large = Surface(Vector2(size_px) * oversample, pygame.SRCALPHA)
    (x0, y0), scale = large.get_rect().center, px_per_mm * oversample
    for colour, points_mm in shapes:
        pygame.draw.polygon(large, colour, [(x0 + x * scale, y0 - y * scale) for x, y in points_mm])
    return pygame.transform.smoothscale(large, size_px)


def sprite(shapes: Iterable[Shape], side_mm: float, px_per_mm: float) -> Surface:
    side_px = 2 * round(side_mm * px_per_mm / 2) + 2
    return rasterise(shapes, (side_px, side_px), px_per_mm)


def shade(image: Surface, brightness: float) -> None:
    image.fill([round(255 * brightness)] * 3, special_flags=pygame.BLEND_RGB_MULT)


def slab(colour: Colour, box: Box, corner_mm: float) -> Shape:
    return rounded_rectangle(colour, box.width, box.height, corner_mm).moved(box.x, box.y)


@lru_cache(maxsize=64)
def _font(height_px: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(None, round(height_px / _DEFAULT_FONT_SHRINK))


@lru_cache(maxsize=512)
def lettering(words: str, height_px: int, colour: Colour) -> Surface:
    return _font(height_px).render(words, True, colour)


class Canvas:
    def __init__(self, surface: Surface, view: View) -> None:
        self.surface = surface
        self.view = view

    def stamp(self, image: Surface, centre: Vector2 | Point, blend: int = 0) -> None:
        self.surface.blit(image, image.get_rect(center=self.view.to_px(centre)), None, blend)

    def disc(self, colour: Colour, centre: Vector2 | Point, radius_mm: float) -> None:
        radius_px = radius_mm * self.view.px_per_mm
        pygame.draw.aacircle(self.surface, colour, self.view.to_px(centre), radius_px)

    def line(self, colour: Colour, start: Vector2, end: Vector2) -> None:
        pygame.draw.aaline(self.surface, colour, self.view.to_px(start), self.view.to_px(end))

    def box(self, colour: Colour, box: Box, corner_mm: float, outline_mm: float = 0) -> None:
        scale = self.view.px_per_mm
        rect = pygame.Rect((0, 0), Vector2(box.width, box.height) * scale)
        rect.center = self.view.to_px(box.centre)
        outline_px = max(1, round(outline_mm * scale)) if outline_mm else 0
        pygame.draw.rect(self.surface, colour, rect, outline_px, round(corner_mm * scale))

    def text(
        self, words: str, centre: Vector2 | Point, colour: Colour = TEXT, height_mm: float = TEXT_MM
    ) -> None:
        self.stamp(self._lettering(words, colour, height_mm), centre)

    def text_width_mm(self, words: str) -> float:
        return self._lettering(words, TEXT, TEXT_MM).get_width() / self.view.px_per_mm

    def _lettering(self, words: str, colour: Colour, height_mm: float) -> Surface:
        return lettering(words, max(2, round(height_mm * self.view.px_per_mm)), colour)
