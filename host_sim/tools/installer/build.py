"""`hallboard build`: the drive as a folder, or as one UF2 file with CircuitPython."""

from pathlib import Path

from hallboard.boards import NAMES, choice
from host_sim.drive import uf2
from host_sim.drive.contents import drive_files, files_for
from host_sim.drive.firmware_files import ROOT_DIR
from host_sim.errors import UsageError
from host_sim.files import refuse_to_overwrite
from host_sim.tools.installer.set_aside import SetAside
from host_sim.tools.installer.settings import check_settings
from host_sim.tools.installer.update import Update, is_installed


def build_folder(folder: Path, board: str | None = None) -> None:
    """An earlier build is brought up to date, and other files are left alone."""
    try:
        files = files_for(folder, board)
        if folder.resolve() == ROOT_DIR.resolve():
            raise UsageError(f"{folder} is the firmware's source. Name a new folder")
        if (folder / "code.py").exists() and not is_installed(folder):
            raise UsageError(f"{folder} has a code.py that is not Hallboard's. Name a new folder")
        check_settings(folder)
        folder.mkdir(parents=True, exist_ok=True)
        SetAside(folder, files).apply()
        Update(folder, files).apply()
    except OSError as error:
        raise UsageError(f"cannot build in {folder}: {error.strerror}") from error
    board = choice.chosen_board(files[choice.FILE_NAME])
    print(
        f"Wrote {len(files)} files to {folder}, for the {board} board. "
        "Copy them all to the CIRCUITPY drive. On a Mac, use `hallboard flash` instead: the Finder "
        "adds a hidden file to each, and those can fill the drive."
    )


def build_uf2(source: Path, out: Path, board: str | None = None) -> None:
    pages = uf2.read_circuitpython(source)
    if out.suffix.lower() != ".uf2":
        raise UsageError(f"{out} should end in .uf2")
    refuse_to_overwrite([out], [source])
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
