"""Runs today's firmware in step with a recording: a pass for each pass, on the same inputs."""

import random
from collections import deque
from collections.abc import Iterator
from itertools import chain, pairwise, takewhile
from typing import NamedTuple

from hallboard import __version__
from hallboard.boards import choice, starter
from hallboard.saves import people_file
from hallboard.ui import prompts
from hallboard.wiring import EEPROM_BYTES
from host_sim.physics.clock import US_PER_MS
from host_sim.simulator.circuit.circuit import Circuit
from host_sim.simulator.circuit.serial import Event
from host_sim.simulator.pico import blinka_backend
from host_sim.simulator.pico.chip import Chip
from host_sim.simulator.pico.core_modules import NVM_BYTES, core_modules
from host_sim.simulator.pico.interpreter import Interpreter
from host_sim.simulator.screen_reader import Screen
from host_sim.tools.recorder.inputs import DICE_SLACK_MS, ReplayedInputs
from host_sim.tools.recorder.recording import Boot, Pass, Recording

_NEVER_ASKED = "1.1.0"  # its players had no doubts to settle, so they take what is suggested
_STALL_MS = 300


class Step(NamedTuple):
    """One pass, once it has been replayed."""

    boot_number: int  # from 1
    firmware: "Firmware"
    recorded: Pass
    events: list[Event]  # that today's firmware made in it


class Firmware:
    """It is put together as at power-on, but on the recording's inputs."""

    def __init__(self, boot: Boot) -> None:
        self.boot = boot
        self.crash: str | None = None
        self._circuit = _circuit_for(boot)
        self._chip = Chip.running = Chip(self._circuit, "POWER_ON", lambda _: None)
        self.inputs = ReplayedInputs(boot, self._circuit.clock)
        blinka_backend.install()
        core = core_modules(self._chip, bytearray(b"\xff" * NVM_BYTES), random.Random(0))
        drive = {"code.py": b"", choice.FILE_NAME: boot.build_file}
        if boot.people_file is not None:
            drive[people_file.FILE_NAME] = boot.people_file
        interpreter = Interpreter(core, lambda _: None, drive)
        start = interpreter.load("hallboard.start")
        self.build, drive_problem = start.read_build()
        panel = start.open_panel(self.build)
        self._circuit.clock.now_us = boot.start_ms * US_PER_MS
        assembly = interpreter.load("hallboard.start.assembly")
        self._loop, stages = assembly.assemble(self.build, panel, self.inputs)
        self._flow, self._events = stages.run(False, drive_problem), panel.events
        self.app, self.sensors = self._loop.app, self._loop.patrol.sensors

    def run(self, recorded: Pass, ahead: Iterator[Pass]) -> list[Event]:
        """Another version may have been slower to load, and its players waited for it."""
        is_loading = self.boot.version != __version__ and Screen(self.app.rows).is_loading
        waits = is_loading and _stalls_soon(recorded, ahead)
        self.inputs.load(recorded)
        Chip.running = self._chip
        try:
            if not (self.crash or waits):
                self._loop.run_pass(self._flow)
        except Exception as error:
            self.crash = f"{type(error).__name__}: {error}"
            self._events.emit("fault", "firmware", self.crash)
        while self._events.service():
            pass
        sent, self._circuit.serial.events = self._circuit.serial.events, []
        if self.boot.version == _NEVER_ASKED and self.app.rows[-1] == prompts.CONFIRM:
            for _ in [event for event in sent if event["event"] == "doubt"]:
                self.inputs.press("left", "right", "go")  # a bare GO would be a stray tap
        return sent


def replay(recording: Recording) -> Iterator[Step]:
    coming: deque[tuple[Firmware, Pass]] = deque()
    boot_number = 0

    def step() -> Step:
        firmware, recorded = coming.popleft()
        ahead = (each for _, each in coming)
        return Step(boot_number, firmware, recorded, firmware.run(recorded, ahead))

    for item in recording:
        if isinstance(item, Boot):
            while coming:
                yield step()
            firmware, boot_number = Firmware(item), boot_number + 1
        else:
            firmware.inputs.dice.foresee(item)
            coming.append((firmware, item))
            while item.time_ms - coming[0][1].time_ms > DICE_SLACK_MS:
                yield step()
    while coming:
        yield step()


def _stalls_soon(recorded: Pass, ahead: Iterator[Pass]) -> bool:
    """Whether the recorded board stopped to load, with no press before that."""
    passes = chain([recorded], takewhile(lambda each: not each.presses, ahead))
    return any(later.time_ms - each.time_ms > _STALL_MS for each, later in pairwise(passes))


def _circuit_for(boot: Boot) -> Circuit:
    circuit = Circuit()
    circuit.fit(choice.chosen_build(boot.build_file)[0], boot.build_file.decode(errors="replace"))
    if set(boot.first_readings) == {starter.ARENA_BANK}:  # only reeds, whatever the file says
        circuit.bank_pins = []
    circuit.eeprom.memory[: len(boot.saves)] = boot.saves
    circuit.eeprom.present = len(boot.saves) == EEPROM_BYTES
    circuit.display.present = boot.has_display
    circuit.calendar.present = boot.has_clock
    if boot.date:
        circuit.calendar.set(boot.date)
    return circuit
