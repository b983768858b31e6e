"""`hallboard replay` and `hallboard report`."""

import json
import math
import sys
from pathlib import Path

from hallboard.loop.recorder import PASS
from host_sim.errors import UsageError
from host_sim.files import refuse_to_overwrite
from host_sim.simulator.circuit.serial import Event
from host_sim.tools.recorder.chart import save_chart
from host_sim.tools.recorder.comparison import Comparison, Difference
from host_sim.tools.recorder.measurements import Measurements
from host_sim.tools.recorder.plot import PLOTTED, chart_of
from host_sim.tools.recorder.recording import PREAMBLE, Recording
from host_sim.tools.recorder.replay import replay
from host_sim.tools.recorder.report import report
from host_sim.tools.recorder.stream import Line, Record, split
from host_sim.tools.recorder.tape import TapeWriter


class _Choice:
    """The call to plot: the nearest to a time, or else the first that differs, or else the last."""

    def __init__(self, at_ms: int | None) -> None:
        self.found: tuple[int, Event] | None = None  # with the number of its boot
        self._at_ms, self._distance_ms = at_ms, math.inf

    def consider(self, boot_number: int, event: Event, differs: bool = False) -> None:
        distance_ms = abs(event["t_ms"] - self._at_ms) if self._at_ms is not None else not differs
        is_later = self._at_ms is None and self._distance_ms
        if event["event"] in PLOTTED and (distance_ms < self._distance_ms or is_later):
            self.found, self._distance_ms = (boot_number, event), distance_ms


def replay_file(path: Path, plot: Path | None, at_ms: int | None, accepted: Path | None) -> int:
    """Returns the exit status: 1 if the replay differs, unless that is accepted."""
    if at_ms is not None and not plot:
        raise UsageError("--at chooses what --plot draws, so give --plot FILE.png too")
    refuse_to_overwrite([plot, accepted], [path])
    if plot and accepted and plot.resolve() == accepted.resolve():
        raise UsageError("--plot and --accept need a file each")
    recording, comparison, choice, count = Recording(path), Comparison(), _Choice(at_ms), 0

    def tell(difference: Difference) -> None:
        nonlocal count
        count += 1
        choice.consider(difference.boot, difference.event, differs=True)
        print(f"Differs {difference}", file=sys.stderr)

    for step in replay(recording):
        for event in step.events:
            print(json.dumps(event))
            choice.consider(step.boot_number, event)
        for difference in comparison.take(step):
            tell(difference)
    for difference in comparison.finish():
        tell(difference)
    summary = f"{comparison.agreed} events are as recorded, and {count} differ."
    print(*recording.warnings(), summary, sep="\n", file=sys.stderr)
    if plot:
        if not choice.found:
            raise UsageError(f"{path} has no roll and no tile to plot")
        save_chart(chart_of(replay(recording), *choice.found), plot)
    if accepted:
        accept(recording, accepted)
    return int(count > 0 and not accepted)


def accept(recording: Recording, path: Path) -> None:
    """Copies a recording, with the events of today's firmware in place of the board's."""
    steps = replay(recording)
    with TapeWriter(path, replace=True) as tape:
        for piece in split(recording.tape.chunks()):
            if isinstance(piece, Line) and not (piece.event and piece.event["event"] in PREAMBLE):
                continue
            tape.write(piece.data)
            if isinstance(piece, Record) and piece.kind == PASS:
                for event in next(steps).events:
                    tape.write(json.dumps(event).encode() + b"\r\n")


def report_file(path: Path) -> None:
    print(report(Measurements(Recording(path))))
