"""A DS3231 clock chip, which keeps time on its coin cell."""

from datetime import datetime, timedelta

from host_sim.physics.clock import Clock

_REGISTERS = 0x13
_STATUS = 0x0F
_OSCILLATOR_STOPPED = 0x80
_FIRST_DAY = datetime(2000, 1, 1)


class Calendar:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.present = True
        self._registers = bytearray(_REGISTERS)
        self._registers[_STATUS] = _OSCILLATOR_STOPPED
        self._pointer = 0
        self._run_from(_FIRST_DAY)

    @property
    def time(self) -> datetime | None:
        """None until it has been set."""
        return None if self._registers[_STATUS] & _OSCILLATOR_STOPPED else self._now()

    def set(self, time: datetime) -> None:
        self._registers[_STATUS] &= ~_OSCILLATOR_STOPPED
        self._run_from(time)

    def write(self, data: bytes) -> bool:
        if data:
            self._latch()
            self._pointer = data[0] % _REGISTERS
        for byte in data[1:]:
            self._registers[self._advance()] = byte
        if len(data) > 1:
            second, minute, hour, _, day, month, year = (
                int(f"{byte:x}") for byte in self._registers[:7]
            )
            self._run_from(datetime(_FIRST_DAY.year + year, month, day, hour, minute, second))
        return True

    def read(self, count: int) -> bytes:
        self._latch()
        return bytes(self._registers[self._advance()] for _ in range(count))

    def _run_from(self, time: datetime) -> None:
        self._time_at_zero = time - timedelta(microseconds=self._clock.now_us)

    def _now(self) -> datetime:
        return self._time_at_zero + timedelta(microseconds=self._clock.now_us)

    def _latch(self) -> None:
        now = self._now()
        self._registers[:7] = bytes.fromhex(f"{now:%S%M%H}0{now.isoweekday()}{now:%d%m%y}")

    def _advance(self) -> int:
        register, self._pointer = self._pointer, (self._pointer + 1) % _REGISTERS
        return register
