"""Raw readings in; "tile 7 is on square 3" and "seat 2 is out" out. No pins.

Here is the scale of a reading: `AnalogIn.value`, which is a 12-bit sample stretched to 16 bits.
"""

PER_MT = 184  # a typical 49E-class sensor at 3.3 V; real ones give 0.7 to 1.4 times it
MID_SCALE = 32768

# No magnet of the games comes near these: beyond them a sensor is shorted, open or unpowered.
RAIL_LOW = 6000
RAIL_HIGH = 59500


def rail_fault(reading: int) -> str:
    """Empty for a reading that a working sensor can give."""
    if reading < RAIL_LOW:
        return "stuck low"
    return "stuck high" if reading > RAIL_HIGH else ""
