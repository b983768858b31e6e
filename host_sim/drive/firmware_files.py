"""Where the firmware's files are, in a checkout or in an installed wheel."""

from pathlib import Path

import hallboard

PACKAGE_DIR = Path(hallboard.__file__).parent

# A wheel cannot keep code.py beside the package: there it would hide the standard `code` module.
_IN_WHEEL = Path(__file__).parent / "drive_root"
ROOT_DIR = _IN_WHEEL if _IN_WHEEL.is_dir() else PACKAGE_DIR.parent.parent
_MODULES = "[!.]*.py"  # macOS keeps a file's attributes beside it, as ._NAME
_FOR_MYPY = "protocols.py"


def firmware_files() -> dict[str, Path]:
    """Each of the firmware's own files, by its path on the CIRCUITPY drive."""
    files = {path.name: path for path in sorted(ROOT_DIR.glob(_MODULES))}
    for path in sorted(PACKAGE_DIR.rglob(_MODULES)):
        if path.name != _FOR_MYPY:
            files[f"lib/hallboard/{path.relative_to(PACKAGE_DIR).as_posix()}"] = path
    return files
