"""Works the window through real mouse and key events, for the animation and the tests."""

import pygame
from pygame import Vector2

from host_sim.simulator.board import Board
from host_sim.window import desk
from host_sim.window.app import Window

_FRAME_MS = 16
_NOTICE_MS = 120


class Puppet:
    def __init__(self, board: Board, window: Window) -> None:
        self._board = board
        self._window = window
        self._pointer = Vector2(desk.TRAY.centre)

    def press(self, key: int) -> None:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key))
        pygame.event.post(pygame.Event(pygame.KEYUP, key=key))
        self._board.wait(_NOTICE_MS)

    def move(self, point: Vector2, duration_ms: float = 0) -> None:
        start, frames = self._pointer, max(1, round(duration_ms / _FRAME_MS))
        for frame in range(1, frames + 1):
            self._pointer = start.smoothstep(point, frame / frames)
            self._post(pygame.MOUSEMOTION)
            self._board.wait(_FRAME_MS)

    def button(self, down: bool, button: int = pygame.BUTTON_LEFT) -> None:
        self._post(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, button=button)

    def click(self, point: Vector2, button: int = pygame.BUTTON_LEFT) -> None:
        self.move(point)
        self.button(True, button)
        self.button(False, button)
        self._board.wait(_NOTICE_MS)

    def where_is(self, tile: int) -> Vector2:
        return Vector2(self._window.tray.looks[tile].centre)

    def drag(self, tile: int, square: int, duration_ms: float = 0) -> None:
        self.move(self.where_is(tile), duration_ms / 2)
        self.button(down=True)
        self.move(desk.square_box(square).centre, duration_ms)
        self.button(down=False)
        self._board.wait(_NOTICE_MS)

    def _post(self, kind: int, **details: int) -> None:
        pixel = self._window.scene.view.to_px(self._pointer)
        pygame.event.post(pygame.Event(kind, {"pos": pixel, **details}))
