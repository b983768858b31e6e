"""Recording a simulated board, and replaying it."""

import json
import tracemalloc
from pathlib import Path

import pytest
from PIL import Image

from hallboard.event_fields import RECORD_REQUEST
from host_sim.cli import main
from host_sim.errors import UsageError
from host_sim.simulator.circuit.circuit import Circuit
from host_sim.simulator.pico.interpreter import Interpreter
from host_sim.simulator.prepared import prepared_circuit
from host_sim.tools.recorder.comparison import CALLS, differences
from host_sim.tools.recorder.plot import chart_of
from host_sim.tools.recorder.recording import Boot, Pass, Recording
from host_sim.tools.recorder.replay import replay
from host_sim.tools.recorder.stream import Record, split
from host_sim.tools.recorder.tape import TapeWriter

KEPT = sorted((Path(__file__).parents[3] / "recordings").glob("*.rec"))
A_CATCH = "dice action 6 6; start scurry 3; begin; wait 250ms; pull 2; wait 150ms; slam; finish"
TWO_TILES = "start solo; begin; place 7 3; wait 200ms; place 7 7; wait 200ms"


def recorded(path, name=None):
    passes = (item for item in Recording(path) if isinstance(item, Pass))
    return [event for each in passes for event in each.events if name in (None, event["event"])]


def spy_on(samples):
    def spy(board):
        read_adc = board.circuit.read_adc
        board.circuit.read_adc = lambda pin: samples.append(read_adc(pin)) or samples[-1]

    return spy


def differing(path):
    return list(differences(replay(Recording(path))))


@pytest.fixture
def hallboard_says(capsys):
    def run(*words):
        status = main(list(map(str, words)))
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def break_the_lid(monkeypatch):
    """Firmware with a fault, in which the lid must press far too hard."""
    load = Interpreter.load

    def load_with_fault(interpreter, name):
        module = load(interpreter, name)
        if name == "hallboard.sensing.lid":
            module.DOWN_AT_ONCE = module.DOWN_TWICE = 60_000
        return module

    monkeypatch.setattr(Interpreter, "load", load_with_fault)
    return lambda: monkeypatch.setattr(Interpreter, "load", load)


@pytest.mark.parametrize("path", KEPT, ids=lambda path: path.stem)
def test_a_kept_recording_gets_the_calls_that_it_holds(path):
    assert any(event["event"] in CALLS for event in recorded(path))
    assert [str(each) for each in differing(path) if each.event["event"] in CALLS] == []


def test_run_records_what_it_prints_and_replay_prints_it_again(tmp_path, hallboard_says):
    script, path = tmp_path / "a.play", tmp_path / "a.rec"
    lines = f"date 2027-03-14; {A_CATCH}; power off; power on; expect ready resumable=true"
    script.write_text(f"{lines}; {TWO_TILES}".replace(";", "\n"))
    status, played, said = hallboard_says("run", script, "--record", path)
    assert (status, "readings, none lost" in said) == (0, True)
    status, replayed, said = hallboard_says("replay", path)
    assert (status, "and 0 differ" in said) == (0, True)
    calls = [
        [
            event | {"t_ms": 0}
            for event in map(json.loads, out.splitlines())
            if event["event"] != "state"
        ]
        for out in (played, replayed)
    ]
    assert calls[0] == calls[1]
    assert [event["event"] for event in calls[0]].count("ready") == 2
    assert {"lid", "outcome", "token", "verdict"} <= {event["event"] for event in calls[0]}


def test_every_reading_is_kept_exactly(record):
    samples = []
    path = record(spy_on(samples), "place 1 1; wait 3s")
    readings = [count << 4 | count >> 8 for count in samples]
    passes = [item for item in Recording(path) if isinstance(item, Pass)]
    kept = [sorted(bank.readings) for each in passes for bank in each.banks]
    assert len(readings) > 300
    assert all(sorted(readings[n : n + 16]) in kept for n in range(0, 256, 16))


@pytest.mark.parametrize("part", ["display", "eeprom", "calendar"])
def test_a_board_with_a_part_missing_replays(record, part):
    circuit = prepared_circuit()
    getattr(circuit, part).present = False
    path = record("wait 1s", circuit=circuit)
    assert len(recorded(path, "fault")) == 1
    assert differing(path) == []


@pytest.mark.parametrize(
    ("build", "script"),
    [
        ("grid", TWO_TILES),
        ("arena", A_CATCH),
        ("starter", A_CATCH),
        ("starter", TWO_TILES),
        ("mini", A_CATCH),
    ],
    ids=lambda value: value[:7],
)
def test_every_kind_of_board_replays(record, build, script, hallboard_says, tmp_path):
    circuit = prepared_circuit()
    circuit.fit(build)
    path = record(script, circuit=circuit)
    assert hallboard_says("replay", path, "--plot", tmp_path / "a.png")[0] == 0
    assert Image.open(tmp_path / "a.png").width == 1400
    assert f"{build} build" in hallboard_says("report", path)[1]


def test_people_who_were_listed_just_before_a_recording_are_in_its_replay(record):
    def list_and_record_again(board):
        board.pico.drive["people.txt"] = "Ann\nZo\u00eb (junior)".encode("utf-16")
        board.circuit.serial.open = False
        board.wait(200)
        board.circuit.serial.open = True
        board.circuit.serial.send(RECORD_REQUEST)
        board.wait_until_ready()

    path = record(list_and_record_again, "start solo Zo\u00eb; begin")
    assert recorded(path, "game_start")[0]["names"] == ["Zo\u00eb"]
    assert differing(path) == []


@pytest.mark.parametrize("path", [path for path in KEPT if path.stem.startswith("v1.1.0")])
def test_what_an_older_release_did_not_send_is_no_difference(path):
    assert "juniors" not in recorded(path, "game_start")[0]
    assert differing(path) == []


def test_a_new_board_can_be_recorded_from_its_first_start(record):
    path = record(TWO_TILES, circuit=Circuit())
    assert (len(recorded(path, "verdict")), differing(path)) == (2, [])


def test_time_is_followed_across_the_wrap_of_the_boards_ticks(record):
    path = record("wait 66s", TWO_TILES)
    assert recorded(path, "verdict")[0]["t_ms"] > 66_000
    assert differing(path) == []


def test_the_readings_that_led_to_a_crash_are_kept(record):
    def crash(board):
        board.may_crash = True
        board.pico.interrupt(ValueError("a bug"))
        board.wait(50)

    samples = []
    path = record(spy_on(samples), "start solo; begin; place 7 7; wait 40ms", crash)
    assert recorded(path, "fault")[0]["detail"] == "ValueError: a bug"
    banks = [bank for item in Recording(path) if isinstance(item, Pass) for bank in item.banks]
    assert sorted(reading >> 4 for reading in banks[-1].readings) == sorted(samples[-16:])


def test_a_field_fault_is_shown_and_then_kept_as_a_test(record, break_the_lid, hallboard_says):
    field = record(A_CATCH)
    mend = break_the_lid
    mend()
    status, _, said = hallboard_says("replay", field)
    assert status == 1
    assert 'replayed: {"event": "outcome", "player": 3, "result": "caught"}' in said
    kept = field.with_name("lid.rec")
    assert hallboard_says("replay", field, "--accept", kept)[0] == 0
    assert differing(kept) == []
    assert "caught" in [event["result"] for event in recorded(kept, "outcome")]


def test_a_kept_recording_notices_a_new_fault(break_the_lid):
    assert any(each.event["event"] == "lid" for path in KEPT for each in differing(path))


def test_a_plot_has_the_reveal_the_lid_and_the_call(record):
    path = record(A_CATCH)
    (roll,), (lid,) = recorded(path, "roll"), recorded(path, "lid")
    chart = chart_of(replay(Recording(path)), 1, roll)
    assert chart.marks["reveal"] + lid["reaction_ms"] == chart.marks["lid"] < chart.marks["call"]
    contrast, down_mt = chart.panels[-1].traces.values(), chart.panels[-1].thresholds["down"]
    crossed = next(n for n in range(len(chart.times_ms)) if max(t[n] for t in contrast) > down_mt)
    assert chart.times_ms[crossed] == pytest.approx(chart.marks["lid"], abs=5)
    assert any(panel.title.startswith("Seat 3 caught") for panel in chart.panels)


class TestTheHost:
    def test_a_slow_one_loses_counted_readings_and_no_event(self, record):
        def reading(is_reading):
            return lambda board: setattr(board.circuit.serial, "reading", is_reading)

        lit = "place 7 7; wait 60ms; expect light square 7 green; wait 400ms"
        samples = []
        path = record(
            spy_on(samples), "start solo; begin", reading(False), lit, reading(True), "wait 200ms"
        )
        recording = Recording(path)
        kept = sum(len(item.banks) for item in recording if isinstance(item, Pass))
        assert 16 * kept + recording.lost_readings == pytest.approx(len(samples), abs=48)
        assert recording.lost_readings > 1000
        assert len(recorded(path, "verdict")) == 1

    def test_it_cannot_restart_a_game_or_touch_its_dice_or_saves(self, sit):
        quiet, pestered = sit(), sit()
        for play in (quiet, pestered):
            play("dice action 6; start scurry 2; begin; pull 2; finish")
            if play is pestered:
                play.circuit.serial.send(bytes(range(4, 256)) + b"dice action 1\n" + RECORD_REQUEST)
            play("wait 1s; begin; pull 2; finish; press back; choose quit; wait 1s")
        assert pestered.board.events == quiet.board.events
        assert pestered.circuit.eeprom.memory == quiet.circuit.eeprom.memory

    def test_it_is_answered_between_games_and_the_game_is_kept(self, play):
        play("dice action 6 2; start scurry 2; begin; finish; press back; choose quit; wait 1s")
        saves = bytes(play.circuit.eeprom.memory)
        play.circuit.serial.send(RECORD_REQUEST)
        play("wait 2s")
        assert (len(play.events("recording")), play.events("ready", "resumable")) == (
            1,
            [False, True],
        )
        assert play.circuit.eeprom.memory == saves

    def test_recording_ends_when_it_goes(self, play):
        serial, heard = play.circuit.serial, []
        serial.send(RECORD_REQUEST)
        play("wait 2s")
        assert play.events("recording")
        serial.open = False
        play("wait 100ms")
        serial.open, serial.on_bytes = True, heard.append
        play(f"{A_CATCH}; expect outcome result=caught")
        assert b"".join(heard).isascii()


class TestTheFile:
    def test_one_cut_anywhere_opens_up_to_the_cut(self, tmp_path):
        whole, cut, counts = KEPT[0].read_bytes(), tmp_path / "cut.rec", []
        for length in (len(whole) // 3, len(whole) // 2, len(whole) - 1):
            cut.write_bytes(whole[:length])
            recording = Recording(cut)
            counts.append(sum(1 for _ in recording))
            assert "cut short" in recording.warnings()[0]
        assert 0 < counts[0] < counts[1] < counts[2] == sum(1 for _ in Recording(KEPT[0]))

    @pytest.mark.parametrize(
        ("spoil", "cause"),
        [
            (lambda _: b"", "is not a recording"),
            (lambda _: b'{"event": "ready"}\n', "is not a recording"),
            (lambda data: data[:40], "ends before its first reading"),
            (lambda data: data.replace(b" 1\n", b" 2\n", 1), "is from a newer Hallboard"),
            (lambda data: data.replace(b"\n", b"\r\n"), "was copied as text"),
            (lambda data: data[:-6] + b"\0" * 6, "is damaged"),
        ],
        ids=["empty", "events", "stub", "newer", "text", "damaged"],
    )
    def test_any_other_is_refused_by_name(self, tmp_path, hallboard_says, spoil, cause):
        (tmp_path / "x.rec").write_bytes(spoil(KEPT[0].read_bytes()))
        status, _, said = hallboard_says("report", tmp_path / "x.rec")
        assert (status, f"x.rec {cause}" in said) == (2, True)

    def test_another_file_is_never_written_over(self, tmp_path):
        (tmp_path / "notes").write_text("mine")
        with pytest.raises(UsageError, match="notes is there already"):
            TapeWriter(tmp_path / "notes", replace=True)
        assert (tmp_path / "notes").read_text() == "mine"

    def test_a_line_may_come_in_mid_record_and_a_chunk_may_end_anywhere(self):
        stream = b'\xf5\x80{"event": "caf\xc3\xa9"}\r\n\x85\x81\xf7\x80\x82\x80'
        line, *records = split(bytes([byte]) for byte in stream)
        assert line.event == {"event": "café"}
        assert [(each.kind, each.value) for each in records] == [(0xF5, 69), (0xF7, 2)]
        assert all(isinstance(each, Record) for each in records)

    def test_a_long_one_is_read_in_no_more_memory(self, record):
        def peak_bytes(path):
            tracemalloc.start()
            assert sum(isinstance(item, Boot) for item in Recording(path)) == 1
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            return peak

        short, long = (record(f"start solo; begin; wait {seconds}s") for seconds in (10, 50))
        assert peak_bytes(long) < 1.2 * peak_bytes(short)


def test_a_mini_with_the_full_boards_drive_replays_as_the_mini_that_it_ran_as(
    record, hallboard_says
):
    circuit = Circuit()
    circuit.fit("mini")
    circuit.drive["hallboard.txt"] = b"board = full"
    path = record(f"press go; {A_CATCH}", circuit=circuit)
    assert recorded(path, "outcome")
    assert differing(path) == []
    assert "mini build" in hallboard_says("report", path)[1]
