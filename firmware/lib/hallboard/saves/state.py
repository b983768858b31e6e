"""Settings, profiles and the game in progress. They are saved as one, so they always agree."""

from __future__ import annotations

from micropython import const

from hallboard.rules.records import KINDS, SEEK, SEEK_UNIT_MS, Profile, Record
from hallboard.saves.fields import Writer, check
from hallboard.saves.slots import VERSION
from hallboard.saves.store import CORRUPT, Store

if False:  # for mypy
    from collections.abc import Callable

    from hallboard.protocols import Eeprom

PROFILES = 6
NAME_LENGTH = 8
NAME_LETTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
BRIGHTEST = 2
_SEEK_FOUND = const(
    1000
)  # Seek's record is one word: squares in the thousands, and time left below them


def default_name(player: int) -> str:
    return f"Player {player}"


class State:
    def __init__(self) -> None:
        self.sound = True
        self.guard = True
        self.hands_free = True
        self.easy_die = False
        self.brightness = BRIGHTEST
        self.juniors: set[int] = set()  # player numbers, seats and profiles alike
        self.guides_done = 0  # a bit for each game
        self.profile = 0  # the one used last
        self.solo_games = 0
        self.profiles = [Profile(default_name(number + 1)) for number in range(PROFILES)]
        self.game = b""  # its number and then its own bytes, which only that game understands


def pack_state(state: State) -> bytes:
    out = Writer()
    out.byte(state.sound | state.guard << 1, state.hands_free | state.easy_die << 1)
    out.byte(state.brightness, state.guides_done, state.profile)
    out.players(state.juniors)
    out.word(state.solo_games)
    for profile in state.profiles:
        out.data.extend((profile.name + " " * NAME_LENGTH)[:NAME_LENGTH].encode())
        for kind in KINDS:
            out.record(profile.bests[kind])
        seek = profile.bests.get(SEEK)
        out.word(seek.value * _SEEK_FOUND + seek.time_left_ms // SEEK_UNIT_MS if seek else 0)
    return bytes(out.data) + state.game


def unpack_state(payload: bytes, version: int = VERSION) -> State:
    from hallboard.saves.reading import Reader

    data, state = Reader(payload), State()
    if version == 1:  # its players are used to GO, and so are scripts
        state.sound, state.guard, state.hands_free = data.flag(), data.flag(), False
    else:
        state.sound, state.guard = data.two_flags()
        state.hands_free, state.easy_die = data.two_flags()
    state.brightness, state.guides_done = data.byte(BRIGHTEST), data.byte(255)
    state.profile, state.juniors = data.byte(PROFILES - 1), set(data.players(PROFILES))
    state.solo_games = data.word()
    for profile in state.profiles:
        name = data.take(NAME_LENGTH)
        check(all(chr(code) in NAME_LETTERS for code in name))
        profile.name = name.decode().rstrip()
        for kind in KINDS:
            profile.bests[kind] = data.record(kind)
        if version > 1:
            found, time_left = divmod(data.word(), _SEEK_FOUND)
            if found:
                profile.bests[SEEK] = Record(found, time_left * SEEK_UNIT_MS, None, 0)
    state.game = data.rest()
    return state


class Memory:
    """The state as the screens use it: always there, whatever is wrong with the chip."""

    def __init__(self, chip: Eeprom) -> None:
        store = self.store = Store(chip)
        self.state = State()
        self._put_off: Callable[[], None] | None = None
        try:
            if store.state.payload is not None:
                self.state = unpack_state(store.state.payload, store.state.version)
        except ValueError:
            store.problem = CORRUPT

    @property
    def busy(self) -> bool:
        return bool(self._put_off) or self.store.busy

    def save(self) -> None:
        self.store.save(self.store.state, pack_state(self.state))

    def save_soon(self, save: Callable[[], None] | None = None) -> None:
        """Packing a save takes some 50 ms, so it waits until the screen has been drawn."""
        self._put_off = save or self._put_off or self.save

    def save_if_due(self) -> bool:
        save, self._put_off = self._put_off, None
        if save:
            save()
        return bool(save)
