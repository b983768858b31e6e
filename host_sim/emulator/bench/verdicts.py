"""From a seated tile to its light and tone, for the firmware and for a plain program."""

import math
import random
import statistics
from pathlib import Path

from hallboard import wiring
from hallboard.rules.turn import TURN_MS
from hallboard.ui import palette
from host_sim.drive.contents import drive_files
from host_sim.emulator.bench.rig import Figures, Rig
from host_sim.emulator.launcher import ON_DEVICE_DIR
from host_sim.errors import PlayError
from host_sim.physics.clock import US_PER_MS

BOARDS = 7  # of 30 or 31 placements each
_PAUSE_MS = (20, 200)  # from one verdict to the next tile's leaving the hand
_SLOW_PAUSE_MS = (1800, 2000)  # spreads a board over the whole minute
_TEAM_BOARDS = 5
_TEAM_MATE_MS = (0, 25)  # behind the other tile, to land in whatever its verdict sets off
_PATIENCE_MS = 1000


def measure_firmware(uf2: Path, board: str) -> Figures:
    rig, chance = Rig(uf2, board=board), random.Random(1)
    with rig.board:
        rig.play("start party 6; begin")
        counted_down_us = rig.clock.now_us - 500 * US_PER_MS  # a button's click has a like pitch
        started_us = rig.await_tone(counted_down_us, palette.GO_TONE[0], _PATIENCE_MS)
        spared = 2 if rig.circuit.multiplexers else 1  # a reader pad takes its share of the minute
        delays_ms = fill_board(rig, chance, _SLOW_PAUSE_MS, wiring.SQUARES - spared)
        ended_us = rig.await_tone(started_us, palette.TIME_UP[0], TURN_MS)
        for _ in range(BOARDS - 1):
            rig.play("begin")
            delays_ms += fill_board(rig, chance)
        stalled_ms = fill_board_unread(rig, chance)
        dropped_ms: list[float] = []
        for _ in range(BOARDS):
            rig.play("begin")
            dropped_ms += fill_board(rig, chance, dropped=True)
        rig.play("start teams 6")
        team_ms = [_fill_board_in_pairs(rig, chance) for _ in range(_TEAM_BOARDS)]
    return (
        summary("verdict", delays_ms)
        | summary("dropped_verdict", dropped_ms)
        | {
            "placements": len(delays_ms),
            "stalled_verdict_ms_max": max(stalled_ms),
            "team_verdict_ms_max": max(map(max, team_ms)),
            "timer_error_ms": abs((ended_us - started_us) / US_PER_MS - TURN_MS),
        }
    )


def measure_baseline(uf2: Path, _board: str) -> Figures:
    program = (ON_DEVICE_DIR / "baseline.py").read_bytes()
    rig, chance = Rig(uf2, drive_files() | {"code.py": program}), random.Random(1)
    delays_ms: list[float] = []
    with rig.board:
        for _ in range(BOARDS):
            delays_ms += fill_board(rig, chance)
            for square in range(1, wiring.SQUARES + 1):
                rig.table.lift(square)
            rig.board.wait(300)
    return summary("baseline", delays_ms)


def summary(name: str, delays_ms: list[float]) -> Figures:
    return {
        f"{name}_ms_median": statistics.median(delays_ms),
        f"{name}_ms_p99": sorted(delays_ms)[math.ceil(0.99 * len(delays_ms)) - 1],
        f"{name}_ms_max": max(delays_ms),
    }


def fill_board_unread(rig: Rig, chance: random.Random) -> list[float]:
    """The host keeps the port open and stops reading. Every verdict must reach it afterwards."""
    rig.play("begin")
    first = len(rig.board.events)
    rig.circuit.serial.reading = False
    delays_ms = fill_board(rig, chance)
    rig.circuit.serial.reading = True
    rig.board.wait_for_event("turn_end", _PATIENCE_MS)
    told = sum(event["event"] == "verdict" for event in rig.board.events[first:])
    if told != len(delays_ms):
        raise PlayError(f"a host that stalled was told of {told} verdicts in {len(delays_ms)}")
    return delays_ms


def _fill_board_in_pairs(rig: Rig, chance: random.Random) -> list[float]:
    """One team-mate misses, and the other's tile lands just afterwards. Only that one is timed."""
    rig.play("begin")
    free = chance.sample(range(1, wiring.SQUARES + 1), wiring.SQUARES)
    delays_ms = []
    while free:
        first, second = free.pop(), free.pop()
        rig.board.wait(chance.uniform(*_PAUSE_MS))
        if free:
            rig.table.place(first, chance.choice(free))
        rig.board.wait(chance.uniform(*_TEAM_MATE_MS))
        delays_ms.append(_place(rig, second, second, 0))
        rig.board.wait(chance.uniform(*_PAUSE_MS))
        _place(rig, first, first, 0)
    return delays_ms


def fill_board(
    rig: Rig,
    chance: random.Random,
    pause_ms: tuple[int, int] = _PAUSE_MS,
    tiles: int = wiring.SQUARES,
    dropped: bool = False,
) -> list[float]:
    """Each tile goes on a wrong square, while there is one free, and then on its own."""
    free = chance.sample(range(1, wiring.SQUARES + 1), wiring.SQUARES)
    delays_ms = []
    for _ in range(tiles):
        tile = free.pop()
        for square in [*chance.sample(free, min(1, len(free))), tile]:
            rig.board.wait(chance.uniform(*pause_ms))
            delays_ms.append(_place(rig, tile, square, 90 * chance.randrange(4), dropped))
    return delays_ms


def _place(rig: Rig, tile: int, square: int, turned_deg: int, dropped: bool = False) -> float:
    trace, right, placed_us = rig.trace, tile == square, rig.clock.now_us
    # The sixteenth match ends the turn, and its fanfare may cut the verdict's own tune off.
    pitches_hz = (palette.RISE[0], palette.FANFARE[0]) if right else (palette.BUZZ[0],)
    trace.square_frames.clear()
    rig.table.place(tile, square, turned_deg)
    if dropped:
        rig.table.let_fall(tile)
    seated_us = rig.table.still_at_us

    def answered_at_us() -> int | None:
        colours = ((at_us, frame[square - 1]) for at_us, frame in trace.square_frames)
        lit = (at_us for at_us, (r, g, _) in colours if (bool(r), bool(g)) == (not right, right))
        lit_us, tone_us = next(lit, None), trace.tone_at_us(placed_us, *pitches_hz)
        return max(lit_us, tone_us) if lit_us and tone_us else None

    rig.board.wait_until(lambda: bool(answered_at_us()), _PATIENCE_MS)
    if answered_us := answered_at_us():
        return (answered_us - seated_us) / US_PER_MS
    raise PlayError(f"tile {tile} on square {square} got no light and tone")
