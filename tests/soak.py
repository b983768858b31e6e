"""`make soak`: a day of random hands, buttons and power cuts, on a board that is weeks old.

Each hour ends in play that the referee watches.
With a UF2, two minutes of each mode on real CircuitPython, where every pass takes its true time.
"""

import argparse
import random
from collections import Counter
from itertools import accumulate
from pathlib import Path

from host_sim.emulator.pico import EmulatedPico
from host_sim.physics.clock import US_PER_S
from host_sim.simulator.prepared import prepared_circuit
from tests.family import Family
from tests.referee import Tally
from tests.sitting import Sitting

HOUR_US = 3600 * US_PER_S
EMULATED_MODE_US = 120 * US_PER_S


def _circuit(seed, board):
    circuit = prepared_circuit(seed)
    circuit.fit(board)
    return circuit


def soak(hours, seed, board="full"):
    chance = random.Random(seed)
    play = Sitting(_circuit(seed, board))
    family, tally = Family(play), Tally()
    for hour in range(hours):
        if hour == hours // 3:
            family.bring_names()
        if hour % 6 == 5:
            play("finish; wait 6min")
            play.pico.sleep_through(chance.randrange(14 * 24, 28 * 24) * HOUR_US)
        yield play_at_random(family, chance, family.modes[hour % len(family.modes)], HOUR_US)
        family.play_refereed(tally, chance)
    print("Calls:", tally)
    sum_up(play)


def soak_emulated(uf2, seed, board="full"):
    chance = random.Random(seed)
    play = Sitting(_circuit(seed, board), lambda circuit: EmulatedPico(circuit, uf2))
    family = Family(play, patient=False)
    family.bring_names()
    for mode in family.modes:
        yield play_at_random(family, chance, mode, EMULATED_MODE_US)
    sum_up(play)


def play_at_random(family, chance, mode, duration_us):
    """Returns how many deeds were done."""
    clock, deeds = family.play.board.clock, 0
    end_us = clock.now_us + duration_us
    family.play(f"start {mode}; begin")
    while clock.now_us < end_us:
        family.do_anything(chance)
        family.check()
        deeds += 1
    return deeds


def sum_up(play):
    play.board.power_off()
    print("Nothing amiss.", dict(Counter(event["event"] for event in play.board.events)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--hours", type=int, default=24)
    length.add_argument("--uf2", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--board", choices=("full", "starter", "mini"), default="full")
    options = parser.parse_args()
    if options.uf2:
        stretches = soak_emulated(options.uf2, options.seed, options.board)
    else:
        stretches = soak(options.hours, options.seed, options.board)
    for deeds in accumulate(stretches):
        print(f"{deeds} deeds so far", flush=True)
