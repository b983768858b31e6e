"""The exported parts go together, and whatever must move or pass can."""

from itertools import product

import numpy as np
import pytest
import shapely
from manifold3d import CrossSection, Manifold

from hallboard import wiring
from hardware import layout, slam
from hardware.parts import bought, sizes
from hardware.tests.meshes import (
    NUDGE_MM,
    arena_assembly,
    assembly,
    bounds,
    box,
    hits,
    line,
    plastic_at,
    prints,
    rod,
    section,
    solid,
    supports,
    without,
)
from hardware.tests.test_boards_layout import HEIGHTS_MM, pad_corners
from hardware.tests.test_boards_layout import parts as components
from host_sim.design.geometry import arena

SEATS = range(wiring.SEATS)
BASE = {"arena-base-near", "arena-base-far"}
ON_THE_TABLE = [*sorted(BASE), "tray-near", "tray-far", "cell-cover", "lid-rest"]
COIN_CELL_MM = (20, 3.2)
PICTURE_MM = (55.0, 27.5)  # of a 2.42-inch display
HAND_MM = 100  # across an adult's knuckles, with room to spare


def collisions(parts):
    names = list(parts)
    return {
        (name, other)
        for index, name in enumerate(names)
        for other in hits(parts[name], {later: parts[later] for later in names[index + 1 :]})
    }


def slammed_lid(x=0, y=0):
    parts = arena_assembly()
    lid = parts["lid-rim"] + parts["lid-cover"]
    low, high = bounds(lid)
    deck_mm = bounds(parts["arena-deck"])[1, 2]
    return lid.translate((x - (low[0] + high[0]) / 2, y - (low[1] + high[1]) / 2, deck_mm - low[2]))


def assert_screw_holds(parts, centre, length_mm, head_in, thread_in):
    """An M3 screw's head sinks below the surface, it passes freely, and it bites for 4 mm."""
    x, y = centre
    surface_mm = bounds(parts[head_in] ^ rod(x, y, 7, -99, 99))[1, 2]
    tip_mm = surface_mm - 0.4 - length_mm
    head = Manifold.cylinder(1.5, 1.5, 3).translate((x, y, surface_mm - 1.9))
    assert hits(head.translate((0, 0, 0.2)) + rod(x, y, 2.4, tip_mm, 99), parts) == set()
    assert hits(head.translate((0, 0, -0.3)), parts) == {head_in}
    (bitten,) = hits(rod(x, y, 3, tip_mm, surface_mm), parts)
    assert bitten.startswith(thread_in)
    assert np.ptp(bounds(parts[bitten] ^ rod(x, y, 3, tip_mm, surface_mm))[:, 2]) >= 4


def pilot_holes(part, z):
    rings = [ring for polygon in shapely.get_parts(section(part, z)) for ring in polygon.interiors]
    return [ring.centroid.coords[0] for ring in rings if ring.length < 3 * np.pi]


def test_nothing_collides():
    assert collisions(assembly()) == set()


@pytest.mark.parametrize(
    ("name", "origin_mm"),
    [("main", (0, 0, 0)), ("arena", sizes.ARENA_ORIGIN_MM), ("test", sizes.TEST_BOARD_ORIGIN_MM)],
)
def test_no_print_touches_a_component_of_the_real_board(name, origin_mm):
    printed = {key: part for key, part in assembly().items() if key.split()[0] in prints()}
    for reference, footprint in components(name).items():
        corners = CrossSection.hull_points(pad_corners(footprint))
        height_mm = max(HEIGHTS_MM[footprint.value], 0.1)
        bottom_mm = -layout.PCB_THICKNESS_MM - height_mm if footprint.placed.underneath else 0
        body = corners.extrude(height_mm).translate(np.add(origin_mm, (0, 0, bottom_mm)))
        assert hits(body, printed) == set(), reference


def test_a_part_out_of_place_collides():
    for name, step in (("Pico", (0, 0, -4)), ("collar 6", (1, 0, 0)), ("arena board", (0, 1, 0))):
        moved = assembly()[name].translate(step)
        assert hits(moved, without(assembly(), name)), name


def test_the_cases_stand_level_on_one_table():
    lowest_mm = min(bounds(part)[0, 2] for part in assembly().values())
    for name in ON_THE_TABLE:
        assert bounds(assembly()[name])[0, 2] == pytest.approx(lowest_mm, abs=0.01), name
    assert supports("main board", assembly()) >= {"tray-near", "tray-far"}


def test_the_plates_clear_the_tallest_part_allowed_under_them():
    for parts, plate in ((assembly(), "grid-plate"), (arena_assembly(), "arena-deck")):
        assert bounds(parts[plate])[0, 2] >= layout.TOP_PARTS_MAX_MM + 0.1


def test_every_screw_fits_and_bites():
    main, round_case = without(assembly(), "tile"), arena_assembly()
    for x, y in layout.MAIN_HOLES_MM:
        if y > layout.STRIP_FAR_EDGE_MM:
            assert_screw_holds(main, (x, y), sizes.LONG_SCREW_MM, "grid-plate", "tray")
        else:
            assert_screw_holds(main, (x, y), sizes.PANEL_SCREW_MM, "control-panel", "tray")
    for post in layout.ARENA_POSTS_MM:
        assert_screw_holds(round_case, post, sizes.LONG_SCREW_MM, "arena-deck", "arena-base")
    lid_holes = pilot_holes(main["lid-rim"], bounds(main["lid-rim"])[1, 2] - 1)
    assert len(lid_holes) == 6
    for hole in lid_holes:
        assert_screw_holds(main, hole, sizes.SHORT_SCREW_MM, "lid-cover", "lid-rim")


def test_the_coin_cell_comes_out_only_through_its_screwed_cover():
    upturned = {name: part.rotate((180, 0, 0)) for name, part in assembly().items()}
    holes = pilot_holes(upturned["tray-near"], -(sizes.TABLE_MM + sizes.CELL_COVER_MM + 1))
    assert len(holes) == 2
    for hole in holes:
        assert_screw_holds(upturned, hole, sizes.SHORT_SCREW_MM, "cell-cover", "tray-near")

    holder = assembly()["coin cell"]
    way_out = Manifold.batch_hull([holder, holder.translate((0, 0, -50))])
    assert hits(way_out, assembly()) == {"coin cell", "cell-cover"}

    trays = assembly()["tray-near"] + assembly()["tray-far"]
    walls = trays + assembly()["control-panel"]
    low, high = bounds(trays)
    high[2] = bounds(assembly()["tray-near"])[1, 2]  # the plate closes the case from there up
    gaps = []
    for axis, face_mm in product((0, 1), (low + 1, high - 1)):
        upright = (90, 0, 0) if axis else (0, -90, 0)
        outline = section(box(low, high).rotate(upright), face_mm[axis])
        gaps += shapely.get_parts(outline - section(walls.rotate(upright), face_mm[axis])).tolist()
    # Trimming a gap by nearly the cell's thickness leaves only what the cell could enter.
    diameter_mm, thickness_mm = COIN_CELL_MM
    trim_mm = (thickness_mm - 0.5) / 2
    openings = [gap.buffer(-trim_mm).buffer(trim_mm) for gap in gaps]
    widths_mm = [2 * shapely.minimum_bounding_radius(each) for each in openings if each.area]
    assert 0 < max(widths_mm) < diameter_mm - 1


def test_the_usb_plug_the_bootsel_button_and_the_display_can_be_reached():
    x, y = layout.PICO_CENTRE_MM
    socket_x, z = x - layout.PICO_MM[0] / 2, -layout.PCB_THICKNESS_MM - layout.PICO_USB_AXIS_MM
    half_y, half_z = np.array(layout.PICO_USB_PLUG_MM) / 2
    plug = box((socket_x - 40, y - half_y, z - half_z), (socket_x, y + half_y, z + half_z))
    assert hits(plug, assembly()) == set()
    assert hits(rod(*layout.PICO_BOOTSEL_MM, 4, -99, z), assembly()) == {"Pico"}
    centre, half = np.array(layout.DISPLAY_CENTRE_MM), np.array(layout.DISPLAY_WINDOW_MM) / 2
    view = box((*(centre - half + 0.01), 1), (*(centre + half - 0.01), 99))
    assert hits(view, assembly()) == {"display"}
    assert (2 * half > PICTURE_MM).all()
    assert hits(assembly()["display"].translate((0, 0, 0.5)), assembly()) >= {"control-panel"}


def test_the_ribbon_leaves_both_cases_and_is_long_enough():
    half_mm, ends = layout.RIBBON_WIDTH_MM / 2, []
    for header, case, side in (
        ("main header", "tray-near", 1),
        ("arena header", "arena-base-far", 0),
    ):
        x, y, _ = bounds(assembly()[header]).mean(axis=0)
        wall_x, floor_mm = bounds(assembly()[case])[side, 0], sizes.TABLE_MM + sizes.CASE_FLOOR_MM
        left, right = sorted((x, wall_x))
        ribbon = box(
            (left - 1, y - half_mm, floor_mm + 0.5), (right + 1, y + half_mm, floor_mm + 1.5)
        )
        assert hits(ribbon, assembly()) <= {header}
        ends.append((right - left, np.array((wall_x, y))))
    (inside_main, start), (inside_arena, end) = ends
    assert inside_main + np.linalg.norm(end - start) + inside_arena + 100 < layout.RIBBON_LENGTH_MM


@pytest.mark.parametrize("name", wiring.BUTTON_NAMES)
def test_a_button_cap_presses_its_switch_and_cannot_come_out(name):
    cap, others = assembly()[f"button-{name}"], without(assembly(), f"button-{name}")
    assert supports(f"button-{name}", assembly()) == {f"{name} plunger"}
    assert hits(cap.translate((0, 0, -layout.BUTTON_TRAVEL_MM - 0.2)), others) == {
        f"{name} plunger"
    }
    assert hits(cap.translate((0, 0, 0.2)), others) == set()
    assert hits(cap.translate((0, 0, 1)), others) == {"control-panel"}


@pytest.mark.parametrize("seat", SEATS)
def test_a_piece_runs_from_its_stop_to_wholly_past_the_outer_limit_and_beyond(seat):
    name, angle_deg = f"piece {seat + 1}", arena.lane_angle_deg(seat)
    piece, others = arena_assembly()[name], without(arena_assembly(), name)
    slack_mm = (arena.LANE_WIDTH_MM - arena.PIECE_DIAMETER_MM) / 2

    def pushed(mm, turn_deg=0):
        return piece.translate((*arena.polar_mm(mm, angle_deg + turn_deg), 0))

    assert hits(pushed(-slack_mm - 0.2), others) == {"arena-deck"}
    for side_deg in (-90, 90):
        run = Manifold.batch_hull([piece, pushed(80)])
        for mm, obstacles in ((slack_mm - NUDGE_MM, set()), (slack_mm + NUDGE_MM, {"arena-deck"})):
            aside = (*arena.polar_mm(mm, angle_deg + side_deg), 0)
            assert hits(run.translate(aside), others) == obstacles
    assert hits(Manifold.batch_hull([piece, pushed(400)]), others) == set()

    past_mm = arena.OUTER_LIMIT_MM + arena.PIECE_DIAMETER_MM / 2
    base = others["arena-base-near"] + others["arena-base-far"]
    under_mm = plastic_at(base, *arena.polar_mm(past_mm + 5, angle_deg))[1]
    assert 0 < bounds(piece)[0, 2] - under_mm < 0.5


@pytest.mark.parametrize("seat", SEATS)
def test_a_string_threads_its_piece_and_runs_out_under_the_slammed_lid(seat):
    parts, angle_deg = arena_assembly() | {"lid": slammed_lid()}, arena.lane_angle_deg(seat)
    thickness_mm = sizes.STRING_DIAMETER_MM
    z = bounds(parts[f"piece {seat + 1}"])[0, 2] + thickness_mm / 2 + 0.01
    anchor_mm = (
        arena.HOME_RADIUS_MM + (arena.PIECE_DIAMETER_MM + arena.PIECE_MAGNET_DIAMETER_MM) / 4
    )
    anchor = arena.polar_mm(anchor_mm, angle_deg)
    end = arena.polar_mm(anchor_mm + sizes.STRING_MM, angle_deg)
    string = line((*anchor, z), (*end, z), thickness_mm) + rod(*anchor, thickness_mm, z, z + 6)
    assert hits(string, parts) == set()
    knot = rod(*anchor, 2.5 * thickness_mm, z + 2.3, z + 6)
    assert hits(knot, parts) == set()
    assert hits(knot.translate((0, 0, -0.5)), parts) == {f"piece {seat + 1}"}


def test_the_lid_lands_flat_over_pieces_at_home_and_traps_them():
    parts = arena_assembly() | {"lid": slammed_lid()}
    assert hits(parts["lid"], arena_assembly()) == set()
    assert supports("lid", parts) == {"arena-deck"}
    fleeing = parts["piece 1"].translate((0, -25, 0))
    assert hits(fleeing, {"lid": parts["lid"]})
    bare = without(arena_assembly(), "piece")
    for heading_deg in range(0, 360, 30):
        assert hits(slammed_lid(*arena.polar_mm(30, heading_deg)), bare) == set()


@pytest.mark.parametrize("seat", SEATS)
def test_nothing_on_the_table_is_in_the_way_of_a_lane_its_string_or_the_hand_that_pulls(seat):
    """From the table up, and for an arm's length beyond the end of the string."""
    reach_mm = arena.OUTER_LIMIT_MM + sizes.STRING_MM + 600
    way = box((0, -HAND_MM / 2, sizes.TABLE_MM), (reach_mm, HAND_MM / 2, 200))
    way = way.rotate((0, 0, arena.lane_angle_deg(seat))).translate(sizes.ARENA_ORIGIN_MM)
    parts = without(assembly(), "arena", "piece", "hub", "lane")
    parts["ribbon"] = solid(bought.ribbon()) - rod(*sizes.ARENA_ORIGIN_MM[:2], 240, -99, 99)
    assert hits(way, parts) == set()


def test_the_ribbon_lies_clear_of_every_wall_and_rib():
    assert hits(solid(bought.ribbon()), assembly()) <= {"main header", "arena header"}


def assert_solid_from_deck_to_table(x, y):
    column = rod(x, y, 1, sizes.TABLE_MM, sizes.LANE_FLOOR_MM)
    parts = arena_assembly()
    filled_mm3 = sum((column ^ parts[name]).volume() for name in hits(column, parts))
    assert filled_mm3 == pytest.approx(column.volume(), rel=0.001), (x, y)


def test_a_slam_on_the_deck_goes_down_the_posts():
    for x, y in layout.ARENA_POSTS_MM:
        assert_solid_from_deck_to_table(x, y + np.sign(y) * 5.2)
    spacers = {name for name in assembly() if name.startswith(("hub", "lane"))}
    assert supports("arena-deck", arena_assembly()) == spacers


@pytest.mark.parametrize("seat", SEATS)
def test_a_slam_on_a_piece_has_a_solid_path_to_the_table_on_each_side_of_the_sensors(seat):
    across_mm = sum(sizes.RAILS_ACROSS_MM) / 2
    along_mm = np.linspace(sizes.RIB_START_MM + 1, sizes.RAILS_ALONG_MM[1] - 1, 8)
    for along, side in product(along_mm, (-1, 1)):
        at = complex(along, side * across_mm) * np.exp(1j * np.radians(arena.lane_angle_deg(seat)))
        assert_solid_from_deck_to_table(at.real, at.imag)


def test_that_path_bears_twice_the_hardest_slam_which_an_unsupported_floor_could_not():
    assert slam.force_to_touch_n(arena.LANE_WIDTH_MM) < slam.SLAM_N / 10
    for radius_mm in np.arange(arena.HOME_RADIUS_MM, arena.OUTER_LIMIT_MM + 1):
        assert 2 * slam.rib_stress_mpa(radius_mm) < min(slam.STRENGTH_MPA, slam.rib_buckling_mpa())
        assert 2 * slam.clearance_lost_mm(radius_mm) < slam.CLEARANCE_MM


def test_the_lid_rests_outside_the_ring_and_its_way_in_passes_no_button():
    parts = arena_assembly()
    assert supports("lid-rim", parts) == {"lid-rest"}
    assert bounds(parts["lid-rim"])[0, 0] > arena.RING_RADIUS_MM + 10
    way_in = Manifold.batch_hull([parts["lid-rim"], slammed_lid(-30, 0), slammed_lid(0, -30)])
    overhead = Manifold.extrude(way_in.project(), 200).translate((0, 0, -100))
    assert not any(name.startswith(("button", "control")) for name in hits(overhead, parts))
