import os
from pathlib import Path

import pytest

from tests.host_sim.terminal import Terminal


@pytest.fixture(autouse=True)
def usb_ports(monkeypatch):
    """The list of ports, so that no test can find a real one."""
    ports = []
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: ports)
    monkeypatch.setattr(  # this one asks macOS and Windows in ways of its own
        "adafruit_board_toolkit.circuitpython_serial.comports",
        lambda: [port for port in ports if port.interface],
    )
    monkeypatch.setattr("host_sim.tools.ports._HUNG_UP_S", 0)
    return ports


@pytest.fixture
def make_terminal():
    terminals = []

    def make():
        terminals.append(Terminal())
        return terminals[-1]

    yield make
    for terminal in terminals:
        terminal.unplug()


@pytest.fixture
def uf2():
    if "HALLBOARD_UF2" not in os.environ:
        pytest.skip("NOT RUN ON CIRCUITPYTHON: set HALLBOARD_UF2 to a CircuitPython .uf2 file")
    return Path(os.environ["HALLBOARD_UF2"])
