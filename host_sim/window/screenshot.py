"""The window's picture, without a window."""

import random
from pathlib import Path

import pygame

from host_sim.script.seats import Sitter, all_taken_by
from host_sim.simulator.board import Board
from host_sim.window import desk
from host_sim.window.scene import Scene
from host_sim.window.tray import Tray


def save_screenshot(board: Board, path: Path | str) -> None:
    surface = pygame.Surface(desk.WINDOW_PX, depth=32)
    tray = Tray(board.table, random.Random(0))
    Scene(board.circuit, tray, desk.WINDOW_PX).draw(surface, all_taken_by(Sitter.HUMAN))
    with open(path, "wb") as file:
        pygame.image.save(surface, file, "png")
