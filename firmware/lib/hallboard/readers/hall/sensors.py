"""The Hall sensors between turns: their zeros and their faults."""

from __future__ import annotations

from hallboard.boards import ARENA, GRID
from hallboard.devices.scanner import Scanner
from hallboard.sensing.survey import BANKS, Survey
from hallboard.wiring import ARENA_BANKS

if False:  # for mypy
    from hallboard.boards import Build
    from hallboard.loop.protocols import Checks, Inputs
    from hallboard.protocols import Arena, Finding, Flow, Grid
    from hallboard.saves.store import Store
    from hallboard.ui.console import Console


class HallSensors:
    def __init__(self, build: Build, store: Store, inputs: Inputs) -> None:
        from hallboard.saves.zeros import read_calibration

        self.banks = [n for n in range(BANKS) if build.has(ARENA if n in ARENA_BANKS else GRID)]
        self.build, self.store = build, store
        self.scanner = Scanner()  # for its settings: readings come through `reader`
        self.reader = inputs.reader_of(self.scanner)
        self.calibration = read_calibration(store, self.scanner, self.banks)
        self.zeros = self.calibration.zeros
        self.survey = Survey(self.reader, self.zeros, self.banks)
        for _ in range(BANKS):
            self.survey.step()

    @property
    def are_set_up(self) -> bool:
        return self.calibration.zeroed and self.calibration.sense_known

    def patrol(self) -> bool:
        return self.survey.step()

    def findings(self) -> list[Finding]:
        return self.survey.findings() if self.survey.faults else []

    def open_grid(self) -> Grid:
        from hallboard.readers.hall.grid import HallGrid

        return HallGrid(self)

    def open_arena(self) -> Arena:
        from hallboard.readers.hall.arena import HallArena

        return HallArena(self)

    def set_up(self, console: Console) -> Flow[None]:
        from hallboard.readers.hall.set_up import set_up

        return set_up(console, self)

    def checks(self, console: Console) -> Checks:
        from hallboard.readers.hall.self_test import HallChecks

        return HallChecks(console, self)
