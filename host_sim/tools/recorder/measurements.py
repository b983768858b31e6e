"""Everything that a report says of a board, gathered in one pass over its recording."""

from collections import Counter
from typing import Any

from hallboard.boards import HALL, choice
from host_sim.tools.recorder.comparison import CALLS, differences
from host_sim.tools.recorder.contacts import Contacts
from host_sim.tools.recorder.recording import Recording
from host_sim.tools.recorder.replay import Step, replay
from host_sim.tools.recorder.sensors import layout_of, thresholds_of
from host_sim.tools.recorder.steadiness import Steadiness
from host_sim.tools.recorder.strengths import Strengths

_LOOK_MS = 25


class Measurements:
    def __init__(self, recording: Recording) -> None:
        self.duration_ms = 0
        self.calls: Counter[str] = Counter()
        self.faults: Counter[str] = Counter()
        self.self_test_settle_us: int | None = None
        self._before: Step | None = None
        self.differences = sum(1 for _ in differences(map(self._take, replay(recording))))
        self.warnings = recording.warnings()
        sensors = self._sensors
        self.zeros: list[int] = sensors.zeros
        self.is_zeroed: bool = sensors.are_set_up
        # Only a Hall board switches its banks on to read them.
        self.wait_us: int | None = sensors.scanner.settle_us if self._is_hall else None

    def _take(self, step: Step) -> Step:
        if not self._before:
            self._begin(step)
        self._sensors: Any = step.firmware.sensors
        self._take_events(step)
        self._take_readings(step)
        return step

    def _begin(self, step: Step) -> None:
        self.boot, firmware = step.firmware.boot, step.firmware
        name, named_build, _ = choice.chosen_build(self.boot.build_file)
        self.board = name if named_build.readers == firmware.build.readers else "mini"
        self.layout, self._is_hall = layout_of(firmware.build), firmware.build.readers == HALL
        self.saved_zeros: list[int] = (
            firmware.sensors.zeros[:] if firmware.sensors.are_set_up else []
        )
        self.thresholds = thresholds_of(firmware.build, firmware.sensors)
        self.steadiness = Steadiness(self.layout.hall_sensors)
        self.strengths = Strengths(self.layout)
        self.contacts = Contacts(self.layout.switches)

    def _take_events(self, step: Step) -> None:
        for event in step.recorded.events:
            if event["event"] == "fault":
                self.faults[f"{event.get('part')}: {event.get('detail')}"] += 1
            elif event["event"] == "self_test":
                self.self_test_settle_us = event.get("settle_us")
            elif event["event"] in CALLS:
                self.calls[event["event"]] += 1

    def _take_readings(self, step: Step) -> None:
        firmware, time_ms, before = step.firmware, step.recorded.time_ms, self._before
        for bank in step.recorded.banks:
            self.steadiness.take(bank.value, readings := bank.readings, firmware.sensors.zeros)
            self.contacts.take(bank.value, readings, time_ms)
        if before and before.boot_number == step.boot_number:
            self.duration_ms += time_ms - before.recorded.time_ms
            if (
                time_ms // _LOOK_MS != before.recorded.time_ms // _LOOK_MS
                and firmware.sensors.are_set_up
            ):
                self.thresholds = thresholds_of(firmware.build, firmware.sensors)
                self.strengths.look(
                    firmware.sensors.reader.raw, firmware.sensors.zeros, self.thresholds
                )
        self._before = step
