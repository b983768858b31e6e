"""Saves a picture where the user asked for it."""

from pathlib import Path

import pygame

from host_sim.errors import UsageError


def save_picture(surface: pygame.Surface, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            pygame.image.save(surface, file, "png")
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from error
