"""From the home screen to a game of Echo."""

from __future__ import annotations

from hallboard.games.echo.rules import Echo

from hallboard.ui.widgets import tell

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import Flow


def choose_game(app: App) -> Flow[Echo]:
    yield from tell(app, "Echo", "Take any one tile, and clear the rest away.")
    return Echo()
