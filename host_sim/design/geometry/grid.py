"""The grid and its tiles."""

from hallboard import wiring

SQUARES_PER_ROW = 4
PITCH_MM = 50.0
POCKET_MM = 42.0
POCKET_DEPTH_MM = 4.0
COLLAR_MM = 3.0  # a translucent frame round each pocket carries that square's light

TILE_MM = 40.0
TILE_HEIGHT_MM = 8.0
SKIN_MM = 0.8  # plastic under every sealed magnet

MAGNET_DIAMETER_MM = 5.0
MAGNET_HEIGHT_MM = 3.0
FERRITE_REMANENCE_T = 0.39  # Y30

# In the order of hallboard.tile_code. Off the mirror axes, so a face-down tile misses them.
SPOTS_MM = ((13.0, 5.5), (-5.5, 13.0), (-13.0, -5.5), (5.5, -13.0), (0.0, 0.0))
AIR_GAP_MM = 2.8  # from a seated magnet's face to the Hall die


def square_centre_mm(square: int) -> tuple[float, float]:
    """Squares are counted from 0, in rows from the far left."""
    row, column = divmod(square, SQUARES_PER_ROW)
    middle = (SQUARES_PER_ROW - 1) / 2
    return (column - middle) * PITCH_MM, (middle - row) * PITCH_MM


def led_position_mm(square: int) -> tuple[float, float]:
    """Under the near side of the square's collar."""
    x, y = square_centre_mm(square)
    return x, y - (POCKET_MM + COLLAR_MM) / 2


def sensor_positions_mm() -> dict[int, tuple[float, float]]:
    positions = {}
    for square, sensors in enumerate(wiring.SQUARE_SENSORS):
        x, y = square_centre_mm(square)
        for sensor, (dx, dy) in zip(sensors, SPOTS_MM, strict=True):
            positions[sensor] = (x + dx, y + dy)
    return positions
