"""EyeCatcher's names, scores and results as lines of text."""

from __future__ import annotations

from hallboard.devices.font import COLUMNS, NO_STAR, STAR
from hallboard.rules.eyecatcher import ROUNDS, SOLO, TEAMS
from hallboard.rules.ratings import LEAST_FOR_PRAISE, rating, stars
from hallboard.rules.records import SEEK
from hallboard.rules.turn import JUNIOR_TURN_MS
from hallboard.ui.layout import beside, big, centred, in_pages, wrap

if False:  # for mypy
    from collections.abc import Callable

    from hallboard.rules.eyecatcher import EyeCatcher
    from hallboard.rules.records import Profile

    Name = Callable[[int], str]


def ready_lines(game: EyeCatcher, profile: Profile, replaces_saved_game: bool) -> list[str]:
    if game.mode == SEEK:
        return big("Seek") + wrap("Mix the tiles face up. When a square lights, find its tile.")
    if game.mode == SOLO:
        best = profile.bests["turn"]
        lines = big(f"Turn {game.round}") + [centred(f"Your best: {best.value}" if best else "")]
    else:
        points = game.multipliers[game.round - 1]
        lines = big(f"{points} {_unit(points)}") + [centred("for each match")]
    if replaces_saved_game:
        return lines + ["Mix tiles, face down.", "This will replace", "your saved game."]
    note = "" if game.is_solo else f"Round {game.round} of {ROUNDS}"
    if game.attempts:
        note = "Replay"
    elif game.player in game.juniors:
        note = f"Junior: {JUNIOR_TURN_MS // 1000} seconds"
    return lines + [centred(note), "Mix the tiles, face", "down, off the board."]


def result_lines(game: EyeCatcher, player: int, new_records: list[str]) -> list[str]:
    turns = game.matches[player - 1]
    matches, multiplier = turns[-1], game.multipliers[len(turns) - 1]
    if game.mode != SOLO:
        points = matches * multiplier
        lines = [""] + big(str(points)) + [centred(_unit(points)), ""]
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


def standings(game: EyeCatcher, name: Name) -> list[list[str]]:
    totals, lines = game.totals, []
    for minus, player in sorted([(-totals[player - 1], player) for player in game.players]):
        who, points = name(player), f"{-minus} {_unit(-minus)}"
        lines.append(beside(who, points if len(who + points) < COLUMNS else str(-minus)))
    return in_pages(lines)


def turn_pages(game: EyeCatcher, name: Name) -> list[list[str]]:
    """Each player's matches, turn by turn, after six letters of their name."""
    lines = []
    for player in game.players:
        turns, who = game.matches[player - 1], name(player)
        kind, _, rest = who.partition(" ")
        if game.is_solo:
            who = "Turns"
        elif kind in ("Player", "Team") and rest.isdigit():
            who = kind[0] + rest
        elif game.mode == TEAMS:
            who = rest
        lines.append((who + " " * 6)[:6] + "%3d" * len(turns) % tuple(turns))
    return in_pages(lines)


def stars_lines(game: EyeCatcher) -> list[str]:
    total = game.totals[0]
    count = stars(total, 1 in game.juniors)
    lines = [""] + big(STAR * count + NO_STAR * (ROUNDS - count))
    return lines + ["", centred(f"{total} matches in all")]


def facts(game: EyeCatcher, name: Name) -> list[str]:
    played = [(count, -p) for p in game.players for count in game.matches[p - 1]] or [(0, -1)]
    most, player = max(played)
    average = sum([count for count, _ in played]) / len(played)
    lines = wrap(f"Best turn: {most}, by {name(-player)}.")
    return lines + [f"Average turn: {average:.1f}"]


def _unit(points: int) -> str:
    return "point" if points == 1 else "points"
