"""What the fixtures give a test."""

from collections.abc import Callable
from typing import Any

from hallboard import wiring
from host_sim.errors import PlayError
from host_sim.script.looks import colour_name, leds_of
from host_sim.script.runner import Runner
from host_sim.simulator.board import Board, Pico
from host_sim.simulator.circuit.circuit import Circuit
from host_sim.simulator.pico.simulated import SimulatedPico


class SimulatedBoard:
    def __init__(
        self, circuit: Circuit, make_pico: Callable[[Circuit], Pico] = SimulatedPico
    ) -> None:
        self._board = Board(circuit, make_pico(circuit))
        self._runner = Runner(self._board)
        self._board.power_on()

    def play(self, script: str) -> None:
        """Script lines, on virtual time. Semicolons also separate them."""
        __tracebackhide__ = True
        try:
            self._runner.play(script.replace(";", "\n"))
        except PlayError as error:
            raise AssertionError(str(error)) from None

    def events(self, name: str | None = None) -> list[dict[str, Any]]:
        """Every event so far, or those of one name."""
        return [event for event in self._board.events if name in (None, event["event"])]

    @property
    def display(self) -> str:
        """Its eight rows, once it has been drawn."""
        self._board.wait_for_loading()
        return str(self._board.wait_for_screen())

    @property
    def squares(self) -> dict[int, str]:
        """Each square's colour at this instant."""
        return {n: colour_name(led) for n, led in enumerate(self._board.circuit.square_leds, 1)}

    @property
    def seats(self) -> dict[int, list[str]]:
        """The colours of each seat's ten LEDs at this instant, clockwise."""
        return {
            seat: [colour_name(led) for led in leds_of(self._board.circuit, "seat", seat)]
            for seat in range(1, wiring.SEATS + 1)
        }
