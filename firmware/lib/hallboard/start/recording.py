"""Starts a recording that a host has asked for. This is unloaded again before play."""

from __future__ import annotations

import sys
from binascii import hexlify
from random import getrandbits

import adafruit_debouncer
import adafruit_ticks
from usb_cdc import console

from hallboard import __version__
from hallboard.devices import piezo
from hallboard.devices.calendar import read_date
from hallboard.devices.eeprom import Eeprom
from hallboard.loop import recorder
from hallboard.rules.dice import Dice
from hallboard.wiring import CHANNELS, EEPROM_BYTES

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import Flow

_FORMAT = 1
_PAGE_BYTES = 128
_PATIENCE_MS = 2000


def record(app: App, flow: Flow) -> Flow:
    """Returns the flow for the main loop to run."""
    events, scanner = app.panel.events, app.sensors.scanner
    faults, events.queue = events.queue, []
    events.is_recording = _describe(app)
    for fault in faults:
        events.emit(fault[0], *fault[2:])
    if not events.is_recording:
        return flow

    app.core_modules.append(recorder.__name__)
    tape = recorder.Recorder(app, console)
    for bank in range(len(scanner.raw) // CHANNELS):  # they have been read once already
        tape.note_bank(bank, scanner.raw)
    tape.tap_one(scanner, "read_bank", recorder.BANK, scanner.read_bank)
    tape.tap(app.panel.buttons, "poll", recorder.PRESS)
    tape.tap_one(app.panel.buttons, "is_held", recorder.HELD, app.panel.buttons.is_held)
    # These two decide in which pass a timer starts or ends. Games import the first one later.
    tape.tap(adafruit_ticks, "ticks_ms", recorder.TICK)
    piezo.ticks_ms = adafruit_debouncer.ticks_ms = adafruit_ticks.ticks_ms
    tape.tap(events, "service", recorder.SENT)
    dice, app.dice = app.dice, Dice(getrandbits)  # so that a roll is not also noted as a draw
    tape.tap_one(app.dice, "roll", recorder.FACE, dice.roll)
    tape.tap_one(app.dice, "below", recorder.DRAW, dice.below)
    # Only setting up needed these, and a recording board has the least heap of all.
    del events.fields["recording"], events.fields["saves"]
    for name in ("__init__", "tap", "tap_one"):
        setattr(recorder.Recorder, name, None)
    return tape.run(flow)


def _describe(app: App) -> bool:
    """Returns whether the host took it all."""
    events = app.panel.events
    events.fields["recording"] = "format version python ticks_ms build display date"
    events.fields["saves"] = "address data"
    try:
        with open("/hallboard.txt", "rb") as file:
            build = hexlify(file.read()).decode()
    except OSError:
        build = ""
    try:
        date: object = read_date(app.panel.bus)
    except OSError:
        date = False
    present = app.panel.display.present
    python = sys.implementation.name, sys.implementation.version[:3]
    start_ms = adafruit_ticks.ticks_ms()
    events.emit("recording", _FORMAT, __version__, python, start_ms, build, present, date)
    chip = Eeprom(app.panel.bus, app.build.save_chip)
    for address in range(0, EEPROM_BYTES, _PAGE_BYTES):
        if not _is_sent(app, start_ms):
            return False
        try:
            events.emit("saves", address, hexlify(chip.read(address, _PAGE_BYTES)).decode())
        except OSError:
            break
    return _is_sent(app, start_ms)


def _is_sent(app: App, start_ms: int) -> bool:
    events = app.panel.events
    while events.queue or events.unsent:
        if adafruit_ticks.ticks_diff(adafruit_ticks.ticks_ms(), start_ms) > _PATIENCE_MS:
            return False
        events.service()
    return True
