"""Draws on a 1280 by 720 stage, as large as fits the surface. Its y runs down."""

from typing import Literal

import pygame
from pygame import FRect, Surface, Vector2

from host_sim.design.art.shapes import Colour, Point
from host_sim.window import paint

SIZE = (1280, 720)
LEFT_PANEL = FRect(24, 92, 420, 508)
RIGHT_PANEL = FRect(460, 92, 796, 508)

GREEN = (72, 199, 116)
RED = (240, 84, 84)
PURPLE = (186, 124, 245)

Align = Literal["midleft", "center", "midright"]
_CORNER = 14
_ROW_GAP = 8
_TALLEST_ROW = 124
_LEAST_SHRINK = 0.6


class Stage:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.scale = min(surface.width / SIZE[0], surface.height / SIZE[1])
        self._origin = (Vector2(surface.size) - Vector2(SIZE) * self.scale) / 2

    def box(self, colour: Colour, box: FRect, outline: float = 0, corner: float = _CORNER) -> None:
        rect = pygame.Rect(self._to_px(box.topleft), Vector2(box.size) * self.scale)
        outline_px = max(1, round(outline * self.scale)) if outline else 0
        pygame.draw.rect(self.surface, colour, rect, outline_px, round(corner * self.scale))

    def disc(self, colour: Colour, centre: Point, radius: float) -> None:
        pygame.draw.aacircle(self.surface, colour, self._to_px(centre), radius * self.scale)

    def stamp(self, image: Surface, at: Point, align: Align = "center") -> None:
        self.surface.blit(image, image.get_rect(**{align: self._to_px(at)}))

    def text(
        self,
        words: str,
        at: Point,
        height: float,
        colour: Colour = paint.TEXT,
        align: Align = "center",
        width: float = SIZE[0],
    ) -> None:
        """Words that are too wide are made smaller, and then cut short."""
        height_px, width_px = max(2, round(height * self.scale)), width * self.scale
        image = paint.lettering(words, height_px, colour)
        if image.width > width_px:
            height_px = max(2, int(height_px * max(_LEAST_SHRINK, 0.97 * width_px / image.width)))
            image = paint.lettering(words, height_px, colour)
        while image.width > width_px and words:
            words = words[:-1]
            image = paint.lettering(words + "…", height_px, colour)
        self.stamp(image, at, align)

    def _to_px(self, point: Point) -> Vector2:
        return self._origin + Vector2(point) * self.scale


def rows(count: int) -> list[FRect]:
    """The right-hand panel, divided among the players."""
    panel = RIGHT_PANEL
    pitch = min(_TALLEST_ROW, (panel.height + _ROW_GAP) / max(1, count))
    return [
        FRect(panel.x, panel.y + row * pitch, panel.width, pitch - _ROW_GAP) for row in range(count)
    ]
