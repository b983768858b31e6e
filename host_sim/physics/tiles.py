"""The sixteen tiles, and hands that move them. Tiles and squares are counted from 1."""

from collections.abc import Callable

from numpy.random import Generator

from hallboard import tile_code, wiring
from host_sim.design.geometry import grid
from host_sim.physics import parts
from host_sim.physics.field import Magnets
from host_sim.physics.motion import Clock, Path, Pose
from host_sim.physics.resting import TILE_PLAY_MM, tile_at_rest

CARRY_HEIGHT_MM = 25.0
LIFTED_US = 15_000
CARRIED_US = 20_000
SEATED_US = 45_000


def check_number(name: str, number: int, last: int, first: int = 1) -> None:
    if not first <= number <= last:
        raise ValueError(f"there is no {name} {number}: they run from {first} to {last}")


class Tiles:
    def __init__(self, clock: Clock, rng: Generator, changed: Callable[[int], None]) -> None:
        self._clock = clock
        self._rng = rng
        self._changed = changed
        numbers = range(1, tile_code.TILES + 1)
        self._magnets = {tile: parts.tile_magnets(rng, tile) for tile in numbers}
        self._paths = dict.fromkeys(numbers, Path((0, None)))
        self._tile_by_square: dict[int, int] = {}

    def place(
        self,
        tile: int,
        square: int,
        turned_deg: float = 0,
        face_down: bool = False,
        offset_mm: tuple[float, float] = (0.0, 0.0),
        unread: bool = False,
    ) -> None:
        """With no offset, the tile lands anywhere within its pocket's play.

        An `unread` tile skips the reader pad, on a table that has one.
        """
        check_number("tile", tile, tile_code.TILES)
        self.lift(square)
        self._tile_by_square = {s: t for s, t in self._tile_by_square.items() if t != tile}
        self._tile_by_square[square] = tile

        if not any(offset_mm):
            offset_mm = tuple(self._rng.uniform(-TILE_PLAY_MM, TILE_PLAY_MM, 2).tolist())
        rest = tile_at_rest(*offset_mm, turned_deg)
        x_mm, y_mm = grid.square_centre_mm(square - 1)
        rest = rest._replace(x_mm=x_mm + rest.x_mm, y_mm=y_mm + rest.y_mm, face_down=face_down)
        now_us = self._clock.now_us
        self._move(
            tile,
            (now_us + CARRIED_US, rest._replace(z_mm=CARRY_HEIGHT_MM)),
            (now_us + SEATED_US, rest),
        )

    def let_fall(self, tile: int) -> None:
        """After `place`: its field arrives in one step, with no warning on the way down."""
        self._paths[tile] = self._path(tile).ending_in_a_jump()

    def lift(self, square: int) -> None:
        tile = self.tile_on(square)
        if tile is not None:
            del self._tile_by_square[square]
            self._move(tile)

    def tile_on(self, square: int) -> int | None:
        """The tile that is on this square, or on its way there."""
        check_number("square", square, wiring.SQUARES)
        return self._tile_by_square.get(square)

    def seated_at_us(self, tile: int) -> int | None:
        """When the tile came or will come to rest; None if it is not bound for the board."""
        path = self._path(tile)
        return None if path.end is None else path.end_us

    def tile_pose(self, tile: int) -> Pose | None:
        """In the grid's frame; None when the tile is off the board."""
        return self._path(tile).at(self._clock.now_us)

    def weaken_magnet(self, tile: int, spot: int, factor: float) -> None:
        check_number("tile", tile, tile_code.TILES)
        check_number("magnet spot", spot, len(grid.SPOTS_MM) - 1)
        strengths = self._magnets[tile].strengths.copy()
        strengths[spot] *= factor
        self._magnets[tile] = self._magnets[tile]._replace(strengths=strengths)
        self._changed(self._clock.now_us)

    def lose_magnet(self, tile: int, spot: int = 1) -> None:
        self.weaken_magnet(tile, spot, 0.0)

    def reverse_magnet(self, tile: int, spot: int) -> None:
        self.weaken_magnet(tile, spot, -1.0)

    def over_grid(self) -> list[tuple[Magnets, Pose | None]]:
        now_us = self._clock.now_us
        return [(self._magnets[tile], path.at(now_us)) for tile, path in self._paths.items()]

    def _path(self, tile: int) -> Path:
        check_number("tile", tile, tile_code.TILES)
        return self._paths[tile]

    def _move(self, tile: int, *stops: tuple[int, Pose]) -> None:
        """Takes the tile straight up and away, and then through these stops."""
        now_us = self._clock.now_us
        pose = self.tile_pose(tile)
        raised = pose and pose._replace(z_mm=CARRY_HEIGHT_MM)
        lifted_us = now_us + LIFTED_US
        self._paths[tile] = Path((now_us, pose), (lifted_us, raised), (lifted_us, None), *stops)
        self._changed(self._paths[tile].end_us)
