"""The chart of one roll or one tile: what the decoders saw, and what they made of it."""

from collections.abc import Iterable
from typing import NamedTuple

from hallboard.sensing import PER_MT, lanes, square
from hallboard.sensing.missing_piece import ARRIVED
from hallboard.wiring import sensor_label
from host_sim.errors import UsageError
from host_sim.simulator.circuit.serial import Event
from host_sim.tools.recorder.chart import Chart, Panel
from host_sim.tools.recorder.replay import Step
from host_sim.tools.recorder.sensors import (
    Group,
    Layout,
    Thresholds,
    contrast_mt,
    fields_mt,
    layout_of,
    thresholds_of,
)

PLOTTED = ("verdict", "lifted", "roll", "lid", "outcome", "drill")
_REACH_MS = 8000  # longer than any roll, with its wait
_TILE_BEFORE_MS, _PAD_BEFORE_MS, _TILE_AFTER_MS = 400, 3000, 150
_BEFORE_REVEAL_MS, _BEFORE_FALSE_START_MS = 250, 1500
_CALL_MS = 1000  # a call is saved before it is sent


class Sample(NamedTuple):
    time_ms: int
    is_live: bool
    raw: list[int]
    zeros: list[int]
    thresholds: Thresholds


def chart_of(steps: Iterable[Step], boot_number: int, chosen: Event) -> Chart:
    samples: list[Sample] = []
    events: list[Event] = []
    for step in steps:
        since_ms, firmware = step.recorded.time_ms - chosen["t_ms"], step.firmware
        if step.boot_number == boot_number and since_ms > _REACH_MS:
            break
        if step.boot_number == boot_number and since_ms > -_REACH_MS:
            raw, zeros = firmware.sensors.reader.raw[:], firmware.sensors.zeros[:]
            limits = thresholds_of(firmware.build, firmware.sensors)
            samples.append(
                Sample(step.recorded.time_ms, firmware.app.live_play.is_on, raw, zeros, limits)
            )
            events += step.events
            layout = layout_of(firmware.build)
    if not samples:
        raise UsageError(f"the readings at {chosen['t_ms']} ms were lost, so there is no plot")
    if "square" in chosen:
        return _tile_chart(layout, samples, chosen)
    return _roll_chart(layout, samples, events, chosen["t_ms"])


def _tile_chart(layout: Layout, samples: list[Sample], call: Event) -> Chart:
    number, at_ms = call["square"], call["t_ms"]
    before_ms = _PAD_BEFORE_MS if layout.square_switches else _TILE_BEFORE_MS
    samples = _between(samples, at_ms - before_ms, at_ms + _TILE_AFTER_MS)
    place = "the pad" if layout.square_switches else f"square {number}"
    thresholds = _in_mt(
        {"north": samples[0].thresholds.magnet, "gap, below": square.GAP_MAX}
        | {"gap, above": -square.GAP_MAX, "south": -samples[0].thresholds.magnet}
    )
    panels = [Panel(f"On {place}, in mT", _fields(samples, layout.tile_readers[place]), thresholds)]
    if layout.square_switches:
        switch = [layout.square_switches[number - 1]]
        panels.append(Panel(f"Square {number}: 1 is closed", _levels(layout, samples, switch), {}))
    title = f"Square {number}: lifted"
    if call["event"] == "verdict":
        title = f"Tile {call['tile']} on square {number}: {'right' if call['correct'] else 'wrong'}"
    return Chart(title, [sample.time_ms for sample in samples], {"call": at_ms}, panels)


def _roll_chart(layout: Layout, samples: list[Sample], events: list[Event], at_ms: int) -> Chart:
    samples = _live_spell(samples, at_ms)
    end_ms = samples[-1].time_ms
    events = [event for event in events if samples[0].time_ms <= event["t_ms"] <= end_ms + _CALL_MS]
    told = {event["event"]: event for event in events}
    title, marks, start_ms = (
        "A roll that ended before its reveal",
        {"call": end_ms},
        end_ms - _BEFORE_FALSE_START_MS,
    )
    if roll := told.get("roll"):
        title, start_ms = f"A roll of {roll['face']}", roll["t_ms"] - _BEFORE_REVEAL_MS
        marks["reveal"] = roll["t_ms"]
        if "lid" in told:
            marks["lid"] = roll["t_ms"] + told["lid"]["reaction_ms"]
    samples = _between(samples, start_ms, end_ms)
    outcomes = {event["player"]: event for event in events if event["event"] == "outcome"}
    panels = [*_seat_panels(layout, samples, outcomes), _lid_panel(layout, samples)]
    return Chart(title + ", as replayed", [sample.time_ms for sample in samples], marks, panels)


def _seat_panels(layout: Layout, samples: list[Sample], outcomes: dict[int, Event]) -> list[Panel]:
    """Empty lanes are left out."""
    panels = []
    for seat, lane in enumerate(layout.lanes or layout.lane_switches, 1):
        title, outcome = f"Seat {seat}", outcomes.get(seat, {})
        title += f" {outcome['result']}" if outcome else ""
        title += f" in {outcome['reaction_ms']} ms" if "reaction_ms" in outcome else ""
        if layout.lanes:
            thresholds = _in_mt({"arrived": ARRIVED, "still there": lanes.PRESENT})
            panel = Panel(title + "; mT, from home outward", _fields(samples, lane), thresholds)
        else:
            panel = Panel(title + "; 1 is closed", _levels(layout, samples, lane), {})
        if outcome or max(map(max, panel.traces.values())) >= min(
            panel.thresholds.values(), default=1
        ):
            panels.append(panel)
    return panels


def _lid_panel(layout: Layout, samples: list[Sample]) -> Panel:
    if not layout.spokes:
        return Panel("Lid; 1 is closed", _levels(layout, samples, layout.lid_switches), {})
    traces = {
        f"{sensor_label(spoke[0])}-{spoke[-1] + 1}": [
            contrast_mt(s.raw, s.zeros, spoke) for s in samples
        ]
        for spoke in layout.spokes
    }
    limits = samples[0].thresholds
    thresholds = _in_mt({"down": limits.lid_down, "still down": limits.lid_still_down})
    return Panel("Lid; contrast along each spoke, in mT", traces, thresholds)


def _live_spell(samples: list[Sample], at_ms: int) -> list[Sample]:
    """The last roll to have begun by then."""
    spell: list[Sample] = []
    was_live = False
    for sample in samples:
        if sample.is_live and not was_live:
            if sample.time_ms > at_ms:
                break
            spell = []
        if sample.is_live or was_live:
            spell.append(sample)
        was_live = sample.is_live
    if not spell:
        raise UsageError(f"today's firmware has no roll under way at {at_ms} ms")
    return spell


def _between(samples: list[Sample], first_ms: int, last_ms: int) -> list[Sample]:
    return [sample for sample in samples if first_ms <= sample.time_ms <= last_ms] or samples


def _fields(samples: list[Sample], sensors: Group) -> dict[str, list[float]]:
    rows = [fields_mt(sample.raw, sample.zeros, sensors) for sample in samples]
    return {sensor_label(s): [row[n] for row in rows] for n, s in enumerate(sensors)}


def _levels(layout: Layout, samples: list[Sample], switches: Group) -> dict[str, list[float]]:
    return {layout.switches[s]: [bool(sample.raw[s]) for sample in samples] for s in switches}


def _in_mt(thresholds: dict[str, int]) -> dict[str, float]:
    return {name: round(level / PER_MT, 2) for name, level in thresholds.items()}
