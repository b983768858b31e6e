"""What games and decoders may ask of the parts below them. Only mypy reads this."""

from collections.abc import Generator
from typing import Any, Protocol, Self, TypeVar

Result = TypeVar("Result")
Flow = Generator[Any, None, Result]  # a screen: see hallboard/ui/console.py
Finding = tuple[str, str]  # a fault: its part, and the words for it


class GameState(Protocol):
    """What a game's `choose_game` and `unpack_game` return."""

    juniors: set[int]  # needed only by a game that offers Players in its pause menu

    @property
    def winners(self) -> list[int]:
        """Empty until the game is over."""

    def rematch(self) -> Self: ...


class Grid(Protocol):
    """The squares, counted from 0, as a game knows them: `readers/NAME/grid.py`."""

    contents: list[int]  # a tile's number, EMPTY or UNCLEAR
    since_ms: list[int]  # the tick at which those were first read
    confirming: bool  # a change has been read once, and the next scan decides
    patrolled: bool  # the last scan took long enough to count as a chore
    first_step: str  # what to do with a tile before it goes to its square
    phantom_advice: str  # for a square that is said to hold something, and does not

    @property
    def unsettled(self) -> bool:
        """Whether a tile may be on its way."""

    def scan(self, now_ms: int) -> int:
        """Returns a bit for each square whose contents changed."""

    def is_broken(self, square: int) -> bool:
        """Whether its readings cannot be trusted. It must stay so once that has been named."""

    def unread_advice(self, square: int) -> str:
        """What to do about a square that the watch gave as half read, in two lines at most."""

    def watch(self, hands: int) -> "GridWatch":
        """`hands` is how many tiles may be in hand at once."""


class GridWatch(Protocol):
    """Looks out for faults during one turn. Each is returned as the words that name it."""

    def check_change(self, square: int) -> str | None: ...
    def half_read_square(self, now_ms: int) -> int | None:
        """Asked on each quiet pass. Gives an UNCLEAR square once, as soon as advice is due."""

    def diagnose(self, square: int) -> str | None: ...
    def is_tile_damaged(self, square: int) -> bool:
        """Whether a tile is seated there that can never be read, so the players must judge."""

    def may_hide_its_tile(self, square: int) -> str | None:
        """At the buzzer: the fault, if this square's tile went missing as on a dead one."""


class Arena(Protocol):
    """The lanes, counted from 0, and the lid as a game knows them: `readers/NAME/arena.py`."""

    zones: list[str]  # see hallboard.zones
    lid_down: bool
    lid_near: bool
    feels_hover: bool  # if not, a lid that has landed on pieces can go quite unnoticed

    def scan(self, now_ms: int) -> bool:
        """Returns whether anything changed."""

    def forget(self) -> None:
        """After a pause in scanning: the next scan gives just what is there."""

    def check_zeros(self) -> None:
        """Raises `StartAgain` if the lid was on while the sensors were zeroed."""

    def hindrance(self) -> str | None:
        """Between rolls: what someone must put right before the next, in a few words."""

    def roll_begins(self) -> None:
        """Every piece is home and the lid is away. The roll is live until `forget`."""

    def left_by_end(self, seat: int) -> bool:
        """Of a piece that is OUT: whether it was seen all the way, so is clear of the lid."""

    def has_stirred(self, seat: int) -> bool:
        """Whether the lane shows a sign that its piece may not be where its zone says."""

    def is_lid_sure(self) -> bool:
        """Whether what is down just now can only be the lid."""

    def lane_fault(self, seat: int) -> str | None:
        """The words for a sensor of that lane that may have misled this roll."""

    def why_lost(self, seat: int) -> str: ...
    def home_sensor(self, seat: int) -> str: ...


class BankReader(Protocol):
    raw: list[int]

    def read_bank(self, bank: int) -> None: ...


class BankSettings(Protocol):
    settle_us: int
    north_reads_high: bool
    alternates: bool


class Eeprom(Protocol):
    def read(self, address: int, count: int) -> bytes: ...
    def write(self, address: int, data: bytes) -> None: ...
