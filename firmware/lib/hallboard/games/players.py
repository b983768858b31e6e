"""Players, in the menu behind BACK: playing as a Junior, and leaving."""

from __future__ import annotations

from hallboard.games.session import PLAYERS
from hallboard.ui.widgets import menu

if False:  # for mypy
    from hallboard.games.session import Session
    from hallboard.protocols import Flow


def change_players(play: Session) -> Flow[bool]:
    """Returns whether anything changed."""
    juniors, players = play.game.juniors, play.players()
    items = [play.name(n) + " (Junior)" if n in juniors else play.name(n) for n in players]
    player = players[(yield from menu(play.app, PLAYERS, items))]
    choices = ["Stop being Junior" if player in juniors else "Play as Junior"]
    if len(players) > 1 and not play.game.winners:
        choices.append("Leave the game")
    if (yield from menu(play.app, play.name(player), choices)):
        return (yield from play.leave(player))
    play.game.juniors = juniors ^ {player}
    play.save()
    return True
