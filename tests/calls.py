"""`make calls`: how many of the board's calls are silently wrong, in tidy play and in untidy.

It exits with status 1 if any is, or if over 1% of tidy calls are left to the players.
"""

import argparse
import random
import sys

from host_sim.errors import PlayError
from host_sim.simulator.prepared import prepared_circuit
from tests.hands import play_a_turn, play_scurry
from tests.referee import Tally
from tests.sitting import Sitting

GAMES = {"scurry": play_scurry, "eyecatcher": play_a_turn}
TIDY_ASKED_MAX = 0.01


def count_calls(board, game, is_tidy, calls, seed):
    tally, number = Tally(), seed * 100_000
    while tally.total() < calls:
        number += 1
        referee_a_game(board, game, is_tidy, tally, number)
    return tally


def referee_a_game(board, game, is_tidy, tally, number):
    """On a new board, with tolerances of its own."""
    circuit, wrongs = prepared_circuit(number), tally.wrongs[:]
    circuit.fit(board)
    circuit.dice.reseed(number)
    play = Sitting(circuit)
    try:
        GAMES[game](play, random.Random(number), is_tidy, tally, may_break=not is_tidy)
    except PlayError as error:
        tally.add(False, False, False, f"the game stopped: {error}")
    play.board.power_off()
    tally.wrongs = wrongs + [f"game {number}: {each}" for each in tally.wrongs[len(wrongs) :]]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--board", choices=("full", "starter", "mini"), default="full")
    parser.add_argument("--game", choices=GAMES, nargs="+")
    parser.add_argument("--play", choices=("tidy", "untidy"), nargs="+")
    parser.add_argument("--calls", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=10)
    options = parser.parse_args()
    is_met = True
    for game in options.game or (["scurry"] if options.board == "mini" else GAMES):
        for habit in options.play or ("tidy", "untidy"):
            tally = count_calls(options.board, game, habit == "tidy", options.calls, options.seed)
            print(*tally.wrongs, f"{game}, {habit}: {tally}", sep="\n", flush=True)
            asks_too_much = habit == "tidy" and tally["asked"] > TIDY_ASKED_MAX * tally.total()
            is_met &= not (tally.wrongs or asks_too_much)
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
