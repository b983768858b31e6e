from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from hallboard.wiring import BUTTON_NAMES
from tests.family import MODES, Family
from tests.profiles import examples
from tests.sitting import Sitting

SIXTEEN, SEAT = st.integers(1, 16), st.integers(1, 6)


class RandomHands(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.play = Sitting()
        self.family = Family(self.play)

    def teardown(self):
        self.play.board.power_off()

    @initialize(mode=st.sampled_from(MODES))
    def start(self, mode):
        self.play(f"start {mode}; begin")

    @rule(tile=SIXTEEN, square=SIXTEEN, how=st.sampled_from(["", "turned 180", "face-down"]))
    def place(self, tile, square, how):
        self.family.place(tile, square, how)

    @rule(square=SIXTEEN)
    def lift(self, square):
        self.play(f"lift {square}")

    @rule(seat=SEAT, move=st.sampled_from(["pull {}", "pull {} to outer", "home {}"]))
    def move_a_piece(self, seat, move):
        self.play(move.format(seat))

    @rule(move=st.sampled_from(["slam", "feint 3", "feint 15", "lid up"]))
    def move_the_lid(self, move):
        self.play(move)

    @rule(button=st.sampled_from(BUTTON_NAMES))
    def press(self, button):
        self.play(f"press {button}")

    @rule(duration_ms=st.sampled_from([30, 120, 400, 2500]))
    def wait(self, duration_ms):
        self.play.board.wait(duration_ms)

    @rule()
    def cut_the_power(self):
        self.family.cut_the_power()

    @invariant()
    def nothing_is_amiss(self):
        self.family.check()


TestRandomHands = RandomHands.TestCase
TestRandomHands.settings = examples(20, stateful_step_count=40)
