"""`hallboard build`: the drive as a folder, or as one UF2 file with CircuitPython."""

from pathlib import Path

from hallboard.boards import NAMES, choice
from hallboard_tools.errors import UsageError
from hallboard_tools.firmware_files import ROOT_DIR
from hallboard_tools.install import uf2
from hallboard_tools.install.drive import drive_files, files_for
from hallboard_tools.install.set_aside import SetAside
from hallboard_tools.install.update import Update, is_installed


def build_folder(folder: Path, board: str | None = None) -> None:
    """An earlier build is brought up to date, and other files are left alone."""
    try:
        files = files_for(folder, board)
        if folder.resolve() == ROOT_DIR.resolve():
            raise UsageError(f"{folder} is the firmware's source. Name a new folder")
        if (folder / "code.py").exists() and not is_installed(folder):
            raise UsageError(f"{folder} has a code.py that is not Hallboard's. Name a new folder")
        folder.mkdir(parents=True, exist_ok=True)
        SetAside(folder, files).apply()
        Update(folder, files).apply()
    except OSError as error:
        raise UsageError(f"cannot build in {folder}: {error.strerror}") from error
    board = choice.chosen_board(files[choice.FILE_NAME])
    print(
        f"Wrote {len(files)} files to {folder}, for the {board} board. "
        "Copy them all to the CIRCUITPY drive."
    )


def build_uf2(source: Path, out: Path, board: str | None = None) -> None:
    pages = uf2.read_circuitpython(source)
    if out.suffix.lower() != ".uf2":
        raise UsageError(f"{out} should end in .uf2")
    if out.exists() and out.samefile(source):
        raise UsageError(f"{out} is the file being read. Give the new one another name")
    board = board or NAMES[0]
    contents = uf2.encode(uf2.with_drive(pages, drive_files(board)))
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_bytes(contents)
    except OSError as error:
        raise UsageError(f"cannot write {out}: {error.strerror}") from error
    print(
        f"Wrote {out}, for the {board} board. Hold BOOTSEL while you plug the Pico in, then drag "
        "this file onto the RPI-RP2 drive. It replaces everything on the Pico; the board's saves "
        "are kept."
    )
