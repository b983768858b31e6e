"""The arena board: the lane and lid sensors, and the ring of LEDs."""

import math
from itertools import pairwise

from hallboard import wiring
from hardware import layout
from hardware.electronics.circuit import catalogue as kinds
from hardware.electronics.circuit import controller, leds, ribbon, rules
from hardware.electronics.circuit.bank import bank_sheet
from hardware.electronics.circuit.model import (
    GROUND,
    V3,
    V5,
    Board,
    Circle,
    Drawn,
    Legend,
    Part,
    Placed,
    Sheet,
    Track,
)
from host_sim.design.geometry import arena

_MULTIPLEXERS_AT = (Placed(-12, -24), Placed(-12, 24), Placed(12, 0))  # round the hub's posts
_FIRST_LED = wiring.SQUARES + 1
_CAPACITOR_PAD_MM = 0.775  # from its middle
_RAIL_OFFSET_MM = 2.3  # 5 V runs inside the ring, and ground outside it


def arena_board() -> Board:
    ring = [_ring_led_at(led) for led in range(wiring.RING_LEDS)]
    cable = _cable_sheet(ring)
    probed = [GROUND, V3, V5, controller.ARENA_ADC]
    probes = controller.add_test_points(cable, 6, probed, Placed(-25, -9, turn_deg=90))
    bare = controller.add_fiducials(cable, 4, layout.ARENA_FIDUCIALS_MM)
    bare += [Circle(post, layout.ARENA_POST_KEEP_OUT_MM) for post in layout.ARENA_POSTS_MM]
    sensors = {sensor: Placed(*at) for sensor, at in arena.sensor_positions_mm().items()}
    banks = [
        bank_sheet(bank, sensors, at, controller.ARENA_ADC)
        for bank, at in zip(wiring.ARENA_BANKS, _MULTIPLEXERS_AT, strict=True)
    ]
    seats = [
        Legend(f"SEAT {seat + 1}", _facing_out(94.5, arena.lane_angle_deg(seat)), 2.0)
        for seat in range(wiring.SEATS)
    ]
    return Board(
        "arena",
        "Hallboard arena board",
        Circle((0.0, 0.0), 2 * layout.ARENA_BOARD_RADIUS_MM),
        [cable, leds.led_sheet("Ring LEDs", _FIRST_LED, ring, controller.RING_LEDS, 10), *banks],
        [Legend("Hallboard arena board", Placed(0, -62, underneath=True), 2.5), *seats, *probes],
        cut_outs=[Circle(post, layout.ARENA_POST_HOLE_MM) for post in layout.ARENA_POSTS_MM],
        keep_outs=bare,
        tracks=_ring_tracks(ring),
        extras=[
            (kinds.LID_MAGNET, arena.LID_MAGNETS),
            (kinds.PIECE_MAGNET, wiring.SEATS + 1),  # the spare is for the polarity jig
        ],
    )


def _facing_out(radius_mm: float, angle_deg: float) -> Placed:
    return Placed(*arena.polar_mm(radius_mm, angle_deg), turn_deg=angle_deg + 90)


def _ring_led_at(led: int) -> Placed:
    x, y = arena.ring_led_position_mm(led)
    return _facing_out(math.hypot(x, y), math.degrees(math.atan2(y, x)))


def _cable_sheet(ring: list[Placed]) -> Sheet:
    sheet = Sheet("Cable", "The cable from the main board, and the ring's bulk capacitors")
    sheet.parts.append(ribbon.arena_end(layout.ARENA_HEADER_MM))
    for seat, led in enumerate(ring[2 :: wiring.RING_LEDS // wiring.SEATS]):
        at, drawn = led.beside(0, 5, 90), Drawn(56 + 8 * seat, 22)
        nets = {"1": V5, "2": GROUND}
        sheet.parts.append(Part(f"C{401 + seat}", kinds.C_10U, nets, at, drawn))
    sheet.sources += [(net, Drawn(15 + 10 * n, 38)) for n, net in enumerate((V5, V3, GROUND))]
    sheet.notes += [("From the main board", Drawn(7, 12)), ("One to a seat", Drawn(54, 12))]
    return sheet


def _ring_tracks(ring: list[Placed]) -> list[Track]:
    """The ring is too regular, and at too many angles, to leave to a router on a square grid."""
    tracks = []
    capacitor_x = leds.CAPACITOR_X_MM
    for net, (pin_x, pin_y), side in ((V5, leds.VDD_MM, 1), (GROUND, leds.VSS_MM, -1)):
        rail = []
        for led in ring:
            for x, y in ((capacitor_x, _CAPACITOR_PAD_MM * side), (pin_x, pin_y)):
                rail.append(led.point(x, _RAIL_OFFSET_MM * side))
                tracks.append(Track(net, rules.FEED_MM, [led.point(x, y), rail[-1]]))
        tracks.append(Track(net, rules.POWER_MM, [*rail, rail[0]]))
    for number, (before, led) in enumerate(pairwise(ring), start=_FIRST_LED + 1):
        under_capacitor = [led.point(capacitor_x + 1, 0), led.point(capacitor_x - 0.8, 0)]
        points = [before.point(*leds.DOUT_MM), *under_capacitor, led.point(*leds.DIN_MM)]
        tracks.append(Track(leds.data_net(number), rules.SIGNAL_MM, points))
    return tracks
