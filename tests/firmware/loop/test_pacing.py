"""What keeps calls quick on a Pico. The simulator has no heap, so these watch what is done when."""

import tracemalloc

import pytest

from hallboard import wiring
from host_sim.emulator.bench.rig import after
from host_sim.simulator.pico import core_modules


@pytest.fixture
def diary(play):
    """What the firmware does at its pins, and when it collects garbage, in order."""
    deeds, circuit = [], play.circuit

    def note_bank(pin, high):
        if pin in wiring.BANK_PINS and not high:
            deeds.append(f"bank {wiring.BANK_PINS.index(pin)}")

    def note_leds(pin, _):
        deeds.append("ring" if pin == wiring.RING_LEDS_PIN else "squares")

    after(circuit, "write_pin", note_bank)
    after(circuit, "write_pixels", note_leds)
    after(circuit, "serial_write", lambda _: deeds.append("serial"))
    after(circuit, "i2c_write", lambda *_: deeds.append("i2c"))
    after(play.pico.interpreter.core["gc"], "collect", lambda: deeds.append("collect"))
    return deeds


def test_no_chore_comes_between_a_tiles_first_reading_and_its_light(play, diary):
    play("start teams 2; begin; wait 500ms")
    for tile in range(1, 9):
        play(f"place {tile + 8} {tile + 8}; wait {2 * tile}ms; place {tile} {tile}; wait 40ms")
        while play.squares[tile] == "off":
            play("wait 0.1ms")
        last_reading, first_reading = [
            at for at in reversed(range(len(diary))) if diary[at] == f"bank {(tile - 1) // 4}"
        ][:2]
        assert not {"i2c", "serial", "ring"} & set(diary[first_reading:last_reading])
        play("wait 200ms")


@pytest.mark.parametrize("face", [2, 6])
def test_the_die_is_never_seen_half_painted_or_early(play, face):
    play(f"dice action 6 {face}; start scurry 2; press go; finish; press go; wait 500ms")
    frames_us = []
    after(play.circuit, "write_pixels", lambda *_: frames_us.append(play.circuit.clock.now_us))
    while not play.events("roll"):
        play("pull 5; wait 2ms")  # while something moves, the simulator skips no time
    assert len(frames_us) == 1
    assert play.circuit.clock.now_us - frames_us[0] < 10_000


@pytest.mark.parametrize(
    ("game", "after_the_press"), [("solo", 1), ("scurry 2; dice action 6; press go; finish", 0)]
)
def test_garbage_is_collected_before_the_clock_runs(play, diary, game, after_the_press):
    play(f"start {game}; wait 1s")
    diary.clear()
    play("begin")
    assert diary.count("collect") == after_the_press + 1


def test_in_a_turn_garbage_is_collected_as_soon_as_a_judged_tile_is_still(play, diary):
    play("start solo; begin; wait 200ms")
    diary.clear()
    play("place 1 1; wait 100ms")
    assert diary.count("collect") == 1
    assert diary.index("squares") < diary.index("collect")


def test_a_quiet_turn_collects_its_clocks_garbage_before_the_heap_forces_it(play, diary):
    play("start solo; begin")
    diary.clear()
    play("wait 21s")
    assert diary.count("collect") == 4


def test_no_garbage_is_collected_while_a_team_mates_tile_is_landing(play, diary):
    play("start teams 2; begin; wait 200ms")
    diary.clear()
    play("place 1 1; wait 8ms; place 16 16; wait 100ms")
    assert diary[: diary.index("collect")].count("squares") == 2


def test_each_page_between_rolls_has_its_garbage_collected(play, diary):
    play("dice action 6; start scurry 2; home 1; home 2; press go; finish; wait 1s")
    diary.clear()
    play("pull 2; wait 300ms; expect display Need piece 2; home 2; wait 300ms")
    assert diary.count("collect") == 2


def test_the_buttons_are_read_between_a_screens_step_and_a_collection(play, diary):
    play("dice action 6; start scurry 2; home 1; home 2; press go; finish; wait 1s")
    back_pin = play.circuit.build.pins["back"]
    after(play.circuit, "read_pin", lambda pin, *_: pin == back_pin and diary.append("back"))
    diary.clear()
    play("pull 2; wait 300ms; press go; wait 1s; home 2; wait 300ms")
    assert {diary[at - 1] for at, deed in enumerate(diary) if deed == "collect"} == {"back"}


def test_menus_collect_their_garbage_between_presses(play, diary):
    play("press right; wait 100ms;" * 10)
    assert diary.count("collect") == 10


def test_most_of_the_heap_is_claimed_at_the_start_and_given_back(sit, monkeypatch):
    heap_bytes = 40_000_000  # so large that nothing else that starts up comes near it
    monkeypatch.setattr(core_modules, "HEAP_BYTES", heap_bytes)
    tracemalloc.start()
    sit()
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < heap_bytes / 2 < peak


def test_an_overflowed_queue_of_events_gives_its_room_to_a_load_and_is_counted(play):
    play("start solo; begin")
    play.circuit.serial.open = False
    for _ in range(30):
        play("place 1 1; wait 60ms; lift 1; wait 400ms")
    play("press back; choose quit; finish")
    play.circuit.serial.open = True
    play("wait 500ms; expect dropped count=62")  # verdicts and lifts, then the pause and the quit
    assert not play.events("verdict")
