"""The arena's deck, its spacers, the base under the circuit board, and the lid's rest."""

from build123d import Circle, Part, Plane, Polygon, Pos, Rot, Sketch, extrude

from hallboard import wiring
from hardware import layout
from hardware.parts import sizes
from hardware.parts.scurry import LID_RADIUS_MM
from hardware.parts.solids import (
    cone,
    copies,
    countersunk_hole,
    lettering,
    prism,
    rectangle,
    rod,
)
from host_sim.design.geometry import arena

# The lanes run on until they carry a piece that has wholly passed the outer limit.
BASE_RADIUS_MM = arena.OUTER_LIMIT_MM + arena.PIECE_DIAMETER_MM / 2 + 6
_WELL_RADIUS_MM = layout.ARENA_BOARD_RADIUS_MM + sizes.LOOSE_MM
_STEP_DOWN_MM = 0.3  # from the deck to the base's rim, so that a fleeing piece cannot snag
_FLOOR_TOP_MM = sizes.TABLE_MM + sizes.CASE_FLOOR_MM
_SPIGOT_MM = layout.ARENA_POST_HOLE_MM - 0.6
_SPIGOT_TOP_MM = sizes.PLATE_UNDERSIDE_MM - 0.3  # clear of the deck, even over a thin board
_SPIGOT_HOLE = Circle(_SPIGOT_MM / 2 + sizes.FIT_MM)
_SHOULDER_MM = layout.ARENA_POST_KEEP_OUT_MM - 0.4

REST_FLOOR_MM = 1.6
_REST_RADIUS_MM = LID_RADIUS_MM + 5

LANES = [Rot(0, 0, arena.lane_angle_deg(seat)) for seat in range(wiring.SEATS)]  # from along +x
DECK_SEAM_DEG = 60  # between two lanes, and across the base's seam


def deck_half() -> Part:
    """Two make the deck, which is too wide for a 210 mm bed."""
    half = rectangle((-BASE_RADIUS_MM, 0, BASE_RADIUS_MM, BASE_RADIUS_MM))
    return _deck() & Rot(0, 0, DECK_SEAM_DEG) * prism(half, 0, sizes.DECK_TOP_MM + 1)


def _deck() -> Part:
    """The ring of LEDs shines through its thin edge."""
    bottom_mm, top_mm = sizes.PLATE_UNDERSIDE_MM, sizes.DECK_TOP_MM
    raised = Circle(sizes.DECK_RADIUS_MM) - _lanes(0)
    body = rod(2 * layout.ARENA_BOARD_RADIUS_MM, bottom_mm, sizes.LANE_FLOOR_MM)
    body += prism(raised, sizes.LANE_FLOOR_MM, top_mm)

    border_mm = sizes.DECK_BORDER_MM
    recesses = Circle(sizes.DECK_RADIUS_MM - border_mm) - _lanes(border_mm)
    recesses -= Circle(sizes.HUB_RADIUS_MM)
    recess_mm = top_mm - sizes.DECAL_RECESS_MM
    body -= prism(recesses, recess_mm, top_mm)
    for radius_mm in (arena.INNER_LIMIT_MM, arena.OUTER_CIRCLE_MM):
        line = Circle(radius_mm + 0.5) - Circle(radius_mm - 0.5)
        body -= prism(line & recesses, recess_mm - sizes.ENGRAVING_MM, top_mm)
    return body - copies(countersunk_hole(bottom_mm, recess_mm), layout.ARENA_POSTS_MM)


def base_half(side: int) -> Part:
    """The far half for 1, and the near half for -1. The deck ties them together."""
    reach_mm = BASE_RADIUS_MM + 1
    near_mm, far_mm = sorted((side * sizes.FIT_MM / 2, side * reach_mm))
    half = rectangle((-reach_mm, near_mm, reach_mm, far_mm))
    return _base() & prism(half, sizes.TABLE_MM, sizes.DECK_TOP_MM)


def post_ring() -> Part:
    return prism(Circle(_SHOULDER_MM / 2) - _SPIGOT_HOLE, 0, sizes.PLATE_UNDERSIDE_MM)


def lane_spacer() -> Part:
    """Two rails under the floor of the lane along +x, and a bar that holds them by its posts."""
    (start_mm, end_mm), (inner_mm, outer_mm) = sizes.RAILS_ALONG_MM, sizes.RAILS_ACROSS_MM
    outline = rectangle((start_mm, -outer_mm, end_mm, outer_mm))
    outline -= rectangle((start_mm, -inner_mm, end_mm, inner_mm))
    bar_mm, reach_mm = sum(arena.LANE_SENSOR_RADII_MM[-2:]) / 2, layout.LANE_POSTS_MM[1][1]
    outline += rectangle((bar_mm - 2, -reach_mm, bar_mm + 2, reach_mm))
    outline += [Pos(*post) * Circle(_SHOULDER_MM / 2) for post in layout.LANE_POSTS_MM]
    outline -= [Pos(*post) * _SPIGOT_HOLE for post in layout.LANE_POSTS_MM]
    return prism(outline, 0, sizes.PLATE_UNDERSIDE_MM)


def lid_rest() -> Part:
    """A saucer that stands on the table. Its edge slopes, so it never traps the lid."""
    table_mm, outside_mm = sizes.TABLE_MM, 2 * _REST_RADIUS_MM
    floor_mm, top_mm = table_mm + REST_FLOOR_MM, table_mm + REST_FLOOR_MM + 2.4
    rest = rod(outside_mm, table_mm, top_mm)
    rest -= cone(2 * LID_RADIUS_MM + 2, outside_mm - 2.4, floor_mm, top_mm)
    rest -= rod(2 * (LID_RADIUS_MM - arena.LID_RIM_WIDTH_MM - 4), table_mm, top_mm)
    return Pos(*sizes.REST_CENTRE_MM) * rest


def _lanes(margin_mm: float) -> list[Sketch]:
    """Each has a round end, which stops a piece at home."""
    half_mm, home_mm = arena.LANE_WIDTH_MM / 2 + margin_mm, arena.HOME_RADIUS_MM
    lane = rectangle((home_mm, -half_mm, BASE_RADIUS_MM + 1, half_mm))
    lane += Pos(home_mm, 0) * Circle(half_mm)
    return [turn * lane for turn in LANES]


def _base() -> Part:
    top_mm, lane_mm = sizes.DECK_TOP_MM - _STEP_DOWN_MM, sizes.LANE_FLOOR_MM - _STEP_DOWN_MM
    base = rod(2 * BASE_RADIUS_MM, sizes.TABLE_MM, top_mm)
    base -= rod(2 * _WELL_RADIUS_MM, _FLOOR_TOP_MM, top_mm)
    base -= [prism(lane, lane_mm, top_mm) for lane in _lanes(sizes.LOOSE_MM)]
    for seat in range(wiring.SEATS):
        outward = Rot(0, 0, arena.lane_angle_deg(seat) + 90)
        on_rim = Pos(0, -(_WELL_RADIUS_MM + BASE_RADIUS_MM) / 2)
        base -= outward * on_rim * lettering(str(seat + 1), 10, lane_mm)
    ribs = [turn * _rib(side) for turn in LANES for side in (-1, 1)]
    return base - _cable_arch() + copies(_post(), layout.ARENA_POSTS_MM) + ribs


def _rib(side: int) -> Part:
    middle_mm, half_mm = side * sum(sizes.RAILS_ACROSS_MM) / 2, sizes.RIB_MM / 2
    start_mm, end_mm = sizes.RIB_START_MM, sizes.RAILS_ALONG_MM[1]
    outline = rectangle((start_mm, middle_mm - half_mm, end_mm, middle_mm + half_mm))
    return prism(outline, _FLOOR_TOP_MM, -layout.PCB_THICKNESS_MM)


def _post() -> Part:
    post = rod(_SHOULDER_MM, _FLOOR_TOP_MM, -layout.PCB_THICKNESS_MM)
    post += rod(_SPIGOT_MM, -layout.PCB_THICKNESS_MM, _SPIGOT_TOP_MM)
    pilot_end_mm = sizes.DECK_TOP_MM - sizes.LONG_SCREW_MM - 2
    return post - rod(sizes.PILOT_MM, pilot_end_mm, sizes.PLATE_UNDERSIDE_MM)


def _cable_arch() -> Part:
    """On the seam, so it is pointed: each half prints without support."""
    half_mm = layout.RIBBON_WIDTH_MM / 2 + 3
    points = [(-half_mm, 0), (half_mm, 0), (half_mm, 3), (0, half_mm + 3), (-half_mm, 3)]
    arch = Pos(-BASE_RADIUS_MM, 0, _FLOOR_TOP_MM) * (Plane.YZ * Polygon(*points, align=None))
    return extrude(arch, 2 * (BASE_RADIUS_MM - _WELL_RADIUS_MM), dir=(1, 0, 0))
