"""Text into the display's eight rows: a title, six lines and a prompt."""

from __future__ import annotations

from hallboard.devices.font import BIG_BOTTOM, BIG_TOP, CLIPPED, COLUMNS, RULE

if False:  # for mypy
    from collections.abc import Sequence

LINES = 6
TURN_PAGE_MS = 3000  # long enough to read one


def page(title: str, lines: Sequence[str], prompt: str) -> list[str]:
    body = list(lines) + [""] * (LINES - len(lines))
    if len(body) > LINES:
        body[LINES - 1 :] = [CLIPPED]
    return [centred(f" {title} ", RULE)] + body + [prompt]


def centred(text: str, filler: str = " ") -> str:
    spare = COLUMNS - len(text)
    return filler * (spare // 2) + text + filler * (spare - spare // 2)


def right_aligned(text: str) -> str:
    return text and " " * (COLUMNS - len(text)) + text


def spread(left: str, right: str) -> str:
    return left + " " * max(1, COLUMNS - len(left) - len(right)) + right


def named(name: str, rest: str) -> str:
    """A long name gives way, so that what is said of it is not clipped."""
    return name[: COLUMNS - len(rest)] + rest


def named_item(name: str, rest: str) -> str:
    """The same in a menu, whose marker takes two columns."""
    return name[: COLUMNS - 2 - len(rest)] + rest


def beside(name: str, right: str) -> str:
    return spread(name[: COLUMNS - 1 - len(right)], right)


def seconds(time_ms: int) -> str:
    return "%d.%02d sec" % divmod((time_ms + 5) // 10, 100)


def big(text: str) -> list[str]:
    return [BIG_TOP + text, BIG_BOTTOM + text]


def wrap(text: str) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and len(lines[-1]) + len(word) < COLUMNS:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def in_pages(lines: list[str]) -> list[list[str]]:
    return [lines[start : start + LINES] for start in range(0, len(lines), LINES)]
