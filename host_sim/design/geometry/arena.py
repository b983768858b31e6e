"""The arena, its pieces and the lid."""

import math

from hallboard import wiring

LANE_WIDTH_MM = 36.0
LANE_DEPTH_MM = 3.0  # below the deck, which the lid lands on
DIE_BELOW_LANE_MM = 2.0  # all arena sensors lie in one plane
LANE_SENSOR_RADII_MM = (38.0, 54.0, 70.0, 86.0)
HOME_RADIUS_MM = LANE_SENSOR_RADII_MM[0]

# A piece is in a zone until its centre passes these.
INNER_LIMIT_MM = 62.0
OUTER_LIMIT_MM = 97.0
OUTER_CIRCLE_MM = 80.0  # the drawn line, which a piece has wholly left when it reads as out
RING_RADIUS_MM = 104.0

PIECE_DIAMETER_MM = 34.0
PIECE_HEIGHT_MM = 6.0
PIECE_MAGNET_DIAMETER_MM = 20.0  # north down
PIECE_MAGNET_HEIGHT_MM = 3.0

LID_MAGNETS = 36  # south down
LID_MAGNET_DIAMETER_MM = 10.0
LID_MAGNET_HEIGHT_MM = 3.0
LID_MAGNET_RADIUS_MM = 78.0
LID_RIM_WIDTH_MM = 13.0
LID_SENSOR_RADII_MM = (64.0, 74.5, 85.0, 95.5)  # on each spoke between two lanes

_SEAT_STEP_DEG = 360 / wiring.SEATS


def polar_mm(radius_mm: float, angle_deg: float) -> tuple[float, float]:
    angle = math.radians(angle_deg)
    return radius_mm * math.cos(angle), radius_mm * math.sin(angle)


def lane_angle_deg(seat: int) -> float:
    """Seats are counted from 0, clockwise from the nearest."""
    return -90.0 - _SEAT_STEP_DEG * seat


def ring_led_position_mm(led: int) -> tuple[float, float]:
    step_deg = 360 / wiring.RING_LEDS
    first_deg = lane_angle_deg(0) + (_SEAT_STEP_DEG - step_deg) / 2
    return polar_mm(RING_RADIUS_MM, first_deg - step_deg * led)


def sensor_positions_mm() -> dict[int, tuple[float, float]]:
    positions = {}
    for seat, sensors in enumerate(wiring.LANE_SENSORS):
        for sensor, radius_mm in zip(sensors, LANE_SENSOR_RADII_MM, strict=True):
            positions[sensor] = polar_mm(radius_mm, lane_angle_deg(seat))
    for index, sensor in enumerate(wiring.LID_SENSORS):
        spoke, step = divmod(index, len(LID_SENSOR_RADII_MM))
        angle_deg = lane_angle_deg(spoke) - _SEAT_STEP_DEG / 2
        positions[sensor] = polar_mm(LID_SENSOR_RADII_MM[step], angle_deg)
    return positions
