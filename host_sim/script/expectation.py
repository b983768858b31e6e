"""What an `expect` line asks of an event."""

import json
import re
from dataclasses import dataclass

from host_sim.script.events import FIELDS
from host_sim.script.words import LineError, one_of, quoted, unquoted
from host_sim.simulator.circuit.serial import Event


@dataclass(frozen=True)
class Expectation:
    event: str
    fields: dict[str, str]

    def matches(self, event: Event) -> bool:
        return event["event"] == self.event and all(
            key in event and _plain(_as_text(event[key])) == _plain(wanted)
            for key, wanted in self.fields.items()
        )

    def __str__(self) -> str:
        return " ".join([self.event, *(f"{key}={value}" for key, value in self.fields.items())])


def parse_expectation(event: str, pairs: str) -> Expectation:
    """A value runs to the next `key=`, so it may hold spaces with or without quotes."""
    *parts, last = pairs.split("=")
    if last.strip() and not parts:
        raise LineError(f"{quoted(last)} is not key=value")
    splits = [["", *part.rsplit(maxsplit=1)][-2:] if part.strip() else ["", ""] for part in parts]
    if splits and splits[0][0]:
        raise LineError(f"{quoted(splits[0][0])} is not key=value")
    values = [before for before, _ in splits[1:]] + [last]
    fields: dict[str, str] = {}
    for (_, word), value in zip(splits, values, strict=False):
        key = one_of(word, ["t_ms", *FIELDS[event].split()], f"a field of {event}")
        if key in fields or not value.strip():
            raise LineError(f"{key} " + ("is given twice" if key in fields else "has no value"))
        fields[key] = unquoted(value)
    return Expectation(event, fields)


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _plain(text: str) -> list[str]:
    """So that `[1, 2]` is `1,2`, and case and spacing make no difference."""
    return re.findall(r"[^\s,\[\]\"]+", text.lower())
