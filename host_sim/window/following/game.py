"""What a follower knows of any game, even of one that it has never heard of."""

import math
from typing import Any

from hallboard.rules import MOST_PLAYERS
from hallboard.ui import prompts
from host_sim.simulator.circuit.serial import Event

MODEST = range(1_000_000)  # no count or time in a game is larger
PLAYERS = range(1, MOST_PLAYERS + 1)


class Game:
    """A field that makes no sense raises ValueError or TypeError, and the event is skipped."""

    title = ""

    def __init__(self) -> None:
        self.mode = ""
        self.names: dict[int, str] = {}
        self.gone: set[int] = set()
        self.juniors: list[int] = []
        self.winners: list[int] = []
        self.won_at_ms: int | None = None

    def name(self, player: int) -> str:
        return self.names.get(player) or f"Player {player}"

    def label(self, player: int) -> str:
        """For their row of the scores."""
        return self.name(player) + prompts.JUNIOR * (player in self.juniors)

    def is_guest(self, player: int) -> bool:
        return self.name(player) == f"Player {player}"

    def meet(self, player: Any) -> int:
        self.names.setdefault(number(player, PLAYERS), "")
        return player

    def merit(self, player: int) -> tuple[int, ...]:
        """Greater is better."""
        return ()

    def places(self) -> dict[int, int]:
        """By player, best first. Equals share a place, and those who left come last."""
        merits = {
            player: (player in self.winners, player not in self.gone, *self.merit(player))
            for player in sorted(self.names)
        }
        return {
            player: 1 + sum(other > merits[player] for other in merits.values())
            for player in sorted(merits, key=merits.__getitem__, reverse=True)
        }

    def take(self, event: Event, now_ms: int) -> None:
        match event:
            case {"event": "game_start" | "state", "players": [*players], "names": [*names]}:
                self.names = dict(zip(numbers(players, PLAYERS), map(words, names), strict=True))
                self.mode = words(event.get("mode") or "")
                self.juniors = numbers(event.get("juniors") or [], PLAYERS)
                if isinstance(play := event.get("play"), dict):
                    self.winners = numbers(play.get("winners", []), PLAYERS)
                    self.take_state(play, now_ms)
            case {"event": "game_end", "winners": winners}:
                self.winners = [self.meet(player) for player in winners]
                self.won_at_ms = now_ms
            case {"event": "left", "player": player}:
                self.gone.add(self.meet(player))
            case {"event": "joined", "player": player}:
                self.gone.discard(self.meet(player))
            case {"event": "correction"}:
                self.winners = []

    def take_state(self, play: dict[str, Any], now_ms: int) -> None:
        """The `play` of a `state` event."""

    def stop(self, now_ms: int) -> None:
        """The board has gone, or has started afresh."""

    def is_live(self) -> bool:
        """Whether players are racing the clock."""
        return False

    def headline(self) -> str:
        names = [self.name(player) for player in self.winners]
        if len(names) > 1:
            return "Shared win: " + ", ".join(names)
        return f"{names[0]} wins!" if names else ""


class Countdown:
    def __init__(self, left_ms: int, running_since_ms: int | None) -> None:
        self._left_ms = left_ms
        self.running_since_ms = running_since_ms

    def left_ms(self, now_ms: int) -> int:
        if self.running_since_ms is None:
            return self._left_ms
        return max(0, self._left_ms - max(0, now_ms - self.running_since_ms))

    def left_s(self, now_ms: int) -> int:
        return math.ceil(self.left_ms(now_ms) / 1000)

    def stop(self, now_ms: int) -> None:
        self._left_ms, self.running_since_ms = self.left_ms(now_ms), None


def number(value: Any, allowed: range = MODEST) -> int:
    if not isinstance(value, int) or value not in allowed:
        raise ValueError(f"{value!r} is not in {allowed}")
    return value


def numbers(values: Any, allowed: range = MODEST) -> list[int]:
    return [number(value, allowed) for value in values]


def words(value: Any) -> str:
    """Fit to draw on one line."""
    return "".join(filter(str.isprintable, str(value)))[:120]
