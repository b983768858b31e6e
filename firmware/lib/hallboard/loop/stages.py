"""The home screen and a game take turns on the heap: neither is loaded while the other runs."""

from __future__ import annotations

from hallboard.loop.loader import (
    HOME_MODULES,
    discard,
    load,
    open_part,
    unload,
    unload_all_but_home,
)

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import Flow


# A generator's frame keeps stale pointers, and the collector keeps whatever they point at. So each
# stage has a generator of its own, and the one that lasts handles nothing but `app`.


def stages(app: App, restarted: bool, drive_problem: str | None) -> Flow:
    yield from _greet(app, drive_problem)
    while True:
        yield from _home_and_then_a_game(app, restarted)
        restarted = False


def _greet(app: App, drive_problem: str | None) -> Flow:
    home = yield from load(app, "menus.home")
    yield from home.greet(app, drive_problem)


def _home_and_then_a_game(app: App, restarted: bool) -> Flow:
    entry, game, resumed = yield from _at_home(app, restarted)
    unload(entry.package + ".setup", entry.package + ".restore")  # the game's class may be here
    discard("saves.reading", *HOME_MODULES)
    play = yield from load(app, entry.package + ".play")
    save = yield from load(app, entry.package + ".save")
    part = yield from open_part(app, entry.needs)
    yield from play.Play(app, game, part).run(entry, save.pack_game, resumed)


def _at_home(app: App, restarted: bool) -> Flow:
    while app.saving:  # which takes the game's code
        yield
    unload_all_but_home(app)
    home = yield from load(app, "menus.home")
    return (yield from home.until_a_game_is_chosen(app, restarted))
