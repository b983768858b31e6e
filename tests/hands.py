"""Tidy and untidy players, whose every move is planned by chance and watched by the referee."""

from hallboard import wiring
from hallboard.boards import starter
from hallboard.ui import prompts
from host_sim.errors import PlayError
from host_sim.physics.clock import US_PER_MS
from tests.referee import HELD_MS, RollReferee, judge_roll, judge_tile, true_matches

SEATS = range(1, wiring.SEATS + 1)
SQUARES = range(1, wiring.SQUARES + 1)
_ROLLS_A_GAME = 12
_FAULTS = ("dead", "stuck-high", "stuck-low", "stuck-field", "noisy", "open")
_ARENA_SENSORS = {
    "full": range(wiring.ARENA_BANKS[0] * wiring.CHANNELS, wiring.SENSORS),
    "starter": starter.ARENA_SWITCHES,
    "mini": starter.ARENA_SWITCHES,
}
_GRID_SENSORS = {
    "full": range(wiring.ARENA_BANKS[0] * wiring.CHANNELS),
    "starter": [*starter.PAD_CHANNELS, *range(starter.FIRST_SQUARE, starter.FIRST_LANE)],
}


def _guests(count):
    """So that none is a Junior, whom the referee does not know."""
    return ", ".join([prompts.GUEST] * count)


def _break_a_part(play, chance, sensors):
    line = f"fault sensor {chance.choice(sensors) + 1} {chance.choice(_FAULTS)}"
    play(f"{line}; wait 3s")
    return line


def _reaction_ms(chance, usual_ms):
    return max(200, chance.gauss(usual_ms, 0.2 * usual_ms))


def _tidy_moves(chance, face, catcher, seats):
    """As (time, the table's method, its arguments). People miscount one die in twenty-five."""

    def goes():
        return (face in (1, 6)) != (chance.random() < 0.04)

    moves = [
        (_reaction_ms(chance, 560), "pull", (seat, False, chance.uniform(1, 3)))
        for seat in seats
        if goes()
    ]
    if goes():
        offset_mm = chance.uniform(-10, 10), chance.uniform(-10, 10)
        moves.append((_reaction_ms(chance, 690), "slam", (offset_mm,)))
    elif chance.random() < 0.4:
        moves.append((_reaction_ms(chance, 690), "feint", (chance.uniform(10, 30),)))
    return moves


def _untidy_moves(chance, face, catcher, seats):
    if chance.random() < 0.05:
        return []  # the room is empty
    moves = []
    for at_ms, name, arguments in _tidy_moves(chance, face, catcher, seats):
        if name == "slam":
            offset_mm = chance.uniform(-20, 20), chance.uniform(-20, 20)
            moves.append((at_ms, name, (offset_mm, chance.choice([0, chance.uniform(0, 10)]))))
            if chance.random() < 0.3:  # and whoever it held pulls free
                moves.append((at_ms + 500, "lid_up", ()))
                moves += [(at_ms + 650, "pull", (seat,)) for seat in seats]
        elif name == "feint" or chance.random() < 0.7:
            late_ms = chance.choice([0, 0, 0, chance.uniform(0, 700)])
            moves.append((at_ms + late_ms, name, arguments))
        else:
            moves.append((at_ms, name, (*arguments, chance.uniform(-90, 90))))
    if chance.random() < 0.2:
        seat, at_ms = chance.choice(seats), chance.uniform(200, 500)
        moves = [move for move in moves if move[1] != "pull" or move[2][0] != seat]
        angle_deg = 60 * (seat - 1) + chance.choice([-1, 1]) * chance.uniform(20, 35)
        lands = seat, chance.uniform(60, 110), angle_deg, chance.random() < 0.5
        moves = [move for move in moves if move[0] > at_ms + 50 or move[1] == "pull"]
        moves.append((at_ms, "drop", lands))
    return moves


def play_a_roll(play, chance, is_tidy, tally, story):
    board, table = play.board, play.table
    first = len(board.events)
    face, catcher = play.events("roll", "face")[-1], play.events("catcher", "player")[-1]
    seats = [seat for seat in SEATS if seat != catcher]
    moves = sorted((_tidy_moves if is_tidy else _untidy_moves)(chance, face, catcher, seats))
    referee = RollReferee(table, board.clock, face, catcher, seats)
    for at_ms, name, arguments in moves:
        _watch(board, referee, at_ms)
        getattr(table, name)(*arguments)
    _watch(board, referee, referee.now_ms + 2 * HELD_MS)
    play("finish")
    judge_roll(referee, board.events[first:], tally, f"{story}, a {face}, {moves}")
    table.lid_up()
    board.wait(100)
    for seat in SEATS:
        table.pull(seat) if seat == play.events("catcher", "player")[-1] else table.home(seat)


def _watch(board, referee, until_ms):
    while referee.now_ms < until_ms:
        is_moving = board.clock.now_us < board.table.still_at_us + US_PER_MS
        board.wait(min(2 if is_moving else 50, until_ms - referee.now_ms + 0.01))
        referee.look()


def play_scurry(play, chance, is_tidy, tally, may_break=False):
    """Six play. In one game in three a part may break, and that may stop the game."""
    play(f"start scurry {_guests(wiring.SEATS)} hands-free")
    story = "sound"
    if may_break and chance.random() < 1 / 3:
        story = _break_a_part(play, chance, _ARENA_SENSORS[play.circuit.board])
    for _ in range(_ROLLS_A_GAME):
        if play.events("game_end") or not _begin(play, is_sound=story == "sound"):
            return
        play_a_roll(play, chance, is_tidy, tally, story)


def _begin(play, is_sound):
    """A broken board that will not roll has made no call."""
    try:
        play("begin")
    except PlayError:
        if is_sound:
            raise
        return False
    return True


def play_a_turn(play, chance, is_tidy, tally, may_break=False):
    is_team = chance.random() < 0.5
    play(f"start teams {_guests(2)}; begin" if is_team else "start solo Guest; begin")
    story, first = ["sound"], len(play.board.events)
    if may_break and chance.random() < 1 / 3:
        story = [_break_a_part(play, chance, _GRID_SENSORS[play.circuit.board])]
    free = chance.sample(SQUARES, len(SQUARES))
    while len(free) > 2 and not play.events("fault") + play.events("turn_end"):
        tile = free.pop()
        for square in [chance.choice(free)] * (chance.random() < 0.3) + [tile]:
            lines = [f"place {tile} {square} turned {chance.choice([90, 180, 270])}"]
            if not is_tidy:
                lines = _untidily(play, chance, lines[0], square, free, is_team)
            story += lines
            first = len(play.board.events)
            play("; ".join([*lines, f"wait {chance.randint(700, 1500)}ms"]))
            if not play.events("fault") + play.events("turn_end"):
                judge_tile(play, square, first, tally, story[:1] + story[-6:])
    _judge_the_count(play, tally, story)


def _untidily(play, chance, line, square, free, is_team):
    down = [each for each in SQUARES if play.table.tile_on(each) and each != square]
    habit = chance.random()
    if habit < 0.1:
        return [line + " unread"]
    if habit < 0.2 and down:  # a tile is knocked off
        return [f"lift {chance.choice(down)}", f"wait {chance.randint(0, 2000)}ms", line]
    if habit < 0.3 and down:  # or jumps, and lands again
        jumper = chance.choice(down)
        return [line, "wait 40ms", f"place {play.table.tile_on(jumper)} {jumper} unread"]
    if habit < 0.4 and is_team and len(free) > 3:  # a team-mate skips the pad
        tile = free.pop(free[0] == square)
        return [line, f"wait {chance.randint(0, 100)}ms", f"place {tile} {tile} unread"]
    return [line]


def _judge_the_count(play, tally, story):
    """Squares that blink white, and any that the board asks about, may be left out of it."""
    if play.events("fault"):
        return
    play("wait 1s")
    blinking = set()
    for _ in range(4):
        play("wait 150ms")
        blinking |= {n for n, colour in play.squares.items() if colour not in ("green", "off")}
    asks = play.player.next_prompt().prompt == prompts.CONFIRM
    play("finish")
    if not play.events("turn_end"):  # a fault has been named, and the turn is to be replayed
        return
    matches, truth = play.events("turn_end", "matches")[-1], true_matches(play.table)
    is_explained = matches < truth and (asks or truth - matches <= len(blinking))
    tally.add(matches == truth, is_explained, False, f"{matches} of {truth} matches: {story}")
