"""The arena, read by four Hall sensors in each lane and four between each two."""

from __future__ import annotations

from hallboard.readers import StartAgain
from hallboard.sensing import rail_fault
from hallboard.sensing.lid import NEAR, NORTH_MAX, SPOKES
from hallboard.sensing.resting_arena import PIECE_MIN, RestingArena
from hallboard.wiring import LANE_SENSORS, SEATS, sensor_label
from hallboard.zones import INNER, LOST

if False:  # for mypy
    from hallboard.readers.hall.sensors import HallSensors


class HallArena(RestingArena):
    feels_hover = True

    def __init__(self, sensors: HallSensors) -> None:
        known = sensors.calibration
        self._faults = sensors.survey.faults
        super().__init__(sensors.reader, known.zeros, known.saved_zeros, known.lid_percent)
        self._calibration, self._known_faults, self._has_bad_zeros = known, 0, False
        self._hindrance: str | None = None

    def forget(self) -> None:
        """A sensor that only seemed stuck in one roll may have been under a loose piece."""
        self.faulty[:] = [sensor for sensor in self.faulty if sensor in self._faults]
        super().forget()

    def check_zeros(self) -> None:
        if self._has_bad_zeros:
            self._calibration.zeroed = False
            raise StartAgain

    def hindrance(self) -> str | None:
        return "Zero me in Self-test" if self._has_bad_zeros else self._hindrance

    def roll_begins(self) -> None:
        super().roll_begins()
        self._known_faults = len(self.faulty)
        for spoke in SPOKES:  # every piece that plays is at home, so none of them lies here
            for sensor in spoke:
                if abs(self._field(sensor)) >= PIECE_MIN:
                    self._faults[sensor] = "stuck, or a magnet is near"
                elif sensor in self._faults and sensor not in self.faulty:
                    del self._faults[sensor]

    def left_by_end(self, seat: int) -> bool:
        return self._lanes[seat].left_by_end

    def has_stirred(self, seat: int) -> bool:
        return self._lanes[seat].may_have_gone()

    def is_lid_sure(self) -> bool:
        return self._lid.is_all_round()

    def lane_fault(self, seat: int) -> str | None:
        for sensor in self.faulty[self._known_faults :]:
            if sensor in LANE_SENSORS[seat]:
                return sensor_label(sensor) + " stuck"
        return self.why_lost(seat) if self.zones[seat] == LOST else None

    def why_lost(self, seat: int) -> str:
        label = sensor_label(self.lost_at[seat])
        if self._lanes[seat].twin:
            return f"{label} stuck, or two pieces in lane {seat + 1}"
        return f"{label} dead, or piece {seat + 1} was lifted"

    def home_sensor(self, seat: int) -> str:
        return sensor_label(LANE_SENSORS[seat][0])

    def _look(self) -> None:
        super()._look()
        self._hindrance = None
        for seat in range(SEATS):
            home, near, _, _ = LANE_SENSORS[seat]
            south = min(self._field(home), self._field(near)) <= -PIECE_MIN
            if self._lanes[seat].twin:
                self._hindrance = f"Extra piece, or {sensor_label(self._lanes[seat].twin)}?"
            elif south and self.zones[seat] != INNER and not self.lid_near:
                self._hindrance = f"Turn piece {seat + 1} over"
        # A lid that was zeroed in leaves a ring of north when it is taken off.
        spokes = 0
        for home, near, far, end in SPOKES:
            north = max(self._field(home), self._field(near), self._field(far), self._field(end))
            spokes += north > (NORTH_MAX if self.lid_near else NEAR)
        self._has_bad_zeros = spokes > (3 if self.lid_near else 2)

    def _retire(self, sensor: int) -> None:
        super()._retire(sensor)
        self._faults[sensor] = rail_fault(self._scanner.raw[sensor]) or "noisy"
