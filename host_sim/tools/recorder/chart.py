"""Draws panels of traces on one time axis, each against its thresholds."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from host_sim.errors import UsageError

_WIDTH_IN, _PANEL_IN, _DOTS_PER_IN = 14, 2.2, 100


class Panel(NamedTuple):
    title: str
    traces: dict[str, list[float]]  # a value for each of the chart's times
    thresholds: dict[str, float]


class Chart(NamedTuple):
    title: str
    times_ms: list[int]
    marks: dict[str, int]  # moments, by name
    panels: Sequence[Panel]


def save_chart(chart: Chart, path: Path) -> None:
    from matplotlib.figure import Figure  # slow to import

    figure = Figure((_WIDTH_IN, 2 + _PANEL_IN * len(chart.panels)), layout="constrained")
    figure.suptitle(chart.title, fontsize="x-large")
    column = figure.subplots(len(chart.panels), sharex=True, squeeze=False)[:, 0]
    for axes, panel in zip(column, chart.panels, strict=True):
        axes.set_title(panel.title, loc="left")
        for name, trace in panel.traces.items():
            axes.plot(chart.times_ms, trace, label=name)
        for name, level in panel.thresholds.items():
            axes.axhline(level, color="grey", linestyle="--", label=f"{level:g}: {name}")
        for time_ms in chart.marks.values():
            axes.axvline(time_ms, color="black", linewidth=0.8)
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    column[0].secondary_xaxis("top").set_xticks(list(chart.marks.values()), list(chart.marks))
    column[-1].set_xlabel("t_ms")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        figure.savefig(path, format="png", dpi=_DOTS_PER_IN)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from error
