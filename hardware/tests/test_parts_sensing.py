"""The meshes put every magnet, sensor and light where the firmware and the simulator expect."""

from itertools import product

import numpy as np
import pytest
from shapely import Point

from hallboard import tile_code, wiring
from hardware import layout, magnets
from hardware.parts import sizes
from hardware.tests.meshes import (
    NUDGE_MM,
    arena_assembly,
    assembly,
    bounds,
    box,
    cavities,
    filled,
    hits,
    line,
    plastic_at,
    pockets,
    prints,
    rod,
    section,
    solid,
    supports,
    without,
)
from host_sim.design.geometry import arena, grid
from host_sim.physics import parts as simulated

TILES = range(1, tile_code.TILES + 1)
SQUARES = range(wiring.SQUARES)
SEATS = range(wiring.SEATS)
LEDS_MM = [grid.led_position_mm(square) for square in SQUARES]
EXACT_MM = 0.02


def assert_pockets_hold(part, magnets_mm, poles, disc, play_mm=simulated.MAGNET_PLACEMENT_MM):
    """One pocket for each magnet, snug, and marked for its pole."""
    found = pockets(part)
    assert len(found) == len(poles)
    for (x, y), pole in zip(magnets_mm, poles, strict=True):
        pocket = min(found, key=lambda each: np.hypot(each.x - x, each.y - y))
        assert (pocket.x, pocket.y) == pytest.approx((x, y), abs=EXACT_MM), "misplaced pocket"
        assert pocket.pole_down == pole, "wrong pole"
        assert 0.2 <= round(pocket.diameter - disc.diameter_mm, 2) <= 2 * play_mm
        assert 0.1 <= pocket.top - pocket.bottom - disc.height_mm <= 0.3
        assert pocket.bottom - bounds(part)[0, 2] == pytest.approx(grid.SKIN_MM, abs=EXACT_MM)


def assert_spells(seated_tile, tile, square, quarter_turns=0):
    sensors = grid.sensor_positions_mm()
    spots = zip(wiring.SQUARE_SENSORS[square], tile_code.poles(tile, quarter_turns), strict=True)
    poles = {sensors[sensor]: pole for sensor, pole in spots if pole != tile_code.GAP}
    assert_pockets_hold(seated_tile, poles, poles.values(), simulated.TILE_DISC)


def assert_grid_air_gap(parts, tile="tile-01", plate="grid-plate", spacer="grid-spacer"):
    """Follows the stack up from the board, so that no part can float at the right height."""
    (board,) = (name for name in supports(spacer, parts) if name.endswith("board"))
    assert spacer in supports(plate, parts)
    assert supports(tile, parts) == {plate}
    die_mm = bounds(parts[board])[1, 2] + layout.DIE_ABOVE_PCB_MM
    for pocket in pockets(parts[tile]):
        assert pocket.bottom - die_mm == pytest.approx(grid.AIR_GAP_MM, abs=EXACT_MM), "air gap"


def assert_lit(parts, led_mm, collar):
    """The LED's 2 mm square looks straight up into its own collar, and at nothing opaque."""
    x, y = led_mm
    beam = box((x - 1, y - 1, layout.TOP_PARTS_MAX_MM), (x + 1, y + 1, 50))
    assert hits(beam, parts) == {collar}, "light blocked"


def moved_to(tile, x, y, quarter_turns=0):
    part = assembly()[f"tile-{tile:02}"]
    centre = bounds(part).mean(axis=0) * (1, 1, 0)
    return part.translate(-centre).rotate((0, 0, 90 * quarter_turns)).translate((x, y, 0))


@pytest.mark.parametrize("tile", TILES)
def test_a_tile_spells_its_number_over_the_sensors_of_any_square_in_any_turn(tile):
    for square in SQUARES:
        quarter_turns = (tile + square) % 4
        seated = moved_to(tile, *grid.square_centre_mm(square), quarter_turns)
        assert_spells(seated, tile, square, quarter_turns)


@pytest.mark.parametrize("tile", TILES)
def test_a_seated_tile_has_the_simulated_air_gap(tile):
    assert_grid_air_gap(assembly(), f"tile-{tile:02}")


def test_the_test_board_has_the_same_gap_and_light():
    x, y, _ = sizes.TEST_BOARD_ORIGIN_MM
    parts = assembly() | {"tile": moved_to(1, x, y)}
    assert hits(parts["tile"], assembly()) == set()
    assert_grid_air_gap(parts, "tile", "test-plate", "test-spacer")
    led_mm = np.subtract(grid.led_position_mm(0), grid.square_centre_mm(0)) + np.array((x, y))
    assert_lit(parts, led_mm, f"collar {wiring.SQUARES + 1}")


@pytest.mark.parametrize("square", SQUARES)
def test_a_pocket_has_the_simulated_play_and_depth_and_its_picture_bears_no_tile(square):
    parts = without(assembly(), "tile")
    x, y = grid.square_centre_mm(square)
    play_mm = (grid.POCKET_MM - grid.TILE_MM) / 2
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        free = moved_to(1, x + dx * (play_mm - NUDGE_MM), y + dy * (play_mm - NUDGE_MM))
        assert hits(free, parts) == set()
        assert hits(free.translate((dx * 0.1, dy * 0.1, 0)), parts) == {f"collar {square + 1}"}
        feet = free.translate((0, 0, -NUDGE_MM)) ^ parts["grid-plate"]
        assert (np.ptp(bounds(feet), axis=0)[:2] > 38).all()
        assert feet.genus() == 1  # an unbroken ledge all round
    floor_mm = bounds(free)[0, 2]
    assert plastic_at(parts["grid-plate"], x, y)[1] == pytest.approx(floor_mm - 0.2, abs=EXACT_MM)
    wall_mm = plastic_at(parts[f"collar {square + 1}"], x + grid.POCKET_MM / 2 + 1, y + 14)[1]
    assert wall_mm - floor_mm == pytest.approx(grid.POCKET_DEPTH_MM, abs=EXACT_MM)


def test_a_seated_tile_offers_7_mm_of_each_side_to_a_finger():
    x, y = grid.square_centre_mm(5)
    top_mm = bounds(assembly()["tile-06"])[1, 2]
    fingers = box((x - 29, y - 7.5, top_mm - 7.1), (x + 29, y + 7.5, top_mm))
    assert hits(fingers, assembly()) == {"tile-06"}


def test_the_gauge_fits_the_pocket_and_holds_each_magnet_where_its_limit_was_worked_out():
    gauge = solid(prints()["magnet-gauge"].on_bed).translate(np.negative((*sizes.BED_CENTRE_MM, 0)))
    assert np.ptp(bounds(gauge), axis=0)[:2] == pytest.approx([grid.TILE_MM] * 2)
    for disc, step_mm in magnets.GAUGE_STEPS_MM.items():
        magnet = rod(0, 0, disc.diameter_mm, step_mm, step_mm + disc.height_mm)
        assert hits(magnet, {"gauge": gauge}) == set()
        for nudge in ((0, 0, -NUDGE_MM), (0.5, 0, 0)):
            assert hits(magnet.translate(nudge), {"gauge": gauge})


def test_tiles_differ_only_inside_and_under_their_decals():
    def skin(tile):
        outside = filled(moved_to(tile, 0, 0))
        decal = sizes.DECAL_MM / 2 - 3
        return outside - box((-decal, -decal, bounds(outside)[1, 2] - 1), (decal, decal, 99))

    first = skin(1)
    assert np.ptp(bounds(first), axis=0) == pytest.approx(
        [grid.TILE_MM] * 2 + [grid.TILE_HEIGHT_MM]
    )
    for other in [first.rotate((0, 0, 90)), *(skin(tile) for tile in TILES)]:
        assert (first - other).volume() + (other - first).volume() < 0.05


@pytest.mark.parametrize("square", SQUARES)
def test_an_led_lights_its_own_collar_and_is_walled_off_from_the_others(square):
    parts = assembly()
    assert_lit(parts, grid.led_position_mm(square), f"collar {square + 1}")
    assert prints()["collar"].filament == "translucent"
    for height_mm, wall in ((0.7, "grid-spacer"), (sizes.POCKET_FLOOR_MM + 0.7, "grid-plate")):
        cells = section(parts[wall], height_mm).interiors
        (cell,) = (c.convex_hull for c in cells if c.convex_hull.contains(Point(LEDS_MM[square])))
        assert sum(cell.contains(Point(led)) for led in LEDS_MM) == 1


@pytest.mark.parametrize("square", SQUARES)
def test_a_light_shows_from_every_side_of_a_full_board(square):
    """To an eye 25 degrees above the table."""
    name = f"collar {square + 1}"
    x, y = grid.led_position_mm(square)
    ridge = np.array((x, y, plastic_at(assembly()[name], x, y)[1] - 0.1))
    for heading_deg in range(0, 360, 45):
        eye = ridge + np.array((*arena.polar_mm(100, heading_deg), 100 * np.tan(np.radians(25))))
        assert hits(line(ridge, eye, 0.4), assembly()) == {name}


@pytest.mark.parametrize("seat", SEATS)
def test_a_piece_at_home_has_its_magnet_over_the_first_sensor(seat):
    parts, name = arena_assembly(), f"piece {seat + 1}"
    home_mm = arena.sensor_positions_mm()[wiring.LANE_SENSORS[seat][0]]
    poles = np.sign(simulated.piece_magnets(np.random.default_rng(0)).strengths)
    # Big ferrites vary more. The extra play is small beside the piece's own in its lane.
    assert_pockets_hold(parts[name], [home_mm], poles, simulated.PIECE_DISC, play_mm=0.3)
    assert supports(name, parts) == {"arena-deck"}
    size_mm = [arena.PIECE_DIAMETER_MM] * 2 + [arena.PIECE_HEIGHT_MM]
    assert np.ptp(bounds(parts[name]), axis=0) == pytest.approx(size_mm, abs=0.1)


def test_the_lid_holds_the_simulated_ring_of_magnets():
    rim = solid(prints()["lid-rim"].on_bed).translate(np.negative((*sizes.BED_CENTRE_MM, 0)))
    poles = np.sign(simulated.lid_magnets(np.random.default_rng(0)).strengths)
    angles_deg = np.linspace(0, 360, len(poles), endpoint=False)
    ring_mm = [arena.polar_mm(arena.LID_MAGNET_RADIUS_MM, angle) for angle in angles_deg]
    assert_pockets_hold(rim, ring_mm, poles, simulated.LID_DISC)
    foot_mm2 = 2 * np.pi * arena.LID_MAGNET_RADIUS_MM * arena.LID_RIM_WIDTH_MM
    assert section(rim, 0.1).area == pytest.approx(foot_mm2, rel=0.01)


def test_the_jig_turns_a_magnet_north_up():
    (pocket,) = pockets(assembly()["polarity-jig"])
    assert pocket.pole_down == tile_code.SOUTH


def test_arena_sensors_lie_at_the_simulated_depth_under_their_lanes_and_spokes():
    parts = arena_assembly()
    assert supports("arena board", parts) >= {"arena-base-near", "arena-base-far"}
    die_mm = bounds(parts["arena board"])[1, 2] + layout.DIE_ABOVE_PCB_MM
    for sensor, (x, y) in arena.sensor_positions_mm().items():
        depth_mm = arena.DIE_BELOW_LANE_MM
        if sensor in wiring.LID_SENSORS:
            depth_mm += arena.LANE_DEPTH_MM - sizes.DECAL_RECESS_MM
        surface_mm = bounds(parts["arena-deck"] ^ rod(x, y, 2, -9, 9))[1, 2]
        assert surface_mm - die_mm == pytest.approx(depth_mm, abs=EXACT_MM), sensor
        assert hits(rod(x, y, 4, 0, layout.TOP_PARTS_MAX_MM), parts) == set(), sensor
    deck_mm = bounds(parts["arena-deck"])[1, 2]
    assert deck_mm - die_mm == pytest.approx(simulated.ARENA_DIE_DEPTH_MM, abs=EXACT_MM)


def test_the_ring_shines_through_a_thin_translucent_skin():
    parts = arena_assembly()
    assert prints()["arena-deck"].filament == "translucent"
    for led in range(wiring.RING_LEDS):
        beam = rod(*arena.ring_led_position_mm(led), 3, layout.TOP_PARTS_MAX_MM, 99)
        assert hits(beam, parts) == {"arena-deck"}
        assert np.ptp(bounds(beam ^ parts["arena-deck"])[:, 2]) < 1.3


def test_the_zones_are_engraved_where_the_game_judges_them():
    deck = arena_assembly()["arena-deck"]
    for seat, radius_mm in product(SEATS, (arena.INNER_LIMIT_MM, arena.OUTER_CIRCLE_MM)):
        spoke_deg = arena.lane_angle_deg(seat) + 180 / wiring.SEATS
        inside, on, outside = (
            plastic_at(deck, *arena.polar_mm(radius_mm + mm, spoke_deg))[1] for mm in (-1, 0, 1)
        )
        assert on < min(inside, outside) - 0.3


def test_a_pocket_moved_1_mm_is_noticed():
    tile = assembly()["tile-01"]
    first, *others = cavities(tile)
    holes = sum(others, first.translate((1, 0, 0)))
    with pytest.raises(AssertionError, match="misplaced pocket"):
        assert_spells(filled(tile) - holes, 1, 0)


def test_one_wrong_notch_is_noticed():
    with pytest.raises(AssertionError, match="wrong pole"):
        assert_spells(moved_to(2, *grid.square_centre_mm(0)), 1, 0)


def test_a_spacer_one_layer_too_thick_is_noticed():
    parts = dict(assembly())
    parts["grid-spacer"] += parts["grid-spacer"].translate((0, 0, 0.2))
    for name in ("grid-plate", "tile-01"):
        parts[name] = parts[name].translate((0, 0, 0.2))
    with pytest.raises(AssertionError, match="air gap"):
        assert_grid_air_gap(parts)


def test_a_window_moved_1_mm_is_noticed():
    parts = assembly() | {"grid-plate": assembly()["grid-plate"].translate((0, 1, 0))}
    with pytest.raises(AssertionError, match="light blocked"):
        assert_lit(parts, grid.led_position_mm(5), "collar 6")
