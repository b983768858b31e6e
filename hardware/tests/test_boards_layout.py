"""The boards fit the printed parts, which are drawn from hardware.layout."""

import math

import pytest

from hallboard import wiring
from hardware import layout
from hardware.electronics.circuit import catalogue
from hardware.electronics.circuit.model import Kind
from hardware.tests.boards import NAMES, PICO_PINS, board
from host_sim.design.geometry import grid

HEIGHTS_MM = {
    kind.value: kind.height_mm for kind in vars(catalogue).values() if isinstance(kind, Kind)
}
STRIP_EDGES_MM = {
    "main": layout.STRIP_FAR_EDGE_MM,
    "test": layout.TEST_STRIP_FAR_EDGE_MM,
    "arena": -math.inf,
}
SCREWS_MM = {"main": layout.MAIN_HOLES_MM, "test": layout.TEST_HOLES_MM, "arena": ()}
STEEL_CLEARANCE_MM = 15


def parts(name):
    return {ref: part for ref, part in board(name).footprints.items() if not ref.startswith("MH")}


def pad_corners(part):
    return [corner for pad in part.pads for corner in pad.corners()]


def middle(part):
    xs, ys = zip(*(pad.placed[:2] for pad in part.pads), strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def pad_at(part, number):
    return next(pad.placed[:2] for pad in part.pads if pad.number == str(number))


def rounded(circles):
    return sorted(tuple(round(mm, 2) for mm in (*centre, size)) for centre, size in circles)


def test_outlines_and_post_holes():
    assert board("main").edges == [layout.MAIN_BOARD_MM]
    assert board("test").edges == [layout.TEST_BOARD_MM]
    posts = [(post, layout.ARENA_POST_HOLE_MM) for post in layout.ARENA_POSTS_MM]
    rim = ((0, 0), 2 * layout.ARENA_BOARD_RADIUS_MM)
    assert rounded(board("arena").edges) == rounded([rim, *posts])
    assert {board(name).thickness_mm for name in NAMES} == {layout.PCB_THICKNESS_MM}


@pytest.mark.parametrize("name", ["main", "test"])
def test_screw_holes(name):
    holes = [part.pads[0] for ref, part in board(name).footprints.items() if ref.startswith("MH")]
    found = [(hole.placed[:2], hole.size_mm[0]) for hole in holes]
    assert rounded(found) == rounded((at, layout.SCREW_HOLE_MM) for at in SCREWS_MM[name])


@pytest.mark.parametrize("name", NAMES)
def test_no_part_is_under_a_screw_or_a_post(name):
    bearings = [(at, layout.SCREW_KEEP_OUT_MM) for at in SCREWS_MM[name]]
    if name == "arena":
        bearings = [(at, layout.ARENA_POST_KEEP_OUT_MM) for at in layout.ARENA_POSTS_MM]
    for reference, part in parts(name).items():
        for corner in pad_corners(part):
            assert all(math.dist(corner, at) >= size / 2 for at, size in bearings), reference


@pytest.mark.parametrize(("name", "offset_mm"), [("main", 0), ("test", grid.PITCH_MM / 2)])
def test_no_part_is_under_the_plates_lattice(name, offset_mm):
    for reference, part in parts(name).items():
        if part.placed.y_mm > STRIP_EDGES_MM[name]:
            for along in zip(*pad_corners(part), strict=True):
                low = (min(along) - layout.LATTICE_KEEP_OUT_MM + offset_mm) // grid.PITCH_MM
                high = (max(along) + layout.LATTICE_KEEP_OUT_MM + offset_mm) // grid.PITCH_MM
                assert low == high, f"{reference} is on a line between squares"


@pytest.mark.parametrize("name", NAMES)
def test_parts_are_low_enough(name):
    for reference, part in parts(name).items():
        if part.placed.underneath:
            limit_mm = layout.BOTTOM_PARTS_MAX_MM
        elif part.placed.y_mm > STRIP_EDGES_MM[name]:
            limit_mm = layout.TOP_PARTS_MAX_MM
        elif reference.startswith(("SW", "A")):
            continue  # the case has a place for each
        else:
            limit_mm = layout.STRIP_PARTS_MAX_MM
        assert HEIGHTS_MM[part.value] <= limit_mm, reference


@pytest.mark.parametrize(
    ("name", "reference", "centre_mm", "underneath"),
    [
        ("main", "A1", layout.PICO_CENTRE_MM, True),
        ("main", "DS1", layout.DISPLAY_PINS_MM, False),
        ("main", "BZ1", layout.PIEZO_CENTRE_MM, True),
        ("main", "J1", layout.MAIN_HEADER_MM, True),
        ("arena", "J2", layout.ARENA_HEADER_MM, True),
        ("test", "A1", layout.TEST_PICO_CENTRE_MM, False),
        *(
            ("main", f"SW{n}", layout.BUTTONS_MM[button], False)
            for n, button in enumerate(wiring.BUTTON_NAMES, start=1)
        ),
    ],
)
def test_tall_parts_are_where_the_case_expects(name, reference, centre_mm, underneath):
    part = parts(name)[reference]
    assert middle(part) == pytest.approx(centre_mm, abs=0.01)
    assert part.placed.underneath == underneath


def test_the_cell_holders_pins_are_inside_its_place():
    (x, y), (length, width, _) = layout.COIN_CELL_CENTRE_MM, layout.COIN_CELL_HOLDER_MM
    for corner_x, corner_y in pad_corners(parts("main")["BT1"]):
        assert abs(corner_x - x) < length / 2
        assert abs(corner_y - y) < width / 2


@pytest.mark.parametrize("name", ["main", "test"])
def test_the_picos_usb_socket_faces_left(name):
    pico = parts(name)["A1"]
    assert pad_at(pico, PICO_PINS[0])[0] < pad_at(pico, PICO_PINS[15])[0]


def test_the_displays_ground_pin_is_on_the_left():
    display = parts("main")["DS1"]
    assert pad_at(display, 1)[0] < pad_at(display, 4)[0]


def test_the_ribbon_needs_no_twist():
    main_header, arena_header = parts("main")["J1"], parts("arena")["J2"]
    assert main_header.placed.turn_deg == arena_header.placed.turn_deg


@pytest.mark.parametrize("name", NAMES)
def test_parts_with_steel_or_nickel_pins_keep_away_from_the_sensors(name):
    sensors = [part.placed[:2] for ref, part in parts(name).items() if ref.startswith("H")]
    pins = [pad.placed[:2] for part in parts(name).values() for pad in part.pads if pad.is_drilled]
    assert min(math.dist(pin, sensor) for pin in pins for sensor in sensors) > STEEL_CLEARANCE_MM


@pytest.mark.parametrize("name", NAMES)
def test_whatever_the_self_test_can_name_is_on_the_silkscreen(name):
    named = [ref for ref in parts(name) if ref.startswith(("H", "U", "Q", "D", "SW", "J"))]
    assert named
    assert [ref for ref in named if not parts(name)[ref].is_labelled] == []
