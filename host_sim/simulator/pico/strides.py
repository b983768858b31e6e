"""How far the clock may jump between passes of the main loop while nothing happens."""

from host_sim.physics.clock import US_PER_MS, US_PER_S
from host_sim.simulator.pico.chip import Chip

_OUTPUT_QUIET_US = 8 * US_PER_MS
# Longest first: after the table has been this still, stride this far.
_STRIDES_US = (
    (400 * US_PER_S, 2 * US_PER_S),
    (400 * US_PER_MS, 50 * US_PER_MS),
    (30 * US_PER_MS, 10 * US_PER_MS),
)
_EVENTS_THAT_START_A_TIMER = {"turn_start", "resumed", "roll"}
_TURN_EVENTS = {"turn_start", "resumed", "turn_end", "paused", "ready"}


class Strides:
    """Strides end on whole multiples from the start of the running timer, so it ends on time."""

    def __init__(self) -> None:
        self._events_seen = 0
        self._timer_started_at_us = 0
        self._is_turn = self._has_strode = False

    def next_us(self, chip: Chip) -> int:
        circuit, now_us = chip.circuit, chip.clock.now_us
        for event in circuit.serial.events[self._events_seen :]:
            if event["event"] in _EVENTS_THAT_START_A_TIMER:
                self._timer_started_at_us = chip.started_at_us + (event["t_ms"] + 1) * US_PER_MS
            if event["event"] in _TURN_EVENTS:
                self._is_turn = event["event"] in _EVENTS_THAT_START_A_TIMER
        self._events_seen = len(circuit.serial.events)
        # A quiet turn does its chores on every second pass, so it is given two between strides.
        pairs_up, self._has_strode = self._is_turn and self._has_strode, False
        if pairs_up or now_us - chip.output_at_us < _OUTPUT_QUIET_US:
            return 0
        moved_at_us = max(
            circuit.table.still_at_us, circuit.buttons.last_moved_at_us, chip.started_at_us
        )
        for still_us, stride_us in _STRIDES_US:
            if now_us - moved_at_us >= still_us:
                self._has_strode = True
                return stride_us - (now_us - self._timer_started_at_us) % stride_us
        return 0
