"""A board whose maker has set it up: zeros saved, first-use guides done, no records or game."""

from hallboard import wiring
from hallboard.games import GAMES
from hallboard.saves import slots
from hallboard.saves.state import State, pack_state
from hallboard.saves.zeros import pack_zeros
from host_sim.simulator.circuit.circuit import Circuit


def newcomer_state() -> State:
    """For a first game in the window: each game offers its practice, and Scurry is hands-free."""
    return State()


def prepared_state() -> State:
    """For scripts, which go by GO unless they ask for hands-free."""
    state = State()
    state.hands_free = False
    state.guides_done = sum(game.guide_bit for game in GAMES)
    return state


def prepared_circuit(build_seed: int = 0, state: State | None = None) -> Circuit:
    circuit = Circuit(build_seed)
    flip = 0 if wiring.NORTH_READS_HIGH else 0xFFFF
    zeros = [round(counts * 16) ^ flip for counts in circuit.sensors.zero_counts]
    for slot, payload in (
        (slots.ZEROS_SLOTS[0], pack_zeros(zeros, wiring.SETTLE_US, wiring.NORTH_READS_HIGH)),
        (slots.STATE_SLOTS[0], pack_state(state or prepared_state())),
    ):
        save, start = slots.seal(1, payload), slot * slots.SLOT_BYTES
        circuit.eeprom.memory[start : start + len(save)] = save
    return circuit
