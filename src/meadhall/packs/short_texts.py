"""Reads the short text files that people write: deck lists and positions."""

from pathlib import Path

from meadhall.kernel.errors import InputError
from meadhall.packs.formats.text import decode
from meadhall.packs.warnings import WarningHandler, warn

MAX_TEXT = 20_000
# A late game of ten players, with all that each of them knows, takes about a quarter of this.
MAX_POSITION = 100_000
MAX_CHARACTER_BYTES = 4
# How the files of word processors and spreadsheets begin, and PDFs.
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")


def read_short_text(path: Path, encoding: str | None = None, limit: int = MAX_TEXT) -> str:
    """Read a file of plain text, or raise `InputError` with the cause."""
    try:
        with path.open("rb") as file:
            raw = file.read(limit * MAX_CHARACTER_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    return decode_short_text(str(path), raw, encoding, limit=limit)


def decode_short_text(
    name: str,
    raw: bytes,
    encoding: str | None = None,
    on_warning: WarningHandler = warn,
    limit: int = MAX_TEXT,
) -> str:
    """Decode plain text. Raises `InputError` for a document, or for text that is too long."""
    too_long = InputError(f"{name} is too long: the limit is {limit:,} characters.")
    if len(raw) > limit * MAX_CHARACTER_BYTES:
        raise too_long
    if raw.startswith(_DOCUMENTS) or "\0" in (text := decode(name, raw, encoding, on_warning)):
        raise InputError(f"{name} is not plain text. Save it as text or CSV, in UTF-8.")
    if len(text) > limit:
        raise too_long
    return text
