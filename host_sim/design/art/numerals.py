"""Numbers as shapes, so that neither the window nor a printer needs a font for them."""

from host_sim.design.art.shapes import Colour, Point, Shape, arc, stroke

# Pen paths in a box 2 high, centred on the origin.
_PATHS: dict[str, list[Point]] = {
    "0": [*arc((0, 0.45), 0.55, 0, 180), *arc((0, -0.45), 0.55, 180, 360), (0.55, 0.45)],
    "1": [(-0.35, 0.6), (0.15, 1), (0.15, -1)],
    "2": [*arc((0, 0.45), 0.55, 165, -35), (-0.55, -1), (0.55, -1)],
    "3": [*arc((0, 0.53), 0.47, 160, -90), *arc((0, -0.47), 0.53, 90, -160)],
    "4": [(0.3, -1), (0.3, 1), (-0.6, -0.45), (0.6, -0.45)],
    "5": [(0.45, 1), (-0.35, 1), *arc((-0.05, -0.38), 0.62, 130, -145)],
    "6": [(0.25, 1), *arc((0, -0.42), 0.58, 150, 510)],
    "7": [(-0.55, 1), (0.55, 1), (-0.2, -1)],
    "8": [*arc((0, 0.55), 0.45, -90, 270), *arc((0, -0.45), 0.55, 90, 450)],
    "9": [(-0.25, -1), *arc((0, 0.42), 0.58, -30, 330)],
}
_ADVANCE = 1.55
_PEN_WIDTH = 0.36


def numeral(number: int, colour: Colour, centre: Point, height_mm: float) -> list[Shape]:
    digits = str(number)
    shapes = []
    for place, digit in enumerate(digits):
        dx = (place - (len(digits) - 1) / 2) * _ADVANCE
        shapes += [shape.moved(dx, 0) for shape in stroke(colour, _PATHS[digit], _PEN_WIDTH)]
    scale = height_mm / (2 + _PEN_WIDTH)
    return [shape.scaled(scale, scale).moved(*centre) for shape in shapes]
