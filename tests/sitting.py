"""A powered board that tests play in the script language, and then look at."""

from hallboard.devices import font
from host_sim.pytest_plugin.simulated_board import SimulatedBoard
from host_sim.simulator.pico.simulated import SimulatedPico
from host_sim.simulator.prepared import prepared_circuit
from host_sim.simulator.screen_reader import GLYPHS

_CLIPPED = GLYPHS[font.CLIPPED]
_BIG_CLIPPED = bytes(font.DOUBLED[column >> 4] for column in _CLIPPED for _ in "xx")


class Sitting(SimulatedBoard):
    """The public fixture's board, with its insides open."""

    def __init__(self, circuit=None, make_pico=SimulatedPico):
        self.circuit = circuit or prepared_circuit()
        self.clipped_text = False
        self._forgotten = 0
        self._watch_for_clipping()
        super().__init__(self.circuit, make_pico)
        self.board, self.player = self._board, self._runner.player
        self.pico, self.table = self.board.pico, self.board.table

    def _watch_for_clipping(self):
        write = self.circuit.display.write

        def watched_write(data):
            self.clipped_text |= _CLIPPED in data or _BIG_CLIPPED in data
            return write(data)

        self.circuit.display.write = watched_write

    def __call__(self, script):
        """Lines may also be separated by semicolons."""
        self._runner.play(script.replace(";", "\n"))

    @property
    def screen(self):
        return self.board.wait_for_screen()

    def forget_events(self):
        self._forgotten = len(self.board.events)

    def events(self, name, *fields):
        """Those events, or just these fields of them."""
        found = [event for event in self.board.events[self._forgotten :] if event["event"] == name]
        if len(fields) == 1:
            return [event.get(fields[0]) for event in found]
        return [tuple(map(event.get, fields)) for event in found] if fields else found

    def match(self, tiles):
        for tile in tiles:
            self(f"place {tile} {tile}; wait 80ms")

    def lit_squares(self):
        return [square for square, rgb in enumerate(self.circuit.square_leds, 1) if any(rgb)]

    def lit_ring(self):
        return [led for led, rgb in enumerate(self.circuit.ring_leds) if any(rgb)]
