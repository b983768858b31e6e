"""Someone at the table, who reads the display and does what it asks."""

import re
from collections.abc import Callable
from datetime import date

from hallboard import wiring
from hallboard.saves import people_file
from hallboard.ui import prompts
from hallboard.ui.layout import named_item
from host_sim.errors import PlayError
from host_sim.physics.clock import US_PER_MS
from host_sim.simulator.board import Board
from host_sim.simulator.screen_reader import Screen, as_drawn

_NOTHING_ASKED = ("", prompts.PAUSE, prompts.BUSY, prompts.SKIP, prompts.OFFER)
_CLOCK_STARTS = ("turn_start", "resumed", "roll")
_PATIENCE_MS = 120_000
_NOTICE_MS = 60  # for the board to see what has moved, and start to say so
_STEPS_MAX = 30
_ITEMS_MAX = 100
_AFTER_NAME = ("", prompts.JUNIOR, prompts.RETURNING)
_NUMBERED_PLAYER = re.compile(r"P(\d)\b", re.IGNORECASE)


class Player:
    def __init__(self, board: Board) -> None:
        self._board = board

    def press(self, button: str) -> None:
        self._board.wait_for_loading()
        self._board.press(button)

    def choose(self, text: str) -> None:
        """A whole word beats part of one, so `choose 1` does not stop at 10."""
        screen = self.next_prompt()
        if screen.selected is None:
            raise self._stuck(f"there is no menu to choose '{text}' from")
        spellings = "|".join(map(re.escape, (text, self._with_name(text), as_drawn(text))))
        whole_word = re.compile(rf"(?<!\w)({spellings})(?!\w)", re.IGNORECASE)
        items = self._move_to(lambda item: bool(whole_word.search(item)))
        if items and self._move_to(lambda item: bool(re.search(spellings, item, re.IGNORECASE))):
            raise self._stuck(f"no item contains '{text}'; there are: {', '.join(items)}")
        self._board.press("go")

    def _with_name(self, text: str) -> str:
        """`P2` is whatever the board calls player 2, and `P2 red (has 3)` is `Ann red (3)`."""
        games = [event for event in self._board.events if "names" in event]
        numbered = _NUMBERED_PLAYER.match(text)
        if not numbered:
            return text
        names = dict(zip(games[-1]["players"], games[-1]["names"], strict=True)) if games else {}
        name = names.get(int(numbered[1]), f"Player {numbered[1]}")
        return name + text[numbered.end() :].replace("(has ", "(")

    def start(
        self,
        mode: str,
        players: int | list[str] = 1,
        length: str = "classic",
        hands_free: bool = False,
    ) -> None:
        """Stops short of any die, so that dice may be loaded before this or after it."""
        names = [] if isinstance(players, int) else players
        count = players if isinstance(players, int) else len(players)
        if mode == "scurry":
            if (prompts.HANDS_FREE in self._sit_down(count)) != hands_free:
                self.go_home()
                self.choose("Settings")
                self.choose("Hands-free")
                self._sit_down(count)
            self.choose(length)
        else:
            self._open("EyeCatcher")
            self.choose(mode)
            if count > 1:
                self.choose(str(count))
            elif names:
                self._choose_person(names[0])
            else:
                self.choose(self.next_prompt().selected or "")
        if count > 1:
            self._line_up(names)
        self.next_prompt()

    def _line_up(self, names: list[str]) -> None:
        if self.next_prompt().title != prompts.WHO_PLAYS:
            if any(name.lower() != prompts.GUEST.lower() for name in names):
                raise self._stuck("the board knows no names; list them with `people` first")
            return
        for place, name in enumerate(names, 1):
            self._move_to(lambda item: item.startswith(f"{place} "))  # noqa: B023
            self._board.press("go")
            self._choose_person(name)
        self._move_to(lambda item: item == prompts.BEGIN)
        self._board.press("go")

    def _choose_person(self, name: str) -> None:
        """By their whole name, so that Ann is not taken for Ann Marie."""
        wanted = [named_item(as_drawn(name), rest).lower() for rest in _AFTER_NAME]
        items = self._move_to(lambda item: as_drawn(item).lower() in wanted)
        if items:
            raise self._stuck(f"nobody here is called '{name}'; there are: {', '.join(items)}")
        self._board.press("go")

    def list_people(self, names: list[str]) -> None:
        """Writes people.txt, and restarts the board."""
        board = self._board
        if board.powered:
            board.wait_for_saves()
        board.power_off()
        board.circuit.drive[people_file.FILE_NAME] = "".join(f"{name}\n" for name in names).encode()
        board.power_on()

    def join(self, player: int, name: str | None = None) -> None:
        """With no name, it is whoever left that place, or else a guest."""
        board = self._board
        self.press("back")
        self.choose("Players")
        self.choose(prompts.SOMEONE_JOINS)
        if is_scurry := "Seat" in (self.next_prompt().selected or ""):
            self.choose(f"Seat {player}")
        if self.next_prompt().selected is None:
            raise self._stuck("nobody can join just now")
        first = len(board.events)
        self._choose_person(name or self._name_of_leaver(player) or prompts.GUEST)
        if is_scurry:
            board.table.home(player)
        board.wait_for_saves()
        joined = [event["player"] for event in board.events[first:] if event["event"] == "joined"]
        if joined != [player]:
            raise self._stuck(f"they joined as player {joined[0]}, and not {player}")

    def _name_of_leaver(self, player: int) -> str | None:
        names: dict[int, str] = {}
        for event in self._board.events:
            if event["event"] == "game_start":
                names = {}
            names |= dict(zip(event.get("players", ()), event.get("names", ()), strict=True))
        return names.get(player)

    def _open(self, game: str) -> None:
        self.go_home()
        self.choose(game)
        screen = self.next_prompt()
        while screen.prompt == prompts.ZERO or prompts.NO_PRACTICE in screen:
            self._obey(screen)
            screen = self.next_prompt()

    def _sit_down(self, players: int) -> Screen:
        """Returns the menu of lengths."""
        self._open("Scurry")
        self._set_pieces(range(1, players + 1))
        if self.next_prompt().prompt != prompts.JOINED:
            raise self._stuck("the board does not see the pieces")
        self._board.press("go")
        return self.next_prompt()

    def begin(self) -> None:
        started = self._watch_for_start()
        for _ in range(_STEPS_MAX):
            screen = self.next_prompt(started)
            if started():
                return
            self._obey(screen)
        raise self._stuck("the board will not begin")

    def _watch_for_start(self) -> Callable[[], bool]:
        events, first = self._board.events, len(self._board.events)
        return lambda: any(event["event"] in _CLOCK_STARTS for event in events[first:])

    def finish(self) -> None:
        while (screen := self.next_prompt()).prompt == prompts.CONFIRM:
            self._obey(screen)
        self._board.wait_for_saves()

    def go_home(self) -> None:
        for _ in range(_STEPS_MAX):
            screen = self._board.wait_for_screen()
            if screen.prompt != prompts.PAUSE or prompts.WATCH in screen:
                screen = self.next_prompt()
            if screen.title == prompts.HOME_TITLE:
                return
            if screen.selected and prompts.QUIT in screen:
                self.choose(prompts.QUIT)
            else:
                self._board.press("go" if screen.prompt == prompts.CONFIRM else "back")
        raise self._stuck("BACK does not lead to the home screen")

    def set_date(self, day: date) -> None:
        self.go_home()
        for item in ("Settings", "Date", day.year, day.month, day.day, 12):
            self.choose(str(item))
        self.go_home()

    def next_prompt(self, or_until: Callable[[], bool] = lambda: False) -> Screen:
        """Waits until the board has seen what is on the table, and asks for something."""
        board = self._board
        if not board.powered:
            raise PlayError("the power is off")

        def asking() -> bool:
            noticed = board.clock.now_us >= board.table.still_at_us + _NOTICE_MS * US_PER_MS
            return noticed and board.screen_is_drawn and board.screen.prompt not in _NOTHING_ASKED

        if not board.wait_until(lambda: or_until() or asking(), _PATIENCE_MS):
            raise self._stuck("the board asks for nothing")
        if board.screen.prompt in (prompts.SHOW_TILE, prompts.SHOW_PIECE):
            self._show_a_magnet(board.screen.prompt)
            return self.next_prompt(or_until)
        return board.screen

    def _show_a_magnet(self, prompt: str) -> None:
        """A new board asks once. It is taken off again, so a script need not know of this."""
        board, table, is_tile = self._board, self._board.table, prompt == prompts.SHOW_TILE
        if is_tile:
            table.place(1, 1)
        else:
            table.home(1)
        if not board.wait_until(lambda: board.screen.prompt != prompt, _PATIENCE_MS):
            raise self._stuck("the board does not see what it asked for")
        (table.lift if is_tile else table.pull)(1)

    def _obey(self, screen: Screen) -> None:
        table, prompt = self._board.table, screen.prompt
        tiles_down = any(table.tile_on(square + 1) for square in range(wiring.SQUARES))
        if prompt == prompts.CLEAR or (prompt == prompts.START and tiles_down):
            self._clear_grid(only_lit=prompt == prompts.CLEAR)
        elif prompt == prompts.GET_READY or prompts.TUG in screen:  # these need no press
            self._board.wait_until(lambda: self._board.screen != screen, _PATIENCE_MS)
        elif prompt == prompts.WAKE:
            table.pull(min(range(1, wiring.SEATS + 1), key=table.piece_radius_mm))
        elif prompt == prompts.LID_AWAY:
            table.lid_up()
        elif prompt.startswith(prompts.PIECES_IN):
            table.lid_up()
            for seat in prompt.removeprefix(prompts.PIECES_IN).split():
                table.home(int(seat))
        elif prompt == prompts.ZERO:
            self._clear_grid()
            self._set_pieces(range(0))
            self.next_prompt()
            self._board.press("go")
        elif prompts.NO_PRACTICE in screen:
            self.choose(prompts.NO_PRACTICE)
        elif screen.selected and prompts.RESUME in screen:
            self.choose(prompts.RESUME)
        elif screen.title == prompts.WHO_PLAYS and screen.selected == prompts.BEGIN:
            self._board.press("go")
        elif prompt in (prompts.SELF_TEST, prompts.JOIN) or (
            screen.selected and prompt != prompts.CONFIRM
        ):
            raise self._stuck("no game is on; `start` one first")
        else:
            self._board.press("go")

    def _clear_grid(self, only_lit: bool = False) -> None:
        for square, colour in enumerate(self._board.circuit.square_leds, 1):
            if any(colour) or not only_lit:
                self._board.table.lift(square)
        self._board.wait(_NOTICE_MS)

    def _set_pieces(self, seats: range) -> None:
        table = self._board.table
        table.lid_up()
        self.next_prompt()
        for seat in range(1, wiring.SEATS + 1):
            if seat in seats:
                table.home(seat)
            else:
                table.pull(seat)

    def _move_to(self, wanted: Callable[[str], bool]) -> list[str]:
        """Steps through the menu. If no item is wanted, returns them all."""
        seen: list[Screen] = []
        while (screen := self.next_prompt()) not in seen and len(seen) < _ITEMS_MAX:
            if wanted(screen.selected or ""):
                return []
            seen.append(screen)
            self._board.press("right")
        return [screen.selected or "" for screen in seen]

    def _stuck(self, cause: str) -> PlayError:
        return PlayError(f"{cause}. The display shows:\n{self._board.screen}")
