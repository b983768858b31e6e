"""Where things lie on the desk that the window shows: in millimetres, in the grid's frame."""

from typing import NamedTuple

from pygame import Vector2

from hallboard import wiring
from host_sim.design.art.shapes import Point
from host_sim.design.geometry import arena, grid


class Box(NamedTuple):
    x: float  # of its centre
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Vector2:
        return Vector2(self.x, self.y)

    def holds(self, point: Vector2) -> bool:
        return abs(point.x - self.x) <= self.width / 2 and abs(point.y - self.y) <= self.height / 2

    def grown(self, margin_mm: float) -> "Box":
        return Box(self.x, self.y, self.width + 2 * margin_mm, self.height + 2 * margin_mm)


DESK = Box(218, -56, 664, 340)
WINDOW_PX = (1328, 680)  # with its title bar and a task bar, this fits 1366 by 768

CASE = Box(0, -24, 214, 262)
BUTTONS = {
    "left": Box(-2, -128, 17, 17),
    "right": Box(20, -128, 17, 17),
    "back": Box(44, -128, 17, 17),
    "go": Box(74, -128, 28, 28),
}
DISPLAY = Box(-49, -129, 55, 27.5)
STARTER_DISPLAY = Box(-32, -126, 22, 11)
MAGNIFIED_DISPLAY = Box(214, -168, 192, 96)

TRAY = Box(204, 17, 180, 180)
MIX_BUTTON = Box(204, -88, 180, 17)

ARENA_CENTRE = Vector2(422, -31)
ARENA_CASE_RADIUS_MM = 120.0
LID_RADIUS_MM = arena.LID_MAGNET_RADIUS_MM + arena.LID_RIM_WIDTH_MM / 2
RAISED_LID_CENTRE = ARENA_CENTRE + Vector2(152, 166)
_FARTHEST_PIECE_MM = 125.0  # a pulled piece goes farther, but the window ends here

SEATS = range(1, wiring.SEATS + 1)
SQUARES = range(1, wiring.SQUARES + 1)
SEAT_SWITCHES = {seat: Box(305 + 37 * seat, -183, 35, 12) for seat in SEATS}


def square_box(square: int) -> Box:
    return Box(*grid.square_centre_mm(square - 1), grid.PITCH_MM, grid.PITCH_MM)


def square_at(point: Vector2) -> int | None:
    return next((square for square in SQUARES if square_box(square).holds(point)), None)


def tray_slot(slot: int) -> Vector2:
    row, column = divmod(slot, grid.SQUARES_PER_ROW)
    return TRAY.centre + Vector2(column - 1.5, 1.5 - row) * 44


def on_lane(seat: int, radius_mm: float) -> Vector2:
    return ARENA_CENTRE + arena.polar_mm(radius_mm, arena.lane_angle_deg(seat - 1))


def piece_centre(seat: int, radius_mm: float) -> Vector2:
    return on_lane(seat, min(radius_mm, _FARTHEST_PIECE_MM))


class Lens(NamedTuple):
    """A look at part of the desk at true size, with no magnified display."""

    centre: Point
    px_per_mm: float


MONITOR_PX_PER_MM = 96 / 25.4  # assumed, until someone holds a ruler to it
LENS_CENTRES = ((ARENA_CENTRE.x, ARENA_CENTRE.y), (100.0, CASE.y))
LENS_WINDOW_PX = (1700, 1020)


class View:
    """The desk, as large as fits in a window of this size, or else as a lens shows it."""

    def __init__(self, size_px: tuple[int, int], lens: Lens | None = None) -> None:
        self.size_px = size_px
        self.lens = lens
        fitting = max(0.25, min(size_px[0] / DESK.width, size_px[1] / DESK.height))
        self.px_per_mm = lens.px_per_mm if lens else fitting
        self.centre = Vector2(lens.centre) if lens else DESK.centre

    def to_px(self, point: Vector2 | Point) -> tuple[int, int]:
        return (
            round(self.size_px[0] / 2 + (point[0] - self.centre.x) * self.px_per_mm),
            round(self.size_px[1] / 2 - (point[1] - self.centre.y) * self.px_per_mm),
        )

    def to_mm(self, pixel: tuple[int, int]) -> Vector2:
        offset_px = Vector2(pixel[0] - self.size_px[0] / 2, self.size_px[1] / 2 - pixel[1])
        return self.centre + offset_px / self.px_per_mm
