"""`hallboard flash`: installs the firmware on a Pico that already runs CircuitPython."""

import errno
import os
import re
import shutil
import sys
import time
from pathlib import Path

from hallboard.boards import choice
from host_sim.drive import fat
from host_sim.drive.contents import files_for
from host_sim.drive.fat import BOOT_LOG
from host_sim.drive.supported import HOW_TO_GET_IT, check_board, check_version
from host_sim.errors import HallboardError, UsageError
from host_sim.tools.installer import mounts, stop
from host_sim.tools.installer.set_aside import SetAside
from host_sim.tools.installer.settings import check_settings
from host_sim.tools.installer.update import START_FILE, Update, is_installed

_BOOTLOADER_INFO = "INFO_UF2.TXT"
_RUNS_INSTEAD = "code.txt"
_STOPPING_S = 2  # the firmware looks for code.py once a second, and then says that it has stopped
_MEND = "Replug the Pico and run the same command again: that mends it"
_MAKE_ROOM = "Move your own files off the drive, empty the trash, and run the same command again"


def flash(drive: Path | None = None, board: str | None = None, untried: bool = False) -> None:
    """Every check comes before the first change."""
    drive = drive or _find_drive()
    try:
        log = _check_board(drive, untried)
        check_settings(drive)
        files = files_for(drive, board)
        update, set_aside = Update(drive, files), SetAside(drive, files)
        _check_room(drive, update, set_aside.paths)
    except OSError as error:
        raise UsageError(f"cannot read {drive}: {error.strerror}") from error
    board = choice.chosen_board(files[choice.FILE_NAME])
    if not (update.to_write or set_aside.paths):
        print(f"{drive} is already up to date, as the {board} board.")
        return
    _check_writable(drive)
    try:
        uid = _logged(log, "UID")
        interrupted = bool(uid) and stop.interrupt(uid)
        was_running = is_installed(drive) and (drive / START_FILE).exists()
        set_aside.apply()
        if was_running and update.to_write:
            update.disable()
            _wait_for_it_to_stop(interrupted)
        update.apply(lambda number, name: print(f"[{number}/{len(update.to_write)}] {name}"))
    except (OSError, HallboardError) as error:
        advice = _MAKE_ROOM if getattr(error, "errno", 0) == errno.ENOSPC else _MEND
        raise HallboardError(f"the install was cut short ({error}). {advice}") from error
    print(f"Installed and verified, as the {board} board. Eject {drive} and replug the Pico.")


def _wait_for_it_to_stop(interrupted: bool) -> None:
    if not interrupted:
        warning = "The board's serial port could not be opened. Press no button until you replug."
        print(warning, file=sys.stderr)
    if hasattr(os, "sync"):
        os.sync()
    time.sleep(_STOPPING_S)


def _find_drive() -> Path:
    # os.path.isfile, because Path.is_file raises on a drive that is locked or has no disk in it.
    drives = mounts.mounted_drives()
    found = [path for path in drives if os.path.isfile(path / BOOT_LOG) or path.name == fat.LABEL]
    found = found or [path for path in drives if os.path.isfile(path / _BOOTLOADER_INFO)][:1]
    if not found:
        raise UsageError(
            "no CIRCUITPY drive was found. Plug the Pico in with a cable that carries data, and "
            "mount its drive, or name it: hallboard flash DRIVE. On a Chromebook, share it with "
            "Linux first, in the Files app. For a Pico without "
            "CircuitPython, see hallboard build --uf2"
        )
    if len(found) > 1:
        choices = "".join(f'\n  hallboard flash "{path}"' for path in found)
        raise UsageError(f"{len(found)} CircuitPython drives were found. Name one:{choices}")
    return found[0]


def _check_board(drive: Path, untried: bool) -> str:
    """Returns what CircuitPython wrote about itself as it started."""
    if not drive.is_dir():
        raise UsageError(f"{drive} is not a drive or folder")
    if (drive / _BOOTLOADER_INFO).exists():
        raise UsageError(
            f"{drive} is a board in bootloader mode. If it has CircuitPython, replug it without "
            "holding BOOTSEL. If not, drag onto it the file made by: hallboard build --uf2 "
            f"CIRCUITPYTHON.uf2 hallboard.uf2. {HOW_TO_GET_IT}"
        )
    log = (drive / BOOT_LOG).read_text("utf-8", "replace") if (drive / BOOT_LOG).exists() else ""
    version = re.search(r"CircuitPython (\d+\.\d+\S*) on [^;]*; (.*)", log)
    if not version:
        raise UsageError(
            f"{drive} has no {BOOT_LOG} from CircuitPython. If it is the Pico, replug it. "
            "To write the files to an ordinary folder, use hallboard build"
        )
    check_board(_logged(log, "Board ID"), version[2].strip(), untried)
    check_version(version[1], str(drive))
    if (drive / _RUNS_INSTEAD).exists():
        raise UsageError(f"{drive / _RUNS_INSTEAD} would run instead of {START_FILE}. Rename it")
    return log


def _logged(log: str, key: str) -> str:
    found = re.search(rf"^{key}: ?(\S+)", log, re.MULTILINE)
    return found[1] if found else ""


def _check_room(drive: Path, update: Update, set_aside: list[Path]) -> None:
    cluster_bytes = os.statvfs(drive).f_frsize if hasattr(os, "statvfs") else fat.CLUSTER_BYTES
    replaced = [drive / name for name in update.to_write]
    kept = sum(path.stat().st_size + cluster_bytes for path in set_aside if path in replaced)
    short = update.bytes_needed(cluster_bytes) + kept - shutil.disk_usage(drive).free
    if short > 0:
        raise UsageError(
            f"{drive} is too full. Delete {short // 1024 + 1} KB from it, and empty the trash"
        )


def _check_writable(drive: Path) -> None:
    """Only trying tells: on Windows a write-protected drive still claims to be writable."""
    try:
        (drive / BOOT_LOG).open("r+b").close()
    except OSError as error:
        raise UsageError(
            f"{drive} is read-only ({error.strerror}). Replug the Pico. If that does not help, "
            "its boot.py may be locking the drive, or the drive is damaged: the file made by "
            "hallboard build --uf2 replaces it"
        ) from error
