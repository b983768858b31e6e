"""Tells the files that Hallboard put on a drive from those that somebody wrote or changed."""

import hashlib
from pathlib import Path

from host_sim.drive.bytecode import is_compiled_by_us

_LINES = Path(__file__).with_name("released.txt").read_text("ascii").splitlines()
_RELEASED = {digest for line in _LINES if not line.startswith("#") for digest in line.split()}


def digest(contents: bytes) -> str:
    """Git for Windows may have changed the line ends."""
    return hashlib.sha256(contents.replace(b"\r\n", b"\n")).hexdigest()[:10]


def is_ours(folder: Path, path: Path) -> bool:
    if not path.is_file():
        return False
    contents, name = path.read_bytes(), path.relative_to(folder).as_posix()
    if path.suffix == ".mpy":
        return is_compiled_by_us(name, contents)
    return digest(contents) in _RELEASED
