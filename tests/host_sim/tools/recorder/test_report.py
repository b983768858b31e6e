"""The report, on simulated boards that differ from the model in known ways."""

import re

import pytest

from host_sim.physics import foil, readout
from host_sim.simulator.prepared import prepared_circuit
from host_sim.tools.recorder.measurements import Measurements
from host_sim.tools.recorder.recording import Recording
from host_sim.tools.recorder.report import report, rows

TILES = "start solo; begin; wait 300ms; place 1 1; wait 400ms; place 7 7; wait 500ms"
ROLL = "dice action 6 6; start scurry 3; begin; wait 200ms; slam; finish"


@pytest.fixture
def oddities(record):
    """What the report marks, by the name of its row."""

    def find(*steps, circuit=None):
        board = Measurements(Recording(record(*steps, circuit=circuit)))
        return {row.name.strip(): row.measured for row in rows(board) if row.is_odd}

    return find


def first_number(words):
    return float(re.search(r"[-+]?[\d.]+", words)[0])


def test_a_board_like_the_model_has_nothing_marked(record):
    path = record("wait 20s", ROLL, TILES, circuit=prepared_circuit(21))
    page = report(Measurements(Recording(path))).splitlines()
    assert [line for line in page[:-3] if re.search("^!|none seen|not seen|too few", line)] == []
    assert len(page) < 30
    assert max(map(len, page)) <= 100


def test_twice_the_noise(oddities, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(readout, "NOISE_COUNTS", 8)
        circuit = prepared_circuit()
    assert first_number(oddities(TILES, circuit=circuit)["Noise"]) == pytest.approx(8, abs=0.4)


def test_one_noisy_sensor(oddities):
    found = oddities(lambda board: board.circuit.sensors.break_sensor(49, "noisy"), "wait 45s")
    assert found["worst"].endswith("H50")
    assert "Noise" not in found


def test_zeros_far_from_mid_scale(oddities, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(readout, "ZERO_SPREAD_COUNTS", 400)
        circuit = prepared_circuit()
    found = oddities("wait 1s", circuit=circuit)
    assert first_number(found["Zeros"]) == pytest.approx(-400, abs=20)


def test_drift_before_and_during_the_recording(oddities):
    circuit = prepared_circuit()
    circuit.sensors.drift(-17)  # 1.5 mT
    found = oddities("wait 12s", lambda _: circuit.sensors.drift(69), "wait 20s", circuit=circuit)
    assert first_number(found["Drift since zeroing"]) == pytest.approx(-1.5, abs=0.2)
    assert first_number(found["Drift while recording"]) == pytest.approx(6, abs=0.2)


def test_sensors_that_settle_slowly(oddities):
    circuit = prepared_circuit()
    circuit.sensors.settle_us = 600  # to one count in 4096, so to 1 in 75 of 2048 after 310 us
    found = oddities(TILES, circuit=circuit)
    assert first_number(found["still to go by then"]) == pytest.approx(27, abs=6)


def test_a_weak_magnet_and_one_too_weak_to_read(record):
    def weaken(factor):
        return lambda board: board.table.weaken_magnet(7, 4, factor)

    def table(factor):
        board = Measurements(Recording(record(weaken(factor), TILES)))
        return {row.name.strip(): row for row in rows(board)}

    weak = table(0.35)
    assert weak["Tile magnets"].is_odd
    assert weak["margin to 9 mT"].measured.endswith("tile 7 on square 7, H71")
    assert table(0.18)["Neither magnet nor gap"].measured.endswith("square 7, H71")


def test_a_starter_build_with_a_bouncy_lid(record, monkeypatch):
    def rows_of(bounce_us):
        circuit = prepared_circuit()
        with monkeypatch.context() as patch:
            patch.setattr(foil, "BOUNCE_US", bounce_us)
            circuit.fit("starter")
            on_pad = "start solo; begin", lambda board: board.table.rest_on_pad(7), "wait 300ms"
            path = record(*on_pad, ROLL, circuit=circuit)
        return {row.name: row for row in rows(Measurements(Recording(path)))}

    usual, bouncy = rows_of(foil.BOUNCE_US), rows_of(25_000)
    assert [row for row in usual.values() if row.is_odd] == []
    assert first_number(usual["Tile magnets"].measured) > 18
    assert bouncy["Foil's bounce"].is_odd
    assert first_number(bouncy["Foil's bounce"].measured) == pytest.approx(25, abs=5)
