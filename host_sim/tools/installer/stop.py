"""Stops the program that a board is running, so that it cannot load half of an update."""

import contextlib

import serial
from serial.tools import list_ports

_CTRL_C = b"\x03"
_WRITE_TIMEOUT_S = 1


def interrupt(uid: str) -> bool:
    """Whether Ctrl-C was sent. CircuitPython gives USB its chip's UID as the serial number."""
    sent = False
    for port in list_ports.comports():
        if (port.serial_number or "").upper() == uid.upper():
            with (
                contextlib.suppress(OSError),  # in use, or not this user's to open
                serial.Serial(port.device, write_timeout=_WRITE_TIMEOUT_S) as link,
            ):
                sent |= bool(link.write(_CTRL_C))
    return sent
