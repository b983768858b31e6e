"""The Hall sensors' share of the self-test."""

from __future__ import annotations

from hallboard.boards import ARENA, GRID
from hallboard.loop.scope import scoped
from hallboard.readers.hall.set_up import TITLE, save, take_zeros
from hallboard.sensing.diagnosis import Diagnosis
from hallboard.ui import prompts
from hallboard.ui.layout import centred, in_pages
from hallboard.ui.widgets import read, tell
from hallboard.wiring import CHANNELS, sensor_label

if False:  # for mypy
    from collections.abc import Callable

    from hallboard.protocols import Finding, Flow
    from hallboard.readers.hall.sensors import HallSensors
    from hallboard.ui.console import Console


class HallChecks:
    def __init__(self, console: Console, sensors: HallSensors) -> None:
        self.settle_us = 0
        self._console, self._sensors = console, sensors

    def extras(self) -> list[tuple[str, Callable[[], Flow[None]]]]:
        return [(TITLE, self._zero_only)]

    def check_at_rest(self) -> Flow[list[Finding]]:
        sensors = self._sensors
        at_rest, self.settle_us = yield from take_zeros(self._console, sensors, faults_too=False)
        self._at_rest = at_rest
        self._diagnosis = Diagnosis(sensors.reader.raw, sensors.zeros, at_rest, self._fitted())
        return self._diagnosis.rest_findings()

    def check_with_magnets(self) -> Flow[list[Finding]]:
        findings: list[Finding] = []
        if self._sensors.build.has(ARENA):
            findings += yield from scoped(self._console, self._check_arena)
        if self._sensors.build.has(GRID):
            findings += yield from scoped(self._console, self._check_tiles)
        save(self._sensors)
        return findings

    def summary(self) -> list[str]:
        return [centred(f"Settles in {self.settle_us} us")]

    def show_details(self) -> Flow[None]:
        fitted, margin_mt = self._fitted(), self._diagnosis.margin_mt
        lines = [
            "%-4s%4d    %-4s%4d"
            % (sensor_label(s), margin_mt(s), sensor_label(s + 1), margin_mt(s + 1))
            for s in range(fitted[0], fitted[-1], 2)
        ]
        yield from read(self._console, "Margins, mT", in_pages(lines), prompts.DONE, turning=False)

    def _check_arena(self) -> Flow[list[Finding]]:
        from hallboard.readers.hall.magnet_checks import check_arena

        return check_arena(self._console, self._sensors, self._diagnosis, self._at_rest)

    def _check_tiles(self) -> Flow[list[Finding]]:
        from hallboard.readers.hall.tile_checks import check_tiles

        return check_tiles(self._console, self._sensors, self._diagnosis)

    def _zero_only(self) -> Flow[None]:
        yield from take_zeros(self._console, self._sensors, faults_too=True)
        yield from tell(self._console, "Self-test", "The new zeros are saved.", prompts.DONE)

    def _fitted(self) -> range:
        banks = self._sensors.banks
        return range(banks[0] * CHANNELS, (banks[-1] + 1) * CHANNELS)
