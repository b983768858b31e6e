"""The window, worked by real mouse and key events on virtual time."""

import os
import random
import subprocess
import sys

import numpy as np
import pygame
import pytest

from hallboard.ui import prompts
from hardware import layout
from host_sim.design.geometry import arena, grid
from host_sim.errors import UsageError
from host_sim.physics.scurry import LID_REST
from host_sim.script.seats import Sitter
from host_sim.window import app, desk, paint, sound
from host_sim.window.lights import seen_colour
from host_sim.window.puppet import Puppet
from host_sim.window.screenshot import save_screenshot


@pytest.fixture(autouse=True)
def unseen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


@pytest.fixture
def window(play):
    with app.Window(play.board, seed=1) as window:
        play.board.pacer = window.step
        yield window


@pytest.fixture
def user(play, window):
    return Puppet(play.board, window)


def until(play, prompt):
    assert play.board.wait_until(lambda: play.board.screen.prompt == prompt, 20_000), play.screen


def go(play, user):
    play.player.next_prompt()
    user.press(pygame.K_RETURN)


def colour_at(window, point):
    return tuple(window.draw().get_at(window.scene.view.to_px(point)))[:3]


def sit_down_to_scurry(play, user, computers, catcher):
    for seat in range(computers + 2, 7):
        user.click(desk.SEAT_SWITCHES[seat].centre)
    play("dice action" + " 2" * (catcher - 1) + " 6; choose Scurry")
    user.press(pygame.K_1)
    play("wait 800ms")
    go(play, user)
    play("choose Quick")
    go(play, user)
    play.player.next_prompt()


class TestButtons:
    def test_keys_work_the_menus_even_when_typed_within_one_frame(self, play, user):
        for key in (pygame.K_RIGHT, pygame.K_DOWN, pygame.K_RIGHT, pygame.K_LEFT):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key))
            pygame.event.post(pygame.Event(pygame.KEYUP, key=key))
        play("wait 500ms")
        assert play.screen.selected == "Records"

    def test_the_mouse_works_the_menus(self, play, user):
        user.click(desk.BUTTONS["go"].centre)
        assert play.player.next_prompt().title == "EyeCatcher"
        user.click(desk.BUTTONS["right"].centre)
        assert play.screen.selected == "Party"
        user.click(desk.BUTTONS["back"].centre)
        assert play.screen.title == "Hallboard"

    def test_they_are_drawn_where_the_circuit_board_has_them(self):
        assert {name: box[:2] for name, box in desk.BUTTONS.items()} == layout.BUTTONS_MM
        assert desk.DISPLAY[:2] == layout.DISPLAY_CENTRE_MM


class TestTiles:
    def test_a_dragged_tile_is_judged_and_its_collar_glows(self, play, window, user):
        play("start solo; begin")
        collar = desk.square_box(3).centre + pygame.Vector2(grid.POCKET_MM / 2 + 1.5, 0)
        user.drag(7, 3)
        red, green, _ = colour_at(window, collar)
        assert red > 2 * green
        user.drag(7, 7)
        user.drag(3, 3)
        red, green, _ = colour_at(window, collar)
        assert green > 2 * red
        assert play.events("verdict", "tile", "square") == [(7, 3), (7, 7), (3, 3)]

    def test_a_click_takes_a_tile_and_another_puts_it_on_an_empty_square(self, play, user):
        user.drag(1, 1)
        user.click(user.where_is(5))
        user.click(desk.square_box(1).centre)
        user.click(desk.square_box(2).centre)
        assert [play.table.tile_on(square) for square in (1, 2)] == [1, 5]

    def test_a_held_tile_turns_and_turns_over(self, play, user):
        user.drag(9, 9)
        before_deg = play.table.tile_pose(9).turned_deg
        user.click(user.where_is(9))
        user.press(pygame.K_r)
        user.click(user.where_is(9), pygame.BUTTON_RIGHT)
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=-1))
        user.press(pygame.K_t)
        user.click(desk.square_box(9).centre)
        pose = play.table.tile_pose(9)
        assert (pose.turned_deg - before_deg) % 360 == 90
        assert pose.face_down

    def test_one_key_clears_and_mixes(self, play, window, user):
        slots = [tile.slot for tile in window.tray.tiles]
        user.drag(4, 4)
        user.press(pygame.K_m)
        assert play.table.tile_on(4) is None
        assert all(look.facing < 0 for look in window.tray.looks.values())
        mixed = [tile.slot for tile in window.tray.tiles]
        assert mixed != slots
        assert sorted(mixed) == sorted(slots)

    def test_a_resized_window_still_hits_what_it_shows(self, play, window, user):
        window._window.size = (900, 700)
        assert window.draw().size == (900, 700)
        user.drag(16, 16)
        assert play.table.tile_on(16) == 16

    def test_random_hands_lose_no_tile(self, play, window, user):
        chance = random.Random(0)
        keys = [pygame.K_r, pygame.K_t, pygame.K_v, pygame.K_SPACE, pygame.K_f, pygame.K_l, 0]
        play("start teams 2; begin")
        for step in range(300):
            user.move(pygame.Vector2(chance.uniform(-130, 310), chance.uniform(-110, 130)))
            user.button(down=chance.random() < 0.5)
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=chance.choice(keys)))
            if step % 10 == 0:
                window.draw()
        user.click(desk.MIX_BUTTON.centre)
        play("wait 300ms")
        assert play.events("verdict")
        for tile in window.tray.tiles:
            assert user.where_is(tile.number).distance_to(desk.tray_slot(tile.slot)) < 0.1

    def test_a_solo_game_to_five_stars(self, play, user):
        play("start solo")
        for _ in range(5):
            user.click(desk.MIX_BUTTON.centre)
            while play.player.next_prompt().prompt != prompts.START:
                go(play, user)
            go(play, user)
            play.board.wait_for_event("turn_start", 5000)
            for tile in desk.SQUARES:
                user.drag(tile, tile)
        assert play.events("game_end", "totals", "stars") == [([80], 5)]


class TestScurry:
    def test_computers_join_after_a_person_and_only_in_their_seats(self, play, user):
        user.click(desk.SEAT_SWITCHES[4].centre)
        play("choose Scurry; wait 1s")
        assert "------" in play.screen
        user.press(pygame.K_1)
        play("wait 1s")
        assert "123-56" in play.screen

    def test_a_person_feints_slams_and_lifts_the_lid(self, play, user):
        sit_down_to_scurry(play, user, computers=2, catcher=1)
        play("dice action 4 6; dice token red")
        go(play, user)
        play.board.wait_for_event("roll", 5000)
        user.press(pygame.K_f)
        until(play, prompts.ROLL)
        assert "fouled" not in play.events("outcome", "result")
        go(play, user)
        play.board.wait_for_event("roll", 5000)
        user.press(pygame.K_SPACE)
        until(play, prompts.LID_AWAY)
        assert (1, "swept") in play.events("outcome", "player", "result")
        user.press(pygame.K_l)
        until(play, prompts.ROLL)

    @pytest.mark.parametrize("letter", "l\N{CYRILLIC SMALL LETTER DE}\N{GREEK SMALL LETTER LAMDA}")
    def test_the_lid_is_lifted_on_any_keyboard(self, play, user, letter):
        sit_down_to_scurry(play, user, computers=1, catcher=1)
        play("slam; wait 500ms")
        assert play.table.lid_pose() != LID_REST
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord(letter), scancode=pygame.KSCAN_L))
        play("wait 1s")
        assert play.table.lid_pose() == LID_REST

    def test_the_lid_keys_do_nothing_while_a_computer_is_catcher(self, play, user):
        sit_down_to_scurry(play, user, computers=1, catcher=2)
        user.press(pygame.K_SPACE)
        assert play.table.lid_pose() == LID_REST

    def test_handling_a_piece_takes_its_seat(self, play, window, user):
        user.press(pygame.K_3)
        assert window.seats[3] is Sitter.HUMAN
        user.click(desk.on_lane(3, arena.HOME_RADIUS_MM))
        assert play.table.piece_radius_mm(3) > arena.OUTER_LIMIT_MM

    def test_computers_play_a_game_out_at_human_speed(self, play, user):
        sit_down_to_scurry(play, user, computers=2, catcher=2)
        user.click(desk.SEAT_SWITCHES[1].centre)
        play("dice action 6 3 1 6 1 6 1 6 1 6; dice token red red steal" + " red" * 12)
        play.board.wait_for_event("game_end", 200_000)
        assert play.events("catcher", "player") == [2, 3]
        assert "escaped" in play.events("outcome", "result")
        assert all(250 < ms < 1500 for ms in play.events("outcome", "reaction_ms") if ms)

    def test_a_computer_answers_its_question(self, play, window):
        play.board.pacer = None
        play("dice action 6 6 6; dice token red yellow green blue red  yellow red red steal")
        play("start scurry 6; begin; pull 2; pull 3; pull 4; pull 5; pull 6; finish")
        play("begin; pull 2; pull 3; pull 4; pull 5")
        assert "of 8" in play.player.next_prompt()
        play.board.pacer = window.step
        until(play, prompts.ROLL)


class TestPicture:
    def test_the_magnified_display_is_the_firmware_s_pixel_for_pixel(self, play, window):
        box = desk.MAGNIFIED_DISPLAY
        corner = window.scene.view.to_px((box.x - box.width / 2, box.y + box.height / 2))
        shown = pygame.surfarray.array_green(window.draw().subsurface(corner, (384, 192))).T > 0
        assert (shown == np.kron(play.circuit.display.pixels(), np.ones((3, 3)))).all()

    def test_true_size_has_no_magnifier_and_can_be_set_against_a_ruler(self, play, window, user):
        def ring_px():
            window.draw()
            ends = [window.scene.view.to_px(desk.on_lane(s, arena.RING_RADIUS_MM)) for s in (1, 4)]
            return ends[0][1] - ends[1][1]

        user.press(pygame.K_z)
        assert ring_px() == pytest.approx(208 / 25.4 * 96, abs=1)
        user.click(desk.on_lane(1, arena.RING_RADIUS_MM + 20))
        assert play.table.piece_radius_mm(1) == arena.HOME_RADIUS_MM
        user.press(pygame.K_PLUS)
        assert ring_px() == pytest.approx(1.02 * 208 / 25.4 * 96, abs=1)
        user.press(pygame.K_z)
        magnifier = desk.MAGNIFIED_DISPLAY
        assert colour_at(window, (magnifier.x, magnifier.y + 35)) == paint.DESK_COLOUR
        user.press(pygame.K_z)
        assert window.draw().size == desk.WINDOW_PX

    @pytest.mark.parametrize("top_px", [300, 10])
    def test_true_size_grows_about_the_middle_if_there_is_room(self, window, user, top_px):
        frame = window._window
        frame.position = (50, top_px)
        user.press(pygame.K_z)
        growth_px = window.draw().height - desk.WINDOW_PX[1]
        assert frame.position == (0, max(top_px - growth_px // 2, 10))

    def test_the_display_dims_and_goes_dark(self, play, window):
        def light():
            middle = window.scene.view.to_px(desk.MAGNIFIED_DISPLAY.centre)
            area = pygame.Rect(0, 0, 384, 192).move_to(center=middle)
            return pygame.surfarray.array_green(window.draw().subsurface(area)).max()

        bright = light()
        play.circuit.display.write(b"\x00\x81\x00")
        assert 60 < light() < bright
        play("power off")
        assert light() == 0

    def test_the_faintest_led_shows_and_more_is_never_darker(self):
        seen = [seen_colour((0, level, 0))[1] for level in range(256)]
        assert seen[0] == 0
        assert seen[1] > 40
        assert seen == sorted(seen)

    def test_sensor_readings_show_a_magnet_s_pole(self, play, window, user):
        play("place 1 1; place 2 2; wait 400ms")
        spots = [desk.square_box(square).centre + pygame.Vector2(0, 4.5) for square in (1, 2)]
        plain = [colour_at(window, spot) for spot in spots]
        user.press(pygame.K_v)
        south, north = (colour_at(window, spot) for spot in spots)
        assert south[2] > 2 * south[0]
        assert north[0] > 2 * north[2]
        user.press(pygame.K_v)
        assert [colour_at(window, spot) for spot in spots] == plain

    def test_a_screenshot_needs_no_display(self, play, tmp_path):
        save_screenshot(play.board, tmp_path / "home.png")
        assert not pygame.display.get_init()
        assert pygame.image.load(tmp_path / "home.png").size == desk.WINDOW_PX


class TestSound:
    @pytest.mark.parametrize("tone_hz", [196, 2093])
    def test_a_note_has_the_piezo_s_pitch(self, tone_hz):
        samples = sound.waveform(tone_hz)
        pitch_hz = abs(np.fft.rfft(samples)).argmax() * sound.SAMPLE_HZ / len(samples)
        assert pitch_hz == pytest.approx(tone_hz, rel=0.001)

    def test_a_wrong_tile_sounds_until_muted(self, play, window, user):
        play("start solo; begin; wait 300ms")
        user.drag(7, 3)
        assert window.speaker.playing_hz == play.circuit.tone_hz > 0
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_s))
        play("wait 20ms")
        assert window.speaker.playing_hz == 0 < play.circuit.tone_hz

    def test_with_no_audio_device_it_is_silent(self, monkeypatch):
        monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
        speaker = sound.Speaker()
        speaker.play(440)
        assert speaker.playing_hz == 0


class TestRunning:
    @pytest.fixture
    def wall(self, monkeypatch):
        """A wall clock that only sleeping moves."""

        class Wall:
            now_s = 0.0

            def perf_counter(self):
                return self.now_s

            def sleep(self, duration_s):
                self.now_s += duration_s

        monkeypatch.setattr(app, "time", Wall())
        return app.time

    def test_a_script_is_played_in_real_time(self, play, wall):
        app.run_window(play.board, lambda board: board.wait(500))
        assert wall.now_s == pytest.approx(0.5, abs=0.02)
        assert play.board.pacer is None

    def test_a_stall_does_not_make_the_clock_race(self, play, wall):
        def stall(board):
            wall.sleep(10)
            board.wait(500)

        app.run_window(play.board, stall)
        assert wall.now_s == pytest.approx(10.5, abs=0.04)

    def test_slow_drawing_drops_frames_and_not_time(self, play, wall, monkeypatch):
        monkeypatch.setattr(app.Window, "draw", lambda _: wall.sleep(0.06))
        app.run_window(play.board, lambda board: board.wait(2000))
        assert wall.now_s == pytest.approx(2, abs=0.1)

    def test_closing_the_window_ends_a_script(self, play, wall):
        def close(board):
            pygame.event.post(pygame.Event(pygame.QUIT))
            board.wait(60_000)

        app.run_window(play.board, close)
        assert wall.now_s < 0.1

    def test_with_no_display_it_points_to_hallboard_run(self, play, monkeypatch):
        monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
        with pytest.raises(UsageError, match="hallboard run"):
            app.run_window(play.board)

    def test_a_driver_that_shows_nothing_is_refused_unless_asked_for(self, play, monkeypatch):
        pygame.display.init()
        monkeypatch.delenv("SDL_VIDEODRIVER")
        with pytest.raises(UsageError, match="no display"):
            app.run_window(play.board)

    def test_pygame_does_not_greet_on_standard_output(self):
        environment = {name: value for name, value in os.environ.items() if "PYGAME" not in name}
        command = [sys.executable, "-c", "import host_sim.window.desk"]
        assert subprocess.check_output(command, env=environment) == b""
