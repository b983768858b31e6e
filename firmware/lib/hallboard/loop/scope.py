"""The one rule of loading: a scope unloads whatever was imported inside it.

The whole firmware would not fit the heap. So start-up, the home screen, each game and its rare
screens have a scope each, and import their code inside it. An unloaded module is only forgotten:
anything that still uses it goes on working, and its room comes free when nothing does.
"""

from __future__ import annotations

import sys

from hallboard.ui import prompts
from hallboard.ui.console import MAKE_ROOM
from hallboard.ui.layout import centred

if False:  # for mypy
    from collections.abc import Callable

    from hallboard.protocols import Flow, Result
    from hallboard.ui.console import Console

LOADING = [""] * 3 + [centred(prompts.BUSY)] + [""] * 4


class Scope:
    def __enter__(self) -> None:
        self._before = tuple(sys.modules)

    def __exit__(self, _type: object, _error: object, _traceback: object) -> None:
        # Not a set of every name: the heap is at its fullest now, with no long run of free blocks.
        imported = [name for name in sys.modules if name not in self._before]
        for name in sorted(imported, reverse=True):  # a package's modules go before it does
            sys.modules.pop(name)
            package, _, member = name.rpartition(".")
            if package:
                delattr(sys.modules[package], member)


def scoped(console: Console, load: Callable[[], Flow[Result]]) -> Flow[Result]:
    """Runs a screen in a scope of its own. `load` imports the screen, and returns it."""
    with Scope():
        yield from one_moment(console)
        flow = load()
        yield  # so that `now_ms` is fresh
        return (yield from flow)


def one_moment(console: Console) -> Flow[None]:
    """Before an import, which stops the main loop for some tenths of a second."""
    if console.rows is LOADING or not any(console.rows):  # at power-on the first light says it
        return
    console.show(LOADING)
    while console.sounding:  # or its note would drone on
        yield
    yield MAKE_ROOM
