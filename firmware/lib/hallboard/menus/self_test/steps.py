"""The self-test's steps in order, and its report. The build's readers check their own sensors."""

from __future__ import annotations

from hallboard.loop.loader import load
from hallboard.menus.self_test.panel import check_buttons, check_leds, check_piezo
from hallboard.ui import palette
from hallboard.ui.layout import big, in_pages, wrap
from hallboard.ui.pickers import choose
from hallboard.ui.widgets import read

if False:  # for mypy
    from hallboard.loop.app import App
    from hallboard.protocols import Finding, Flow

TITLE = "Self-test"
_LISTED_MAX = 20


def enter(app: App) -> Flow:
    checks = yield from _sensor_checks(app)
    items = (("Test everything", lambda: test_everything(app)),) + checks.extras
    yield from (yield from choose(app, TITLE, items))()


def test_everything(app: App) -> Flow:
    checks = yield from _sensor_checks(app)
    findings = yield from checks.check_at_rest()
    app.memory.save()
    for check in (check_leds, check_buttons, check_piezo):
        findings += yield from check(app)
    findings += yield from checks.check_with_magnets()
    for part, detail in findings:
        app.emit("fault", part, detail)
        yield  # one line a pass, so that the queue never fills
    findings = app.faults + findings
    app.emit("self_test", len(findings), checks.settle_us)
    app.clear_lights()
    app.play(palette.BUZZ if findings else palette.FANFARE)
    yield from read(app, TITLE, _report(findings, checks.summary()), turning=False)
    yield from checks.show_details()


def _sensor_checks(app: App) -> Flow:
    return (yield from load(app, f"readers.{app.build.readers}.self_test")).Checks(app)


def _report(findings: list[Finding], summary: list[str]) -> list[list[str]]:
    count = len(findings)
    lines = big({0: "All good", 1: "1 fault"}.get(count, f"{count} faults")) + summary
    for part, detail in findings[:_LISTED_MAX]:
        lines += wrap(f"- {part} {detail}" if part in ("display", "eeprom") else f"- {detail}")
    if count > _LISTED_MAX:
        lines.append("and more, on serial")
    return in_pages(lines)
