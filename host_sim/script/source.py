"""A script's lines, however they were typed."""

import re
import unicodedata

from host_sim.errors import UsageError

MAX_MB = 1
_TYPOGRAPHY = str.maketrans(
    "\u2018\u2019\u201c\u201d\u2010\u2011\u2013\u2014\u2212", "''\"\"-----", "\ufeff\u200b\x1a"
)


def script_lines(text: str, name: str) -> list[str]:
    """Without comments, and with a word processor's quotes, dashes and spaces made plain."""
    if "\0" in text:
        raise UsageError(f"{name} is not a text file: it holds bytes such as NUL")
    lines = re.split(r"\r\r?\n|\r|\n", text.translate(_TYPOGRAPHY))
    return [unicodedata.normalize("NFC", line.partition("#")[0]).strip() for line in lines]
