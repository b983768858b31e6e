import pytest

from hallboard.sensing.sampling import Sample, measure_settling
from tests.firmware.sensing.bench import COUNTS_PER_MT, FakeScanner, run_out


class Unsteady(FakeScanner):
    """Reads high and low by turns, and short while a bank has not had its time to settle."""

    def __init__(self, wobble=0, needs_us=None, short_by=3000):
        super().__init__()
        self.wobble, self.needs_us, self.short_by = wobble, needs_us or {}, short_by

    def read_bank(self, bank):
        super().read_bank(bank)
        error = self.wobble * (-1) ** len(self.banks_read)
        if not (self.alternates and len(self.banks_read) % 2):  # else channel 0 comes last
            error -= self.short_by * (self.settle_us < self.needs_us.get(bank, 0))
        for sensor in range(16 * bank, 16 * bank + 16):
            self.raw[sensor] += error


class TestSample:
    def test_it_finds_each_sensors_mean_and_noise_a_reading_at_a_time(self):
        scanner = Unsteady(wobble=40)
        sample = Sample(scanner)
        steps = [len(scanner.banks_read) for _ in sample.take([1, 7])]
        assert (steps, scanner.banks_read) == (list(range(1, 65)), [1] * 32 + [7] * 32)
        taken = [sensor // 16 in (1, 7) for sensor in range(128)]
        assert sample.means == [zero * t for zero, t in zip(scanner.zeros, taken, strict=True)]
        assert sample.noise == [40 * t for t in taken]

    def test_a_sensor_at_a_rail_is_not_zeroed_there(self):
        scanner = FakeScanner()
        scanner.outputs[:2] = 100, 65_000
        sample = Sample(scanner, readings=2)
        run_out(sample.take(range(8)))
        assert sample.zeros() == [32768, 32768, *scanner.zeros[2:]]


class TestSettling:
    @staticmethod
    def measured(scanner):
        return run_out(measure_settling(scanner, scanner, (1, 2, 3))), scanner.settle_us

    def test_it_is_the_shortest_trial_that_suits_the_slowest_bank(self):
        trials_us = [50, 100, 150, 200, 250, 300, 400, 600, 800, 1200, 2000]
        for shorter_us, trial_us in zip([0, *trials_us], trials_us, strict=False):
            for needs_us in (shorter_us + 1, trial_us):
                assert self.measured(Unsteady(needs_us={1: 20, 2: needs_us}))[0] == trial_us

    @pytest.mark.parametrize(
        ("needs_us", "waits_us"), [(50, 300), (250, 375), (1200, 1800), (1500, 2000)]
    )
    def test_the_scanner_then_waits_half_as_long_again_within_limits(self, needs_us, waits_us):
        assert self.measured(Unsteady(needs_us={3: needs_us}))[1] == waits_us

    @pytest.mark.parametrize("wobble", [0, 500])
    @pytest.mark.parametrize("sign", [1, -1])
    def test_settled_is_within_1_mt_and_the_sensors_noise(self, wobble, sign):
        for beyond, found_us in [(0, 50), (1, 400)]:
            short_by = sign * (COUNTS_PER_MT + wobble + beyond)
            assert self.measured(Unsteady(wobble, {1: 400}, short_by))[0] == found_us

    def test_a_dead_first_sensor_says_nothing_about_its_bank(self):
        scanner = Unsteady(needs_us={2: 800})
        scanner.outputs[32] = 5000
        assert self.measured(scanner) == (50, 300)

    def test_the_scanner_is_as_usual_whenever_the_main_loop_runs(self):
        scanner = Unsteady()
        seen = [
            (scanner.settle_us, scanner.alternates, len(scanner.banks_read))
            for _ in measure_settling(scanner, scanner, [0])
        ]
        assert seen == [(300, True, 16 * trial) for trial in range(1, 12)]
