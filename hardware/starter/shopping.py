"""Everything that must be bought, in whole packs. Prices are estimates for online marketplaces."""

import math
from typing import NamedTuple

from hallboard import tile_code, wiring
from hallboard.boards import starter
from hardware.starter import circuit
from host_sim.design.geometry import arena, grid
from host_sim.design.geometry import starter as geometry

POSTAGE_USD = 10.0
_SPARE_REEDS = 4  # glass breaks


class Item(NamedTuple):
    name: str
    needed: int
    pack: int
    pack_usd: float
    unit: str = ""
    spares: int = 0

    @property
    def bought(self) -> int:
        return self.pack * math.ceil((self.needed + self.spares) / self.pack)

    @property
    def usd(self) -> float:
        return self.bought / self.pack * self.pack_usd


def electronics() -> list[Item]:
    reed = "Reed switch: glass, normally open, **{} to {} AT**, {:g} by {:g} mm".format(
        *geometry.REED_GRADE_AT, geometry.REED_DIAMETER_MM, geometry.REED_LENGTH_MM
    )
    strip = f"WS2812B strip: 5 V, **{geometry.STRIP_LEDS_PER_M} LEDs a metre**, not waterproof"
    leds = wiring.SQUARES + wiring.RING_LEDS
    return [
        Item("Raspberry Pi Pico H (pins fitted; not a W or a 2)", 1, 1, 5),
        Item("CD74HC4067 multiplexer module (not HCT)", len(starter.BANKS), 5, 4),
        Item(reed, _count("Reed"), 10, 3, spares=_SPARE_REEDS),
        Item(
            f"{geometry.PAD_SENSOR} or 49E **linear** Hall sensor, TO-92", _count("Hall"), 10, 2.5
        ),
        Item(strip, math.ceil(leds / geometry.STRIP_LEDS_PER_M), 1, 8, " m"),
        Item("74AHCT125 level shifter, DIP-14", 1, 2, 1.5),
        Item("Display: SSD1306, 128 by 64, 0.96 inch, I2C with four pins", 1, 1, 3),
        Item("Clock module: DS3231 with AT24C32 (ZS-042), and no cell", 1, 1, 2.5),
        Item("Push button for a breadboard, 6 mm", len(wiring.BUTTON_NAMES), 20, 1.5),
        Item("Piezo: passive, not an active or magnetic buzzer", 1, 5, 1.5),
        Item("Green LED, 3 mm", 1, 10, 1),
        Item(f"Resistor, {circuit.SERIES}", _count(circuit.SERIES), 20, 1),
        Item(f"Resistor, {circuit.PULL}", _count(circuit.PULL), 20, 1),
        Item("Ceramic capacitor, 100 nF", 1, 20, 1),
        Item("Breadboard, 830 holes, with jumper wires", 1, 1, 5),
        Item("Stranded wire, 28 AWG, in several colours", 25, 30, 7, " m"),
        Item("Micro-USB cable that carries data", 1, 1, 2),
    ]


def materials() -> list[Item]:
    tiles = range(1, tile_code.TILES + 1)
    tile_magnets = sum(pole != tile_code.GAP for tile in tiles for pole in tile_code.poles(tile))
    disc = f"{geometry.MAGNET_GRADE} disc, {{:g}} by {{:g}} mm, poles on its faces".format
    return [
        Item(disc(grid.MAGNET_DIAMETER_MM, grid.MAGNET_HEIGHT_MM), tile_magnets, 100, 5),
        Item(
            disc(arena.PIECE_MAGNET_DIAMETER_MM, arena.PIECE_MAGNET_HEIGHT_MM), wiring.SEATS, 10, 4
        ),
        Item(f"White foam board, {arena.LANE_DEPTH_MM:g} mm, A3", 5, 5, 10),
        Item("Card, 0.4 to 0.5 mm, A3 (or big cereal boxes)", 3, 5, 3),
        Item(f"Craft foam, {geometry.RIM_FOAM_MM:g} mm, A4", 1, 1, 1),
        Item("Copper tape, 50 mm wide, with conductive glue", 1, 2, 4, " m"),
        Item("Braided cord, 1 to 1.5 mm", 2, 10, 2, " m"),
        Item("Glue stick, epoxy and clear parcel tape", 1, 1, 7.5, " set"),
        Item("Paint pen and a toy compass", 1, 1, 3, " set"),
        Item("Colour printing", 16, 1, 0.25, " pages"),
    ]


def total_usd() -> float:
    return sum(item.usd for item in electronics() + materials()) + POSTAGE_USD


def _count(kind: str) -> int:
    parts = [part for section in circuit.SECTIONS.values() for part in section()]
    return sum(part.name.startswith(kind) for part in parts)
