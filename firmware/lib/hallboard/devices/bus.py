"""The I2C bus. Anything that does not answer, a bus that is held low included, is an OSError."""

from __future__ import annotations

from errno import ETIMEDOUT

import busio
from digitalio import DigitalInOut

from hallboard.devices.pins import gpio, pulled_up
from hallboard.wiring import I2C_HZ


class Bus:
    def __init__(self, scl_pin: int, sda_pin: int) -> None:
        self._pins = gpio(scl_pin), gpio(sda_pin)
        self._i2c: busio.I2C | None = None

    def write(self, address: int, data: bytes | bytearray, reply: bytearray | None = None) -> None:
        bus = self._i2c = self._i2c or self._connect()
        try:
            if reply:
                bus.writeto_then_readfrom(address, data, reply)
            else:
                bus.writeto(address, data)
        except OSError as error:
            if error.errno == ETIMEDOUT:  # a line is held, and each try would take a second
                bus.deinit()
                self._i2c = None
            raise

    def read(self, address: int, register: bytes, count: int) -> bytes:
        data = bytearray(count)
        self.write(address, register, data)
        return bytes(data)

    def _connect(self) -> busio.I2C:
        scl_pin, sda_pin = self._pins
        # A chip that was cut off in mid-byte holds SDA low until it has had up to nine clocks.
        with DigitalInOut(scl_pin) as scl, pulled_up(sda_pin) as sda:
            for _ in range(9):
                if not sda.value:
                    scl.switch_to_output(False)
                    scl.switch_to_input()
        try:
            bus = busio.I2C(scl_pin, sda_pin, frequency=I2C_HZ)
        except RuntimeError:
            raise OSError("the I2C bus is low") from None
        bus.try_lock()  # nothing else uses it
        return bus


class Eeprom:
    """The 24LC32 that holds the saves. It does not answer for 5 ms after a write."""

    def __init__(self, bus: Bus, save_chip: int) -> None:
        self._bus, self._chip = bus, save_chip  # its address on the bus

    def read(self, address: int, count: int) -> bytes:
        return self._bus.read(self._chip, address.to_bytes(2, "big"), count)

    def write(self, address: int, data: bytes) -> None:
        """Within one page."""
        self._bus.write(self._chip, address.to_bytes(2, "big") + data)
