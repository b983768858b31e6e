"""A 24LC32 EEPROM: pages, write time, wear, and what a power cut does to a write."""

import random

from hallboard.wiring import EEPROM_BYTES, EEPROM_PAGE_BYTES
from host_sim.physics.clock import Clock

BLANK = b"\xff" * EEPROM_BYTES
WRITE_US = 5000  # the datasheet's maximum
ENDURANCE_WRITES = 1_000_000  # per page, from the datasheet


class Eeprom:
    def __init__(self, clock: Clock, contents: bytes = BLANK) -> None:
        self._clock = clock
        self.present = True
        self.memory = bytearray(contents)
        self.page_writes = [0] * (EEPROM_BYTES // EEPROM_PAGE_BYTES)
        self.busy_until_us = 0
        self._address = 0
        self._page_start = 0
        self._old_page = b""

    @property
    def busy(self) -> bool:
        return self._clock.now_us < self.busy_until_us

    def write(self, data: bytes) -> bool:
        if self.busy:
            return False
        if len(data) >= 2:
            self._address = int.from_bytes(data[:2]) % EEPROM_BYTES
        if len(data) > 2:
            self._write_page(data[2:])
        return True

    def read(self, count: int) -> bytes | None:
        if self.busy:
            return None
        start, self._address = self._address, (self._address + count) % EEPROM_BYTES
        return bytes(self.memory[(start + offset) % EEPROM_BYTES] for offset in range(count))

    def power_off(self) -> None:
        """A write under way is torn: one byte is garbage, and those after it are old or erased."""
        if not self.busy:
            return
        done = 1 - (self.busy_until_us - self._clock.now_us) / WRITE_US
        torn = int(done * EEPROM_PAGE_BYTES)
        chance = random.Random(self._clock.now_us)
        rest = chance.choice((self._old_page, BLANK))[torn + 1 : EEPROM_PAGE_BYTES]
        start = self._page_start
        self.memory[start + torn : start + EEPROM_PAGE_BYTES] = chance.randbytes(1) + rest
        self.busy_until_us = self._clock.now_us

    def _write_page(self, data: bytes) -> None:
        page, first = divmod(self._address, EEPROM_PAGE_BYTES)
        start = self._page_start = page * EEPROM_PAGE_BYTES
        self._old_page = bytes(self.memory[start : start + EEPROM_PAGE_BYTES])
        self.page_writes[page] += 1
        stuck_bits = 0x01 if self.page_writes[page] > ENDURANCE_WRITES else 0
        for offset, byte in enumerate(data, first):
            self.memory[start + offset % EEPROM_PAGE_BYTES] = byte | stuck_bits
        self.busy_until_us = self._clock.now_us + WRITE_US
