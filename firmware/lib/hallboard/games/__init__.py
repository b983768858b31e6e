"""The games. This table drives the home menu, Resume, saves, events and first-use guides.

docs/adding-a-game.md says what a game's folder holds.
"""

from __future__ import annotations

from hallboard.boards import ARENA, GRID


class Game:
    def __init__(self, number: int, title: str, folder: str, needs: str) -> None:
        self.number = number  # 1 to 7. Saves hold it, so it is never changed or used again
        self.title = title
        self.folder = folder
        self.package = "games." + folder
        self.needs = needs
        self.guide_bit = 1 << number


GAMES = (
    Game(1, "EyeCatcher", "eyecatcher", GRID),
    Game(2, "Scurry", "scurry", ARENA),
)


def game_events() -> dict[str, str]:
    fields: dict[str, str] = {}
    for game in GAMES:
        events = __import__(f"hallboard.{game.package}.events", None, None, ("EVENTS",))
        fields.update(events.EVENTS)
    return fields
