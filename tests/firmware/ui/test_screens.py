"""Every screen against its recorded picture, at six players and the largest scores.

After changing a screen, run these with HALLBOARD_RECORD=1 and look at what changed in pictures/.
"""

import pytest

from hallboard.rules.call import CAUGHT, ESCAPED, FLINCHED, FOULED, Call
from hallboard.rules.eyecatcher import EyeCatcher
from hallboard.rules.records import Profile, Record
from hallboard.rules.scurry import Scurry, Tally
from hallboard.ui import prompts
from host_sim.simulator.circuit.circuit import Circuit
from tests.firmware.saves.samples import pack

LONG_NAMES = [
    Profile(name)
    for name in ("Christabella", "Zoë", "Maximilianus", "Åsa Françoís", "Bo", "Mary Anne Jo")
]


def best_profiles():
    profiles = [Profile("W" * 12) for _ in range(6)]
    profiles[0].bests = {
        "turn": Record(16, 59_990, (2099, 12, 31), 1),
        "game": Record(80, 299_990, None, 65_000),
    }
    return profiles


def test_menus(sit, album):
    play = sit(profiles=best_profiles())
    album(play, "", "choose records; finish", "press right", "press go; choose settings; finish")
    album(play, "choose juniors; choose 7", "press back; choose names", "press go; choose W")
    album(play, "press back; choose date", *["press go"] * 4)
    album(play, "press go; fault clock missing; choose date" + "; press go" * 4)
    album(play, "power off; fault eeprom missing; fault sensor 128 stuck-high; power on")
    album.check()


def test_first_use(sit, album):
    play = sit(Circuit())
    album(play, "", "press back", "choose eyecatcher; finish", "press go", "finish")
    album(
        play,
        "choose show; finish",
        "press go",
        "place 1 1; wait 200ms",
        "place 2 3; wait 200ms",
        "place 2 2; wait 200ms",
        "press go; lift 1; lift 2; press back; choose scurry; finish",
    )
    album(play, "choose show; finish", "home 6; finish", "press go", "begin; finish")
    album(play, "press go", "begin; finish", "press go", "press go", "press go; press go")
    album(
        play,
        "choose reflex; press go; finish",
        "dice action" + " 2" * 10 + "; begin" * 10 + "; finish; press go",
    )
    album.check()


def test_solo(sit, album):
    play = sit(profiles=[Profile("W" * 12)] * 6)
    album(play, "choose eyecatcher; finish", "choose solo", "press go; finish")
    for tile in range(1, 17):
        play(f"place {tile} {tile}")
    album(
        play, "finish", "press go", "lift 1; press back", "choose fix", "press go; choose players"
    )
    album(play, "press go", "press back; choose resume; begin; wait 300ms")
    for move in ("1 16", "2 15", "1 14", "1 13", "1 1; wait 2s", "15 12 offset 4 0; wait 2s"):
        album(play, f"place {move}; wait 400ms")
    album(play, "press back; choose resume; wait 100ms", "place 9 9; wait 200ms")
    album(play, "begin; place 16 16; wait 200ms", "fault sensor 79 stuck-high; wait 2s")
    album(play, "begin; wait 61s")
    album.check()


def test_solo_winner(sit, album):
    game = EyeCatcher("solo")
    game.matches = [[16] * 4]
    play = sit(game=pack(game), profiles=[Profile("W" * 12)] * 6)
    album(play, "", "begin; wait 300ms")
    play.match(range(1, 17))
    album(play, "finish", "press go", *["press right"] * 3)
    album.check()


@pytest.mark.parametrize("mode", ["party", "teams"])
def test_six_at(sit, album, mode):
    game = EyeCatcher(mode, 6, juniors=[6])
    game.matches, game.multipliers = [[16] * 5] * 5 + [[16] * 4], [4] * 5
    game.attempts = 1
    play = sit(game=pack(game))
    album(play, "choose resume; finish")
    play("begin")
    play.match(range(1, 17))
    album(play, "finish", "press right", "press go", *["press right"] * 3)
    album(play, "press back; choose players", "press back; choose fix", "choose 15; press go")
    album(play, "press back; choose fix; choose 16; press go; press go")
    album(play, f"press back; choose quit; choose eyecatcher; choose {mode}")
    album.check()


def full_table(call, juniors=(), purples=(4, 3, 2, 1, 0, 4)):
    game = Scurry(range(1, 7), juniors=juniors)
    game.catcher = 1
    for seat, purple in zip(game.seats, purples, strict=True):
        game.bands[seat].update(red=9, yellow=9, green=9, blue=8, purple=purple)
        game.tallies_before[seat] = Tally(9999, 0, 2999)
    game.settle(call, LoadedTokens())
    while game.question:
        game.answer(game.question.preselected, LoadedTokens())
    return pack(game)


class LoadedTokens:
    def roll(self, die):
        return "lose"


def call_of(face, results, reactions_ms=()):
    call = Call(face, results)
    call.reactions_ms = dict(reactions_ms)
    return call


def test_scurry_calls(sit, album):
    slam = {2: ESCAPED, 3: ESCAPED, 4: CAUGHT, 5: FLINCHED, 6: ESCAPED}
    for call, pages in [
        (call_of(6, slam, {1: 2990, 2: 1000, 3: 3240}), 2),
        (call_of(1, dict.fromkeys(range(2, 7), CAUGHT), {1: 2999}), 1),
        (call_of(1, {2: ESCAPED}, {2: 2999}), 1),
        (call_of(3, {1: FOULED} | dict.fromkeys(range(2, 7), FLINCHED), {3: 2999}), 6),
        (call_of(None, {1: FOULED}), 1),
        (call_of(None, {}), 1),
        (call_of(5, {}), 1),
        (call_of(6, {}), 1),
    ]:
        play = sit(game=full_table(call, juniors=[6]), profiles=LONG_NAMES)
        album(play, "choose resume; finish", *["press right"] * (pages - 1))
    album.check()


def test_scurry(sit, album):
    play = sit(game=full_table(Call(2)), profiles=LONG_NAMES)
    play("dice action 6 6 6; dice token steal lose red; choose resume; begin")
    album(
        play,
        "",
        "pull 2; wait 4500ms",
        "wait 1s",
        "wait 2s",
        "press back",
        "choose fix",
        "press go",
    )
    album(play, "press back; choose scores", "press back; choose players; press go", "choose leave")
    album(play, "choose yes; finish")
    album(play, "press go; choose Maxi; begin; pull 3; wait 8s")
    album(play, "finish; home 3; wait 1s; slam; wait 1500ms", "begin; pull 6; finish")
    album(play, "press right", "press right")
    album(
        play,
        "press back; choose quit; choose scurry; home 6; home 2; finish",
        "press go",
        "choose custom",
    )
    album(
        play, "press back; press go; choose quick; finish", "choose 2", "press back; choose start"
    )
    album(play, "finish; dice action 6; press go; wait 300ms")
    album(play, "dice action 6; begin; pull 3 angled 60; wait 300ms; slam; wait 2s")
    album(play, "finish; fault sensor 108 stuck-low; begin; finish; wait 2s; press left")
    album.check()


def test_passing_screens(play, album):
    play.circuit.buttons.press("go")
    play.board.wait_until(lambda: prompts.BUSY in play.board.screen, 100)
    album(play, at_once=True)
    play.circuit.buttons.release("go")
    album(play, "start party 2; press go; wait 500ms", "finish; press go", "wait 1s", "wait 1s")
    play("dice action 6 6; start scurry 2; press go; finish; press go; wait 500ms")
    album(play, "pull 2 to outer; finish", "begin; slam; wait 600ms")
    play.circuit.buttons.press("go")
    album(play, "wait 20s; lid up; wait 1s")
    album.check()


def test_an_arena_that_is_not_ready(play, album):
    play("dice action 6; start scurry 6; press go; finish")
    album(play, "pull 6; finish; press go", "home 6; slam; finish; press go", "lid up; finish")
    album.check()


def test_people(play, album):
    play("people Ann, àáâãäåçèéêë, íîïñóôõöøúü, čšžłßÄÅÉ (junior), Christopher; choose Settings")
    album(play, "choose names", "press go; press left; press left; press left", "press go")
    play("dice action 6 6; dice token red; power off; power on")
    play("choose scurry; home 1; home 4; finish")
    album(
        play, "press go; choose quick; finish", "press go; wait 500ms", "finish; press go; finish"
    )
    album(play, "press go; wait 300ms", "slam; finish", "lid up; home 2; wait 1500ms", "press go")
    album(play, "choose Christopher; finish; press back; choose players", "choose someone")
    play("start party 8; dice pyramid 2; begin; finish; begin; finish; begin; finish; press go")
    album(play, "wait 1s; place 1 1; wait 300ms", "press go", "begin; wait 200ms")
    album(play, "press back; choose scores", "press right", "press right")
    album.check()
