"""Players, in the menu behind BACK: playing as a Junior, leaving and joining."""

from __future__ import annotations

from hallboard.games.session import PLAYERS
from hallboard.ui import prompts
from hallboard.ui.layout import named_item, wrap
from hallboard.ui.widgets import menu

if False:  # for mypy
    from hallboard.games.session import Session
    from hallboard.protocols import Flow


def change_players(play: Session) -> Flow[bool]:
    """Returns whether anything changed."""
    juniors, players, is_on = play.game.juniors, play.players(), not play.game.winners
    items = [named_item(play.name(n), prompts.JUNIOR if n in juniors else "") for n in players]
    if is_on and play.has_room():
        items.append(prompts.SOMEONE_JOINS)
    chosen = yield from menu(play.app, PLAYERS, items)
    if chosen == len(players):
        return (yield from play.join())
    player = players[chosen]
    choices = ["Stop being Junior" if player in juniors else "Play as Junior"]
    if len(players) > 1 and is_on:
        choices.append("Leave the game")
    if (yield from menu(play.app, play.name(player), choices)):
        return (yield from _leave_if_sure(play, player))
    play.change_level(player)
    play.save()
    return True


def _leave_if_sure(play: Session, player: int) -> Flow[bool]:
    ends_it = len(play.players()) == 2
    note = wrap("That ends the game." if ends_it else "You can come back to what you have now.")
    items = ("Yes, leave", "No, stay")
    if (yield from menu(play.app, play.name(player), items, 0, note + [""], prompts.CONFIRM)):
        return False
    return (yield from play.leave(player))
