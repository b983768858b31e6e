"""A family that does anything at any time, and what must hold whatever it does."""

import random

from hallboard import boards, wiring
from hallboard.ui import prompts
from tests.hands import play_a_turn, play_scurry

LED_BUDGET_MA = wiring.SQUARE_LEDS_BUDGET_MA + wiring.RING_LEDS_BUDGET_MA
MODES = (
    "solo",
    "party 2",
    "party 8",
    "teams 3",
    "scurry 2 quick",
    "scurry 6 quick",
    "scurry 4",
    "scurry 3 quick hands-free",
)
PEOPLE = "people Christabella, Maximilianus (junior), Zoë, Mary Anne Jo, Åsa Françoís"


class Family:
    def __init__(self, play, patient=True):
        self.play = play
        has_grid = play.circuit.build.has(boards.GRID)
        self.modes = [mode for mode in MODES if has_grid or mode.startswith("scurry")]
        self._tile_weight = int(has_grid)
        self.placed = set()  # every (tile, square) that a hand has put down
        self._patient = patient  # waits out turns and takes breaks, too slow to emulate
        self._checked = 0

    def bring_names(self):
        """The longest, and a Junior's."""
        self.play(PEOPLE)

    def place(self, tile, square, how=""):
        self.placed.add((tile, square))
        self.play(f"place {tile} {square} {how}")

    def cut_the_power(self):
        self.play("power off; power on")
        if "saves" in self.play.circuit.build.without:  # the game is gone
            self.play(f"start {self.modes[len(self.play.board.events) % len(self.modes)]}")

    def carry_on(self):
        """Gets the game going, from wherever random presses have led."""
        if not self._patient and self.play.screen.prompt == prompts.PAUSE:
            return
        screen = self.play.player.next_prompt()
        in_a_game = prompts.PIECES_IN in screen.prompt or screen.prompt in (
            prompts.START, prompts.CLEAR, prompts.ROLL, prompts.ROLL_DIE, prompts.ROLL_OFF,
            prompts.LID_AWAY, prompts.REMATCH, prompts.CONFIRM, prompts.GET_READY, prompts.WAKE,
        )  # fmt: skip
        if in_a_game or screen.selected == "Resume":
            self.play("begin")
        else:
            self.play("press go" if screen.prompt == prompts.NEXT else "press back")

    def play_refereed(self, tally, chance):
        """A game of Scurry and a turn of EyeCatcher, tidy or not, which the referee watches."""
        for game in (play_scurry, play_a_turn)[: 1 + self._tile_weight]:
            self.play.forget_events()
            game(self.play, chance, chance.random() < 0.5, tally)
        assert not tally.wrongs, tally.wrongs
        self._checked = len(self.play.board.events)  # a lifted piece passes for a fault

    def check(self):
        events = self.play.board.events
        for event in events[self._checked :]:
            if event["event"] == "verdict":
                assert (event["tile"], event["square"]) in self.placed, event
                assert event["correct"] == (event["tile"] == event["square"]), event
            elif event["event"] == "bands":
                assert all(0 <= event[c] <= 10 for c in ("red", "yellow", "green", "blue")), event
                assert 0 <= event["purple"] <= 4, event
            assert event["event"] not in ("fault", "dropped"), f"on a sound board: {event}"
        self._checked = len(events)
        assert self.play.circuit.peak_led_ma <= LED_BUDGET_MA
        assert not self.play.clipped_text, self.play.screen
        assert "Restarted" not in self.play.board.screen

    def do_anything(self, chance: random.Random):
        seat, tile, square = chance.randint(1, 6), chance.randint(1, 16), chance.randint(1, 16)
        how = chance.choice(["", "", "turned 90", "turned 270", "face-down", "offset 5 -3"])
        weighted = [
            (20 * self._tile_weight, lambda: self.place(tile, tile)),
            (8 * self._tile_weight, lambda: self.place(tile, square, how)),
            (4 * self._tile_weight, f"lift {square}"),
            (10, f"pull {seat}"),
            (2, f"pull {seat} to outer"),
            (3, f"home {seat}"),
            (4, "slam"),
            (2, f"feint {chance.randint(0, 20)}"),
            (2, "lid up"),
            (10, f"press {chance.choice(wiring.BUTTON_NAMES)}"),
            (14, self.carry_on),
            (1, self.cut_the_power),
            (0.3, f"start {chance.choice(self.modes)}"),
            (0.2 * self._patient, "wait 7min"),
        ]
        (deed,) = chance.choices([deed for _, deed in weighted], [w for w, _ in weighted])
        if callable(deed):
            deed()
        else:
            self.play(deed)
        self.play.board.wait(chance.choice([0, 20, 60, 150, 400, 1500]))
