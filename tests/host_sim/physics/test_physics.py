"""The physical model: fields against magpylib, things in motion, and the sensors."""

import statistics

import magpylib
import numpy as np
import pytest

from hallboard import tile_code, wiring
from host_sim.design.geometry import arena, grid
from host_sim.physics import parts, readout, resting
from host_sim.physics.clock import Clock
from host_sim.physics.field import Dies, Disc, Magnets, field_mt
from host_sim.physics.motion import Pose
from host_sim.physics.scurry import LANES, LID_REST, PARKED_RADIUS_MM
from host_sim.physics.sensors import HallSensors
from host_sim.physics.table import Table
from host_sim.physics.tabulate import tabulate


class World:
    def __init__(self, build_seed=1):
        self.clock = Clock()
        self.table = Table(self.clock, build_seed)
        self.sensors = HallSensors(self.table, self.clock, build_seed)

    def wait(self, duration_ms):
        self.clock.now_us += 1000 * duration_ms

    def poles(self, square):
        fields = [self.sensors.field_mt(n) for n in wiring.SQUARE_SENSORS[square - 1]]
        return tuple(int(np.sign(field)) * (abs(field) > 10) for field in fields)

    def samples(self, sensor, count=200):
        """In counts from the sensor's zero."""
        zero = self.sensors.zero_counts[sensor]
        return [self.sensors.read(sensor, wiring.SETTLE_US) - zero for _ in range(count)]

    def mean(self, sensor):
        return statistics.fmean(self.samples(sensor))


@pytest.fixture
def world():
    return World()


@pytest.fixture
def table(world):
    return world.table


# Fields


@pytest.mark.parametrize("disc", parts.DISCS)
def test_the_shipped_tables_are_what_magpylib_gives(disc):
    np.testing.assert_allclose(np.load(disc.table_path), tabulate(disc), rtol=2e-3, atol=1e-4)


@pytest.mark.parametrize("disc", parts.DISCS)
@pytest.mark.parametrize("face_down", [False, True])
def test_turned_and_tilted_magnets_match_magpylib(disc, face_down):
    rng = np.random.default_rng(1)
    magnets = Magnets(disc, np.array([13 + 5.5j, -9 + 2j]), np.array([1.0, -0.9]), 2.3)
    dies = Dies(parts.scatter_mm(rng, 25, (200,)), np.full(200, 2.0))
    pose = Pose(2.0, -3.0, 9.0, turned_deg=70, tilt_deg=20, low_side_deg=200)

    body = magpylib.Collection()
    for spot, strength in zip(magnets.spots_mm, magnets.strengths, strict=True):
        north_down = (0, 0, -strength * grid.FERRITE_REMANENCE_T)
        centre = (spot.real, spot.imag, magnets.centre_height_mm)
        body.add(magpylib.magnet.Cylinder(centre, dimension=disc, polarization=north_down))
    if face_down:
        body.rotate_from_angax(180, "y", anchor=(0, 0, 4))
        magnets = magnets.flipped(8)
    body.rotate_from_angax(pose.turned_deg, "z", anchor=0)
    body.rotate_from_angax(pose.tilt_deg, (*arena.polar_mm(1, pose.low_side_deg + 90), 0), anchor=0)
    body.move(pose[:3])
    points = np.stack([dies.spots_mm.real, dies.spots_mm.imag, -dies.depths_mm], axis=-1)
    downward_mt = -1000 * body.getB(points)[:, 2]

    assert abs(downward_mt).max() > 1
    np.testing.assert_allclose(field_mt(magnets, pose, dies), downward_mt, rtol=0.01, atol=0.03)


def test_a_magnet_without_a_table_says_how_to_make_one():
    magnets = Magnets(Disc(7, 7), np.zeros(1), np.ones(1), 4)
    with pytest.raises(FileNotFoundError, match=r"7x7 mm magnet: run .*tabulate"):
        field_mt(magnets, Pose(), Dies(np.zeros(1), np.ones(1)))


# Tiles


@pytest.mark.parametrize("quarter_turns", range(4))
def test_every_seated_tile_shows_its_code(world, table, quarter_turns):
    for tile in range(1, 17):
        table.place(tile, 17 - tile, turned_deg=90 * quarter_turns)
    world.wait(50)
    for tile in range(1, 17):
        assert world.poles(17 - tile) == tile_code.poles(tile, quarter_turns)


def test_a_tile_put_back_on_its_square_leaves_it_empty_on_the_way(world, table):
    table.place(7, 3)
    world.wait(50)
    table.place(7, 3)
    assert world.poles(3) == tile_code.poles(7)
    world.wait(17)
    assert (world.poles(3), table.tile_pose(7)) == ((0,) * 5, None)
    world.clock.now_us = table.seated_at_us(7)
    assert world.clock.now_us == table.still_at_us <= 100_000
    assert world.poles(3) == tile_code.poles(7)


def test_a_tile_displaces_another_and_leaves_its_old_square(world, table):
    table.place(1, 1)
    table.place(2, 2)
    world.wait(30)
    table.place(2, 1)
    assert (table.tile_on(1), table.tile_on(2), table.seated_at_us(1)) == (2, None, None)
    world.wait(50)
    assert (world.poles(1), world.poles(2)) == (tile_code.poles(2), (0,) * 5)
    table.lift(1)
    world.wait(50)
    assert (table.tile_pose(1), table.tile_pose(2), table.tile_on(1)) == (None, None, None)


def test_a_face_down_tile_shows_nothing_on_the_pinwheel(world, table):
    table.place(16, 1, face_down=True)
    world.wait(50)
    assert world.poles(1)[:4] == (0,) * 4
    assert world.sensors.field_mt(wiring.SQUARE_SENSORS[0][4]) < -3


def test_a_tile_leans_on_a_wall_or_lies_across_it():
    assert resting.tile_at_rest(1, -1, 90) == pytest.approx(Pose(1, -1, 0, 90, 0, -180))
    leaning = resting.tile_at_rest(0, 11, 0)
    assert leaning == pytest.approx(Pose(0, 11, 8 / 3, 0, 7.595, -90), abs=0.001)
    assert resting.tile_at_rest(25, 0, 0) == Pose(25, 0, grid.POCKET_DEPTH_MM)
    assert resting.tile_at_rest(0, 0, 45).z_mm == grid.POCKET_DEPTH_MM


def test_magnet_faults_reach_the_sensors_at_once(world, table):
    table.place(16, 1)
    world.wait(50)
    sensors = wiring.SQUARE_SENSORS[0][1:]
    before = np.array([world.mean(n) for n in sensors])
    table.lose_magnet(16)
    table.weaken_magnet(16, 2, 0.5)
    table.reverse_magnet(16, 3)
    assert [world.mean(n) for n in sensors] / before == pytest.approx([0, 0.5, -1, 1], abs=0.1)


# Pieces and the lid


@pytest.fixture
def ready(world, table):
    assert table.piece_radius_mm(1) == PARKED_RADIUS_MM
    for seat in range(1, 7):
        table.home(seat)
    world.wait(100)


@pytest.mark.usefixtures("ready")
class TestArena:
    def test_a_piece_moves_at_the_speed_of_its_pull(self, world, table):
        assert world.sensors.field_mt(wiring.LANE_SENSORS[3][0]) > 30
        table.pull(4, speed_m_s=3)
        world.wait(16)
        assert table.piece_radius_mm(4) == pytest.approx(86, abs=0.01)
        assert [world.mean(n) > 200 for n in wiring.LANE_SENSORS[3]] == [0, 0, 0, 1]

    def test_a_slam_lets_a_prompt_pull_go_and_stops_a_late_one(self, world, table):
        table.slam()
        table.pull(1)
        world.wait(44)
        table.pull(2)
        world.wait(6)
        table.pull(3)
        assert table.lid_pose()[:3] == (0, 0, 0)
        world.wait(100)
        trapped = pytest.approx([PARKED_RADIUS_MM, *[resting.TRAPPED_WITHIN_MM] * 2])
        assert [table.piece_radius_mm(seat) for seat in (1, 2, 3)] == trapped
        table.lid_up()
        world.wait(100)
        assert [table.piece_radius_mm(seat) for seat in (1, 2, 3)] == trapped
        assert table.lid_pose() == LID_REST

    def test_a_rim_that_lands_on_a_piece_pins_it_and_tilts_away(self, world, table):
        table.slam()
        world.wait(25)
        table.pull(1)
        world.wait(100)
        assert table.piece_radius_mm(1) == pytest.approx(78)
        assert 1 <= table.lid_pose().tilt_deg <= 2
        assert table.lid_pose().low_side_deg % 360 == pytest.approx(90)

    def test_a_slam_called_off_in_the_air_stops_nobody(self, world, table):
        table.slam()
        world.wait(30)
        table.pull(1)
        table.lid_up()
        world.wait(100)
        assert table.piece_radius_mm(1) == PARKED_RADIUS_MM

    def test_a_tilted_lid_touches_and_then_falls_flat(self, world, table):
        table.slam(offset_mm=(0, -10), tilt_deg=5)
        world.wait(45)
        assert table.lid_pose().tilt_deg == 5
        table.pull(1)
        world.wait(100)
        assert (*table.lid_pose()[:3], table.lid_pose().tilt_deg) == (0, -10, 0, 0)
        assert table.piece_radius_mm(1) == pytest.approx(resting.TRAPPED_WITHIN_MM + 10)

    @pytest.mark.parametrize("height_mm", [0, 12])
    def test_a_feint_dips_to_its_height_and_back(self, world, table, height_mm):
        table.feint(height_mm)
        heights = []
        while world.clock.now_us < table.still_at_us:
            world.wait(1)
            heights.append(table.lid_pose().z_mm)
        assert (min(heights), table.lid_pose()) == (height_mm, LID_REST)


def test_pieces_all_round_the_rim_hold_the_lid_level():
    pieces_mm = [78 * lane for lane in LANES[::2]]
    assert resting.lid_at_rest(Pose(), pieces_mm) == Pose(
        z_mm=arena.PIECE_HEIGHT_MM - arena.LANE_DEPTH_MM
    )


# Sensors


def test_a_seed_gives_the_same_build_and_noise_and_another_does_not():
    assert World(-5).samples(9) == World(-5).samples(9) != World(5).samples(9)
    assert World(5).sensors.zero_counts != World(6).sensors.zero_counts
    reseeded = World(5)
    reseeded.sensors.reseed_noise(6)
    assert reseeded.samples(9) != World(5).samples(9)


def test_an_idle_sensor_gives_its_zero_and_noise_and_follows_drift(world):
    samples = world.samples(70, 2000)
    assert statistics.fmean(samples) == pytest.approx(0, abs=0.4)
    assert statistics.stdev(samples) == pytest.approx(readout.NOISE_COUNTS, rel=0.1)
    before = world.sensors.zero_counts
    world.sensors.drift(-30)
    assert world.sensors.zero_counts == [zero - 30 for zero in before]
    assert world.mean(70) == pytest.approx(0, abs=1)


@pytest.mark.parametrize("north_reads_high", [True, False])
def test_the_output_follows_the_wirings_polarity(monkeypatch, north_reads_high):
    monkeypatch.setattr(wiring, "NORTH_READS_HIGH", north_reads_high)
    world = World()
    world.table.home(1)
    world.wait(100)
    assert world.mean(wiring.LANE_SENSORS[0][0]) * (1 if north_reads_high else -1) > 250


def test_a_sensor_read_too_soon_reads_low(world):
    sensors = world.sensors
    assert sensors.settle_us < wiring.SETTLE_US
    assert sensors.read(0, 0) < 20
    sensors.settle_us = 3 * wiring.SETTLE_US
    assert world.mean(0) < -80


def test_the_adc_has_wide_codes():
    widths = np.bincount(readout.CODES)
    assert tuple(np.flatnonzero(widths > 1)) == readout.WIDE_CODES


@pytest.mark.parametrize(
    ("kind", "low", "high"),
    [
        ("dead", -1, 1),
        ("stuck-field", 240, 500),
        ("stuck-high", 1750, 2500),
        ("stuck-low", -2300, -1500),
    ],
)
def test_a_broken_sensor_ignores_a_magnet(world, table, kind, low, high):
    table.place(1, 1)
    world.wait(50)
    assert world.mean(1) < -150
    world.sensors.break_sensor(1, kind)
    assert low < world.mean(1) < high


def test_a_noisy_sensor_and_a_dead_bank(world):
    world.sensors.break_sensor(3, "noisy")
    world.sensors.break_bank(1)
    assert statistics.stdev(world.samples(3)) > 10 * readout.NOISE_COUNTS
    low = [n for n in range(wiring.SENSORS) if world.sensors.read(n, wiring.SETTLE_US) < 100]
    assert low == list(range(16, 32))


@pytest.mark.parametrize(
    ("act", "message"),
    [
        (lambda w: w.table.place(17, 1), "no tile 17"),
        (lambda w: w.table.place(1, 0), "no square 0"),
        (lambda w: w.table.tile_pose(0), "no tile 0"),
        (lambda w: w.table.pull(7), "no seat 7"),
        (lambda w: w.table.pull(1, speed_m_s=0), "speed above 0"),
        (lambda w: w.table.lose_magnet(1, 0), "no magnet spot 0"),
        (lambda w: w.sensors.break_sensor(128, "dead"), "no sensor 128"),
        (lambda w: w.sensors.break_sensor(0, "wet"), "cannot be 'wet'"),
        (lambda w: w.sensors.break_bank(8), "no bank 8"),
    ],
)
def test_the_impossible_is_refused_by_name(world, act, message):
    with pytest.raises(ValueError, match=message):
        act(world)
