"""What the main loop and the menus may ask of the inputs and the sensors. Only mypy reads this."""

from collections.abc import Callable
from typing import Protocol

from hallboard.protocols import Arena, BankReader, Finding, Flow, Grid
from hallboard.rules.dice import Dice
from hallboard.ui.console import Console


class Inputs(Protocol):
    """All that the program learns from outside: from the board, its recorder, or a replay."""

    dice: Dice

    def start_pass(self) -> int:
        """Returns the tick."""

    def exact_ms(self) -> int: ...

    def poll(self) -> str | None:
        """The button that has just been pressed, if any."""

    def is_held(self, button: str) -> bool: ...

    def send_event(self) -> bool:
        """Whether a host took any of one, which uses up a pass's chore."""

    def after_crash(self) -> None: ...

    def reader_of(self, scanner: BankReader) -> BankReader:
        """What the decoders are to read this scanner through."""


class Checks(Protocol):
    """The sensors' share of the self-test. Each `check` returns its findings."""

    settle_us: int

    def extras(self) -> list[tuple[str, Callable[[], Flow[None]]]]:
        """More items for the self-test's menu."""

    def check_at_rest(self) -> Flow[list[Finding]]: ...

    def check_with_magnets(self) -> Flow[list[Finding]]: ...

    def summary(self) -> list[str]: ...

    def show_details(self) -> Flow[None]: ...


class Sensors(Protocol):
    """The last four import their own code, which then belongs to the scope that asked for it."""

    @property
    def are_set_up(self) -> bool: ...

    def patrol(self) -> bool:
        """A little checking, eight times a second between turns. Whether anything moved."""

    def findings(self) -> list[Finding]: ...

    def open_grid(self) -> Grid: ...

    def open_arena(self) -> Arena: ...

    def set_up(self, console: Console) -> Flow[None]:
        """Before the first game."""

    def checks(self, console: Console) -> Checks: ...
