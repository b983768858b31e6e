"""The CircuitPython modules that Blinka lacks, or would not run as a Pico does."""

import importlib
import json
import math
import random
import traceback
from array import array
from functools import partial
from types import SimpleNamespace
from typing import Any, NoReturn

from host_sim.physics.clock import US_PER_MS, US_PER_S
from host_sim.simulator.pico import chip as costs
from host_sim.simulator.pico.blinka_backend import Gpio
from host_sim.simulator.pico.chip import RECEIVE_BYTES, Chip, Reset

NVM_BYTES = 4096
HEAP_BYTES = 171_000  # free at the start; only the emulator keeps count
_GPIO_PINS = 30
_WATCHDOG_MAX_S = 8
_COLLECT_US = 15_000  # as timed in the emulator with a game loaded


class _Watchdog:
    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self._timeout = 0.0
        self.feed = chip.feed_watchdog

    @property
    def timeout(self) -> float:
        return self._timeout

    @timeout.setter
    def timeout(self, timeout: float) -> None:
        self._timeout = timeout
        self.mode = self.mode

    @property
    def mode(self) -> str | None:
        return "RESET" if self._chip.watchdog_timeout_s else None

    @mode.setter
    def mode(self, mode: str | None) -> None:
        if mode and not 0 < self.timeout <= _WATCHDOG_MAX_S:
            raise ValueError(f"timeout must be <= {_WATCHDOG_MAX_S}")
        self._chip.watchdog_timeout_s = self.timeout if mode else None
        self._chip.fed_at_us = self._chip.clock.now_us


class _Console:
    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self.write_timeout: float | None = None
        self.timeout: float | None = 1

    @property
    def connected(self) -> bool:
        return self._chip.circuit.serial.open

    @property
    def in_waiting(self) -> int:
        return min(len(self._chip.circuit.serial.unread), RECEIVE_BYTES)

    def read(self, count: int = -1) -> bytes:
        """Waits for `count` bytes, or until the timeout."""
        unread, started_us = self._chip.circuit.serial.unread, self._chip.clock.now_us
        limit_us = math.inf if self.timeout is None else self.timeout * US_PER_S
        while not 0 <= count <= len(unread) and self._chip.clock.now_us - started_us < limit_us:
            self._chip.spend(US_PER_MS)
        data = bytes(unread if count < 0 else unread[:count])
        del unread[: len(data)]
        self._chip.hear_ctrl_c()
        return data

    def write(self, buffer: Any, start: int = 0, count: int | None = None) -> int:
        data = bytes(buffer)[start:][:count]
        if not self.connected:
            return 0
        while not self._chip.circuit.serial.reading:
            if self.write_timeout == 0:
                return 0
            self._chip.spend(US_PER_MS)
        self._chip.circuit.serial_write(data)
        # A recorder always has more to send, which is no reason for the clock not to stride.
        spend = self._chip.spend if isinstance(buffer, array) else self._chip.spend_on_output
        spend(costs.SERIAL_CALL_US)
        return len(data)


class _StrictI2C:
    """Blinka's I2C takes any pins and needs no lock. The Pico's is not so easy-going."""

    def __init__(self, scl: Any, sda: Any, *, frequency: int = 100_000) -> None:
        pins = Chip.running.circuit.build.pins
        if (scl.id, sda.id) != (pins["scl"], pins["sda"]):
            raise ValueError("Invalid pins")
        self._bus = importlib.import_module("busio").I2C(scl, sda, frequency)
        self._pins = scl.id, sda.id
        self._locked = False
        for pin in self._pins:
            Chip.running.claim(pin)

    def deinit(self) -> None:
        for pin in self._pins:
            Chip.running.release(pin)

    def try_lock(self) -> bool:
        was_locked, self._locked = self._locked, True
        return not was_locked

    def unlock(self) -> None:
        self._locked = False

    def __getattr__(self, transfer: str) -> Any:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        return getattr(self._bus, transfer)


class _Keys:
    """`keypad.Keys`, for one button. One that is closed as it starts counts as pressed."""

    def __init__(self, pins: tuple[Any], *, value_when_pressed: bool, max_events: int) -> None:
        self._chip, self._pin = Chip.running, pins[0].id
        self._chip.claim(self._pin)
        self._since_us = self._chip.clock.now_us
        self._was_closed = not self._chip.circuit.read_pin(self._pin)

    @property
    def events(self) -> list[str]:
        has_moved = self._chip.circuit.button_moved_at_us(self._pin) > self._since_us
        return ["pressed"] * (self._was_closed or has_moved)

    def deinit(self) -> None:
        self._chip.release(self._pin)


def core_modules(chip: Chip, nvm: bytearray, chance: random.Random) -> dict[str, object]:
    def getrandbits(bits: int) -> int:
        if bits > 32:
            raise ValueError("bits must be 32 or less")
        if (seed := chip.circuit.dice.take_new_seed()) is not None:
            chance.seed(seed)
        return chance.getrandbits(bits)

    def reset() -> NoReturn:
        raise Reset("SOFTWARE")

    def reload() -> NoReturn:
        raise Reset("WATCHDOG", "SUPERVISOR_RELOAD")  # as the chip gives it, once that was armed

    def print_exception(error: BaseException) -> None:
        print_line("".join(traceback.format_exception(error)), end="")

    def print_line(*words: object, end: str = "\n") -> None:
        _Console(chip).write((" ".join(map(str, words)) + end).encode())

    host_was_there = chip.run_reason != "STARTUP" and chip.circuit.serial.open  # a reset drops USB
    return {
        "builtins": SimpleNamespace(print=print_line),
        "busio": SimpleNamespace(I2C=_StrictI2C),
        "json": SimpleNamespace(dumps=partial(json.dumps, ensure_ascii=False)),  # it sends UTF-8
        "gc": SimpleNamespace(
            collect=lambda: chip.spend_on_output(_COLLECT_US), mem_free=lambda: HEAP_BYTES
        ),
        "keypad": SimpleNamespace(Keys=_Keys),
        "microcontroller": SimpleNamespace(
            ResetReason=SimpleNamespace(WATCHDOG="WATCHDOG", SOFTWARE="SOFTWARE"),
            cpu=SimpleNamespace(reset_reason=chip.reset_reason),
            delay_us=chip.spend,
            nvm=nvm,
            pin=SimpleNamespace(**{f"GPIO{n}": Gpio(n) for n in range(_GPIO_PINS)}),
            reset=reset,
            watchdog=_Watchdog(chip),
        ),
        "random": SimpleNamespace(getrandbits=getrandbits),
        "supervisor": SimpleNamespace(
            RunReason=SimpleNamespace(STARTUP="STARTUP", SUPERVISOR_RELOAD="SUPERVISOR_RELOAD"),
            reload=reload,
            runtime=SimpleNamespace(run_reason=chip.run_reason, serial_connected=host_was_there),
            status_bar=SimpleNamespace(),
            ticks_ms=chip.ticks_ms,
        ),
        "time": SimpleNamespace(
            monotonic_ns=lambda: chip.uptime_us() * 1000,
            sleep=lambda seconds: chip.spend(round(seconds * 1000) * US_PER_MS),
        ),
        "traceback": SimpleNamespace(
            format_exception=traceback.format_exception, print_exception=print_exception
        ),
        "usb_cdc": SimpleNamespace(console=_Console(chip)),
        "watchdog": SimpleNamespace(WatchDogMode=SimpleNamespace(RESET="RESET")),
    }
