"""Finds what is in the firmware's way on a drive, and gives it another name. Nothing is deleted."""

import itertools
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from hallboard.boards import choice
from host_sim.drive.contents import is_plain_choice
from host_sim.tools.installer.ownership import is_ours
from host_sim.tools.installer.update import is_module

# CircuitPython lets a file on the drive stand in for these of the built-in modules that we use.
_REPLACEABLE = ("binascii", "errno", "json")


class SetAside:
    def __init__(self, folder: Path, files: dict[str, bytes]) -> None:
        self._folder = folder
        self._reasons = dict(_shadows(folder, files)) | dict(_overwritten(folder, files))
        self.paths = list(self._reasons)

    def apply(self) -> None:
        for path, reason in self._reasons.items():
            names = (path.name + ".bak" * count for count in itertools.count(1))
            name = next(name for name in names if not path.with_name(name).exists())
            path.rename(path.with_name(name))
            print(f"Kept your {path.relative_to(self._folder).as_posix()} as {name}: {reason}.")


def _shadows(folder: Path, files: dict[str, bytes]) -> Iterator[tuple[Path, str]]:
    """An import looks in the root before lib/, and takes a folder, then a .py, then a .mpy."""
    ours = [PurePosixPath(name) for name in files if name.startswith("lib/")]
    ahead = {path.parts[1].removesuffix(".mpy"): [""] for path in ours}
    ahead |= {module: ["", "lib"] for module in _REPLACEABLE}
    for module, places in ahead.items():
        for place in places:
            for path in _named(folder / place, module, f"{module}.py", f"{module}.mpy"):
                if path.is_dir() != is_module(path):
                    yield path, f"it would be imported in place of {module}"
    for module_file in ours:
        source = f"{module_file.stem}.py"
        for path in _named(folder / module_file.parent, module_file.stem, source):
            if path.is_dir() != is_module(path) and not _is_retired(folder, path):
                yield path, f"it would be imported in place of {module_file}"


def _named(folder: Path, *names: str) -> list[Path]:
    """The drive ignores case, even where the folder that it is copied from does not."""
    return [path for path in sorted(folder.glob("*")) if path.name.lower() in names]


def _is_retired(folder: Path, path: Path) -> bool:
    """A module or package of an earlier version, which the update removes."""
    contents = list(path.iterdir()) if path.is_dir() else [path]
    return bool(contents) and all(is_ours(folder, each) for each in contents)


def _overwritten(folder: Path, files: dict[str, bytes]) -> Iterator[tuple[Path, str]]:
    for name, contents in files.items():
        path = folder / name
        if not path.is_file() or is_ours(folder, path):
            continue
        old = path.read_bytes()
        if contents.startswith(old):
            continue  # this version, perhaps cut short by an interruption
        if name == choice.FILE_NAME:
            if not is_plain_choice(old):
                reason = choice.chosen_build(old)[2] or "it is for another build"
                yield path, f"{reason}. The new one has none of your changes"
        else:
            yield path, "Hallboard has its own"
