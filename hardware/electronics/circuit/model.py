"""The vocabulary of a design. Board positions are in the frames of host_sim.design.geometry."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

Point = tuple[float, float]

GROUND = "GND"
V3 = "+3V3"
V5 = "+5V"
VBUS = "VBUS"
VBAT = "VBAT"
BANK_SUPPLY_PREFIX = "VBANK"


def is_supply(net: str) -> bool:
    return net in (GROUND, V3, V5, VBUS, VBAT) or net.startswith(BANK_SUPPLY_PREFIX)


@dataclass(frozen=True)
class Kind:
    """Something to buy. Symbol and footprint are names in KiCad's own libraries."""

    value: str
    symbol: str = ""
    footprint: str = ""
    maker: str = ""
    part_number: str = ""
    second_source: str = ""
    price_usd: float = 0.0
    height_mm: float = 0.0
    lcsc: str = ""  # the number that JLCPCB assembles it by


class Placed(NamedTuple):
    """Where the middle of a part's pads is on the board."""

    x_mm: float
    y_mm: float
    turn_deg: float = 0.0
    underneath: bool = False

    def point(self, dx_mm: float, dy_mm: float) -> Point:
        """A point given in the part's own frame."""
        cos, sin = math.cos(math.radians(self.turn_deg)), math.sin(math.radians(self.turn_deg))
        return self.x_mm + dx_mm * cos - dy_mm * sin, self.y_mm + dx_mm * sin + dy_mm * cos

    def beside(self, dx_mm: float, dy_mm: float, turn_deg: float = 0.0) -> "Placed":
        return Placed(*self.point(dx_mm, dy_mm), self.turn_deg + turn_deg)


class Drawn(NamedTuple):
    """Where a symbol is on its sheet, in steps of 0.1 inch from the top left."""

    x: float
    y: float
    turn_deg: int = 0
    upside_down: bool = False


@dataclass(frozen=True)
class Part:
    reference: str
    kind: Kind
    nets: dict[str, str]  # by pin number or pin name; other pins are left unconnected
    placed: Placed
    drawn: Drawn
    optional: bool = False


@dataclass
class Sheet:
    name: str
    summary: str
    paper: str = "A4"
    parts: list[Part] = field(default_factory=list)
    notes: list[tuple[str, Drawn]] = field(default_factory=list)
    sources: list[tuple[str, Drawn]] = field(default_factory=list)  # supplies fed through a part


class Track(NamedTuple):
    net: str
    width_mm: float
    points: list[Point]
    underneath: bool = False


class Circle(NamedTuple):
    centre: Point
    diameter_mm: float


class Legend(NamedTuple):
    text: str
    placed: Placed
    size_mm: float = 1.5


@dataclass
class Board:
    name: str
    title: str
    outline: tuple[float, float, float, float] | Circle  # left, near, right, far
    sheets: list[Sheet]
    legends: list[Legend]
    cut_outs: list[Circle] = field(default_factory=list)
    keep_outs: list[Circle] = field(default_factory=list)  # no track passes under a screw or post
    tracks: list[Track] = field(default_factory=list)  # laid before the router starts
    extras: list[tuple[Kind, int]] = field(default_factory=list)  # bought, but with no footprint

    @property
    def parts(self) -> list[Part]:
        return [part for sheet in self.sheets for part in sheet.parts]
