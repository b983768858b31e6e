"""What one game costs to order, in US dollars before tax. Every price is an estimate, not a quote.

`python -m hardware.cost` prints the two tables that are in docs/building.md.
"""

from collections import Counter
from typing import NamedTuple

from hardware.electronics.circuit import catalogue as kinds
from hardware.electronics.circuit.arena_board import arena_board
from hardware.electronics.circuit.main_board import main_board
from hardware.electronics.circuit.model import Board, Kind, Part
from hardware.electronics.circuit.square_board import square_board
from hardware.electronics.jlc import assembled

# JLCPCB makes five boards at least, and assembles two of them.
_BARE_USD = {"test": 6, "main": 42, "arena": 38}
_ASSEMBLED_AT_LEAST = 2
_JOINT_USD = 0.0017
_POSTAGE_USD = {"test": 20, "main": 35, "arena": 12}  # the arena shares the main board's parcel
# The LED needs its Standard service, which charges for loading every kind of part. Economic
# charges only for those outside its Basic range.
_STANDARD_SET_UP_USD, _STANDARD_FEEDER_USD = 33, 1.5
_ECONOMIC_SET_UP_USD, _ECONOMIC_FEEDER_USD = 9.5, 3
_BASIC_PREFIXES = ("R", "C", "Q")

_MAGNETS = (kinds.TILE_MAGNET, kinds.LID_MAGNET, kinds.PIECE_MAGNET)
_SPARE_MAGNETS = 1.25
_PARCEL_USD = 12  # from a magnet dealer, or of the parts that are soldered by hand
_SPOOLS_USD = 20 + 12  # 1 kg of opaque, and 250 g of clear
_SUNDRIES_USD = 35

_LOOSE = "Pico, display, buttons, connectors and cable"
_MAGNET_ITEM = "Magnets, with a quarter spare"
_FILAMENT = "Filament, two spools"
_SUNDRIES = "Screws, cord, paper, glue, tape and mat"
_FOR_EACH_GAME = (_LOOSE, _MAGNET_ITEM, _FILAMENT, _SUNDRIES)  # the rest already covers two

# For the savings.
_SLOW_POST_USD = 15  # buyers report 10 to 15 for a parcel of about 300 g
_SMALL_DISPLAY_USD = 3  # as in the starter build's list
_UNPOLARISED_PREFIXES = ("R", "C", "F")
_FEW = 3  # of one kind on one board

# Without these lines of its parts list, the main board is only a controller for the arena.
GRID_ONLY_KINDS = (kinds.SENSOR, kinds.MULTIPLEXER, kinds.P_MOSFET, kinds.LED)


class Order(NamedTuple):
    board: Board
    left_out: tuple[Kind, ...] = ()

    @property
    def fitted(self) -> list[Part]:
        return [part for part in assembled(self.board) if part.kind not in self.left_out]

    @property
    def set_up_usd(self) -> float:
        every = {part.kind for part in self.fitted}
        if kinds.LED in every:
            return _STANDARD_SET_UP_USD + _STANDARD_FEEDER_USD * len(every)
        extended = {p.kind for p in self.fitted if not p.reference.startswith(_BASIC_PREFIXES)}
        return _ECONOMIC_SET_UP_USD + _ECONOMIC_FEEDER_USD * len(extended)

    @property
    def loose(self) -> list[Kind]:
        by_hand = [p.kind for p in self.board.parts if not (p.kind.lcsc or p.optional)]
        extras = [kind for kind, count in self.board.extras for _ in range(count)]
        return [kind for kind in by_hand + extras if kind not in self.left_out]


def builds() -> dict[str, list[Order]]:
    # The test board's Pico and magnets move on to the game.
    test = Order(square_board(), (kinds.PICO, kinds.TILE_MAGNET))
    main, arena = main_board(), Order(arena_board())
    return {
        "Both games": [test, Order(main), arena],
        "Grid alone": [test, Order(main, (kinds.RIBBON_CABLE,))],
        "Arena alone": [test, Order(main, (*GRID_ONLY_KINDS, kinds.TILE_MAGNET)), arena],
    }


def items_usd(orders: list[Order]) -> dict[str, int]:
    fitted = [part for order in orders for part in order.fitted]
    loose = [kind for order in orders for kind in order.loose]
    joints = _ASSEMBLED_AT_LEAST * sum(len(part.nets) for part in fitted)
    items = {
        "Bare boards, five of each": sum(_BARE_USD[order.board.name] for order in orders),
        "Assembly: set-up, stencils, feeders and joints": (
            sum(order.set_up_usd for order in orders) + _JOINT_USD * joints
        ),
        "Surface-mount parts, for two of each board": (
            _ASSEMBLED_AT_LEAST * sum(part.kind.price_usd for part in fitted)
        ),
        _LOOSE: sum(kind.price_usd for kind in loose if kind not in _MAGNETS),
        _MAGNET_ITEM: (_SPARE_MAGNETS * sum(kind.price_usd for kind in loose if kind in _MAGNETS)),
        "Postage: two board orders, magnets and loose parts": (
            sum(_POSTAGE_USD[order.board.name] for order in orders) + 2 * _PARCEL_USD
        ),
        _FILAMENT: _SPOOLS_USD,
        _SUNDRIES: _SUNDRIES_USD,
    }
    return {name: round(usd) for name, usd in items.items()}


def few_and_unpolarised(order: Order) -> tuple[Kind, ...]:
    """The kinds that cost a feeder for very few parts, and whose rotation needs no proving."""
    counts = Counter(p.kind for p in order.fitted if p.reference.startswith(_UNPOLARISED_PREFIXES))
    return tuple(kind for kind, count in counts.items() if count <= _FEW)


def _set_up_saved_usd(order: Order, left_out: tuple[Kind, ...]) -> float:
    return order.set_up_usd - Order(order.board, order.left_out + left_out).set_up_usd


def savings_usd(orders: list[Order]) -> dict[str, int]:
    """The most that each way of ordering saves, and then what one game comes to."""
    test, items = orders[0], items_usd(orders)
    total = sum(items.values())
    harmless = {
        "Solder the odd resistors, capacitors and fuses yourself": round(
            sum(_set_up_saved_usd(order, few_and_unpolarised(order)) for order in orders)
        ),
        "Have the loose parts put in the boards' parcel": _PARCEL_USD,
        "Fit a 0.96-inch display": round(kinds.DISPLAY.price_usd - _SMALL_DISPLAY_USD),
        "Have the test board sent by slow post": _POSTAGE_USD["test"] - _SLOW_POST_USD,
    }
    second_game = sum(items[name] for name in _FOR_EACH_GAME)
    return {name: -usd for name, usd in harmless.items()} | {
        "**Total with those four, at best**": total - sum(harmless.values()),
        "**Each, if two people share one order**": round((total + second_game) / 2),
        "Leave the LED off the test board": -round(_set_up_saved_usd(test, (kinds.LED,))),
    }


def _markdown(columns: dict[str, dict[str, int]]) -> str:
    def cell(item: str, usd: int) -> str:
        return f"**{usd}**" if item.startswith("**") else str(usd)

    items = next(iter(columns.values()))
    rows = [
        ["Estimated USD", *columns],
        ["---", *["--:"] * len(columns)],
        *([item, *(cell(item, column[item]) for column in columns.values())] for item in items),
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def table() -> str:
    columns = {name: items_usd(orders) for name, orders in builds().items()}
    return _markdown({name: c | {"**Total**": sum(c.values())} for name, c in columns.items()})


def savings_table() -> str:
    return _markdown({name: savings_usd(orders) for name, orders in builds().items()})


if __name__ == "__main__":
    print(table(), savings_table(), sep="\n\n")
