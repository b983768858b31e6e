"""The self-test's checks with real pieces and the lid."""

from __future__ import annotations

from hallboard import wiring
from hallboard.readers.hall.set_up import turn_round
from hallboard.sensing import PER_MT, strengths
from hallboard.sensing.arena_wiring import ArenaWiring
from hallboard.sensing.lid import STILL_DOWN
from hallboard.tile_code import NORTH, SOUTH
from hallboard.ui import palette, prompts
from hallboard.ui.layout import page, wrap
from hallboard.ui.palette import light_seat
from hallboard.ui.widgets import go_pressed, menu

if False:  # for mypy
    from hallboard.protocols import Finding, Flow
    from hallboard.readers.hall.sensors import HallSensors
    from hallboard.sensing.diagnosis import Diagnosis
    from hallboard.sensing.sampling import Sample
    from hallboard.ui.console import Console

_REVERSED = -20 * PER_MT  # far more than the south field round a piece's edge


def check_arena(
    console: Console, sensors: HallSensors, diagnosis: Diagnosis, at_rest: Sample
) -> Flow[list[Finding]]:
    channels = ArenaWiring(sensors.reader.raw, sensors.zeros, at_rest, diagnosis.named)
    findings: list[Finding] = []
    swept: list[int] = []
    seat = 0
    while seat < wiring.SEATS:
        console.ring.fill(0)
        light_seat(console.ring, seat + 1, palette.SEAT)
        if (yield from _sweep(console, sensors, diagnosis, channels, seat)):
            swept += wiring.LANE_SENSORS[seat]
            percent = strengths.percent(diagnosis.peaks, wiring.LANE_SENSORS[seat], strengths.PIECE)
            if percent:
                sensors.calibration.sense_known = True
            if 0 < percent < strengths.WEAK_PIECE_PERCENT:
                findings.append(("piece", f"Piece {seat + 1} has a weak magnet"))
        elif seat == 0 and (yield from _is_the_piece_right(console)):
            turn_round(sensors)
            sensors.calibration.sense_known = True
            continue
        else:
            findings.append(("piece", f"Piece {seat + 1} has a reversed magnet"))
        seat += 1
    console.ring.fill(0)
    is_south = yield from _sweep(console, sensors, diagnosis, channels, None)
    findings += diagnosis.name_pairs(channels.joined(), "joined")
    findings += diagnosis.name_pairs(channels.swapped(), "swapped")
    findings += diagnosis.dead(swept)
    if not is_south:
        return findings + [("lid", "Lid has a reversed magnet")]
    return findings + _lid_findings(sensors, diagnosis)


def _lid_findings(sensors: HallSensors, diagnosis: Diagnosis) -> list[Finding]:
    percent = strengths.percent(diagnosis.peaks, wiring.LID_SENSORS, strengths.LID)
    if percent:
        sensors.calibration.lid_percent = strengths.to_save(percent)
    if 0 < percent < strengths.WEAK_PERCENT:
        silent = [s for s in wiring.LID_SENSORS if diagnosis.peaks[s] <= STILL_DOWN]
        return [("lid", f"Lid has weak magnets: {percent}%")] + diagnosis.dead(silent)
    if len(diagnosis.unseen(wiring.LID_SENSORS)) < len(wiring.LID_SENSORS):
        return diagnosis.dead(wiring.LID_SENSORS)
    return [("lid", "Lid not seen")]


def _sweep(
    console: Console,
    sensors: HallSensors,
    diagnosis: Diagnosis,
    channels: ArenaWiring,
    seat: int | None,
) -> Flow[bool]:
    """A lane, or with None the lid, until GO. Returns False at once if the other pole turns up."""
    title, text = "Lid", "Pieces out. Set the lid down, and slide it in slow circles."
    spots, pole = wiring.LID_SENSORS, SOUTH
    if seat is not None:
        title, spots, pole = f"Lane {seat + 1}", wiring.LANE_SENSORS[seat], NORTH
        text = f"Put piece {seat + 1} at home in the lit lane, and pull it slowly out."
    shown = None
    while True:
        if not console.idle:
            for bank in wiring.ARENA_BANKS:
                sensors.reader.read_bank(bank)
            diagnosis.note_peaks(spots, pole)
            channels.note(seat)
            if min([pole * diagnosis.field(sensor) for sensor in spots]) < _REVERSED:
                return False
        left = len(diagnosis.unseen(spots))
        if left != shown:
            shown = left
            console.play(palette.CLICK if left else palette.RISE)
            status = f"Sensors to go: {left}" if left else "All seen."
            console.show(page(title, wrap(text) + ["", status], prompts.NEXT))
        yield
        if go_pressed(console):
            return True


def _is_the_piece_right(console: Console) -> Flow[bool]:
    note = wrap("It reads as south down. Check it with the polarity jig.") + [""]
    items = ("The piece is right", "It is reversed")
    return (yield from menu(console, "Piece 1", items, note=note)) == 0
