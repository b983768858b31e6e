"""A few moments in a newly built arena, played through the firmware's decoder."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from hallboard import wiring
from hallboard.sensing.arena import Arena
from hallboard.sensing.resting_arena import RestingArena
from host_sim.design.geometry import arena
from host_sim.physics import parts, readout
from host_sim.physics.field import Array, Disc, field_mt
from host_sim.physics.motion import Pose
from host_sim.physics.resting import LANE_PLAY_MM, piece_at_rest
from host_sim.physics.scurry import LANES
from host_sim.study.figures import as_read

FIRST_SENSOR = wiring.ARENA_BANKS[0] * wiring.CHANNELS
READ_MS_PER_SENSOR = 0.04  # with its share of the bank's settling
REST_SCANS = 25
USUAL_GAP_MS = (3.0, 5.0)
LONGEST_GAP_MS = (8.0, 8.0)


class Design(NamedTuple):
    sensor_part: str = "mixed"
    lid_disc: Disc = parts.LID_DISC
    lid_magnets: int = arena.LID_MAGNETS
    sensor_spots_mm: Array = parts.SENSOR_SPOTS_MM
    lid_strength: float = 1.0
    lid_percent: int = 100  # as the self-test has saved it
    noise_factor: float = 1.0
    drift_mt: float = 0.0  # either way, since the zeroing


class Scene:
    """`times_ms` is when each sensor is read, as [scan, sensor]. Motions are functions of it."""

    def __init__(
        self,
        rng: Generator,
        design: Design,
        span_ms: tuple[float, float],
        gap_ms: tuple[float, float] = USUAL_GAP_MS,
    ) -> None:
        self._rng = rng
        self._design = design
        spots_mm = design.sensor_spots_mm[FIRST_SENSOR:]
        self._dies = parts.dies(rng, spots_mm, parts.ARENA_DIE_DEPTH_MM)
        self._gains = readout.gains(rng, spots_mm.shape, design.sensor_part)
        self._zeros = readout.zeros(rng, spots_mm.shape)

        start_ms, end_ms = span_ms
        gaps_ms = rng.uniform(*gap_ms, int((end_ms - start_ms) / gap_ms[0]) + 2)
        scans_ms = start_ms + gaps_ms.cumsum() - rng.uniform(1, 2) * gap_ms[1]
        self.scans_ms = scans_ms[scans_ms <= end_ms]
        self.times_ms = self.scans_ms[:, None] + READ_MS_PER_SENSOR * np.arange(len(spots_mm))
        self._fields_mt = np.zeros(self.times_ms.shape)
        self._lid_mt = np.zeros(self.times_ms.shape)
        self.raw = [0] * wiring.SENSORS

    def add_piece(self, seat: int, radius_mm: Array | float, lift_mm: Array | float = 0.0) -> None:
        spot = LANES[seat] * (radius_mm + 1j * self._rng.uniform(-LANE_PLAY_MM, LANE_PLAY_MM))
        pose = Pose(spot.real, spot.imag, lift_mm - arena.LANE_DEPTH_MM)
        self._fields_mt += field_mt(parts.piece_magnets(self._rng), pose, self._dies)

    def add_loose_piece(self, spots_mm: Array, lift_mm: Array | float, upside_down: bool) -> None:
        """One that is anywhere, and this far above whatever is under it."""
        floor_mm = np.array([piece_at_rest(spot).z_mm for spot in spots_mm[:, 0].tolist()])
        magnets = parts.piece_magnets(self._rng)
        if upside_down:
            magnets = magnets.flipped(arena.PIECE_HEIGHT_MM)
        pose = Pose(spots_mm.real, spots_mm.imag, floor_mm[:, None] + lift_mm)
        self._fields_mt += field_mt(magnets, pose, self._dies)

    def add_lid(self, lowest: Pose, raised_mm: Array | float = 0.0) -> None:
        magnets = parts.lid_magnets(self._rng, self._design.lid_disc, self._design.lid_magnets)
        pose = lowest._replace(z_mm=lowest.z_mm + raised_mm)
        self._lid_mt = self._design.lid_strength * field_mt(magnets, pose, self._dies)
        self._fields_mt += self._lid_mt

    def _let_drift(self) -> None:
        shares = readout.drift_shares(self._rng, self._zeros.shape)
        self._fields_mt += self._rng.choice([-1, 1]) * self._design.drift_mt * shares

    def kill(self, sensor: int, from_ms: float) -> None:
        """Call it last."""
        self._fields_mt[self.scans_ms >= from_ms, sensor - FIRST_SENSOR] = 0

    def readings(self, fields_mt: Array | None = None) -> tuple[Array, Array]:
        """Raw readings as [scan, sensor], and zeros, for all 128 sensors."""
        fields_mt = self._fields_mt if fields_mt is None else fields_mt
        levels = readout.output(fields_mt, self._gains, self._zeros)
        raw = as_read(levels + readout.noise(self._rng, levels.shape, self._design.noise_factor))
        grid = (FIRST_SENSOR, 0)
        return np.pad(raw, ((0, 0), grid)), np.pad(as_read(self._zeros), grid)

    def play(self) -> Iterator[Arena]:
        """The decoder, after each scan."""
        if self._design.drift_mt:
            self._let_drift()
        raw, zeros = self.readings()
        decoder = RestingArena(self, zeros.tolist(), zeros.tolist(), self._design.lid_percent)
        if self._design.drift_mt or self._design.noise_factor != 1:
            self._get_ready(decoder)
        decoder.roll_begins()
        for readings, scan_ms in zip(raw.tolist(), self.scans_ms, strict=True):
            self.raw[:] = readings
            decoder.scan(int(scan_ms))
            yield decoder

    def _get_ready(self, decoder: Arena) -> None:
        """Switched on with the pieces already in, and the lid away."""
        at_rest_mt = np.broadcast_to(self._fields_mt - self._lid_mt, self.times_ms.shape)[0]
        raw, _ = self.readings(np.tile(at_rest_mt, (REST_SCANS, 1)))
        for scan, readings in enumerate(raw.tolist(), -REST_SCANS):
            self.raw[:] = readings
            decoder.scan(int(self.scans_ms[0] + USUAL_GAP_MS[0] * scan))

    def read_bank(self, bank: int) -> None:
        """The scene is the decoder's scanner, and `raw` already holds the whole scan."""
