"""Runs the circuits with the values and the copper of the boards as built."""

import math
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from hallboard import wiring
from hallboard.sensing import MID_SCALE, PER_MT, RAIL_LOW
from hardware import layout
from hardware.electronics.circuit import bank, controller, ribbon
from hardware.electronics.circuit.model import BANK_SUPPLY_PREFIX, V3
from hardware.electronics.kicad.files import BoardFile
from hardware.electronics.power import SENSOR_MA
from hardware.electronics.tools import run

Wave = NDArray[np.float64]
Parameters = dict[str, float | str]

_VOLTS_PER_COUNT = 3.3 / (2 * MID_SCALE)
_SETTLED_V = 0.25 * PER_MT * _VOLTS_PER_COUNT  # a quarter of a millitesla
_COPPER_OHMS_PER_SQUARE = 0.0005  # 35 µm thick
_TRACK_FARADS_PER_MM = 0.1e-12  # assumed, between two pours
_MULTIPLEXER_FARADS = 45e-12
# Assumed: 28 AWG wires 1.27 mm apart. The supply has two of them, and their contacts.
_RIBBON_M = layout.RIBBON_LENGTH_MM / 1000
_RIBBON_OHMS = 0.11 * _RIBBON_M + 0.03
_RIBBON_FARADS = 100e-12 * _RIBBON_M
_RIBBON_HENRIES = 1e-6 * _RIBBON_M
_WAKE_S, _SWAP_S, _END_S, _STEP_S = 20e-6, 520e-6, 1020e-6, 50e-6


def parameters(boards: list[BoardFile]) -> Parameters:
    """Every net counts as if all its tracks were in a row and both boards' lines were one."""
    length_mm: dict[str, float] = defaultdict(float)
    ohms: dict[str, float] = defaultdict(float)
    for board in boards:
        for track in board.tracks:
            length_mm[track.net] += (mm := math.dist(*track.points))
            ohms[track.net] += _COPPER_OHMS_PER_SQUARE * mm / track.width_mm
    line_mm = max(length_mm[controller.GRID_ADC], length_mm[controller.ARENA_ADC])
    sensor_mm = max(mm for net, mm in length_mm.items() if net.startswith(bank.OUTPUT_PREFIX))
    multiplexers = len(wiring.BANK_PINS) - len(wiring.ARENA_BANKS)
    return {
        "enable_pull_up": bank.ENABLE_PULL_UP.value,
        "gate_resistor": bank.GATE_RESISTOR.value,
        "reservoir": bank.RESERVOIR.value,
        "sensor_capacitor": bank.SENSOR_CAPACITOR.value,
        "adc_pull_down": controller.ADC_PULL_DOWN.value,
        "series_resistor": ribbon.SERIES_RESISTOR.value,
        "ribbon_farads": _RIBBON_FARADS,
        "ribbon_henries": _RIBBON_HENRIES,
        "sensors_count": wiring.CHANNELS,
        "sensor_amps": SENSOR_MA / 1000,
        "feed_ohms": ohms[V3] + _RIBBON_OHMS,
        "bank_ohms": max(r for net, r in ohms.items() if net.startswith(BANK_SUPPLY_PREFIX)),
        "sensor_track_farads": sensor_mm * _TRACK_FARADS_PER_MM,
        "line_farads": (
            multiplexers * _MULTIPLEXER_FARADS + line_mm * _TRACK_FARADS_PER_MM + _RIBBON_FARADS
        ),
    }


def simulate(values: Parameters) -> dict[str, float]:
    results = _bank_switching(values) | _channel_settling(values) | _ribbon_edge(values)
    return {name: round(float(value), 2) for name, value in results.items()}


def _bank_switching(values: Parameters) -> dict[str, float]:
    values = values | {"wake": _WAKE_S, "swap": _SWAP_S, "end": _END_S}
    probes = "v(pico) v(first) v(second) i(Lcable) v(idle_pin) i(Vidle)"
    time, pico, first, second, amps, idle_pin, idle_amps = _run("bank_switching", values, probes)
    supply_settled_v = 2 * _SETTLED_V  # a sensor's zero is half its supply
    return {
        "gate_drive_at_reset_v": 3.3 - idle_pin[0],
        "bank_at_reset_ma": -1000 * idle_amps[0],
        "bank_from_idle_us": _settling_us(time, first, _WAKE_S, _SWAP_S, supply_settled_v),
        "bank_from_another_us": _settling_us(time, second, _SWAP_S, _END_S, supply_settled_v),
        "peak_from_pico_ma": 1000 * amps.max(),
        "pico_rail_dip_mv": 1000 * (3.3 - pico.min()),
        "sensor_supply_v": second[-1],
    }


def _channel_settling(values: Parameters) -> dict[str, float]:
    time, adc = _run("channel_settling", values | {"step": _STEP_S}, "v(adc)")
    return {
        "channel_falling_us": _settling_us(time, adc, _STEP_S, 2 * _STEP_S, _SETTLED_V),
        "channel_rising_us": _settling_us(time, adc, 2 * _STEP_S, 3 * _STEP_S, _SETTLED_V),
        "dead_channel_us": 1e6 * (time[adc > RAIL_LOW * _VOLTS_PER_COUNT][-1] - 3 * _STEP_S),
        "reading_lost_percent": 100 * (1 - adc[0] / 2.5),
    }


def _ribbon_edge(values: Parameters) -> dict[str, float]:
    time, far = _run("ribbon_edge", values, "v(far)")
    return {
        "select_overshoot_v": max(0, far.max() - 3.3),
        "select_settles_ns": 1000 * _settling_us(time, far, 10e-9, time[-1], band_v=0.33),
    }


def _settling_us(time: Wave, volts: Wave, start_s: float, end_s: float, band_v: float) -> float:
    during = (time >= start_s) & (time < end_s)
    unsettled = abs(volts[during] - volts[during][-1]) > band_v
    return 1e6 * (time[during][unsettled][-1] - start_s)


def _run(name: str, values: Parameters, probes: str) -> Wave:
    """The times, then a wave for each probe."""
    lines = [
        name,
        *(f".param {key} = {value}" for key, value in values.items()),
        Path(__file__).with_name(f"{name}.cir").read_text(encoding="utf-8"),
        *(".control", "run", "set wr_singlescale", f"wrdata waves {probes}", "quit", ".endc"),
        ".end\n",
    ]
    with tempfile.TemporaryDirectory() as scratch:
        run("ngspice", "-b", folder=Path(scratch), text_in="\n".join(lines))
        return np.loadtxt(Path(scratch) / "waves", unpack=True)
