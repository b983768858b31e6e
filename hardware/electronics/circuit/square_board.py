"""The one-square test board: the main board's circuit, cut down to one square.

Plain resistors and capacitors stand in for the rest of a bank, and of the line to the ADC.
"""

from hallboard import wiring
from hardware import layout
from hardware.electronics.circuit import catalogue as kinds
from hardware.electronics.circuit import controller
from hardware.electronics.circuit.bank import bank_sheet, supply_net
from hardware.electronics.circuit.leds import led_sheet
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
)
from host_sim.design.geometry import grid

DUMMY_SENSOR = kinds.R_330  # draws the most that a sensor may
DUMMY_LINE = kinds.C_330P  # four more multiplexers, their tracks and the ribbon

_SENSED_RAILS = {"SENSE_3V3": V3, "SENSE_BANK": supply_net(0)}


def square_board() -> Board:
    pico = controller.controller_sheet(
        Placed(*layout.TEST_PICO_CENTRE_MM, turn_deg=90),
        Placed(-24, -36.5),
        banks=1,
        adc_nets=[controller.GRID_ADC],
        led_nets=[controller.SQUARE_LEDS],
        other_pins={wiring.TEST_BOARD_PIN: "TEST_BOARD"},
    )
    strap = {"1": "TEST_BOARD", "2": GROUND}  # tells the firmware which board this is
    pico.parts.append(Part("R3", kinds.R_0, strap, Placed(22, -36.5, 90), Drawn(49, 40)))
    probed = [GROUND, V3, V5, controller.GRID_ADC]
    probes = controller.add_test_points(pico, 1, probed, Placed(26, -62, turn_deg=90))
    controller.add_screw_holes(pico, layout.TEST_HOLES_MM)
    pull_downs = controller.pull_downs_sheet([controller.SQUARE_LEDS], Placed(-21, -15, 90))
    bare = controller.add_fiducials(pull_downs, 1, layout.TEST_FIDUCIALS_MM)
    bare += [Circle(hole, layout.SCREW_KEEP_OUT_MM) for hole in layout.TEST_HOLES_MM]

    spots = zip(wiring.TEST_BOARD_SENSORS, grid.SPOTS_MM, strict=True)
    sensors = {sensor: Placed(*spot) for sensor, spot in spots}
    rails = dict(zip(wiring.TEST_BOARD_RAILS, _SENSED_RAILS, strict=True))
    rails[6] = rails[7]  # a ground track is too wide to reach a pin between two signals
    (led_x, led_y), (x, y) = grid.led_position_mm(0), grid.square_centre_mm(0)
    led = Placed(led_x - x, led_y - y, turn_deg=180)
    return Board(
        "test",
        "Hallboard test board",
        layout.TEST_BOARD_MM,
        [
            pico,
            pull_downs,
            led_sheet("Square LED", 1, [led], controller.SQUARE_LEDS, per_row=1),
            bank_sheet(0, sensors, Placed(-14, 17), controller.GRID_ADC, rails),
            _dummy_loads_sheet(),
        ],
        [Legend("Hallboard test board", Placed(0, 28), 2.0), *probes],
        keep_outs=bare,
        extras=[(kinds.PICO_SOCKET, 2), (kinds.TILE_MAGNET, len(grid.SPOTS_MM) - 1)],
    )


def _dummy_loads_sheet() -> Sheet:
    sheet = Sheet("Dummy loads", "The current of a full bank, and the capacitance of a full line")
    on_bank, on_line = ({"1": net, "2": GROUND} for net in (supply_net(0), controller.GRID_ADC))
    for n in range(wiring.CHANNELS - len(wiring.TEST_BOARD_SENSORS)):
        at, drawn = Placed(4 * n - 20, -29, 90), Drawn(12 + 8 * n, 20)  # well away from the sensors
        sheet.parts.append(Part(f"R{121 + n}", DUMMY_SENSOR, on_bank, at, drawn))
    sheet.parts += [
        Part("C7", kinds.C_100N, on_bank, Placed(20, -13), Drawn(12, 36)),
        Part("C8", DUMMY_LINE, on_line, Placed(20, -7), Drawn(44, 36)),
    ]
    for n, (net, rail) in enumerate(_SENSED_RAILS.items()):
        at, drawn = Placed(-15 + 6 * n, 7), Drawn(20 + 24 * n, 52)
        sheet.parts.append(Part(f"R{141 + n}", kinds.R_100, {"1": rail, "2": net}, at, drawn))
    sheet.notes += [
        ("Two spare channels measure the supplies", Drawn(7, 45)),
        ("One for each missing sensor", Drawn(7, 12)),
        ("Their capacitors", Drawn(7, 29)),
        ("The other multiplexers and the cable", Drawn(36, 29)),
    ]
    return sheet
