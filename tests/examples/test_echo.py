"""Echo, added to a copy of the firmware just as docs/adding-a-game.md says."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from host_sim.cli import main
from tests.firmware.test_circuitpython_subset import refused_lines

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
SCRIPT = re.search(r"```\n(seed.*?)```", PAGE, re.DOTALL)[1]


def add_echo(folder):
    """One folder and one line."""
    shutil.copytree(ROOT / "firmware", folder)
    shutil.copytree(ROOT / "examples/echo", folder / "lib/hallboard/games/echo")
    before, added = re.search(r"(?m)^ (    Game.*\n)\+(.*\n)", PAGE).groups()
    table = folder / "lib/hallboard/games/__init__.py"
    table.write_text(table.read_text().replace(before, before + added))


@pytest.fixture
def play_with_echo(tmp_path):
    add_echo(tmp_path / "firmware")

    def run(script):
        program = "import sys; from host_sim.cli import main; sys.exit(main())"
        done = subprocess.run(
            [sys.executable, "-c", program, "run", "-", "--state", tmp_path / "state"],
            input=script.replace(";", "\n"),
            env=os.environ | {"PYTHONPATH": str(tmp_path / "firmware/lib")},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr

    return run


def test_it_plays_resumes_and_ends(play_with_echo):
    play_with_echo(SCRIPT)


def test_its_save_costs_firmware_without_it_no_records(play_with_echo, tmp_path):
    play_with_echo("start solo; begin; place 1 1; finish; press back; choose Quit")
    play_with_echo(
        "choose Echo; press go; expect display replace your; press go; press back; choose Quit"
    )
    script = tmp_path / "look.play"
    script.write_text(
        "expect ready resumable=false\nexpect display Other game saved\n"
        "choose Settings\nchoose Sound\npress back\nchoose Records\nexpect display Best turn 1\n"
    )
    assert main(["run", str(script), "--state", str(tmp_path / "state")]) == 0
    play_with_echo("expect ready resumable=true; choose Resume; expect display Round 1")


def test_it_keeps_to_circuitpython():
    files = list((ROOT / "examples/echo").glob("*.py"))
    assert [refused_lines(path.read_text()) for path in files] == [[]] * 8


def test_a_helper_that_its_menus_share_with_play_goes_on_working(play_with_echo, tmp_path):
    folder = tmp_path / "firmware/lib/hallboard/games/echo"
    (folder / "helper.py").write_text(
        "from hallboard.ui.pickers import choose\n"
        "def ask(app):\n"
        "    return choose(app, 'How fast?', [('Slow', 1), ('Fast', 2)])\n"
    )
    for name, before in (("setup", "    return Echo()"), ("play", "        self.begin()")):
        asking = before.replace(before.strip(), "yield from ask(app)\n")
        source = (folder / f"{name}.py").read_text().replace(before, asking + before)
        (folder / f"{name}.py").write_text(source + "from hallboard.games.echo.helper import ask")
    play_with_echo("choose Echo; press go; choose Fast; finish; press go; choose Slow")
