"""The 128 Hall sensors as the ADC sees them, counted from 0."""

import itertools
import math

import numpy as np

from hallboard import wiring
from host_sim.design.geometry import arena, grid
from host_sim.physics import parts, readout
from host_sim.physics.field import Array, Magnets, field_mt
from host_sim.physics.motion import Clock, Pose
from host_sim.physics.table import Table, seeded
from host_sim.physics.tiles import check_number

FAULTS = ("dead", "stuck-high", "stuck-low", "noisy", "stuck-field", "open")
PAIR_FAULTS = ("joined", "swapped")
BANKS = wiring.SENSORS // wiring.CHANNELS
STUCK_FIELD_MT = 30.0
NOISY_FACTOR = 15
REFRESH_US = 400  # about one visit to a bank

_NOISE_SAMPLES = 32749  # a prime, so that no scan falls into step with it
_TIME_CONSTANTS_TO_SETTLE = math.log(readout.FULL_SCALE)
_RAIL_MARGIN = 32  # leaves room for noise


class _Bank:
    """The true field at sixteen sensors, recomputed only for things that have changed."""

    def __init__(self, table: Table, bank: int, rng: np.random.Generator) -> None:
        in_arena = bank in wiring.ARENA_BANKS
        self.sensors = slice(bank * wiring.CHANNELS, (bank + 1) * wiring.CHANNELS)
        self._things = table.over_arena if in_arena else table.over_grid
        self._thickness_mm = arena.PIECE_HEIGHT_MM if in_arena else grid.TILE_HEIGHT_MM
        depth_mm = parts.ARENA_DIE_DEPTH_MM if in_arena else parts.GRID_DIE_DEPTH_MM
        self._dies = parts.dies(rng, parts.SENSOR_SPOTS_MM[self.sensors], depth_mm)
        self._seen: list[tuple[Magnets, Pose | None]] = [(m, None) for m, _ in self._things()]
        self._shares_mt = np.zeros((len(self._seen), wiring.CHANNELS))

    def fields_mt(self) -> Array:
        things = self._things()
        for index, (magnets, pose) in enumerate(things):
            if pose != self._seen[index][1] or magnets is not self._seen[index][0]:
                self._shares_mt[index] = self._share_mt(magnets, pose)
        self._seen = things
        return self._shares_mt.sum(axis=0)

    def _share_mt(self, magnets: Magnets, pose: Pose | None) -> Array | float:
        if pose is None:
            return 0.0
        if pose.face_down:
            magnets = magnets.flipped(self._thickness_mm)
        return field_mt(magnets, pose, self._dies)


class HallSensors:
    def __init__(self, table: Table, clock: Clock, build_seed: int) -> None:
        self._table = table
        self._clock = clock
        rng = seeded(build_seed, "sensors")
        self._banks = [_Bank(table, bank, rng) for bank in range(BANKS)]
        self._gains = readout.gains(rng, (wiring.SENSORS,)) * (1 if wiring.NORTH_READS_HIGH else -1)
        self._zeros = readout.zeros(rng, (wiring.SENSORS,))
        self._drift_shares = readout.drift_shares(seeded(build_seed, "drift"), (wiring.SENSORS,))
        self.noise_factor = 1.0
        self.settle_us = int(wiring.SETTLE_US * rng.uniform(0.4, 0.8))  # to within one count

        self._codes: list[int] = readout.CODES.tolist()
        self._levels = [0] * wiring.SENSORS
        self._stuck_levels: dict[int, int] = {}
        self._noisy: set[int] = set()
        self._wired_to: dict[int, tuple[int, ...]] = {}  # by channel, where that is not its own
        self._stale_at_us: list[float] = [0] * BANKS
        table.watchers.append(self._go_stale)
        self.reseed_noise(build_seed)

    def read(self, sensor: int, powered_for_us: int) -> int:
        """One 12-bit sample."""
        if sensor in self._wired_to:
            sensor = max(self._wired_to[sensor], key=self._level)
        bank = sensor // wiring.CHANNELS
        if self._clock.now_us >= self._stale_at_us[bank]:
            self._refresh(bank)
        if powered_for_us < self.settle_us or sensor in self._noisy or self.noise_factor != 1:
            return self._read_unsteady(sensor, powered_for_us)
        return self._codes[self._levels[sensor] + next(self._noise)]

    @property
    def zero_counts(self) -> list[int]:
        """What a perfect zeroing of healthy sensors finds."""
        return readout.CODES[readout.output(np.zeros(1), self._gains, self._zeros)].tolist()

    def field_mt(self, sensor: int) -> float:
        """The true field, north-down positive."""
        bank, channel = divmod(sensor, wiring.CHANNELS)
        return float(self._banks[bank].fields_mt()[channel])

    def reseed_noise(self, seed: int) -> None:
        samples = readout.noise(seeded(seed, "noise"), (_NOISE_SAMPLES,))
        self._noise = itertools.cycle(samples.clip(1 - _RAIL_MARGIN, _RAIL_MARGIN - 1).tolist())

    def drift(self, counts: int) -> None:
        self._zeros = self._zeros + counts
        self._go_stale()

    def drift_mt(self, field_mt: float) -> None:
        """As a change of temperature does: each zero moves by its own share of this field."""
        self._zeros = self._zeros + field_mt * self._drift_shares * self._gains
        self._go_stale()

    def miswire(self, sensor: int, kind: str, other: int) -> None:
        """A solder bridge, across which the higher output wins, or crossed channels."""
        for number in (sensor, other):
            check_number("sensor", number, wiring.SENSORS - 1, first=0)
        if kind not in PAIR_FAULTS:
            raise ValueError(
                f"two sensors cannot be {kind!r}: choose from {', '.join(PAIR_FAULTS)}"
            )
        one, two = (self._wired_to.get(number, (number,)) for number in (sensor, other))
        if kind == "joined":
            one = two = one + two
        self._wired_to[sensor], self._wired_to[other] = two, one

    def break_sensor(self, sensor: int, kind: str) -> None:
        check_number("sensor", sensor, wiring.SENSORS - 1, first=0)
        if kind not in FAULTS:
            raise ValueError(f"a sensor cannot be {kind!r}: choose from {', '.join(FAULTS)}")
        if kind == "noisy":
            self._noisy.add(sensor)
            return
        self._stuck_levels[sensor] = {
            "dead": int(self._zeros[sensor]),
            "stuck-high": readout.FULL_SCALE - _RAIL_MARGIN,
            "stuck-low": _RAIL_MARGIN,
            "open": _RAIL_MARGIN,  # as the line's pull-down leaves it
            "stuck-field": int(self._zeros[sensor] + self._gains[sensor] * STUCK_FIELD_MT),
        }[kind]
        self._go_stale()

    def break_bank(self, bank: int) -> None:
        check_number("bank", bank, BANKS - 1, first=0)
        for channel in range(wiring.CHANNELS):
            self.break_sensor(bank * wiring.CHANNELS + channel, "stuck-low")

    def _level(self, sensor: int) -> int:
        bank = sensor // wiring.CHANNELS
        if self._clock.now_us >= self._stale_at_us[bank]:
            self._refresh(bank)
        return self._levels[sensor]

    def _go_stale(self) -> None:
        self._stale_at_us = [0] * BANKS

    def _refresh(self, bank: int) -> None:
        sensors = self._banks[bank].sensors
        fields_mt = self._banks[bank].fields_mt()
        levels = readout.output(fields_mt, self._gains[sensors], self._zeros[sensors])
        self._levels[sensors] = levels.tolist()
        for sensor, level in self._stuck_levels.items():
            self._levels[sensor] = level
        now_us, still_at_us = self._clock.now_us, self._table.still_at_us
        moving = now_us < still_at_us
        self._stale_at_us[bank] = min(now_us + REFRESH_US, still_at_us) if moving else math.inf

    def _read_unsteady(self, sensor: int, powered_for_us: int) -> int:
        level = self._levels[sensor]
        if powered_for_us < self.settle_us:
            elapsed = _TIME_CONSTANTS_TO_SETTLE * max(powered_for_us, 0) / self.settle_us
            level = round(level * (1 - math.exp(-elapsed)))
        factor = NOISY_FACTOR if sensor in self._noisy else self.noise_factor
        level += round(next(self._noise) * factor)
        return self._codes[min(max(level, 0), readout.FULL_SCALE - 1)]
