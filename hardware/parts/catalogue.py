"""Every part: how it is printed, and where its copies go."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from build123d import Location, Part, Pos, Rot

from hallboard import tile_code, wiring
from hardware import layout
from hardware.parts import arena_case, grid_plate, main_case, scurry, sizes, tiles
from hardware.parts.solids import pause_height_mm
from host_sim.design.geometry import arena, grid

_IN_PLACE = (Pos(),)
_AS_MODELLED = Rot()


class Design(NamedTuple):
    name: str
    solid: Part
    places: Sequence[Location] = _IN_PLACE
    filament: str = "opaque"
    pause_mm: float | None = None  # the height of the last layer before the magnets go in
    onto_bed: Location = _AS_MODELLED
    layer_mm: float = sizes.LAYER_MM


def _spacer(name: str, solid: Part, places: Sequence[Location] = _IN_PLACE) -> Design:
    return Design(name, solid, places, layer_mm=sizes.SPACER_LAYER_MM)


def designs() -> Iterator[Design]:
    yield from _first_checks()
    yield from _grid()
    yield from _arena()


def _first_checks() -> Iterator[Design]:
    test_board = Pos(*sizes.TEST_BOARD_ORIGIN_MM)
    beside = test_board * Pos(0, 70, sizes.TABLE_MM)
    pause_mm = pause_height_mm(arena.PIECE_MAGNET_HEIGHT_MM)
    yield Design("polarity-jig", tiles.polarity_jig(), [beside], pause_mm=pause_mm)
    yield Design("magnet-gauge", tiles.magnet_gauge(), [beside * Pos(0, 50)])
    yield _spacer("test-spacer", grid_plate.one_square_spacer(), [test_board])
    yield Design("test-plate", grid_plate.one_square_plate(), [test_board])


def _grid() -> Iterator[Design]:
    squares = [Pos(*centre) for centre in grid_plate.SQUARES_MM]
    for number in range(1, tile_code.TILES + 1):
        seated = squares[number - 1] * Pos(0, 0, sizes.POCKET_FLOOR_MM)
        pause_mm = pause_height_mm(grid.MAGNET_HEIGHT_MM)
        yield Design(f"tile-{number:02}", tiles.tile(number), [seated], pause_mm=pause_mm)
    pockets = [*squares, Pos(*sizes.TEST_BOARD_ORIGIN_MM)]
    yield Design("collar", grid_plate.collar(), pockets, "translucent")
    yield _spacer("grid-spacer", grid_plate.grid_spacer())
    yield Design("grid-plate", grid_plate.grid_plate())
    yield Design("tray-near", main_case.tray_near())
    yield Design("tray-far", main_case.tray_far())
    yield Design("cell-cover", main_case.cell_cover())
    yield Design("control-panel", main_case.control_panel(), onto_bed=Rot(180, 0, 0))
    for name in wiring.BUTTON_NAMES:
        yield Design(f"button-{name}", main_case.button_cap(name))


def _arena() -> Iterator[Design]:
    origin = Pos(*sizes.ARENA_ORIGIN_MM)
    both_ways = [origin, origin * Rot(0, 0, 180)]
    diagonal = Rot(0, 0, 45 - arena_case.DECK_SEAM_DEG)
    yield Design("arena-deck", arena_case.deck_half(), both_ways, "translucent", onto_bed=diagonal)
    for name, side in (("near", -1), ("far", 1)):
        half = arena_case.base_half(side)
        yield Design(f"arena-base-{name}", half, [origin], onto_bed=Rot(0, 0, 45))
    posts = [origin * Pos(*post) for post in layout.HUB_POSTS_MM]
    yield _spacer("hub-spacer", arena_case.post_ring(), posts)
    lanes = [origin * lane for lane in arena_case.LANES]
    yield _spacer("lane-spacer", arena_case.lane_spacer(), lanes)

    home = Pos(arena.HOME_RADIUS_MM, 0, sizes.LANE_FLOOR_MM)
    homes = [lane * home for lane in lanes]
    pause_mm = pause_height_mm(arena.PIECE_MAGNET_HEIGHT_MM)
    yield Design("piece", scurry.piece(), homes, pause_mm=pause_mm)

    yield Design("lid-rest", arena_case.lid_rest(), [origin])
    rest_mm = sizes.TABLE_MM + arena_case.REST_FLOOR_MM
    resting = [origin * Pos(*sizes.REST_CENTRE_MM, rest_mm)]
    pause_mm = pause_height_mm(arena.LID_MAGNET_HEIGHT_MM)
    yield Design("lid-rim", scurry.lid_rim(), resting, pause_mm=pause_mm)
    yield Design("lid-cover", scurry.lid_cover(), resting)
