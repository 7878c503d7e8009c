"""The types of a spreadsheet's cells, and the cleaning and escaping of their text."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

MAX_ROWS = 20_000
MAX_COLUMNS = 100

# What a spreadsheet would take for a formula, with or without apostrophes before it.
_RISKY = re.compile(r"'*[=+\-@\t\r]")
# In any language: #NAME?, #¡VALOR!, #ДЕЛ/0!
_ERROR = re.compile(r"#[¡¿]?(?:[^\W\da-z]|[/0.]){3,14}[!?]|#N/[ABD]|#NV|#Н/Д|Err:\d{3}")  # noqa: RUF001
# A joiner between two characters outside ASCII may be part of an emoji, or of Persian spelling.
_INVISIBLE = re.compile(
    r"[\u200b\u200e\u200f\u2060\ufeff\xad]"
    r"|(?<![^\x00-\x7f\u200c\u200d])[\u200c\u200d]|[\u200c\u200d](?![^\x00-\x7f\u200c\u200d])"
)


class BadCell(NamedTuple):
    """A cell that holds no usable value."""

    why: str


Cell = str | int | float | bool | BadCell
Grid = Iterable[Sequence[Cell]]


class MergedCell(NamedTuple):
    """A cell that a merge covers. It lies below the merge's first cell, or in a later column."""

    shown: Cell
    is_beside: bool


Rows = Iterable[Sequence[Cell | MergedCell]]
# Each sheet is read only if it is wanted, so a designer's own sheets may hold anything.
Book = Mapping[str, Callable[[], Rows]]

DATE = BadCell(
    "The spreadsheet has turned this into a date or a time. Format the cell as text, and type it"
    " again."
)
UNCALCULATED = BadCell(
    "This formula has no stored value. Open the file in a spreadsheet program, and save it again."
)


def error(shown: str) -> BadCell:
    """The cell for a formula's error, such as `#NAME?`."""
    return BadCell(
        f"This cell shows the error {shown:.20}. Mend its formula. For text that starts with =, +"
        " or -, type an apostrophe first."
    )


def tidy_text(text: str) -> str:
    """Normalize the differences that nobody can see: composed accents, odd spaces and line ends."""
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def tidy(cell: Cell) -> Cell:
    """Trim and normalize a cell's text. Text that spells a formula's error becomes a `BadCell`."""
    if not isinstance(cell, str):
        return cell
    text = cell.strip() if cell.isascii() and "\r" not in cell else _cleaned(cell)
    return error(text) if text.startswith(("#", "Err:")) and _ERROR.fullmatch(text) else text


def _cleaned(text: str) -> str:
    return _INVISIBLE.sub("", tidy_text(text)).strip()


def normalized(name: object) -> str:
    """A heading or a sheet's name without case, punctuation, a plural or British spelling."""
    letters = re.sub(r"[\W_]", "", str(name).casefold())
    return letters.replace("defence", "defense").replace("colour", "color").removesuffix("s")


def as_csv_text(cell: Cell) -> Cell:
    """Escape text that a spreadsheet would run as a formula (CSV injection) with an apostrophe."""
    return f"'{cell}" if isinstance(cell, str) and _RISKY.match(cell) else cell


def from_csv_text(text: str) -> str:
    """Undo `as_csv_text`."""
    return text[1:] if text.startswith("'") and _RISKY.match(text) else text
