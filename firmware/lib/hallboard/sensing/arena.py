"""Reads the arena: each seat's zone, and the lid."""

from __future__ import annotations

from hallboard.sensing import RAIL_HIGH, RAIL_LOW
from hallboard.sensing.lanes import Lane
from hallboard.sensing.lid import SPOKES, Lid
from hallboard.wiring import ARENA_BANKS, LANE_SENSORS, SEATS
from hallboard.zones import OUT

if False:  # for mypy
    from hallboard.protocols import BankReader

_GROUPS = LANE_SENSORS + SPOKES


class Arena:
    def __init__(self, scanner: BankReader, zeros: list[int], lid_percent: int = 100) -> None:
        self._scanner, self._zeros = scanner, zeros
        self.faulty: list[int] = []  # found at a rail, and ignored ever since
        self.zones = [OUT] * SEATS
        self._lid = Lid(scanner.raw, zeros, self.zones, lid_percent)
        self._lanes = [Lane(lane, scanner.raw, zeros, self.faulty) for lane in LANE_SENSORS]
        self._group = 0
        self.lost_at = [lane.suspect for lane in self._lanes]  # meant only while LOST
        self.lid_down = self.lid_near = False
        self.forget()

    def forget(self) -> None:
        """After a pause in scanning: the next scan gives just what is there."""
        self._groups_due = len(_GROUPS)
        self._lid.forget()
        for lane in self._lanes:
            lane.stop_following()

    def scan(self, now_ms: int) -> bool:
        """Returns whether a zone, the lid or `faulty` changed."""
        for bank in ARENA_BANKS:
            self._scanner.read_bank(bank)
        lid = self._lid
        lid.update()
        changed = lid.down != self.lid_down or lid.near != self.lid_near
        # The scans in which the lid comes down are the longest, so this waits for the next.
        if self.faulty or not changed:
            changed = self._screen_faults() or changed
        return self._follow_pieces(now_ms) or changed

    def _follow_pieces(self, now_ms: int) -> bool:
        self.lid_down, self.lid_near = self._lid.down, self._lid.near
        zones, near = self.zones, self.lid_near
        seat, changed = 0, False
        for lane in self._lanes:
            if lane.update(now_ms, near) != zones[seat]:
                zones[seat], self.lost_at[seat] = lane.zone, lane.suspect
                changed = True
            seat += 1  # noqa: SIM113 (enumerate allocates)
        return changed

    def _screen_faults(self) -> bool:
        """Checks four sensors a scan. Until a fault's turn comes, its lane or spoke sits out."""
        raw, found = self._scanner.raw, False
        while self._groups_due:
            self._groups_due -= 1
            group = self._group = (self._group + 1) % len(_GROUPS)
            for sensor in _GROUPS[group]:
                if not RAIL_LOW <= raw[sensor] <= RAIL_HIGH and sensor not in self.faulty:
                    self._retire(sensor)
                    found = True
            for sensor in self.faulty:
                raw[sensor] = self._zeros[sensor]
            self._lanes[group % SEATS].look_for_twin()
        self._groups_due = 1
        return found

    def _retire(self, sensor: int) -> None:
        self.faulty.append(sensor)
        self._lid.spokes = [spoke for spoke in self._lid.spokes if sensor not in spoke]
