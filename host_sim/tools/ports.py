"""Finds a real board's USB serial port, and opens it."""

import contextlib
import errno
import time

import serial
from adafruit_board_toolkit import circuitpython_serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from host_sim.errors import UsageError

_PICO_IDS = (0x239A, 0x80F4)  # USB vendor and product, for a system that names no interfaces
_BAUD = 115_200  # USB ignores it, except that 1200 would start the boot loader
_READ_TIMEOUT_S = 0.05
_HUNG_UP_S = 0.1  # long enough for the board to notice


def find_board(serial_number: str | None = None) -> ListPortInfo:
    """The only board that is plugged in, or the one with this USB serial number."""
    ports = list_ports.comports()
    # A board may have a second port, for data. Its console comes first.
    picos = [port for port in sorted(ports, key=_device) if (port.vid, port.pid) == _PICO_IDS]
    by_board: dict[str, ListPortInfo] = {}
    for port in [*circuitpython_serial.repl_comports(), *picos]:
        if serial_number in (None, port.serial_number):
            by_board.setdefault(port.serial_number or port.device, port)
    boards = list(by_board.values())
    if len(boards) > 1:
        choices = " or ".join(sorted(f"--port {port.device}" for port in boards))
        raise UsageError(f"{len(boards)} boards are plugged in. Choose one with {choices}")
    if not boards:
        others = ", ".join(sorted(port.device for port in ports if port.vid))
        raise UsageError(
            "no board is plugged in. Use a USB cable that carries data, and check that a "
            "CIRCUITPY drive appears" + (f". Or name one with --port: {others}" if others else "")
        )
    return boards[0]


def open_port(device: str) -> serial.Serial:
    """The board notices a new host, and sends it the state of any game in progress."""
    port = serial.Serial(baudrate=_BAUD, timeout=_READ_TIMEOUT_S, exclusive=True)
    # Opening throws away what has arrived, so the board must not start sending until afterwards.
    port.port, port.dtr = device, False
    try:
        port.open()
    except OSError as error:
        raise UsageError(_why_not(device, error)) from error
    time.sleep(_HUNG_UP_S)
    with contextlib.suppress(OSError):  # a pseudo-terminal has no DTR
        port.dtr = True
    return port


def read_some(port: serial.Serial) -> bytes:
    """What has arrived, after a short wait if nothing has. OSError once the cable is out."""
    return port.read(port.in_waiting or 1)


def _device(port: ListPortInfo) -> tuple[int, str]:
    """So that COM9 comes before COM10."""
    return len(port.device), port.device


def _why_not(device: str, error: OSError) -> str:
    # On Windows pyserial gives only text, and a port that is in use denies access.
    if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return (
            f"{device} is busy. Close the program that has it: another hallboard command, "
            "a serial terminal, or an editor such as Mu or Thonny"
        )
    if error.errno in (errno.EACCES, errno.EPERM):
        return (
            f"you have no permission to open {device}. Join the group that `ls -l {device}` "
            "names, as with `sudo usermod -aG dialout $USER`, and log in again"
        )
    if error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
        return f"there is no port {device}. Plug the board in, or leave out --port to search for it"
    return f"{device} is not a working serial port ({error}). Leave out --port to search for one"
