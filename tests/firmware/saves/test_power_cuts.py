"""Cuts the power at every byte of every kind of save. `pytest -s` prints how many cuts."""

import copy
import random
from pathlib import Path

from host_sim.physics.clock import Clock
from host_sim.simulator.circuit.eeprom import WRITE_US
from tests.firmware.saves.chip import Rig, found_in, image_after
from tests.firmware.saves.samples import games, records_bytes, state_bytes, zeros_bytes

PAGE = 32
REMAINS = ("old", "erased", "garbage", "as the chip model leaves it")
MANUAL = Path(__file__).parents[3] / "docs" / "saves.md"


def kinds_of_save():
    """Each as the chip before it, its shelf and its payload."""
    used = image_after([state_bytes()], [zeros_bytes()])
    version_1 = (Path(__file__).parents[2] / "fixtures/v1-party.bin").read_bytes()
    lap = [state_bytes(games()["scurry"], solo_games=number) for number in range(24)]
    return {
        "first zeros on a blank chip": (image_after(), "zeros", zeros_bytes()),
        "first state on a blank chip": (image_after(), "state", state_bytes()),
        "zeros": (image_after(lap[:1], map(zeros_bytes, (1, 2))), "zeros", zeros_bytes()),
        "settings": (used, "state", state_bytes(sound=False)),
        "records": (used, "state", records_bytes()),
        **{name: (used, "state", state_bytes(game)) for name, game in games().items()},
        "the first after version 1": (version_1, "state", state_bytes(games()["scurry"])),
        "a wrapped ring": (image_after(lap, [zeros_bytes()]), "state", lap[0]),
    }


def torn(chip, old, start, byte, remains, chance):
    """The chip's contents if the power goes as it writes this byte of the page at `start`."""
    chip = copy.copy(chip)
    chip.memory = chip.memory.copy()
    if remains == REMAINS[-1]:
        chip._clock = Clock(chip.busy_until_us - WRITE_US + (2 * byte + 1) * WRITE_US // PAGE // 2)
        chip.power_off()
    else:
        rest = {"old": old[start:], "erased": b"\xff" * PAGE, "garbage": chance.randbytes(PAGE)}
        chip.memory[start + byte : start + PAGE] = rest[remains][byte:PAGE]
    return bytes(chip.memory)


def cut_saves(image, shelf, payload, only=None):
    """Saves, and yields each cut with what it would leave: (offset, remains), image."""
    rig, chance, offset = Rig(image), random.Random(len(payload)), 0
    store = rig.boot()
    store.save(getattr(store, shelf), payload)
    while store.busy:
        old, writes = rig.image, rig.chip.page_writes[:]
        rig.step(7)
        if rig.chip.busy:
            page = next(n for n, count in enumerate(writes) if count != rig.chip.page_writes[n])
            cuts = [only] if only else [(offset + n, r) for n in range(PAGE) for r in REMAINS]
            for at, remains in cuts:
                if offset <= at < offset + PAGE:
                    yield (
                        (at, remains),
                        torn(rig.chip, old, page * PAGE, at % PAGE, remains, chance),
                    )
            offset += PAGE
    assert payload in found_in(rig.image)
    if not only:  # a save that fills its last page is whole only once that is over
        yield (offset, "all written"), rig.image


def check_old_or_new(old, shelf, payload, image):
    zeros, state, problem = found_in(image)
    assert (zeros, state) in (old, (payload, old[1]) if shelf == "zeros" else (old[0], payload))
    assert problem in ((None,) if state else ("blank", "corrupt"))
    return zeros, state


def test_the_board_always_comes_up_with_the_old_state_or_the_new():
    first_cuts = second_cuts = 0
    for name, (image, shelf, payload) in kinds_of_save().items():
        old, outcomes = found_in(image)[:2], set()
        following = payload[:-1] + bytes([payload[-1] ^ 1])
        in_header_or_checksum = [(4, "garbage"), (len(payload) + 11, "old")]
        for cut, cut_image in cut_saves(image, shelf, payload):
            recovered = check_old_or_new(old, shelf, payload, cut_image)
            outcomes.add(recovered)
            first_cuts += 1
            only = None if cut in in_header_or_checksum else cut
            for _, cut_again in cut_saves(cut_image, shelf, following, only):
                check_old_or_new(recovered, shelf, following, cut_again)
                second_cuts += 1
        assert len(outcomes) == 2, f"{name}: the cuts should fall either side of the change"
    figure = f"{first_cuts:,} cuts in a save, and {second_cuts:,} more in the save after recovery"
    print(figure)
    assert figure in " ".join(MANUAL.read_text(encoding="utf-8").split())
