"""The window, and the pacing that plays the board's virtual time at the speed of real time."""

import contextlib
import os
import random
import time
from collections.abc import Callable
from typing import Self

import pygame

from host_sim.design.art import tiles
from host_sim.errors import UsageError
from host_sim.physics.clock import US_PER_MS, US_PER_S
from host_sim.script.computer import ComputerPlayers
from host_sim.script.seats import Sitter, all_taken_by
from host_sim.simulator.board import Board
from host_sim.window import desk, paint
from host_sim.window.controls import Controls
from host_sim.window.fingers import Fingers
from host_sim.window.readings import draw_readings
from host_sim.window.scene import Scene
from host_sim.window.sound import Speaker
from host_sim.window.tray import Tray

_UNSEEN_DRIVERS = ("dummy", "offscreen")
_SMALLEST_PX = (664, 340)
_DECORATIONS_PX = (16, 80)  # allowed for the window's frame and the task bar
_MUTED_NOTE_MM = (20, -147)
_FRAME_S = 0.015  # just under the step between calls of a board's pacer
_LONGEST_UNDRAWN_S = 0.05
_FORGIVEN_LAG_S = 0.25  # after a longer stall, play carries on instead of racing to catch up

OtherView = Callable[[pygame.Surface], None]  # Tab has it draw the window, in place of the desk


class WindowClosed(Exception):
    pass


class Window:
    def __init__(
        self, board: Board, seed: int | None = None, other_view: OtherView | None = None
    ) -> None:
        self._board = board
        self._window = open_window(desk.WINDOW_PX, "`hallboard run SCRIPT` plays without one")
        self._other_view = other_view
        self._shown_view: OtherView | None = None
        self.speaker = Speaker()
        self._fingers = Fingers(board.circuit.buttons, board.clock)
        self._stepped_at_us = board.clock.now_us
        self.tray = Tray(board.table, random.Random(seed))
        self.seats = all_taken_by(Sitter.COMPUTER) | {1: Sitter.HUMAN}
        self.controls = Controls(board.table, self.tray, self._fingers, self.seats)
        self._computer = ComputerPlayers(board, self.seats, random.Random(seed), self._fingers.tap)
        self.scene = Scene(board.circuit, self.tray, self._window.size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._board.pacer = None
        self.speaker.close()
        self._window.destroy()
        pygame.display.quit()

    def step(self) -> None:
        """Lets the people and the computer players act."""
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                raise WindowClosed
            if event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
                self._shown_view = None if self._shown_view else self._other_view
            elif not (self._shown_view and event.type == pygame.MOUSEBUTTONDOWN):  # keys still play
                self.controls.handle(event, self.scene.view)
        self._computer.step()
        self.controls.may_use_lid = not self._computer.have_the_turn
        self._fingers.step()
        self.speaker.play(0 if self.controls.muted else self._board.circuit.tone_hz)
        now_us = self._board.clock.now_us
        self.tray.glide((now_us - self._stepped_at_us) / US_PER_MS)
        self._stepped_at_us = now_us

    def draw(self) -> pygame.Surface:
        if not self._shown_view and bool(self.controls.lens) != bool(self.scene.view.lens):
            wanted_px = desk.LENS_WINDOW_PX if self.controls.lens else desk.WINDOW_PX
            self._resize(_within_the_desktop(wanted_px))
        surface = self._window.get_surface()
        (self._shown_view or self._draw_desk)(surface)
        self._window.flip()
        return surface

    def _resize(self, size_px: pygame.Vector2) -> None:
        """About its middle, or the ruler at its foot could go off the screen."""
        x_px, y_px = self._window.position
        shift_px = (size_px - self._window.size) // 2
        self._window.size = size_px
        # The title bar must stay within reach.
        least_x_px, least_y_px = min(x_px, 0), min(y_px, _DECORATIONS_PX[1] // 2)
        self._window.position = (
            max(x_px - shift_px.x, least_x_px),
            max(y_px - shift_px.y, least_y_px),
        )

    def _draw_desk(self, surface: pygame.Surface) -> None:
        view, lens = self.scene.view, self.controls.lens
        if (surface.size, lens) != (view.size_px, view.lens):
            self.scene = Scene(self._board.circuit, self.tray, surface.size, lens)
        canvas = self.scene.draw(surface, self.seats)
        if self.controls.shows_readings:
            draw_readings(canvas, self._board.circuit)
        if self.controls.muted:
            canvas.text("Sound is off", _MUTED_NOTE_MM, paint.QUIET_TEXT)


class RealTime:
    """A pacer that draws and then sleeps. A slow machine drops frames before it drops time."""

    def __init__(self, board: Board, window: Window) -> None:
        self._clock = board.clock
        self._window = window
        self._drawn_at_s = self._framed_at_s = 0.0
        self._wall_minus_virtual_s = time.perf_counter() - board.clock.now_us / US_PER_S

    def __call__(self) -> None:
        virtual_s = self._clock.now_us / US_PER_S
        if virtual_s - self._framed_at_s < _FRAME_S:
            return
        self._framed_at_s = virtual_s
        due_s, now_s = virtual_s + self._wall_minus_virtual_s, time.perf_counter()
        if now_s - due_s > _FORGIVEN_LAG_S:
            self._wall_minus_virtual_s, due_s = now_s - virtual_s, now_s
        if now_s - due_s < _FRAME_S or now_s - self._drawn_at_s > _LONGEST_UNDRAWN_S:
            self._window.draw()
            self._drawn_at_s = time.perf_counter()
        time.sleep(max(0, due_s - time.perf_counter()))
        self._window.step()


def run_window(
    board: Board,
    script: Callable[[Board], object] | None = None,
    other_view: OtherView | None = None,
) -> None:
    """Shows a powered board until the window is closed. A script plays first, in real time."""
    with Window(board, other_view=other_view) as window, contextlib.suppress(WindowClosed):
        board.pacer = RealTime(board, window)
        if script:
            window.seats |= all_taken_by(Sitter.HUMAN)  # the script has every hand
            script(board)
            if pygame.display.get_driver() in _UNSEEN_DRIVERS:
                return  # nobody could close it
        while True:
            board.wait(1000)


def open_window(wanted_px: tuple[int, int], way_out: str) -> pygame.Window:
    no_display = f"there is no display to open a window on. {way_out}"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UsageError(f"{no_display} ({error})") from error
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise UsageError(no_display)
    if driver == "x11":  # SDL would go through OpenGL, which is slow where there is no GPU
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    window = pygame.Window("Hallboard", _within_the_desktop(wanted_px), resizable=True)
    window.minimum_size = _SMALLEST_PX
    window.set_icon(paint.sprite(tiles.tile_picture(4), tiles.PICTURE_MM, px_per_mm=2))
    return window


def _within_the_desktop(wanted_px: tuple[int, int]) -> pygame.Vector2:
    size_px = pygame.Vector2(wanted_px)
    if pygame.display.get_driver() not in _UNSEEN_DRIVERS:
        room_px = pygame.Vector2(pygame.display.get_desktop_sizes()[0]) - _DECORATIONS_PX
        size_px *= min(1, room_px.x / size_px.x, room_px.y / size_px.y)
    return size_px
