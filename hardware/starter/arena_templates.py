"""The three layers of the arena, its pieces and the lid."""

import math

from hallboard import wiring
from hardware.starter import underside
from hardware.starter.circuit import lane_labels
from hardware.starter.marks import (
    GUIDE,
    Line,
    Mark,
    Template,
    Words,
    circle,
    from_below,
    hole,
    outline,
    rectangle,
)
from hardware.starter.underside import beside
from host_sim.design.art.shapes import Point, Shape, polygon
from host_sim.design.geometry import arena, starter

COPPER = (232, 160, 96)
_INNER_ZONE, _OUTER_ZONE = (176, 226, 224), (218, 238, 244)
_SEATS = range(wiring.SEATS)
_RUN_LEDS = wiring.RING_LEDS // wiring.SEATS
_MIDDLE = (0.0, 0.0)
_HUB_MM = 2 * arena.HOME_RADIUS_MM - arena.PIECE_DIAMETER_MM  # a piece that touches it is home
_WIRE_HOLE_MM = 2.0


def arena_floor() -> Template:
    marks: list[Mark] = [
        polygon(_OUTER_ZONE, circle(_MIDDLE, 2 * arena.OUTER_CIRCLE_MM)),
        polygon(_INNER_ZONE, circle(_MIDDLE, 2 * arena.INNER_LIMIT_MM)),
        outline(circle(_MIDDLE, _HUB_MM), GUIDE),
        Words("hub", _MIDDLE),
        *_floor_cuts(),
    ]
    for seat in _SEATS:
        marks += [outline(_wedge(seat), GUIDE), Words(str(seat + 1), _in_lane(seat, 89), 9)]
    instructions = ("Glue to card. Cut round the edge, and cut out the pink slots and holes.",)
    return Template("arena floor", instructions, marks)


def arena_underside() -> Template:
    marks: list[Mark] = [*_floor_cuts(), *underside.multiplexer(_MIDDLE, "Arena")]
    for seat in _SEATS:
        lane_deg = arena.lane_angle_deg(seat)
        marks += _feet(seat)
        for reed, label in zip(starter.lane_reeds(seat), lane_labels(seat), strict=True):
            marks += underside.reed(reed, label, beside(reed.centre_mm, 4.5, lane_deg))
        marks += underside.strip(_in_lane(seat, starter.RING_APOTHEM_MM), _RUN_LEDS, lane_deg - 90)
        for foil in starter.foil_strips(seat):
            x, y = _wire_hole(foil)
            marks.append(Words(_foil_label(foil), (1.05 * x, 1.05 * y), 2.6))
    marks.append(Words("DIN", beside(starter.ring_led_mm(0), 10, 0)))
    instructions = (
        "Glue under the arena's floor, slot on slot, with I1 under lane 1. Green: a reed's glass.",
        f"Blue: runs of {_RUN_LEDS} LEDs, chained from DIN the way the arrows point. Grey: feet.",
    )
    return Template("arena underside", instructions, from_below(marks))


def arena_deck() -> Template:
    marks: list[Mark] = [outline(circle(_MIDDLE, _HUB_MM)), Words("hub", _MIDDLE)]
    for wedge in _SEATS:
        marks.append(outline(_wedge(wedge)))
        for foil in starter.foil_strips(wedge):
            xs, ys = zip(*foil.corners_mm, strict=True)
            marks.append(polygon(COPPER, foil.corners_mm))
            marks.append(Words(_foil_label(foil), (sum(xs) / len(xs), sum(ys) / len(ys))))
            marks += hole(circle(_wire_hole(foil), _WIRE_HOLE_MM))
    instructions = (
        "Glue to foam board, and cut out the hub and the six wedges, which are all alike.",
        "Orange: copper tape. The two strips on a wedge must not touch.",
    )
    return Template("arena deck", instructions, marks)


def lid_and_pieces() -> Template:
    """The pieces come out of the middle of the rim."""
    rim_mm = 2 * arena.LID_MAGNET_RADIUS_MM
    marks: list[Mark] = [
        outline(circle(_MIDDLE, rim_mm + side * arena.LID_RIM_WIDTH_MM)) for side in (-1, 1)
    ]
    marks.append(Words("the lid's rim", (0, rim_mm / 2)))
    for seat in _SEATS:
        centre = _in_lane(seat, 45)
        edge_mm = arena.PIECE_DIAMETER_MM / 2
        knot = beside(centre, edge_mm - 4, 90)
        marks.append(outline(circle(centre, arena.PIECE_DIAMETER_MM)))
        marks.append(Line(GUIDE, (knot, beside(centre, edge_mm, 90))))
        marks += hole(circle(knot, 3)) + hole(circle(centre, arena.PIECE_MAGNET_DIAMETER_MM))
        marks.append(Words("bare", centre))
    instructions = (
        "Glue to foam board. Cut out the rim, and use it to mark the lid's other layers.",
        "Pieces: hide the magnet's paint. The small hole is for the knot; slit the blue line.",
    )
    return Template("lid and pieces", instructions, marks)


def _floor_cuts() -> list[Mark]:
    marks: list[Mark] = [outline(starter.deck_corners_mm())]
    slot_mm = (_RUN_LEDS - 1) * underside.LED_PITCH_MM + underside.LIGHT_HOLE_MM
    for seat in _SEATS:
        middle, lane_deg = _in_lane(seat, starter.RING_APOTHEM_MM), arena.lane_angle_deg(seat)
        marks += hole(rectangle(middle, underside.LIGHT_HOLE_MM, slot_mm, lane_deg).points_mm)
        for foil in starter.foil_strips(seat):
            marks += hole(circle(_wire_hole(foil), _WIRE_HOLE_MM))
    return marks


def _wedge(wedge: int) -> tuple[Point, ...]:
    """It stops short of the ring's slots."""
    reach_mm = starter.RING_APOTHEM_MM - underside.LIGHT_HOLE_MM / 2 - 1
    half, half_lane_mm = math.radians(starter.HALF_WEDGE_DEG), arena.LANE_WIDTH_MM / 2
    return (
        _in_wedge(wedge, half_lane_mm / math.sin(half)),
        _in_lane(wedge, reach_mm, -half_lane_mm),
        _in_wedge(wedge, reach_mm / math.cos(half)),
        _in_lane(wedge + 1, reach_mm, half_lane_mm),
    )


def _feet(seat: int) -> list[Shape]:
    """Under the lane on both sides of each reed, and under the wedge where the lid lands."""
    lane_deg = arena.lane_angle_deg(seat)
    between_mm = (starter.INNER_REED_RADIUS_MM + starter.OUTER_REED_RADIUS_MM) / 2
    lane = ((starter.INNER_REED_RADIUS_MM - 12, 20), (between_mm + 2, 34), (91, 34))
    feet = [rectangle(_in_lane(seat, along), 12, width, lane_deg) for along, width in lane]
    under_rim = beside(_in_wedge(seat, arena.LID_MAGNET_RADIUS_MM), 5, lane_deg + 60)
    return [*feet, rectangle(under_rim, 28, 20, lane_deg - starter.HALF_WEDGE_DEG)]


def _wire_hole(foil: starter.Foil) -> Point:
    """Just past the strip's outer end, where the lid does not land."""
    inner, outer, corner, _ = foil.corners_mm
    along_deg = math.degrees(math.atan2(outer[1] - inner[1], outer[0] - inner[0]))
    fifth = outer[0] + (corner[0] - outer[0]) / 5, outer[1] + (corner[1] - outer[1]) / 5
    return beside(fifth, 5, along_deg)


def _foil_label(foil: starter.Foil) -> str:
    return "GND" if foil.grounded else "Lid"


def _in_lane(seat: int, along_mm: float, anticlockwise_mm: float = 0) -> Point:
    lane_deg = arena.lane_angle_deg(seat)
    return beside(arena.polar_mm(along_mm, lane_deg), anticlockwise_mm, lane_deg + 90)


def _in_wedge(wedge: int, along_mm: float) -> Point:
    return arena.polar_mm(along_mm, arena.lane_angle_deg(wedge) - starter.HALF_WEDGE_DEG)
