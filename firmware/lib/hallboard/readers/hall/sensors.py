"""The Hall sensors between turns: their zeros and their faults."""

from __future__ import annotations

from hallboard.boards import ARENA, GRID
from hallboard.devices.scanner import Scanner
from hallboard.loop.loader import discard
from hallboard.sensing.survey import BANKS, Survey
from hallboard.wiring import ARENA_BANKS

if False:  # for mypy
    from hallboard.boards import Build
    from hallboard.protocols import Finding
    from hallboard.saves.store import Store


class Sensors:
    def __init__(self, build: Build, store: Store) -> None:
        self.banks = [n for n in range(BANKS) if build.has(ARENA if n in ARENA_BANKS else GRID)]
        self.scanner = Scanner()
        self.store = store
        from hallboard.saves.zeros import Calibration

        found = Calibration(store, self.scanner, self.banks)
        discard("saves.zeros")  # only setting up needs it again
        self.zeros, self.saved_zeros = found.zeros, found.saved_zeros
        self.zeroed, self.sense_known = found.zeroed, found.sense_known
        self.lid_percent, self.tile_percent = found.lid_percent, found.tile_percent
        self.survey = Survey(self.scanner, self.zeros, self.banks)
        for _ in range(BANKS):
            self.survey.step()
        Survey.__init__ = None  # type: ignore[method-assign, assignment]  # for its heap

    @property
    def are_set_up(self) -> bool:
        return self.zeroed and self.sense_known

    def patrol(self) -> bool:
        return self.survey.step()

    def findings(self) -> list[Finding]:
        return self.survey.findings() if self.survey.faults else []
