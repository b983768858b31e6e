"""A page that prints at true scale on both A4 and Letter. Positions are in millimetres."""

from collections.abc import Iterable
from pathlib import Path

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from host_sim.design.art.shapes import Colour, Point, Shape, polygon

PAGE_MM = (A4[0] / mm, LETTER[1] / mm)  # the narrower width and the shorter height
MARGIN_MM = 12.0
SCALE_BAR_MM = 100.0
INK = (0, 0, 0)


class Sheet:
    def __init__(self, path: Path, title: str, instructions: Iterable[str]) -> None:
        self._canvas = Canvas(str(path), (A4[0], LETTER[1]), invariant=True, pageCompression=True)
        self._canvas.setTitle(f"Hallboard: {title}")
        self._canvas.scale(mm, mm)
        top_mm = PAGE_MM[1] - MARGIN_MM
        self.write(f"Hallboard: {title}", (MARGIN_MM, top_mm - 5), 6)
        for row, line in enumerate(instructions):
            self.write(line, (MARGIN_MM, top_mm - 12 - 4.6 * row))
        self._scale_bar()

    def draw(self, shapes: Iterable[Shape], origin: Point) -> None:
        for shape in shapes:
            first, *others = shape.moved(*origin).points_mm
            path = self._canvas.beginPath()
            path.moveTo(*first)
            for point in others:
                path.lineTo(*point)
            self._use(shape.colour)
            self._canvas.drawPath(path, stroke=0, fill=1)

    def write(self, text: str, start: Point, size_mm: float = 3.4) -> None:
        self._use(INK)
        self._canvas.setFont("Helvetica", size_mm)
        self._canvas.drawString(*start, text)

    def save(self) -> None:
        self._canvas.save()

    def _use(self, colour: Colour) -> None:
        self._canvas.setFillColorRGB(*(level / 255 for level in colour))

    def _scale_bar(self) -> None:
        bar = polygon(INK, [(0, 0), (SCALE_BAR_MM, 0), (SCALE_BAR_MM, 2), (0, 2)])
        self.draw([bar], (MARGIN_MM, MARGIN_MM + 1))
        advice = f"Print at actual size (100%). This bar must measure {SCALE_BAR_MM:.0f} mm."
        self.write(advice, (MARGIN_MM, MARGIN_MM + 5))
