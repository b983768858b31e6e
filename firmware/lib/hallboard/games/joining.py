"""Someone joins a game that is on, or comes back to it."""

from __future__ import annotations

from hallboard.games.line_up import choices, remember
from hallboard.saves.people import Person, everyone
from hallboard.saves.state import GUEST
from hallboard.ui import prompts
from hallboard.ui.layout import named_item
from hallboard.ui.pickers import choose

if False:  # for mypy
    from hallboard.games.session import Session
    from hallboard.protocols import Flow


def who_joins(play: Session, away: list[int], free: int | None) -> Flow[int]:
    """Returns their place: one of those who are `away`, or else `free`, which they then have."""
    app = play.app
    items = [(named_item(play.name(place), prompts.RETURNING), (place, GUEST)) for place in away]
    if free:
        taken = [app.people[place - 1] for place in play.players() + away]
        others = [person for person in everyone(app.book) if person.number not in taken]
        items += [(label, (free, number)) for label, number in choices(others)]
    first_guest = 0 if away else len(items) - 2
    place, number = yield from choose(app, "Who joins?", items, first_guest)
    if place == free:
        app.people[place - 1] = number
        is_junior = Person(app.book, number).is_junior
        play.game.juniors = play.game.juniors - {place} | ({place} if is_junior else set())
    return place


def welcome(play: Session, player: int) -> None:
    play.read_names()
    remember(play.app, play.players())
    play.app.emit("joined", player)
    play.app.events.host_is_behind = True
