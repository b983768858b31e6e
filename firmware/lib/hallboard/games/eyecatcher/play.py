"""A game of EyeCatcher on the display: die, ready, result, standings and winner."""

from __future__ import annotations

from hallboard.games.eyecatcher import words
from hallboard.games.eyecatcher.minute import Minute, SquareFault
from hallboard.games.eyecatcher.seek import SeekMinute
from hallboard.games.eyecatcher.squares import Squares
from hallboard.games.session import Session
from hallboard.rules.dice import FACES
from hallboard.rules.eyecatcher import SOLO
from hallboard.rules.ratings import rating, stars
from hallboard.rules.records import KINDS, SEEK
from hallboard.tile_code import TILES
from hallboard.ui import palette, prompts
from hallboard.ui.layout import big, page
from hallboard.ui.palette import show_spots
from hallboard.ui.pickers import pick_number
from hallboard.ui.widgets import read, tell, tumble, until_saved

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import Flow, Grid
    from hallboard.rules.eyecatcher import EyeCatcher


class Play(Session):
    game: EyeCatcher

    def __init__(self, app: App, game: EyeCatcher, grid: Grid) -> None:
        super().__init__(app, game)
        self._squares = Squares(app, grid)
        self._minute: Minute | None = None  # while one is on or paused
        self._owner = game.owner = app.state.profile if game.owner is None else game.owner
        self._profile = app.state.profiles[self._owner]
        self.is_saved = game.mode != SEEK  # one turn leaves nothing to resume
        self._result_due = False
        self._new_records: list[str] = []

    def name(self, player: int) -> str:
        return words.name(self.game, self.app.state, player)

    def players(self) -> list[int]:
        return self.game.players

    def setting(self) -> tuple[str | None, int | None]:
        return self.game.mode, None

    def state_of_play(self) -> dict[str, object]:
        game, bests = self.game, self._profile.bests
        kinds = {SOLO: KINDS, SEEK: (SEEK,)}.get(game.mode, ())
        return {
            "round": min(game.round, game.rounds),
            "player": game.player,
            "multipliers": game.multipliers[:],
            "matches": [turns[:] for turns in game.matches],
            "totals": game.totals,
            "winners": game.winners,
            "records": {kind: best.value for kind, best in bests.items() if best and kind in kinds},
            "turn": self._minute.state_of_play() if self._minute else None,
            "target": self._minute.turn.target if self._minute else None,
        }

    def step(self) -> Flow[None]:
        if self._result_due:
            yield from self._show_result()
        elif self.game.winners:
            yield from self._game_over()
        elif self.game.roller:
            yield from self._roll_die(self.game.roller)
        else:
            yield from self._take_turn()

    def save_now(self) -> None:
        """The profile that was used last is the saved game's, so it changes only with that."""
        state = self.app.state
        if not state.game or (self.is_saved and not self.replaces_saved_game):
            state.profile = self._owner
        super().save_now()

    def crown(self, pages: list[list[str]], headline: list[str] | None = None) -> Flow[None]:
        yield from super().crown(pages, headline)
        self.game.owner = self._owner

    def score_pages(self) -> list[list[str]]:
        game, state = self.game, self.app.state
        return [words.standings(game, state), words.turn_lines(game, state)]

    def fix_last_call(self) -> Flow[bool]:
        game, player = self.game, self.game.last_player
        if not player:
            return (yield from self.nothing_to_fix())
        title, called = "How many matches?", game.matches[player - 1][-1]
        matches = yield from pick_number(self.app, title, 0, TILES, called)
        if matches != called:
            game.correct(matches, self._profile if game.is_solo else None)
            self.app.emit("correction")
            self._report_turn()
        return True

    def leave(self, player: int) -> Flow[bool]:
        was_up = player == self.game.player
        self.game.leave(player)
        if was_up or self.game.winners:
            self._minute = None
        self.app.emit("left", player)
        self._save_and_report_end()
        yield from until_saved(self.app)
        return True

    def _roll_die(self, roller: int) -> Flow[None]:
        app, title = self.app, f"Round {self.game.round} of {self.game.rounds}"
        app.clear_lights()
        text = f"{self.name(roller)} rolls the die. It says what each match scores this round."
        yield from tell(app, title, text, prompts.ROLL_DIE)
        self.game.roll_pyramid(app.dice)
        self.save()
        yield from until_saved(app)
        yield from tumble(app, self._tumble_die)

    def _tumble_die(self, turn: int) -> list[str]:
        show_spots(self.app.ring, len(FACES["pyramid"]) - turn)
        return page("Pyramid die", [""] + big("." * (turn + 1)), prompts.SKIP)

    def _take_turn(self) -> Flow[None]:
        app, game, squares = self.app, self.game, self._squares
        name = self.name(game.player)
        if not self._minute:
            spots = 0 if game.is_solo else game.multipliers[game.round - 1]
            lines = words.ready_lines(game, app.state, self.replaces_saved_game)
            yield from squares.until_clear_and_go(name, lines, spots)
            yield from squares.count_down(name, {})
            turn = game.start_turn(app.state.guard, squares.broken)
            best = self._profile.bests["turn"] if game.mode == SOLO else None
            kind = SeekMinute if game.mode == SEEK else Minute
            self._minute = kind(app, squares, turn, name, best)
            self.begin()
            self.save_now()
            multiplier = game.multipliers[game.round - 1]
            flow = self._minute.run("turn_start", game.player, game.round, multiplier)
        else:
            yield from squares.count_down(name, self._minute.turn.tiles)
            flow = self._minute.run("resumed")
        minute = self._minute
        try:
            yield from flow
        except SquareFault as fault:
            self._minute = None
            app.emit("fault", "sensor", fault.detail)
            app.play(palette.BUZZ)
            text = f"{fault.detail}. The turn is replayed."
            yield from tell(app, f"Square {fault.square} fault", text)
            return
        self._minute = None
        game.end_turn(minute.turn, minute.paused)
        if minute.unjudged_matches:
            game.correct(minute.turn.matches + minute.unjudged_matches)
        self._report_turn()

    def _report_turn(self) -> None:
        app, game = self.app, self.game
        player = game.last_player or 0
        number, matches = len(game.matches[player - 1]), game.matches[player - 1][-1]
        multiplier = game.multipliers[number - 1]
        label = [rating(matches, player in game.juniors)] if game.mode == SOLO else []
        app.emit("turn_end", player, number, matches, matches * multiplier, *label)
        self._new_records = []
        if game.turn_counts:
            date = app.today() if game.mode == SOLO else None
            self._new_records = game.set_records(self._profile, date, app.state.solo_games)
        for kind in self._new_records:
            record = self._profile.bests[kind]
            if record:
                app.emit("record", kind, record.value, record.iso_date)
        self._result_due = game.mode != SEEK  # whose result is its last screen
        self._save_and_report_end()

    def _save_and_report_end(self) -> None:
        game = self.game
        self.save()
        if game.winners:
            earned = [stars(game.totals[0])] if game.mode == SOLO else []
            self.app.emit("game_end", game.winners, game.totals, *earned)

    def _show_result(self) -> Flow[None]:
        game, player = self.game, self.game.last_player or 0
        lines = words.result_lines(game, player, self._new_records)
        yield from read(self.app, self.name(player), [lines, words.standings(game, self.app.state)])
        self._result_due = False

    def _game_over(self) -> Flow[None]:
        app, game = self.app, self.game
        app.squares.fill(0)
        if game.mode == SEEK:
            yield from self.crown([], words.seek_lines(game, self._profile, self._new_records))
            return
        app.ring.fill(palette.CLOCK)
        headline = words.stars_lines(game.totals[0]) if game.is_solo else None
        yield from self.crown(self.score_pages() + [words.facts(game, app.state)], headline)
        if game.is_solo:
            app.state.solo_games += 1
        self.save()
