"""Whatever the chip holds, the result is a ValueError or something that can be played."""

import random
from collections import Counter

import pytest

from hallboard.rules.call import CAUGHT, ESCAPED, Call
from hallboard.rules.dice import Dice
from hallboard.rules.records import Profile
from hallboard.rules.scurry import Scurry
from hallboard.saves import slots
from hallboard.saves.state import pack_state, unpack_state
from hallboard.saves.zeros import pack_zeros, unpack_zeros
from tests.firmware.rules.table import solo_turns
from tests.firmware.saves.chip import Rig, image_after
from tests.firmware.saves.samples import (
    contents,
    games,
    pack,
    records_bytes,
    resumed,
    unpack,
    zeros_bytes,
)


def mangled(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice((1, 1, 1, 2, 3, 20))):
        at, how = chance.randrange(len(data) + 1), chance.random()
        if how < 0.85:
            data[at : at + 1] = [chance.choice((chance.randrange(8), chance.randrange(256), 255))]
        elif how < 0.95:
            data[at : at + chance.randrange(3)] = chance.randbytes(chance.randrange(3))
        else:
            del data[at:]
    return bytes(data)


def fuzz(good, decode, use, tries):
    chance, fates = random.Random(1), Counter()
    for _ in range(tries):
        try:
            decoded = decode(mangled(good, chance))
        except ValueError:
            fates["refused"] += 1
        else:
            use(decoded)
            fates["used"] += 1
    assert min(fates["refused"], fates["used"]) > tries // 20, fates


def play_on(game, dice):
    resumed(game)
    if not isinstance(game, Scurry):
        if game.last_player:
            game.correct(3, Profile("Ann"))
        for _ in range(30):
            if not game.winners:
                solo_turns(Profile("Ann"), [2], game)
        assert game.winners
        return resumed(game.rematch())
    while not game.catcher:
        game.roll_off(dice)
    for result in (ESCAPED, CAUGHT):
        for _ in game.seats:
            if game.question:
                game.answer(game.question.preselected, dice)
        if not game.winners:
            game.start_roll()
            game.settle(Call(6, {s: result for s in game.seats if s != game.catcher}), dice)
    resumed(game)
    return resumed(game.rematch())


@pytest.mark.parametrize("name", ["solo", "party", "teams", "scurry"])
def test_a_game(name):
    good, dice = pack(games()[name]), Dice(random.Random(2).getrandbits)
    fuzz(good[1:], lambda data: unpack(good[:1] + data, dice), lambda g: play_on(g, dice), 600)


def test_settings_and_records():
    def use(state):
        assert contents(unpack_state(pack_state(state))) == contents(state)

    fuzz(records_bytes(), unpack_state, use, 1000)


def test_zeros():
    def use(found):
        assert unpack_zeros(pack_zeros(*found)) == found

    fuzz(zeros_bytes(), unpack_zeros, use, 1000)


def test_a_whole_chip_even_with_valid_checksums():
    chance, problems = random.Random(3), set()
    good = [zeros_bytes(), records_bytes()]
    used = image_after(good[1:], good[:1])
    for _ in range(400):
        image = bytearray(used)
        for slot in chance.sample(range(14), chance.randrange(4)):
            payload = mangled(chance.choice(good), chance)[:275]
            save = slots.seal(chance.getrandbits(32), payload, chance.choice((1, 2, 2, 2, 0, 9)))
            save = chance.choice((save, save, mangled(save, chance)))
            image[slot * 288 : slot * 288 + len(save)] = save
        rig = Rig(image)
        memory = rig.boot_memory()
        problem = memory.store.problem
        problems.add(problem)
        memory.state.solo_games = 777
        memory.save()
        rig.finish()
        if problem == "newer":
            assert rig.image == image
        else:
            assert Rig(rig.image).boot_memory().state.solo_games == 777
    assert problems == {None, "corrupt", "newer"}
