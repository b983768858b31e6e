"""Echo's rules: no hardware, no clock, no display."""

from __future__ import annotations

from hallboard.wiring import SQUARES

if False:  # for mypy
    from hallboard.rules.dice import Dice

LONGEST = 40


class Echo:
    def __init__(self) -> None:
        self.sequence: list[int] = []  # squares, numbered from 1
        self.echoed = 0  # the longest sequence that has been repeated
        self.juniors: set[int] = set()
        self.winners: list[int] = []  # the game is over once this has a player in it

    def grow(self, dice: Dice) -> None:
        """Adds a square, never the one that the tile is on, unless this length is still to play."""
        if len(self.sequence) == self.echoed:
            others = [n for n in range(1, SQUARES + 1) if [n] != self.sequence[-1:]]
            self.sequence.append(others[dice.below(len(others))])

    def end_round(self, correct: bool) -> None:
        if correct:
            self.echoed += 1
        if not correct or self.echoed == LONGEST:
            self.winners = [1]

    def rematch(self) -> Echo:
        return Echo()
