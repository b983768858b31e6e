"""A Pico back end for `Board`: real CircuitPython, with its pins on the simulator's circuit."""

import json
import re
import struct
import weakref
from collections.abc import Callable, Iterator
from pathlib import Path

from hallboard import wiring
from hallboard.boards.starter import GRAY_CODE
from hallboard.event_fields import RECORD_REQUEST
from host_sim.drive import uf2
from host_sim.drive.contents import drive_files
from host_sim.emulator import launcher
from host_sim.emulator.link import Kind, Link
from host_sim.errors import FirmwareCrash, UsageError
from host_sim.physics.starter_sensors import OPEN_KEEPS_PERCENT
from host_sim.simulator.circuit.circuit import ONBOARD_LED_PIN, Circuit
from host_sim.simulator.circuit.serial import CTRL_C

_STEP_US = 8000  # between looks at whether a wait is over
_BLIND_STEP_US = 100_000
_SPARE_SWEEPS_MAX = 24
_OPEN_CHANNEL = 0x8000  # inputs.js works its sample out, as only that knows which was read last
_US_PER_SWEEP = 8000  # about how often the firmware comes back to a bank
_ROM_WORDS = 4096
_GPIO_PINS = 30
_FIRMWARE_ENDED = re.compile(rb"Code done running|Running in safe mode")
# Round a Gray code and back to channel 0: each channel, and the one select pin that leads to it.
_SELECT_STEPS = [
    (to, (here ^ to).bit_length() - 1, to > here)
    for here, to in zip(GRAY_CODE, [*GRAY_CODE[1:], 0], strict=True)
]


def _wiring(circuit: Circuit) -> dict[str, object]:
    pins, multiplexers = circuit.build.pins, circuit.multiplexers
    pad_led_pin = multiplexers.pad_led_pin if multiplexers else None
    return {
        "sdaPin": pins["sda"],
        "sclPin": pins["scl"],
        "selectPins": circuit.select_pins,
        "bankPins": circuit.bank_pins,
        "plainLedPins": [pin for pin in (ONBOARD_LED_PIN, pad_led_pin) if pin is not None],
        "ledPins": (pins["square_leds"], pins["ring_leds"]),
        "piezoPin": pins["piezo"],
        "hasSwitches": circuit.switches is not None,
    }


class EmulatedPico:
    """Boots a UF2 file. Stock CircuitPython is given a drive; a built UF2 boots as it is.

    `files` replaces the usual drive, which is the firmware and a launcher that loads its dice.
    """

    def __init__(
        self, circuit: Circuit, uf2_path: Path, files: dict[str, bytes] | None = None
    ) -> None:
        pages = uf2.read_circuitpython(uf2_path)
        if files is None and not uf2.has_drive(pages):
            files = drive_files(circuit.board, circuit.changes) | launcher.files()
        self._pages, self._files = pages, files
        self._added: dict[str, bytes] = {}  # the owner's files that are on the drive
        flash = uf2.flash_image(pages if files is None else uf2.with_drive(pages, files))
        self.code_read_at_us: int | None = None  # when CircuitPython last came to code.py
        self.resets = 0  # since the power came on
        self.may_end = False  # otherwise it is a crash if code.py ends, unless we asked
        self.erased: list[int] = []  # the offset of each flash sector, as its erasing begins
        self.on_sample: Callable[[int], None] | None = None  # is given the channel, at its time
        self.mailbox = launcher.Mailbox(circuit.dice)
        self._circuit = circuit
        self._powered = False
        self._epoch = self._deadline_us = 0
        self._serial_line = b""
        self._ended = False
        self._link = Link(
            _wiring(circuit)
            | {
                "codeAddress": self._code_address(flash),
                "driveOffset": uf2.DRIVE_OFFSET,
                "mailboxAddress": launcher.MAILBOX_ADDRESS,
                "mailboxBytes": launcher.MAILBOX_BYTES,
            }
        )
        weakref.finalize(self, self._link.close)
        self._command(Kind.ANSWER, _boot_rom() + flash)

    def power_on(self) -> None:
        self._powered = True
        self._forget_pins()
        self._command(Kind.POWER_ON, self._new_drive(), self._circuit.clock.now_us)
        self.resets = 0

    def _new_drive(self) -> bytes:
        """Where code.py now is, and then the whole drive. Nothing if no file has changed."""
        if self._circuit.drive == self._added:
            return b""
        if self._files is None:
            raise UsageError("a built UF2 takes no more files; give stock CircuitPython")
        self._added = dict(self._circuit.drive)
        flash = uf2.flash_image(uf2.with_drive(self._pages, self._files | self._added))
        return struct.pack("<I", self._code_address(flash)) + flash[uf2.DRIVE_OFFSET :]

    def _code_address(self, flash: bytes) -> int:
        code = (self._files or drive_files())["code.py"]
        return uf2.FLASH_ADDRESS + flash.find(code, uf2.DRIVE_OFFSET)

    def power_off(self) -> None:
        self._powered = False

    def run_until(self, deadline_us: int, done: Callable[[], bool] | None = None) -> None:
        circuit, clock = self._circuit, self._circuit.clock
        self._epoch, self._deadline_us = self._epoch + 1, deadline_us
        step_us, host = _STEP_US if done else _BLIND_STEP_US, self._host()
        while self._powered and clock.now_us < deadline_us:
            self._command(Kind.RUN, host, min(deadline_us, clock.now_us + step_us))
            host = b""
            if self._ended:
                self._ended = False
                raise FirmwareCrash("\n".join(circuit.serial.other_lines))
            if done and done():
                return
        clock.now_us = max(clock.now_us, deadline_us)

    def _host(self) -> bytes:
        """Nothing outside the chip is touched during a run, so this holds to its end."""
        circuit = self._circuit
        host = {
            "epoch": self._epoch,
            "opensSerial": circuit.serial.open,
            "readsSerial": circuit.serial.reading,
            "sendsSerial": bool(circuit.serial.unread),
            "i2cPullUps": circuit.has_i2c_pull_ups,
            "sdaHeld": circuit.sda_held_clocks > 0,
            "settleUs": circuit.sensors.settle_us,
            "tellsSamples": self.on_sample is not None,
        }
        return json.dumps(host).encode()

    def _command(self, kind: Kind, data: bytes = b"", time_us: int = 0) -> None:
        link, clock = self._link, self._circuit.clock
        link.send(kind, data, time_us)
        while True:
            reply, subject, time_us, data = link.receive()
            clock.now_us = max(clock.now_us, time_us)
            if reply == Kind.WAITING:
                return
            if reply < Kind.I2C_PROBE:
                self._take(reply, subject, data)
            else:
                link.send(Kind.ANSWER, self._answer(reply, subject, data))

    def _take(self, kind: int, subject: int, data: bytes) -> None:
        circuit = self._circuit
        match kind:
            case Kind.PIN:
                circuit.write_pin(subject, bool(data[0]))
            case Kind.SAMPLED if self.on_sample:
                self.on_sample(subject)
            case Kind.I2C_WRITE:
                circuit.i2c_write(subject, data)
            case Kind.PIXELS:
                circuit.write_pixels(subject, data)
            case Kind.TONE:
                circuit.set_tone(subject, int.from_bytes(data, "little"))
            case Kind.SERIAL:
                self._take_serial(data)
            case Kind.CODE_READ:
                self.code_read_at_us = circuit.clock.now_us
            case Kind.ERASED:
                self.erased.append(subject * uf2.SECTOR_BYTES)
            case Kind.RESET:
                self.resets += 1
                self._forget_pins()

    def _answer(self, kind: int, subject: int, data: bytes) -> bytes:
        circuit = self._circuit
        match kind:
            case Kind.SWEEPS:
                return self._sweeps(subject, settled=bool(data[0]))
            case Kind.INPUTS:
                return self._inputs(int.from_bytes(data, "little"))
            case Kind.I2C_PROBE:
                return bytes([circuit.i2c_write(subject, b"")])
            case Kind.I2C_READ:
                return circuit.i2c_read(subject, 1) or b"\xff"  # an idle bus reads high
            case Kind.I2C_CLOCK:
                circuit.write_pin(subject, False)
                return bytes([circuit.sda_held_clocks > 0])
            case Kind.SERIAL_WANTED:
                packet = bytes(circuit.serial.unread[:subject])
                del circuit.serial.unread[:subject]
                self.may_end |= CTRL_C in packet or RECORD_REQUEST in packet
                return packet
        return self.mailbox.answer(data)

    def _inputs(self, pull_ups: int) -> bytes:
        """The levels with each channel selected, and whether they will last."""
        circuit = self._circuit
        levels = sum(circuit.read_pin(n, bool(pull_ups >> n & 1)) << n for n in range(_GPIO_PINS))
        steady = (
            circuit.clock.now_us >= circuit.buttons.last_moved_at_us + circuit.buttons.bounce_us
        )
        by_channel = [levels] * wiring.CHANNELS
        if circuit.switches:
            steady = steady and circuit.switches.sensors.switches_are_steady
        if multiplexers := circuit.multiplexers:
            for channel in range(wiring.CHANNELS):
                for pin in multiplexers.banks_by_pin:
                    by_channel[channel] &= ~(1 << pin)
                    by_channel[channel] |= (not multiplexers.is_grounded(pin, channel)) << pin
        return struct.pack(f"<{wiring.CHANNELS}I?", *by_channel, steady)

    def _each_channel(self) -> Iterator[int]:
        for channel, select, high in _SELECT_STEPS:
            self._circuit.write_pin(self._circuit.select_pins[select], high)
            yield channel

    def _sweeps(self, adc_pin: int, settled: bool) -> bytes:
        """A sample of every channel; several, if only the noise will change."""
        circuit, count = self._circuit, 1
        if settled and circuit.clock.now_us >= circuit.table.still_at_us:
            left_us = max(0, self._deadline_us - circuit.clock.now_us)
            count += min(left_us // _US_PER_SWEEP, _SPARE_SWEEPS_MAX)
        samples = [0] * (count * wiring.CHANNELS)
        for channel in self._each_channel():
            counts = [circuit.read_adc(adc_pin) for _ in range(count)]
            if circuit.multiplexers and circuit.multiplexers.is_open(channel):
                counts = [_OPEN_CHANNEL | OPEN_KEEPS_PERCENT] * count
            samples[channel :: wiring.CHANNELS] = counts
        return struct.pack(f"<{len(samples)}H", *samples)

    def _take_serial(self, data: bytes) -> None:
        self._circuit.serial_write(data)
        lines, _, self._serial_line = (self._serial_line + data).rpartition(b"\n")
        if _FIRMWARE_ENDED.search(lines):
            self._ended, self.may_end = not self.may_end, False

    def _forget_pins(self) -> None:
        self._circuit.release_pins()
        self._circuit.serial.power_off()  # the port goes away at a reset
        self._serial_line = b""


def _boot_rom() -> bytes:
    from rp2040py.device.bootrom import BOOTROM_B1  # slow to import, and only needed here

    return struct.pack(f"<{len(BOOTROM_B1)}I", *BOOTROM_B1).ljust(4 * _ROM_WORDS, b"\0")
