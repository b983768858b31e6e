"""The main board: the grid, and the control strip along its near edge."""

from hallboard import wiring
from hardware import layout
from hardware.electronics.circuit import catalogue as kinds
from hardware.electronics.circuit import controller, ribbon
from hardware.electronics.circuit.bank import bank_sheet
from hardware.electronics.circuit.leds import led_sheet
from hardware.electronics.circuit.model import (
    GROUND,
    V3,
    V5,
    VBAT,
    Board,
    Circle,
    Drawn,
    Legend,
    Part,
    Placed,
    Sheet,
)
from host_sim.design.geometry import grid


def main_board() -> Board:
    pins = {wiring.SDA_PIN: "SDA", wiring.SCL_PIN: "SCL", wiring.PIEZO_PIN: "PIEZO"}
    pins |= dict(zip(wiring.BUTTON_PINS, map(str.upper, wiring.BUTTON_NAMES), strict=True))
    led_nets = [controller.SQUARE_LEDS, controller.RING_LEDS]
    pico = controller.controller_sheet(
        Placed(*layout.PICO_CENTRE_MM, turn_deg=90, underneath=True),
        Placed(-93, -109),
        banks=len(wiring.BANK_PINS),
        adc_nets=[controller.GRID_ADC, controller.ARENA_ADC],
        led_nets=led_nets,
        other_pins=pins,
    )
    probed = [GROUND, V3, V5, controller.GRID_ADC, controller.ARENA_ADC]
    probes = controller.add_test_points(pico, 1, probed, Placed(-4, -109))
    controller.add_screw_holes(pico, layout.MAIN_HOLES_MM)
    pull_downs = controller.pull_downs_sheet(led_nets, Placed(-88, -141.5))
    bare = controller.add_fiducials(pull_downs, 1, layout.MAIN_FIDUCIALS_MM)
    bare += [Circle(hole, layout.SCREW_KEEP_OUT_MM) for hole in layout.MAIN_HOLES_MM]

    sensors = {n: Placed(*at) for n, at in grid.sensor_positions_mm().items()}
    leds = [Placed(*grid.led_position_mm(n), turn_deg=180) for n in range(wiring.SQUARES)]
    banks = [
        bank_sheet(bank, sensors, _multiplexer_at(bank), controller.GRID_ADC)
        for bank in sorted({n // wiring.CHANNELS for n in sensors})
    ]
    return Board(
        "main",
        "Hallboard main board",
        layout.MAIN_BOARD_MM,
        [
            pico,
            pull_downs,
            _controls_sheet(),
            ribbon.main_end(layout.MAIN_HEADER_MM, Placed(52, -109)),
            led_sheet("Square LEDs", 1, leds, controller.SQUARE_LEDS, grid.SQUARES_PER_ROW),
            *banks,
        ],
        _legends() + probes,
        keep_outs=bare,
        extras=[
            (kinds.PICO_SOCKET, 2),
            (kinds.RIBBON_CABLE, 1),
            (kinds.TILE_MAGNET, wiring.SQUARES * (len(grid.SPOTS_MM) - 1)),
        ],
    )


def _multiplexer_at(bank: int) -> Placed:
    """In a free corner of a square near the middle of the bank's sensors."""
    row, up_mm = (1, -15) if bank == wiring.CENTRES_BANK else (bank, 17)
    x, y = grid.square_centre_mm(row * grid.SQUARES_PER_ROW + 1)
    return Placed(x + 16, y + up_mm)


def _controls_sheet() -> Sheet:
    sheet = Sheet("Controls", "Display, EEPROM, clock, buttons and piezo")
    bus = {"VCC": V3, "GND": GROUND, "SDA": "SDA", "SCL": "SCL"}
    bypass = {"1": V3, "2": GROUND}
    straps = {f"A{bit}": V3 if wiring.EEPROM_ADDRESS >> bit & 1 else GROUND for bit in range(3)}
    eeprom, clock, driver = Placed(-8, -144), Placed(10, -144), Placed(72, -144)
    cell_x, cell_y = layout.COIN_CELL_CENTRE_MM
    cell = Placed(cell_x - 2, cell_y, underneath=True)  # the holder overhangs its right-hand pin
    # fmt: off
    sheet.parts += [
        Part("DS1", kinds.DISPLAY, {"1": GROUND, "2": V3, "3": "SCL", "4": "SDA"},
             Placed(*layout.DISPLAY_PINS_MM, turn_deg=90), Drawn(17, 17)),
        Part("R6", kinds.R_2K2, {"1": V3, "2": "SDA"}, Placed(-18, -109, 90), Drawn(12, 28)),
        Part("R7", kinds.R_2K2, {"1": V3, "2": "SCL"}, Placed(-14, -109, 90), Drawn(21, 28)),
        Part("U11", kinds.EEPROM, bus | straps | {"WP": GROUND}, eeprom, Drawn(43, 18)),
        Part("C5", kinds.C_100N, bypass, eeprom.beside(5.5, 1, -90), Drawn(43, 29)),
        Part("U12", kinds.CLOCK, bus | {"VBAT": VBAT}, clock, Drawn(80, 18), optional=True),
        Part("C6", kinds.C_100N, bypass, clock.beside(-5.5, 1, 90), Drawn(80, 29)),
        Part("BT1", kinds.CELL_HOLDER, {"+": VBAT, "-": GROUND},
             cell, Drawn(96, 18), optional=True),
        Part("BZ1", kinds.PIEZO, {"+": V5, "-": "PIEZO_LOW"},
             Placed(*layout.PIEZO_CENTRE_MM, underneath=True), Drawn(56, 46)),
        Part("R8", kinds.R_1K, {"1": V5, "2": "PIEZO_LOW"}, driver.beside(4.5, 0, 90),
             Drawn(46, 44)),
        Part("Q9", kinds.N_MOSFET, {"G": "PIEZO", "S": GROUND, "D": "PIEZO_LOW"}, driver,
             Drawn(45, 52)),
        Part("R9", kinds.R_10K, {"1": "PIEZO", "2": GROUND}, driver.beside(-4.5, 0, 90),
             Drawn(42, 59)),
    ]
    # fmt: on
    for n, name in enumerate(wiring.BUTTON_NAMES):
        at, nets = Placed(*layout.BUTTONS_MM[name]), {"1": name.upper(), "2": GROUND}
        sheet.parts.append(Part(f"SW{n + 1}", kinds.BUTTON, nets, at, Drawn(17, 45 + 6 * n)))
    sheet.sources.append((VBAT, Drawn(96, 29)))
    sheet.notes += [
        (f"Display at {wiring.DISPLAY_ADDRESS:#x}; bus pull-ups", Drawn(7, 9)),
        (f"Saves, at {wiring.EEPROM_ADDRESS:#x}", Drawn(36, 9)),
        (f"Optional clock, at {wiring.CLOCK_ADDRESS:#x}", Drawn(70, 9)),
        ("Buttons: the Pico pulls up", Drawn(7, 38)),
        ("Piezo: R8 discharges it", Drawn(36, 38)),
    ]
    return sheet


def _legends() -> list[Legend]:
    display_x, display_y = layout.DISPLAY_PINS_MM
    return [
        Legend("Hallboard main board", Placed(-74, -148.5), 2.5),
        *(Legend(name.upper(), Placed(x, y + 10)) for name, (x, y) in layout.BUTTONS_MM.items()),
        *(
            Legend(name, Placed(display_x + 2.54 * (n - 1.5), display_y - 4, 90), 1.0)
            for n, name in enumerate(("GND", "VCC", "SCL", "SDA"))
        ),
    ]
