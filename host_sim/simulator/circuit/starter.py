"""The starter build's circuit, where it differs: three multiplexer modules and the pad's light."""

from hallboard import boards
from hallboard.boards import starter
from hallboard.wiring import CHANNELS
from host_sim.physics.starter_sensors import OPEN_KEEPS_PERCENT, PAD, SWITCHES, StarterSensors


class Multiplexers:
    def __init__(self, build: boards.Build, sensors: StarterSensors) -> None:
        self.sensors = sensors
        self.pad_led = False
        self._last_count = 0
        has_grid = build.has(boards.GRID)
        self.pad_pin = build.pins[starter.PAD] if has_grid else None
        self.pad_led_pin = build.pins["pad_led"] if has_grid else None
        self.banks_by_pin = {build.pins[part]: starter.BANKS.index(part) for part in build.parts}
        # The sensor on each input, or None. A maker's slip is a change to this.
        self.fitted: list[int | None] = [
            sensor if sensor in PAD or sensor in SWITCHES else None
            for sensor in range(len(starter.BANKS) * CHANNELS)
        ]

    def is_grounded(self, pin: int, channel: int) -> bool:
        if pin not in self.banks_by_pin:
            return False
        switch = self.fitted[self.banks_by_pin[pin] * CHANNELS + channel]
        return switch is not None and self.sensors.is_closed(switch)

    def read_adc(self, pin: int, channel: int) -> int:
        sensor = self.fitted[starter.PAD_BANK * CHANNELS + channel]
        if sensor is None or pin != self.pad_pin:
            return 0
        if self.is_open(channel):
            self._last_count = self._last_count * OPEN_KEEPS_PERCENT // 100
        else:
            self._last_count = self.sensors.read(sensor, 0)
        return self._last_count

    def is_open(self, channel: int) -> bool:
        return self.fitted[starter.PAD_BANK * CHANNELS + channel] in self.sensors.open_wires
