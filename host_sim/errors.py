"""What can go wrong on the laptop's side, each with the exit status it gives."""


class HallboardError(Exception):
    exit_status = 1


class UsageError(HallboardError):
    """A bad command, script or file. The message names the cause and the way out."""

    exit_status = 2


class PlayError(HallboardError):
    """The board did not do what a script or test expected of it."""


class FirmwareCrash(HallboardError):
    """The firmware raised an exception; the message holds its traceback."""


class OutputClosed(BaseException):
    """Nobody is reading what we print. It is no `Exception`, or the firmware would catch it."""
