"""The `hallboard` command."""

import io
import json

import pytest
from PIL import Image

from hallboard import __version__
from host_sim.cli import main
from host_sim.script.runner import Runner
from host_sim.simulator.state_folder import StateFolder
from tests.host_sim.script.test_script import EXAMPLES


@pytest.fixture
def run(capsys, monkeypatch):
    def run_script(script, *options):
        monkeypatch.setattr(
            "sys.stdin", io.TextIOWrapper(io.BytesIO(script.replace(";", "\n").encode()))
        )
        status = main(["run", "-", *map(str, options)])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run_script


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_each_example_plays_to_a_winner(example, capsys):
    assert main(["run", str(example)]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["winners"]


def test_the_same_script_gives_the_same_output_and_another_seed_another(run):
    script = "start scurry 3" + "; begin; pull 2; finish" * 3
    assert run(f"seed 5; {script}") == run(f"seed 5; {script}") != run(f"seed 6; {script}")


def test_a_failed_expect_is_status_1(run):
    status, events, error = run("expect ready resumable=true")
    assert (status, len(events)) == (1, 1)
    assert "<stdin>:1: expected ready resumable=true" in error


def test_a_bad_script_is_status_2_before_anything_runs(run):
    assert run("start solo; bgein")[:2] == (2, [])


def test_a_script_may_be_a_megabyte(run):
    assert run("#" * 1_000_000)[0] == 0
    status, _, error = run("#" * 1_000_001)
    assert (status, "1 MB" in error) == (2, True)


def test_a_missing_script_is_named(capsys):
    assert main(["run", "nowhere.play"]) == 2
    assert "cannot read nowhere.play" in capsys.readouterr().err


def test_state_lasts_from_run_to_run_whatever_the_seed(run, tmp_path):
    first = "seed 1; date 2027-03-14; start solo; begin; place 1 1; finish"
    assert run(first, "--state", tmp_path)[0] == 0
    second = "seed 2; expect ready resumable=true; begin; place 1 1; place 2 2; finish"
    assert run(f"{second}; expect record value=2 date=2027-03-14", "--state", tmp_path)[0] == 0


@pytest.mark.parametrize(
    ("name", "contents", "options", "message"),
    [
        ("eeprom.bin", b"short", [], "has 5 bytes"),
        ("board.json", b"[", [], "is not a board's state"),
        ("board.json", b'{"format": 2}', [], "newer Hallboard"),
        ("eeprom.bin", bytes(4096), ["--factory"], "would erase"),
    ],
    ids=["short", "damaged", "newer", "factory"],
)
def test_unusable_state_is_refused_and_left_alone(run, tmp_path, name, contents, options, message):
    (tmp_path / name).write_bytes(contents)
    status, _, error = run("wait 1s", "--state", tmp_path, *options)
    assert status == 2
    assert message in error
    assert [path.read_bytes() for path in tmp_path.glob("*.*")] == [contents]


def test_a_state_folder_serves_one_board_at_a_time(run, tmp_path):
    with StateFolder(tmp_path):
        status, _, error = run("wait 1s", "--state", tmp_path)
    assert (status, "another hallboard" in error) == (2, True)


def test_free_play_in_a_new_folder_offers_the_practice(tmp_path, monkeypatch):
    def play(board, *_):
        Runner(board).play("choose Scurry\nexpect display First time?")
        played.append(board)

    played = []
    monkeypatch.setattr("host_sim.window.app.run_window", play)
    assert (main(["sim", "--state", str(tmp_path)]), len(played)) == (0, 1)


def test_a_half_board_has_only_its_own_game(run):
    assert run("start solo; begin", "--board", "grid")[0] == 0
    status, _, error = run("start scurry 2", "--board", "grid")
    assert (status, "no item contains 'Scurry'" in error) == (1, True)


def test_factory_starts_from_a_blank_chip(run):
    assert run("expect fault part=eeprom detail=blank; start solo; begin", "--factory")[0] == 0


def test_a_screenshot_needs_no_display_and_takes_no_script_time(run, tmp_path):
    script = "start solo; begin; {}; place 1 1; finish"
    assert run(script.format(f"screenshot {tmp_path}/New/A B.png")) == run(script.format(""))
    assert len(Image.open(tmp_path / "New" / "A B.png").getcolors(1 << 24)) > 100


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"hallboard {__version__}\n"
