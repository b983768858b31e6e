"""A scanner whose fields are set by hand."""

import math

from hallboard.tile_code import poles
from hallboard.wiring import SQUARE_SENSORS

COUNTS_PER_MT = 184
BIT = 1 / COUNTS_PER_MT  # the least step of a reading, in mT


class FakeScanner:
    def __init__(self):
        self.zeros = [32768 + 37 * (n * n % 41 - 20) for n in range(128)]
        self.true_zeros = self.zeros[:]
        self.outputs = self.zeros[:]
        self.raw = [0] * 128
        self.settle_us, self.alternates = 300, True
        self.banks_read = []

    def read_bank(self, bank):
        self.banks_read.append(bank)
        self.raw[16 * bank : 16 * bank + 16] = self.outputs[16 * bank : 16 * bank + 16]

    def read_all(self):
        self.raw[:] = self.outputs

    def set(self, sensor, field_mt):
        self.outputs[sensor] = self.true_zeros[sensor] + round(field_mt * COUNTS_PER_MT)

    def set_square(self, square, fields_mt):
        """Squares are counted from 0."""
        for sensor, field_mt in zip(SQUARE_SENSORS[square], fields_mt, strict=True):
            self.set(sensor, field_mt)


def tile_fields(tile, quarter_turns=0, strength_mt=30):
    return [pole * strength_mt for pole in poles(tile, quarter_turns)]


def but(fields_mt, spot, field_mt):
    return [field_mt if n == spot else field for n, field in enumerate(fields_mt)]


def run_out(flow):
    """What a generator returns."""
    try:
        while True:
            next(flow)
    except StopIteration as end:
        return end.value


def rim_fields(offset, bearing, peak_mt=20):
    """South on each lid sensor, from a rim that is `offset` sensors' spacings off centre."""
    places = [1.33 + offset * math.cos(math.radians(bearing - 60 * spoke)) for spoke in range(6)]
    return [peak_mt * max(1 - abs(step - place), 0) for place in places for step in range(4)]


def swap(values, one, two):
    values = list(values)
    values[one], values[two] = values[two], values[one]
    return values
