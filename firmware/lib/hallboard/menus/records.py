"""The personal bests, a page for each profile."""

from __future__ import annotations

from hallboard.rules.records import KINDS, SEEK
from hallboard.ui import prompts
from hallboard.ui.layout import centred, spread
from hallboard.ui.widgets import read

if False:  # for mypy
    from hallboard.protocols import Flow
    from hallboard.rules.records import Profile, Record
    from hallboard.saves.state import State
    from hallboard.ui.console import Console


def show_records(console: Console, state: State) -> Flow[None]:
    profiles, first = state.profiles, state.profile
    pages = [_lines(profile) for profile in profiles[first:] + profiles[:first]]
    yield from read(console, "Records", pages, prompts.DONE, turning=False)


def _lines(profile: Profile) -> list[str]:
    lines = [centred(profile.name)]
    for kind in KINDS:
        record = profile.bests[kind]
        lines.append(spread(f"Best {kind}", str(record.value) if record else "none yet"))
        if record:
            date = record.iso_date or f"game {record.game_number}"
            lines.append(spread(" " + date, _time_left(record)))
    seek = profile.bests.get(SEEK)
    best = f"{seek.value} {_time_left(seek)}".strip() if seek else "none yet"
    return lines + [spread("Best Seek", best)]


def _time_left(record: Record) -> str:
    return f"+{record.time_left_ms / 1000:.1f} s" if record.time_left_ms else ""
