"""Every kind of part. Prices are estimates for one board's worth from a low-cost distributor."""

from hardware import layout
from hardware.electronics.circuit.model import Kind
from host_sim.design.geometry import arena, grid

_SOT_23 = "Package_TO_SOT_SMD:SOT-23"
_SOIC_8 = "Package_SO:SOIC-8_3.9x4.9mm_P1.27mm"


def _resistor(value: str, code: str, lcsc: str) -> Kind:
    footprint = "Resistor_SMD:R_0603_1608Metric"
    number, other = f"0603WAF{code}T5E", "any 0603, 1%"
    return Kind(value, "Device:R", footprint, "Uniroyal", number, other, 0.002, 0.55, lcsc)


def _capacitor(value: str, maker: str, number: str, price_usd: float, lcsc: str) -> Kind:
    footprint = "Capacitor_SMD:C_0603_1608Metric"
    other = "any 0603 C0G, X5R or X7R, 10 V or more"
    return Kind(value, "Device:C", footprint, maker, number, other, price_usd, 1.0, lcsc)


# All from JLCPCB's Basic range, which is the cheapest to have fitted.
R_0 = _resistor("0R", "0000", "C21189")
R_100 = _resistor("100R", "1000", "C22775")
R_330 = _resistor("330R", "3300", "C23138")
R_1K = _resistor("1k", "1001", "C21190")
R_2K2 = _resistor("2.2k", "2201", "C4190")
R_10K = _resistor("10k", "1002", "C25804")
C_330P = _capacitor("330p", "Samsung", "CL10C331JB8NNNC", 0.005, "C1664")
C_10N = _capacitor("10n", "Fenghua", "0603B103K500NT", 0.003, "C57112")
C_100N = _capacitor("100n", "Yageo", "CC0603KRX7R9BB104", 0.003, "C14663")
C_10U = _capacitor("10u", "Samsung", "CL10A106KP8NNNC", 0.01, "C19702")

# fmt: off
# Where KiCad has no symbol for a part, one with the same pins stands in.
SENSOR = Kind(
    "GH39FKSW", "Sensor_Magnetic:DRV5055A4xDBZxQ1", _SOT_23,
    "GoChip", "GH39FKSW", "Honeywell SS39ET", 0.12, 1.25, "C266230",
)
MULTIPLEXER = Kind(
    "74HC4067PW", "74xx:CD74HC4067M", "Package_SO:TSSOP-24_4.4x7.8mm_P0.65mm",
    "Nexperia", "74HC4067PW,118", "Nexperia 74HC4067PW-Q100J", 0.55, 1.1, "C179326",
)
P_MOSFET = Kind(
    "AO3401A", "Transistor_FET:AO3401A", _SOT_23,
    "Alpha & Omega", "AO3401A", "Diodes DMP3056L-7", 0.06, 1.25, "C15127",
)
N_MOSFET = Kind(
    "AO3400A", "Transistor_FET:AO3400A", _SOT_23,
    "Alpha & Omega", "AO3400A", "onsemi BSS138LT1G", 0.08, 1.25, "C20917",
)
LED = Kind(
    "WS2812B-2020", "LED:WS2812B-2020", "LED_SMD:LED_WS2812B-2020_PLCC4_2.0x2.0mm",
    "Worldsemi", "WS2812B-2020-V6", "Worldsemi WS2812C-2020-V6 (dimmer)", 0.07, 1.01, "C52917434",
)
LEVEL_SHIFTER = Kind(
    "74AHCT1G125", "74xGxx:74AHCT1G125", "Package_TO_SOT_SMD:SOT-23-5",
    "Texas Instruments", "SN74AHCT1G125DBVR", "Nexperia 74AHCT1G125GV", 0.10, 1.45, "C7484",
)
PICO = Kind(
    "Pico", "MCU_Module:RaspberryPi_Pico", "Module:RaspberryPi_Pico_Common_THT",
    "Raspberry Pi", "SC0917 (Pico H)", "SC0915 with two pin headers", 5.00, layout.PICO_MM[2],
)
EEPROM = Kind(
    "24LC32", "Memory_EEPROM:24LC32", _SOIC_8,
    "Microchip", "24LC32AT-I/SN", "ST M24C32-WMN6TP", 0.40, 1.75, "C615715",
)
CLOCK = Kind(
    "DS3231MZ", "Timer_RTC:DS3231MZ", _SOIC_8,
    "Analog Devices", "DS3231MZ+", "", 3.00, 1.75,
)
CELL_HOLDER = Kind(
    "CR2032", "Device:Battery_Cell", "Battery:BatteryHolder_Keystone_103_1x20mm",
    "Keystone", "103", "", 1.20, layout.COIN_CELL_HOLDER_MM[2],
)
DISPLAY = Kind(
    "128x64 OLED", "Connector_Generic:Conn_01x04",
    "Connector_PinHeader_2.54mm:PinHeader_1x04_P2.54mm_Vertical",
    "various", "2.42OLED-IIC (SSD1309)", "a 0.96-inch SSD1306 module, pins GND VCC SCL SDA", 12.00,
    layout.STRIP_PARTS_MAX_MM,  # of its wires
)
BUTTON = Kind(
    "B3F-4000", "Switch:SW_Push", "Button_Switch_THT:SW_SPST_Omron_B3F-40xx",
    "Omron", "B3F-4000", "any 12 x 12 x 4.3 mm tactile switch", 0.25, layout.BUTTON_HEIGHT_MM,
)
PIEZO = Kind(
    "PS1240", "Device:Buzzer", "Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm",
    "TDK", "PS1240P02BT", "any passive 12 mm piezo with pins 5 mm apart", 0.25,
    layout.PIEZO_HEIGHT_MM,
)
RIBBON_HEADER = Kind(
    "Ribbon", "Connector_Generic:Conn_02x08_Odd_Even",
    "Connector_IDC:IDC-Header_2x08_P2.54mm_Vertical",
    "Wurth", "61201621621", "any 2 x 8 box header, 2.54 mm", 0.50, layout.RIBBON_HEADER_MM[2],
)
FUSE = Kind(
    "500mA", "Device:Polyfuse", "Fuse:Fuse_1206_3216Metric",
    "Littelfuse", "1206L050YR", "Bourns MF-NSMF050-2", 0.10, 1.0, "C163512",
)
SURGE_DIODE = Kind(
    "SMF5.0A", "Device:D_Zener", "Diode_SMD:D_SMF",
    "Littelfuse", "SMF5.0A", "Vishay SMF5V0A", 0.08, 1.1, "C151296",
)
# fmt: on

TEST_POINT = Kind("Test", "Connector:TestPoint", "TestPoint:TestPoint_Pad_D1.5mm")
SCREW_HOLE = Kind("M3", "Mechanical:MountingHole", "MountingHole:MountingHole_3.2mm_M3")
FIDUCIAL = Kind("Fiducial", "Mechanical:Fiducial", "Fiducial:Fiducial_1mm_Mask2mm")
# Their names would crowd those that the self-test uses.
UNLABELLED = (SCREW_HOLE, FIDUCIAL, C_10N, C_100N)

PICO_SOCKET = Kind(
    "1 x 20 socket, 2.54 mm, 8.5 mm tall", maker="Wurth", part_number="61302011821", price_usd=0.50
)
RIBBON_CABLE = Kind(
    f"16-way ribbon cable with two plugs, pin 1 to pin 1, {layout.RIBBON_LENGTH_MM:g} mm",
    price_usd=1.50,
)


def _ferrite(diameter_mm: float, height_mm: float, grade: str, price_usd: float) -> Kind:
    size = f"{diameter_mm:g} x {height_mm:g} mm"
    poles = "magnetised axially: one pole on each flat face"
    return Kind(f"Ferrite disc, {size}, anisotropic {grade}, {poles}", price_usd=price_usd)


_GRADE = "Y30BH or C8 (Br 380 mT, Hcj 230 kA/m or more)"
_WIDE_DISC_GRADE = "C12 or C9 (Br 370 mT, Hcj 310 kA/m or more)"  # see hardware/magnets.py
TILE_MAGNET = _ferrite(grid.MAGNET_DIAMETER_MM, grid.MAGNET_HEIGHT_MM, _GRADE, 0.04)
LID_MAGNET = _ferrite(arena.LID_MAGNET_DIAMETER_MM, arena.LID_MAGNET_HEIGHT_MM, _GRADE, 0.10)
PIECE_MAGNET = _ferrite(
    arena.PIECE_MAGNET_DIAMETER_MM, arena.PIECE_MAGNET_HEIGHT_MM, _WIDE_DISC_GRADE, 0.40
)
