"""What else on a drive decides how CircuitPython starts."""

import re
import sys
from pathlib import Path

from host_sim.errors import UsageError
from host_sim.files import as_text

_MEMORY_SETTING = re.compile(r"\s*[\"']?(CIRCUITPY_(HEAP_START|PYSTACK)_SIZE)\b")


def check_settings(drive: Path) -> None:
    """The firmware needs nearly all of the memory, as CircuitPython divides it by default."""
    for path in sorted(drive.glob("*")):
        if path.name.lower() in ("boot.py", "boot.txt"):
            print(
                f"Your {path.name} runs first. If the board does not start, rename it.",
                file=sys.stderr,
            )
        elif path.name.lower() == "settings.toml":
            _check_memory(path)


def _check_memory(path: Path) -> None:
    for number, line in enumerate(as_text(path.read_bytes()).splitlines(), 1):
        if setting := _MEMORY_SETTING.match(line):
            raise UsageError(
                f"line {number} of {path} sets {setting[1]}, which can keep the board from "
                "starting. Delete that line, or put a # before it"
            )
