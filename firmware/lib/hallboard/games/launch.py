"""From the home screen to a game that is ready to play. All of this is unloaded for play."""

from __future__ import annotations

from hallboard.games import GAMES
from hallboard.loop.loader import borrow, load
from hallboard.ui import lobby, prompts
from hallboard.ui.widgets import menu, tell

if False:  # for mypy
    from hallboard.games import Game
    from hallboard.loop.app import App
    from hallboard.protocols import Flow


def playable(app: App) -> list[Game]:
    return [entry for entry in GAMES if app.build.has(entry.needs)]


def saved_entry(app: App) -> Game | None:
    """The game to resume. A save of one that is unknown, or needs another build, is left alone."""
    for entry in playable(app):
        if app.state.game[:1] == bytes([entry.number]):
            return entry
    return None


def start(app: App, entry: Game) -> Flow:
    """Like `resume`, it returns the entry, the game and whether that was resumed."""
    setup = yield from load(app, entry.package + ".setup")
    yield from _ensure_sensors_are_set_up(app)
    yield from _offer_practice(app, entry)
    game = yield from setup.choose_game(app)
    return (entry, game, False) if game else None


def resume(app: App, entry: Game) -> Flow:
    restore = yield from load(app, entry.package + ".restore")
    try:
        game = restore.unpack_game(app.state.game[1:], app.dice)
    except ValueError:
        app.emit("fault", "eeprom", "corrupt")
        app.state.game = b""
        text = "That saved game is damaged. Records and settings are kept."
        yield from tell(app, prompts.RESUME, text)
        return None
    yield from _ensure_sensors_are_set_up(app)
    return entry, game, True


def _ensure_sensors_are_set_up(app: App) -> Flow:
    if not app.sensors.are_set_up:
        yield from borrow(app, f"readers.{app.build.readers}.set_up", "set_up")


def _offer_practice(app: App, entry: Game) -> Flow:
    if app.state.guides_done & entry.guide_bit:
        return
    declined = yield from menu(app, "First time?", ("Show me how", lobby.NO_PRACTICE))
    app.state.guides_done |= entry.guide_bit
    app.save_soon()
    if not declined:
        yield from borrow(app, entry.package + ".practice", "practise")
