"""The compiled firmware under MicroPython, CircuitPython's parent, with a Pico's heap."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from host_sim.drive.bytecode import module_name
from host_sim.drive.contents import drive_files

GAMES = Path(__file__).parent / "portable" / "games.py"
HEAP = "256k"  # a 64-bit build needs this much for what fits a Pico's 170 KB


@pytest.fixture
def micropython(tmp_path):
    program = shutil.which("micropython")
    if not program:
        assert not os.environ.get("CI"), "CI must install micropython"
        pytest.skip("MICROPYTHON IS NOT ON PATH, so the firmware has run on CPython only")
    for name, contents in drive_files().items():  # their bytecode differs in its first letter
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(b"M" + contents[1:] if name.endswith(".mpy") else contents)

    def run(*arguments):
        return output_of(
            [program, "-X", f"heapsize={HEAP}", *arguments], MICROPYPATH=tmp_path / "lib"
        )

    return run


def output_of(command, **variables):
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return done.stdout.splitlines()


def test_whole_games_come_out_the_same_as_on_cpython(micropython):
    transcript = micropython(GAMES)
    assert sum(line.startswith("winners") for line in transcript) == 5
    assert transcript == output_of([sys.executable, GAMES])


def test_every_module_that_needs_no_pins_loads(micropython):
    names = [module_name(path) for path in drive_files() if re.search("/(rules|sensing)/", path)]
    program = "import sys\nfor name in sys.argv[1:]: print(__import__(name, 0, 0, 1).__file__)"
    loaded = micropython("-c", program, *names)
    assert [path[-4:] for path in loaded] == [".mpy"] * len(names)
