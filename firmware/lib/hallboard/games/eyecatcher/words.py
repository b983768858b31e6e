"""EyeCatcher's names, scores and results as lines of text."""

from __future__ import annotations

from hallboard.devices.font import COLUMNS, NO_STAR, STAR
from hallboard.rules.eyecatcher import ROUNDS, SOLO, TEAMS
from hallboard.rules.ratings import LEAST_FOR_PRAISE, rating, stars
from hallboard.rules.records import SEEK
from hallboard.saves.state import default_name
from hallboard.ui.layout import big, centred, spread, wrap

if False:  # for mypy
    from hallboard.rules.eyecatcher import EyeCatcher
    from hallboard.rules.records import Profile
    from hallboard.saves.state import State


def name(game: EyeCatcher, state: State, player: int) -> str:
    own = state.profiles[game.owner or 0 if game.is_solo else player - 1].name
    if game.mode != TEAMS:
        return own
    return f"Team {player if own == default_name(player) else own}"


def ready_lines(game: EyeCatcher, state: State, replaces_saved_game: bool) -> list[str]:
    if game.mode == SEEK:
        return big("Seek") + wrap("Mix the tiles face up. When a square lights, find its tile.")
    if game.mode == SOLO:
        best = state.profiles[game.owner or 0].bests["turn"]
        lines = big(f"Turn {game.round}") + [centred(f"Your best: {best.value}" if best else "")]
    else:
        lines = big(f"{game.multipliers[game.round - 1]} a match")
        lines.append(centred(f"Round {game.round} of {ROUNDS}"))
    if replaces_saved_game:
        return lines + ["Mix tiles, face down.", "This will replace", "your saved game."]
    marks = ["Replay"] if game.attempts else []
    if game.player in game.juniors:
        marks.append("Junior")
    return lines + [centred(", ".join(marks)), "Mix the tiles, face", "down, off the board."]


def result_lines(game: EyeCatcher, player: int, new_records: list[str]) -> list[str]:
    turns = game.matches[player - 1]
    matches, multiplier = turns[-1], game.multipliers[len(turns) - 1]
    if game.mode != SOLO:
        lines = [""] + big(str(matches * multiplier)) + [centred("points"), ""]
        return lines + [centred(f"{matches} right x {multiplier} each")]
    lines = big(str(matches)) + [centred("match" if matches == 1 else "matches")]
    if not new_records or matches >= LEAST_FOR_PRAISE:  # a lower rating would mock the record
        lines.append(centred(rating(matches, player in game.juniors)))
    return lines + [centred(f"{STAR} Best {kind} yet {STAR}") for kind in new_records]


def seek_lines(game: EyeCatcher, profile: Profile, new_records: list[str]) -> list[str]:
    lines, best = [""] + big(str(game.totals[0])) + [centred("found"), ""], profile.bests.get(SEEK)
    if new_records:
        return lines + [centred(f"{STAR} Your best yet {STAR}")]
    return lines + [centred(f"Your best: {best.value}")] if best else lines


def standings(game: EyeCatcher, state: State) -> list[str]:
    totals, lines = game.totals, []
    for minus, player in sorted([(-totals[player - 1], player) for player in game.players]):
        who = name(game, state, player)
        line = spread(who, f"{-minus} points")
        lines.append(line if len(line) <= COLUMNS else spread(who, str(-minus)))
    return lines


def turn_lines(game: EyeCatcher, state: State) -> list[str]:
    """Each player's matches, turn by turn, after six letters of their name."""
    lines = []
    for player in game.players:
        turns, who = game.matches[player - 1], state.profiles[player - 1].name
        if game.is_solo:
            who = "Turns"
        elif who == default_name(player):
            who = f"{name(game, state, player)[0]}{player}"
        lines.append("%-6s" % who[:6] + "%3d" * len(turns) % tuple(turns))
    return lines


def stars_lines(total: int) -> list[str]:
    count = stars(total)
    lines = [""] + big(STAR * count + NO_STAR * (ROUNDS - count))
    return lines + ["", centred(f"{total} matches in all")]


def facts(game: EyeCatcher, state: State) -> list[str]:
    played = [(count, -p) for p in game.players for count in game.matches[p - 1]] or [(0, -1)]
    most, player = max(played)
    average = sum([count for count, _ in played]) / len(played)
    lines = wrap(f"Best turn: {most}, by {name(game, state, -player)}.")
    return lines + [f"Average turn: {average:.1f}"]
