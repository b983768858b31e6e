"""Brings a folder up to date with the drive's files, in an order that is safe to interrupt."""

import contextlib
import math
import os
import sys
from collections.abc import Callable
from pathlib import Path

from host_sim.errors import HallboardError
from host_sim.tools.installer.ownership import is_ours

START_FILE = "code.py"
OWN_FOLDER = "lib/hallboard"
_OWN_SUFFIXES = {".py", ".mpy"}
_ATTRIBUTES = "._"  # macOS keeps a file's attributes beside it, in 4 KB under this prefix
_ATTRIBUTES_BYTES = 4096


def is_installed(folder: Path) -> bool:
    return (folder / OWN_FOLDER).is_dir()


def is_module(path: Path) -> bool:
    return path.suffix.lower() in _OWN_SUFFIXES and not path.name.startswith(_ATTRIBUTES)


class Update:
    def __init__(self, folder: Path, files: dict[str, bytes]) -> None:
        self._folder = folder
        self._files = files
        modules = [*(folder / "lib").glob("*"), *(folder / OWN_FOLDER).rglob("*")]
        self.stale = [
            path
            for path in sorted(filter(is_module, modules))
            if path.relative_to(folder).as_posix() not in files and is_ours(folder, path)
        ]
        ours = [*self.stale, *(folder / name for name in files)]
        beside_ours = {*map(_attributes_of, ours), *(folder / OWN_FOLDER).rglob(_ATTRIBUTES + "*")}
        self._attributes = sorted(filter(Path.is_file, beside_ours))
        differing = self._differing()
        self.to_write = [name for name in differing if name != START_FILE]
        if differing or self.stale:
            self.to_write.append(START_FILE)

    def bytes_needed(self, cluster_bytes: int) -> int:
        """How much more of the drive is in use afterwards, at two clusters for a new folder."""

        def clusters(size: int) -> int:
            return math.ceil(size / cluster_bytes)

        paths = [self._folder / name for name in self.to_write]
        new_folders = {parent for path in paths for parent in path.parents if not parent.exists()}
        gone = paths + self.stale + self._attributes
        freed = sum(clusters(path.stat().st_size) for path in gone if path.exists())
        taken = sum(clusters(len(self._files[name])) for name in self.to_write)
        if sys.platform == "darwin":  # a new file and its new folders have these for a moment
            taken += 4 * clusters(_ATTRIBUTES_BYTES)
        return (taken + 2 * len(new_folders) - freed) * cluster_bytes

    def disable(self) -> None:
        """Without code.py the firmware does not start, and one that is running stops."""
        (self._folder / START_FILE).unlink(missing_ok=True)

    def apply(self, on_write: Callable[[int, str], None] = lambda _number, _name: None) -> None:
        """code.py goes first and comes back last, so half an update never runs."""
        if self.to_write:
            self.disable()
        for path in self._attributes + self.stale:
            path.unlink(missing_ok=True)
            self._remove_if_empty(path.parent)
        # Room is given back before any is taken, so a nearly full drive cannot fill half way.
        for name in self.to_write:
            (self._folder / name).unlink(missing_ok=True)
        for number, name in enumerate(self.to_write, 1):
            on_write(number, name)
            _write_through(self._folder / name, self._files[name])
            for written in [Path(name), *Path(name).parents[:-1]]:
                _attributes_of(self._folder / written).unlink(missing_ok=True)
        if wrong := self._differing():
            raise HallboardError(f"{self._folder / wrong[0]} did not read back as it was written")

    def _differing(self) -> list[str]:
        def holds(path: Path, contents: bytes) -> bool:
            return path.is_file() and path.read_bytes() == contents

        return [name for name, new in self._files.items() if not holds(self._folder / name, new)]

    def _remove_if_empty(self, folder: Path) -> None:
        """CircuitPython would import an empty folder in place of a module of the same name."""
        with contextlib.suppress(OSError):
            while self._folder / OWN_FOLDER in folder.parents:
                folder.rmdir()
                folder = folder.parent


def _attributes_of(path: Path) -> Path:
    return path.with_name(_ATTRIBUTES + path.name)


def _write_through(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(contents)
        file.flush()
        os.fsync(file.fileno())
        if hasattr(os, "posix_fadvise"):  # so that it is read back from the drive, not the cache
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
