"""Loads modules when they are needed. Compiling takes seconds, and all would not fit the heap.

Names are within `hallboard`, as in "games.scurry.play".
"""

from __future__ import annotations

import sys

from hallboard.ui import prompts
from hallboard.ui.layout import centred

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import Flow

_PACKAGE = "hallboard."
HOME_MODULES = ("menus.home", "games.launch", "ui.lobby", "ui.pickers")
_LOADING = [""] * 3 + [centred(prompts.BUSY)] + [""] * 4


def unload_all_but_home(app: App) -> None:
    _unload_all_but(app.core_modules + [_PACKAGE + name for name in HOME_MODULES])


def load(app: App, name: str) -> Flow:
    """Returns the module."""
    if _PACKAGE + name not in sys.modules:
        if app.rows != _LOADING:
            app.show(_LOADING)
            yield
            app.panel.events.give_up_backlog()
            app.collector.collect()  # or the new code would be scattered among the garbage
        while app.sounding:  # or its note would drone on
            yield
        __import__(_PACKAGE + name)
        yield  # so that `now_ms` is fresh
    return sys.modules[_PACKAGE + name]


def borrow(app: App, name: str, flow_name: str, *values: object) -> Flow:
    """Runs one of a module's flows, and then unloads whatever that took."""
    kept = list(sys.modules)
    try:
        return (yield from getattr((yield from load(app, name)), flow_name)(app, *values))
    finally:
        _unload_all_but(kept)


def open_part(app: App, part: str) -> Flow:
    """Returns this build's reader of the grid or the arena."""
    return (yield from load(app, f"readers.{app.build.readers}.{part}")).Reader(app.sensors)


def unload(*names: str) -> None:
    """A module's room comes free once nothing is running in it, and none of its names is held."""
    for name in names:
        if sys.modules.pop(_PACKAGE + name, None):
            package, _, member = (_PACKAGE + name).rpartition(".")
            delattr(sys.modules[package], member)


def discard(*names: str) -> None:
    """Unloads modules that will never run again, and empties them. The collector keeps whatever a
    stale word points at, and one function would otherwise keep all that its module had imported."""
    for name in names:
        module = sys.modules.get(_PACKAGE + name)
        unload(name)
        if module:
            module.__dict__.clear()


def _unload_all_but(kept: list[str]) -> None:
    for name in sorted(sys.modules, reverse=True):  # a package's modules go before it does
        if name.startswith(_PACKAGE) and name not in kept:
            discard(name[len(_PACKAGE) :])
