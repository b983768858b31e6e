"""hallboard.txt, on the drive, says which build this is: `board = grid`."""

from __future__ import annotations

from hallboard.boards import ARENA, GRID, HALL, NAMES, REED, Build
from hallboard.wiring import PANEL_PINS

FILE_NAME = "hallboard.txt"
_BYTE_ORDER_MARK = "\ufeff"
_NO_BREAK_SPACE = "\u00a0"  # as pasted from a web page


def describe(name: str) -> Build:
    if name == "starter":
        from hallboard.boards import starter

        return starter.BUILD
    if name == "mini":
        from hallboard.boards import mini

        return mini.BUILD
    # A grid alone shows its clock on any 60-LED ring or strip that is on the ring's pin.
    parts = {"full": (GRID, ARENA), "grid": (GRID,), "arena": (ARENA,)}
    return Build(parts[name], HALL, PANEL_PINS)


def chosen_board(contents: bytes) -> str:
    """Raises ValueError for any bad entry, in words that fit the display."""
    name, _, problem = chosen_build(contents)
    if problem:
        raise ValueError(problem)
    return name


def chosen_build(contents: bytes) -> tuple[str, Build, str | None]:
    """The board's name, its description, and what is wrong. The good entries count regardless."""
    name, notes, changes = "", [], []
    for number, line in enumerate(contents.splitlines(), 1):
        try:
            key, value = _entry(line)
        except UnicodeError:
            notes.append("save it as UTF-8")
            continue
        if key == "board" and value in NAMES:
            if name and name != value:
                notes.append(f"line {number} names a second board")
            name = value
        elif key or value:
            changes.append((number, key, value))
    is_named, name = bool(name), name or NAMES[0]
    build, problem = describe(name), None
    if changes and build.readers == REED:
        from hallboard.boards.changes import changed

        build, problem = changed(build, [(key, value) for _, key, value in changes])
    elif changes:
        number, key, value = changes[0]
        problem = f"line {number}: say board = " + " or ".join(NAMES)
        if value and key != "board":
            problem = f"line {number}: only board = starter or mini has other settings"
    problem = notes[0] if notes else problem
    if problem and not is_named:  # any other build would drive a mini's pins into its reeds
        build = describe("mini")
    return name, build, problem


def _entry(line: bytes) -> tuple[str, str]:
    """The comment goes first, so that an accent in it does no harm."""
    text = line.partition(b"#")[0].decode().lower()
    text = text.replace(_BYTE_ORDER_MARK, "").replace(_NO_BREAK_SPACE, " ")
    key, _, value = [word.strip(" \t\"'") for word in text.partition("=")]
    return key, value


def read_file() -> bytes:
    """No file is as good as an empty one, which gives the default build."""
    try:
        with open("/" + FILE_NAME, "rb") as file:
            return file.read()
    except OSError:
        return b""
