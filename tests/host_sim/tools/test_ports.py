"""Finding and opening a board's port."""

import errno

import pytest
import serial

from host_sim.cli import main
from host_sim.tools import ports
from tests.host_sim.terminal import needs_terminals

pytestmark = needs_terminals
CONSOLE = "CircuitPython CDC control"


@pytest.fixture
def complaint(capsys):
    def watch(*options):
        assert main(["watch", *map(str, options)]) == 2
        return capsys.readouterr().err

    return watch


def test_the_board_is_found_among_other_devices(usb_ports, make_terminal):
    other, board = make_terminal(), make_terminal()
    usb_ports += [other.listed(vid=0x0403, pid=0x6001), board.listed()]
    assert ports.find_board().device == board.device


@pytest.mark.parametrize("names", [(None, None), (CONSOLE, "CircuitPython CDC2 control")])
def test_a_board_with_a_second_port_is_one_board(usb_ports, make_terminal, names):
    console, data = (make_terminal().listed(interface=name) for name in names)
    console.device, data.device = "COM9", "COM10"
    usb_ports += [data, console]
    assert ports.find_board().device == "COM9"


def test_another_rp2040_board_is_found(usb_ports, make_terminal):
    usb_ports.append(make_terminal().listed(vid=0x2E8A, pid=0x101F, interface=CONSOLE))
    assert ports.find_board() is usb_ports[0]


def test_no_board(complaint, usb_ports, make_terminal):
    assert "cable that carries data" in complaint()
    other = make_terminal()
    usb_ports.append(other.listed(vid=0x0403))
    assert f"--port: {other.device}" in complaint()


def test_two_boards(complaint, usb_ports, make_terminal):
    usb_ports += [make_terminal().listed("A"), make_terminal().listed("B")]
    message = complaint()
    assert all(f"--port {port.device}" in message for port in usb_ports)


def test_a_busy_port(complaint, make_terminal):
    device = make_terminal().device
    with ports.open_port(device):
        assert f"{device} is busy. Close" in complaint("--port", device)


def test_a_port_that_is_missing_or_is_no_port(complaint, tmp_path):
    assert "there is no port" in complaint("--port", tmp_path / "tty")
    (tmp_path / "tty").write_text("notes")
    assert "is not a working serial port" in complaint("--port", tmp_path / "tty")
    assert (tmp_path / "tty").read_text() == "notes"


@pytest.mark.parametrize(
    ("error", "cure"),
    [
        (serial.SerialException(errno.EACCES, "Permission denied"), "usermod -aG dialout"),
        (serial.SerialException("'COM3': PermissionError(13, 'Access is denied.')"), "is busy"),
        (serial.SerialException("'COM3': FileNotFoundError(2, '...')"), "there is no port"),
    ],
    ids=["no permission", "busy on Windows", "missing on Windows"],
)
def test_the_system_refuses(complaint, make_terminal, monkeypatch, error, cure):
    def refuse(_port):
        raise error

    monkeypatch.setattr(serial.Serial, "open", refuse)
    assert cure in complaint("--port", make_terminal().device)
