"""The circuit boards, printed parts and artwork, as source."""

from pathlib import Path

GENERATED = Path(__file__).with_name("generated")  # what the rest of this folder writes
