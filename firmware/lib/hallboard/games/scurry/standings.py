"""What the display and the ring show between two rolls."""

from __future__ import annotations

from hallboard.games.scurry.call_words import call_pages
from hallboard.games.scurry.pictures import standing
from hallboard.games.scurry.words import change_pages, pile_pages
from hallboard.ui import prompts
from hallboard.ui.layout import big, in_pages, wrap

if False:  # for mypy
    from hallboard.games.scurry.play import Play


class Standings:
    """Pages for a `Pager`, and a picture for each seat."""

    def __init__(self, play: Play) -> None:
        game = play.game
        pages = pile_pages(game, play.name)
        if play.replaces_saved_game:
            pages = [big("New game") + wrap(prompts.REPLACES)]
        elif game.last:
            pages[:0] = call_pages(game.last, play.name) + change_pages(game.last, play.name)
        faults = ["! " + detail for part, detail in play.app.faults if part in ("sensor", "bank")]
        # A page as one string takes under half the heap that its lines do.
        self._pages = ["\n".join(lines) for lines in pages + in_pages(faults)[:1]]
        self.pictures = {seat: standing(game, seat) for seat in game.seats}

    def __len__(self) -> int:
        return len(self._pages)

    def __getitem__(self, number: int) -> list[str]:
        return self._pages[number].split("\n")
