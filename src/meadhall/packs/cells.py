"""A cell of a sheet, and text that must stay text in one."""

import re
from typing import NamedTuple

# What a spreadsheet would take for a formula, with or without apostrophes before it.
_RISKY = re.compile(r"'*[=+\-@\t\r]")


class Spoilt(NamedTuple):
    """A cell that holds no usable value, such as `#NAME?` or a date."""

    why: str


Cell = str | int | float | bool | Spoilt


def as_csv_text(cell: str | float) -> str | float:
    """CSV cannot say that a cell is text, so an apostrophe says it, as when typing."""
    return f"'{cell}" if isinstance(cell, str) and _RISKY.match(cell) else cell


def from_csv_text(text: str) -> str:
    return text[1:] if text.startswith("'") and _RISKY.match(text) else text
