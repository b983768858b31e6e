"""Where the circuit boards meet the printed parts, in the frames of host_sim.design.geometry.

Every surface-mount part is on top. Heights are from the face of the board that a part stands on.
Screws must be brass or A4 stainless, because plain steel near a sensor bends the field.
"""

import math

from hallboard import wiring
from host_sim.design.geometry import arena

PCB_THICKNESS_MM = 1.6
DIE_ABOVE_PCB_MM = 0.7  # a SOT-23 sensor's Hall element
TOP_PARTS_MAX_MM = 1.3  # under the grid plate and the arena, trimmed pins included
BOTTOM_PARTS_MAX_MM = 17.0  # the ribbon cable's plug is the tallest
SCREW_HOLE_MM = 3.2
SCREW_KEEP_OUT_MM = 8.0  # no part or track within this diameter, on either face

# The main board: the grid, with a strip for the controls along its near edge.
MAIN_BOARD_MM = (-104.0, -152.0, 104.0, 104.0)  # left, near, right, far
MAIN_HOLES_MM = (
    *((x, y) for x in (-50.0, 50.0) for y in (-50.0, 50.0)),
    *((x, y) for x in (-100.0, 100.0) for y in (-148.0, -100.0, 100.0)),
    (32.0, -148.0),
    (32.0, -108.0),
)
MAIN_FIDUCIALS_MM = ((-94.0, 94.0), (94.0, 94.0), (88.0, -146.0))
LATTICE_KEEP_OUT_MM = 1.2  # no top part this near a line between squares: the plate bears there
STRIP_FAR_EDGE_MM = -104.0
STRIP_PARTS_MAX_MM = 2.5  # on top of the strip, but for the buttons

# On top: 12 mm tactile switches with a flat round plunger.
BUTTONS_MM = {
    "left": (-2.0, -128.0),
    "right": (20.0, -128.0),
    "back": (44.0, -128.0),
    "go": (74.0, -128.0),
}
BUTTON_BODY_MM = (16.0, 12.0, 3.5)  # the legs stand out to the left and right
BUTTON_PLUNGER_DIAMETER_MM = 7.1
BUTTON_HEIGHT_MM = 4.3
BUTTON_TRAVEL_MM = 0.3

# A 2.42-inch module hangs under the control panel, on four wires. Makers' modules differ, so this
# is the room for one. A 0.96-inch module soldered into the same holes shows in the same window.
DISPLAY_CENTRE_MM = (-49.0, -129.0)
DISPLAY_MODULE_MM = (72.0, 44.0, 6.6)
DISPLAY_ABOVE_PCB_MM = 3.0
DISPLAY_PINS_MM = (-32.0, -115.8)
DISPLAY_WINDOW_MM = (57.0, 29.5)  # the picture is 55 by 27.5

# Underneath, in sockets, with its USB socket at the left edge and BOOTSEL facing the table.
PICO_CENTRE_MM = (-77.0, -128.0)
PICO_MM = (51.0, 21.0, 15.0)
PICO_USB_AXIS_MM = 13.3  # from the main board to the middle of the plug
PICO_USB_PLUG_MM = (12.0, 9.0)  # an opening that admits a cable's moulding
PICO_BOOTSEL_MM = (-90.5, -124.5)

# Also underneath.
PIEZO_CENTRE_MM = (58.0, -143.0)
PIEZO_DIAMETER_MM = 12.2
PIEZO_HEIGHT_MM = 6.5
COIN_CELL_CENTRE_MM = (-30.0, -135.0)  # a CR2032, for the optional clock
COIN_CELL_HOLDER_MM = (32.0, 24.0, 9.0)

# A 16-way ribbon cable joins two box headers, both underneath and lengthwise along y. It leaves
# the main board to the right and reaches the arena from the left.
RIBBON_HEADER_MM = (9.0, 28.0, BOTTOM_PARTS_MAX_MM)
RIBBON_WIDTH_MM = 20.4
RIBBON_LENGTH_MM = 500.0
MAIN_HEADER_MM = (92.0, -126.5)
ARENA_HEADER_MM = (-14.0, 0.0)

# The arena board is round, and rests on the shoulders of posts that pass through it. They stand
# in the hub, and beside each lane under the lid's rim.
ARENA_BOARD_RADIUS_MM = 108.0
ARENA_POST_HOLE_MM = 9.0
ARENA_POST_KEEP_OUT_MM = 12.4
HUB_POSTS_MM = ((0.0, -10.0), (0.0, 10.0))
LANE_POSTS_MM = ((75.0, -23.0), (75.0, 23.0))  # along a lane, and across it
ARENA_POSTS_MM = (
    *HUB_POSTS_MM,
    *(
        arena.polar_mm(
            math.hypot(along, across),
            arena.lane_angle_deg(seat) + math.degrees(math.atan2(across, along)),
        )
        for seat in range(wiring.SEATS)
        for along, across in LANE_POSTS_MM
    ),
)
ARENA_FIDUCIALS_MM = tuple(arena.polar_mm(90.0, angle_deg) for angle_deg in (45, 135, 225))

# The one-square test board has its origin at the square's centre and its LED where the grid's is.
# Its parts are all on top, and only those nearer than the strip's edge are tall.
TEST_BOARD_MM = (-32.0, -66.0, 32.0, 32.0)  # left, near, right, far
TEST_HOLES_MM = tuple((x, y) for x in (-28.0, 28.0) for y in (-28.0, 28.0))
TEST_FIDUCIALS_MM = ((-20.0, -20.0), (20.0, -20.0), (20.0, 20.0))
TEST_STRIP_FAR_EDGE_MM = -32.0
TEST_PICO_CENTRE_MM = (-5.0, -53.0)  # in sockets, with its USB socket at the left edge
