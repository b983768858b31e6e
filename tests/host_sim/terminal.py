"""A pseudo-terminal that stands in for the USB cable."""

import os
import select
import time
from types import SimpleNamespace

import pytest

_PATIENCE_S = 20

needs_terminals = pytest.mark.skipif(not hasattr(os, "openpty"), reason="no pseudo-terminals here")


class Terminal:
    """Programs open `device`. The test is at the board's end."""

    def __init__(self):
        self._board_end, self._host_end = os.openpty()
        os.set_blocking(self._board_end, False)
        self.device = os.ttyname(self._host_end)

    def listed(self, serial_number="E661", vid=0x239A, pid=0x80F4, interface=None):
        """As the list of USB ports would describe it."""
        return SimpleNamespace(
            device=self.device, vid=vid, pid=pid, serial_number=serial_number, interface=interface
        )

    def send(self, data):
        """Returns how much of it there was room for."""
        try:
            return os.write(self._board_end, data)
        except BlockingIOError:
            return 0

    def receive(self):
        try:
            return os.read(self._board_end, 4096)
        except BlockingIOError:
            return b""

    def await_bytes(self):
        assert select.select([self._board_end], [], [], _PATIENCE_S)[0], "the host sent nothing"
        return self.receive()

    def drain(self, data):
        """Returns once the host has read all of this, and all that came before."""
        until_s = time.monotonic() + _PATIENCE_S
        while data or select.select([self._host_end], [], [], 0)[0]:
            del data[: self.send(bytes(data))]
            assert time.monotonic() < until_s, "the host stopped reading"

    def unplug(self):
        if self._board_end is not None:
            os.close(self._board_end)
            os.close(self._host_end)
            self._board_end = None
