"""python -m host_sim.study [--board NAME] [--poses N] [--seed N]"""

import argparse
import sys
from collections.abc import Iterator

from host_sim.physics.table import seeded
from host_sim.study import lanes, lid, released, room, starter, tiles
from host_sim.study.figures import Figure
from host_sim.study.scene import Design

POSES_PER_ARENA_TRIAL = 1000


def study(poses: int, seed: int) -> Iterator[Figure]:
    same_trials = (poses, seed) == (released.POSES, released.SEED)
    return (released.held(figure, same_trials) for figure in _figures(poses, seed))


def _figures(poses: int, seed: int) -> Iterator[Figure]:
    rng = seeded(seed, "study")
    trials = max(poses // POSES_PER_ARENA_TRIAL, 1)
    yield from tiles.study_poses(rng, poses)
    yield from tiles.study_faults(rng, builds=max(trials // 50, 1))
    yield from lanes.study_pulls(rng, trials)
    yield from lanes.study_dead_sensors(rng, trials)
    yield from lid.study_slams(rng, trials)
    yield from lid.study_feints(rng, 5 * trials)
    for part, aim in ((lid.FITTED_PART, 0.95), ("SS39ET", 0.0)):
        yield from lid.study_touches(rng, trials, Design(part), lid.seen_down, part, aim)
        plain = lid.plain_design(part)
        yield from lid.study_touches(rng, trials, plain, lid.plain_threshold, f"{part}, plain lid")
    yield from room.study_loose_pieces(seeded(seed, "pieces"), max(trials // 2, 1))
    yield from room.study_lids(seeded(seed, "lids"), max(trials // 2, 1))
    yield from room.study_first_zeroing(seeded(seed, "zeroing"), max(trials // 2, 1))


def study_starter(poses: int, seed: int) -> Iterator[Figure]:
    return starter.study(seeded(seed, "study"), poses, max(poses // POSES_PER_ARENA_TRIAL, 1))


STUDIES = {"full": study, "starter": study_starter}


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m host_sim.study",
        description="Feeds simulated builds and poses through the firmware's decoders. "
        "Exits with 1 if a target is missed.",
    )
    parser.add_argument(
        "--poses",
        type=int,
        default=released.POSES,
        help=f"tile poses; the arena gets one trial per {POSES_PER_ARENA_TRIAL} (%(default)s)",
    )
    parser.add_argument("--board", choices=STUDIES, default="full", help="(%(default)s)")
    parser.add_argument("--seed", type=int, default=released.SEED, help="(%(default)s)")
    options = parser.parse_args(arguments)
    if options.poses < 1:
        parser.error("--poses must be 1 or more")
    missed = 0
    for figure in STUDIES[options.board](options.poses, options.seed):
        print(figure, flush=True)
        missed += not figure.met
    print(f"Targets missed: {missed}." if missed else "Every target is met.", "All simulated.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
