"""A folder for each kind of sensor. It joins pins, decoders and saves into a grid and an arena.

Its `sensors` module is the way in: see `Sensors`, in hallboard/loop/protocols.py.
"""


class StartAgain(Exception):
    """The sensors must be set up afresh, and the game opened once more."""
