"""Echo's first-use guide."""

from __future__ import annotations

from hallboard.ui.widgets import tell

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import Flow


def practise(app: App) -> Flow[None]:
    yield from tell(app, "Echo", "Watch the squares light up. Put your tile on each, in order.")
