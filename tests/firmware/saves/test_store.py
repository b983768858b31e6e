import random
import zlib

import pytest

from hallboard.saves import slots
from host_sim.simulator.circuit.eeprom import BLANK, ENDURANCE_WRITES
from tests.firmware.saves.chip import Rig, found_in, image_after, store_of
from tests.firmware.saves.samples import book_bytes, zeros_bytes

GAME_SLOTS = range(1376, 3296, 160)
ZEROS_SLOTS, BOOK_SLOTS = (0, 288), (576, 3296)
LONG = bytes(range(140))
BEGUN = image_after([b"begun"])[:1376] + BLANK[1376:]  # with a book, and no game yet


def booted(image=BEGUN):
    rig = Rig(image)
    rig.boot()
    return rig


def with_save(image, address, save):
    return image[:address] + save + image[address + len(save) :]


def flipped(image, address):
    return with_save(image, 0, image[:address] + bytes([image[address] ^ 0x10]))


def wear_out(rig, slot, page=0):
    rig.chip.page_writes[GAME_SLOTS[slot] // 32 + page] = ENDURANCE_WRITES


def test_a_save_is_its_header_its_payload_and_their_checksum():
    body = b"HB\x03\x01\x00\x00\x00\x03\x00abc"
    save, image = body + zlib.crc32(body).to_bytes(4, "little"), BLANK
    for address in (0, 576, 1376):
        image = with_save(image, address, save)
    assert image_after([b"abc"], [b"abc"], [b"abc"]) == image


@pytest.mark.parametrize(("shelf", "most"), [("zeros", 275), ("book", 787), ("game", 147)])
def test_a_payload_of_any_length_that_fits_comes_back(shelf, most):
    rig = booted()
    for length in (1, 18, 19, 20, 51, most, most - 1):
        rig.save(shelf, b"x" * length)
        assert getattr(store_of(rig.image), shelf).payload == b"x" * length
    with pytest.raises(ValueError, match="does not fit"):
        rig.save(shelf, b"x" * (most + 1))


def test_only_the_pages_that_a_save_needs_are_written_and_read_back_once():
    rig = booted()
    rig.transfers = 0
    rig.save("game", b"x" * 51)
    assert (sum(rig.chip.page_writes), rig.transfers) == (2, 4)


@pytest.mark.parametrize(
    ("shelf", "used"), [("zeros", ZEROS_SLOTS), ("book", BOOK_SLOTS), ("game", GAME_SLOTS)]
)
@pytest.mark.parametrize("restarting", [False, True])
def test_saves_take_their_slots_in_turn_and_the_newest_wins(shelf, used, restarting):
    rig = booted(BLANK)
    for number in range(24):
        rig.save(shelf, bytes([number]))
        assert rig.image[used[number % len(used)] + 3] == number + 1
        assert getattr(store_of(rig.image), shelf).payload == bytes([number])
        if restarting:
            rig.boot()
    assert [rig.chip.page_writes[at // 32] for at in used] == [24 // len(used)] * len(used)


@pytest.mark.parametrize(("shelf", "used"), [("book", BOOK_SLOTS), ("game", GAME_SLOTS)])
def test_the_newest_save_still_wins_as_the_sequence_numbers_wrap(shelf, used):
    rig = booted(with_save(BEGUN, used[0], slots.seal(2**32 - 3, b"old")))
    for number in range(24):
        rig.save(shelf, bytes([number]))
        assert getattr(store_of(rig.image), shelf).payload == bytes([number])
        rig.boot()


def test_the_first_save_marks_the_chip_where_earlier_firmware_will_look():
    assert image_after([b"game"]).startswith(slots.seal(1, b""))
    assert found_in(image_after([b"game"])) == (None, b"game", None)


def test_a_record_is_on_the_chip_before_the_game_that_set_it_moves_on():
    rig = booted(image_after([b"old"]))
    rig.store.save(rig.store.game, b"new")
    rig.store.save(rig.store.book, LONG)
    while found_in(rig.image)[1] == b"old":
        rig.step(7)
    assert store_of(rig.image).book.payload == LONG


def test_saving_the_same_again_writes_nothing():
    rig = booted(image_after([b"same"]))
    rig.save("game", b"same", b"other", b"other")
    assert sum(rig.chip.page_writes) == 1
    assert rig.step() is False


@pytest.mark.parametrize("start_ms", [0, 2**29 - 10])
def test_a_pass_makes_one_transfer_at_most_and_never_waits_for_the_chip(start_ms):
    rig = booted()
    rig.clock.now_us = start_ms * 1000
    rig.store.save(rig.store.game, b"x" * 40)
    passes = []
    while rig.store.busy and len(passes) < 100:
        before = rig.transfers
        passes.append((rig.step(), rig.transfers - before))
    page = [(True, 1), *[(False, 0)] * 6, (True, 1)]
    assert passes == [(True, 0), *page, *page]


def test_saves_made_during_a_save_come_to_one_more_and_zeros_go_first():
    rig = booted()
    rig.store.save(rig.store.game, LONG)
    rig.step()
    rig.step()
    rig.store.save(rig.store.game, b"skipped")
    rig.store.save(rig.store.game, b"latest")
    rig.store.save(rig.store.zeros, b"zeros")
    while found_in(rig.image)[0] is None:
        rig.step(7)
    assert found_in(rig.image)[1] == LONG
    rig.finish()
    assert found_in(rig.image) == (b"zeros", b"latest", None)
    assert b"skipped" not in rig.image


class TestBlankOrCorrupt:
    def test_a_chip_is_blank_until_its_first_state_is_saved(self):
        assert found_in(BLANK) == (None, None, "blank")
        assert found_in(image_after(zeros=[b"zeros"])) == (b"zeros", None, "blank")

    @pytest.mark.parametrize(
        "image",
        [bytes(4096), random.Random(1).randbytes(4096), flipped(BLANK, 576 + 8)],
        ids=["zeroed", "noise", "one bit"],
    )
    def test_a_corrupt_chip_says_so_and_the_next_save_mends_it(self, image):
        rig = booted(image)
        assert found_in(image) == (None, None, "corrupt")
        rig.save("book", b"new")
        rig.save("game", b"new")
        assert (rig.store.problem, found_in(rig.image)) == (None, (None, b"new", None))

    def test_damage_to_any_byte_of_the_newest_save_gives_the_one_before(self):
        image = image_after([b"first", b"second", b"third"])
        for address in range(GAME_SLOTS[2], GAME_SLOTS[2] + 18):
            assert found_in(flipped(image, address)) == (None, b"second", None)

    @pytest.mark.parametrize(
        "header", [b"HX\x03\1\0\0\0\0\0", b"HB\x00\1\0\0\0\0\0", b"HB\x03\1\0\0\0\x14\x03"]
    )
    def test_a_checksum_does_not_make_up_for_a_bad_header(self, header):
        body = header + bytes(int.from_bytes(header[7:], "little"))
        save = body + zlib.crc32(body).to_bytes(4, "little")
        assert found_in(with_save(BLANK, 576, save))[2] == "corrupt"


class TestNewerFormat:
    @pytest.mark.parametrize("address", [288, 3296, GAME_SLOTS[-1]])
    def test_the_chip_is_left_untouched(self, address):
        image = image_after([b"a", b"b"], [b"zeros"])
        image = with_save(image, address, slots.seal(0, b"who knows", version=4))
        rig = booted(image)
        assert found_in(image) == (None, None, "newer")
        rig.save("game", b"mine")
        rig.save("zeros", b"mine")
        assert (rig.image, rig.store.problem, sum(rig.chip.page_writes)) == (image, "newer", 0)

    def test_a_damaged_version_byte_is_not_taken_for_one(self):
        assert found_in(flipped(image_after([b"a", b"b"]), GAME_SLOTS[1] + 2)) == (None, b"a", None)


class TestAbsent:
    def test_a_chip_that_was_not_read_is_never_written_even_if_it_turns_up(self):
        image = image_after([b"records"])
        rig = Rig(image)
        rig.chip.present = False
        rig.boot()
        rig.chip.present = True
        rig.save("game", b"defaults")
        assert (rig.store.problem, rig.image) == ("missing", image)

    def test_one_lost_in_a_save_is_given_three_tries_and_the_next_save_tries_again(self):
        rig = booted(image_after([b"old"]))
        rig.chip.present = False
        for payload in (LONG, LONG):
            rig.transfers = 0
            rig.save("game", payload)
            assert (rig.store.problem, rig.transfers) == ("missing", 3)
        rig.chip.present = True
        rig.save("game", LONG)
        assert (rig.store.problem, found_in(rig.image)[1]) == (None, LONG)

    def test_a_save_that_waits_behind_a_failed_one_is_kept(self):
        rig = booted(image_after([b"old"]))
        rig.store.save(rig.store.game, b"failed")
        rig.step()
        rig.step()
        rig.store.save(rig.store.game, b"latest")
        rig.chip.present = False
        while not rig.store.problem:
            rig.step()
        rig.chip.present = True
        rig.finish()
        assert (found_in(rig.image)[1], rig.chip.page_writes[GAME_SLOTS[1] // 32]) == (b"latest", 2)

    @pytest.mark.parametrize("slow_pass_ms", [7, 20, 60])
    def test_a_write_at_the_end_of_a_slow_pass_is_waited_for(self, slow_pass_ms):
        rig = booted(image_after([b"old"]))
        rig.store.save(rig.store.game, b"new")
        rig.step()
        pass_began_ms = rig.clock.now_us // 1000
        rig.clock.now_us += slow_pass_ms * 1000
        rig.store.service(pass_began_ms)
        for _ in range(30):
            rig.step()
        assert rig.store.problem is None
        assert not rig.store.busy
        assert found_in(rig.image)[1] == b"new"

    def test_two_silences_running_are_forgiven_each_time(self):
        rig = booted(image_after([b"old"]))
        rig.store.save(rig.store.game, LONG)
        for number in range(60):
            rig.chip.present = number % 3 == 0
            rig.step(7)
            assert rig.store.problem is None
        assert found_in(rig.image)[1] == LONG


class TestWorn:
    def test_a_slot_with_a_worn_page_is_passed_over(self):
        rig = booted(image_after([b"old"]))
        wear_out(rig, 1, page=2)
        rig.save("game", LONG, b"next")
        assert rig.image[GAME_SLOTS[2] :].startswith(slots.seal(2, LONG))
        assert rig.image[GAME_SLOTS[3] :].startswith(slots.seal(3, b"next"))
        assert rig.store.problem is None

    @pytest.mark.parametrize("good", [{0, 11}, {4, 5}])
    def test_two_good_slots_are_enough(self, good):
        rig = booted()
        for slot in {*range(12)} - good:
            wear_out(rig, slot)
        for payload in (b"a", b"b", b"c", b"d"):
            rig.save("game", payload)
            assert (rig.store.problem, found_in(rig.image)[1]) == (None, payload)

    def test_with_one_left_its_save_is_kept_and_the_board_says_so(self):
        rig = booted(image_after([b"a", b"b", b"kept"]))
        for slot in {*range(12)} - {2}:
            wear_out(rig, slot)
        rig.save("game", b"lost")
        assert (rig.store.problem, found_in(rig.image)[1]) == ("worn", b"kept")


class TestMemory:
    def test_a_blank_chip_gives_the_defaults(self):
        rig = Rig()
        memory, calibration = rig.boot_memory(), rig.calibration
        assert not calibration.zeroed
        assert calibration.zeros == list(calibration.saved_zeros) == [32768] * 128
        assert (memory.state.sound, memory.store.problem) == (True, "blank")

    def test_state_and_zeros_come_back(self):
        rig = Rig()
        memory = rig.boot_memory()
        memory.state.sound, zeros = False, list(range(31_000, 31_128))
        rig.scanner.settle_us, rig.scanner.north_reads_high = 450, False
        memory.save()
        rig.zero(zeros)
        rig.finish()
        restarted = Rig(rig.image)
        assert not restarted.boot_memory().state.sound
        for each in (rig, restarted):
            assert (each.calibration.zeroed, each.store.problem) == (True, None)
            assert each.calibration.zeros == list(each.calibration.saved_zeros) == zeros
            assert each.calibration.zeros is not each.calibration.saved_zeros
            assert vars(each.scanner) == {"settle_us": 450, "north_reads_high": False}

    @staticmethod
    def magnets(image):
        rig = Rig(image)
        rig.boot_memory()
        found = rig.calibration
        return found.sense_known, found.lid_percent, found.tile_percent

    @pytest.mark.parametrize("sense_known", [False, True])
    def test_what_the_self_test_found_of_the_magnets_comes_back(self, sense_known):
        rig = Rig()
        rig.boot_memory()
        vars(rig.calibration).update(sense_known=sense_known, lid_percent=61, tile_percent=55)
        rig.zero([30_000] * 128)
        rig.finish()
        assert self.magnets(rig.image) == (sense_known, 61, 55)

    def test_magnets_are_sound_until_measured_and_version_1_knew_its_sense(self):
        assert self.magnets(BLANK) == (False, 100, 100)
        assert self.magnets(image_after(zeros=[zeros_bytes()])) == (True, 100, 100)

    def test_a_half_board_saves_the_half_that_it_lacks_as_0(self):
        rig = Rig()
        rig.boot_memory(banks=[5, 6, 7])
        rig.zero([35_000] * 128)
        rig.finish()
        assert found_in(rig.image)[0][:160] == bytes(160)

    def test_a_half_board_zeroes_its_own_half_and_keeps_the_other(self):
        rig = Rig()
        for banks, zero, whole in [([0, 1, 2, 3, 4], 30_000, False), ([5, 6, 7], 35_000, True)]:
            rig = Rig(rig.image)
            rig.boot_memory(banks)
            assert not rig.calibration.zeroed
            rig.zero([zero] * 128)
            rig.finish()
            full = Rig(rig.image)
            full.boot_memory()
            assert full.calibration.zeroed == whole
        assert full.calibration.zeros == [30_000] * 80 + [35_000] * 48

    def test_a_state_that_makes_no_sense_costs_no_zeros(self):
        rig = Rig(image_after([b"nonsense"], [zeros_bytes()]))
        memory = rig.boot_memory()
        assert (memory.store.problem, memory.state.sound) == ("corrupt", True)
        assert rig.calibration.zeroed

    def test_zeros_that_make_no_sense_cost_no_state(self):
        rig = Rig(image_after([bytes(8)], [b"nonsense"], [book_bytes(sound=False)]))
        memory = rig.boot_memory()
        assert (memory.store.problem, rig.calibration.zeroed) == ("corrupt", False)
        assert not memory.state.sound
