"""Personal bests."""

from __future__ import annotations

KINDS = ("turn", "game")
TIME_LEFT_UNIT_MS = 10  # the clock is no truer than this, so less breaks no tie
SEEK = "seek"  # a third kind, which a profile has once it has been set
SEEK_UNIT_MS = 100


class Record:
    def __init__(
        self, value: int, time_left_ms: int, date: tuple[int, int, int] | None, game_number: int
    ) -> None:
        self.value = value
        self.time_left_ms = time_left_ms
        self.date = date  # year, month, day; None if no clock was set
        self.game_number = game_number

    def beats(self, other: Record | None) -> bool:
        """Strictly better: more matches, or as many with more time left. Nothing is no record."""
        if other is None:
            return self.value > 0
        return (self.value, self.time_left_ms) > (other.value, other.time_left_ms)

    @property
    def iso_date(self) -> str | None:
        return "%04d-%02d-%02d" % self.date if self.date else None


class Profile:
    def __init__(self, name: str) -> None:
        self.name = name
        self.bests: dict[str, Record | None] = {"turn": None, "game": None}
