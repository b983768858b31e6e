"""The part of `wiring` that only the grid needs, and so is off the heap in Scurry."""

from hallboard.wiring import SQUARES

# Per square: the four pinwheel spots, then the centre.
SQUARE_SENSORS = tuple((4 * n, 4 * n + 1, 4 * n + 2, 4 * n + 3, 64 + n) for n in range(SQUARES))
TEST_BOARD_SENSORS = (0, 1, 2, 3, 4)
TEST_BOARD_RAILS = (5, 7)  # its channels that carry 3.3 V, and the bank's own supply
