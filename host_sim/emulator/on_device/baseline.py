"""The bench's yardstick: EyeCatcher's verdicts as one would first write them.

It reads each sensor in a simple loop, believes what it reads twice, and redraws the whole display
on a change. To be fair, it skips the arena, and lights and sounds a verdict before it draws.
"""

import time

import analogio
import busio
import microcontroller
import pwmio
import supervisor

from hallboard import wiring
from hallboard.devices import font
from hallboard.devices.leds import Leds
from hallboard.devices.pins import gpio, output
from hallboard.sensing.square import read_square
from hallboard.tile_code import EMPTY, UNCLEAR
from hallboard.ui import palette

selects = [output(gpio(pin), False) for pin in wiring.SELECT_PINS]
banks = [output(gpio(pin), True) for pin in wiring.BANK_PINS[: wiring.CENTRES_BANK + 1]]
adc = analogio.AnalogIn(gpio(wiring.GRID_ADC_PIN))
leds = Leds(wiring.SQUARE_LEDS_PIN, wiring.SQUARES, wiring.SQUARE_LEDS_BUDGET_MA)
ring = Leds(wiring.RING_LEDS_PIN, wiring.RING_LEDS, wiring.RING_LEDS_BUDGET_MA)
piezo = pwmio.PWMOut(gpio(wiring.PIEZO_PIN), variable_frequency=True)
bus = busio.I2C(gpio(wiring.SCL_PIN), gpio(wiring.SDA_PIN), frequency=wiring.I2C_HZ)


def read_sensors() -> list[int]:
    readings = []
    for bank in banks:
        bank.value = False
        microcontroller.delay_us(wiring.SETTLE_US)
        for channel in range(wiring.CHANNELS):
            for bit, select in enumerate(selects):
                select.value = bool(channel >> bit & 1)
            readings.append(adc.value)
        bank.value = True
    return readings


def light(line: Leds, led: int, colour: int) -> None:
    line.set(led, colour)
    line.service(0)


def redraw(text: str) -> None:
    frame = bytearray(b"\x40" + bytes(1024))
    font.draw(frame, 1, font.spell(text), 0, font.COLUMNS)
    bus.writeto(wiring.DISPLAY_ADDRESS, frame)


def main() -> None:
    bus.try_lock()
    bus.writeto(wiring.DISPLAY_ADDRESS, b"\x00\x20\x00\x8d\x14\xaf")
    zeros, tiles = read_sensors(), [EMPTY] * wiring.SQUARES
    seated = [False] * wiring.SQUARES
    shown_second, quiet_at = 0, 0.0
    while not supervisor.runtime.serial_connected:
        pass
    supervisor.status_bar.console = False
    print()  # its escape may have been sent already
    print('{"event": "ready"}')
    while True:
        readings, changed = read_sensors(), False
        for square, sensors in enumerate(wiring.SQUARE_SENSORS):
            before, tiles[square] = tiles[square], read_square(readings, zeros, sensors)
            if before != tiles[square] or seated[square] == (before not in (EMPTY, UNCLEAR)):
                continue
            seated[square] = not seated[square]
            if seated[square]:
                right = tiles[square] == square + 1
                light(leds, square, palette.RIGHT if right else palette.WRONG)
                piezo.frequency = (palette.RISE if right else palette.BUZZ)[0]
                piezo.duty_cycle, quiet_at, changed = 1 << 15, time.monotonic() + 0.05, True
                print('{"event": "verdict", "square": ' + str(square + 1) + "}")
            else:
                light(leds, square, 0)
                changed = True
        if time.monotonic() > quiet_at:
            piezo.duty_cycle = 0
        if (second := int(time.monotonic())) != shown_second:
            light(ring, second % wiring.RING_LEDS, palette.FAINT)
            shown_second, changed = second, True
        if changed:
            redraw(f"{second} s  {sum(seated)} tiles")


main()
