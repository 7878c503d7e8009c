"""The short texts that people write about a pack's cards: deck lists and positions."""

from contextlib import suppress
from pathlib import Path

from meadhall.kernel.errors import InputError
from meadhall.packs.books import decode

MAX_TEXT = 20_000
_MAX_BYTES = 4 * MAX_TEXT


def read_typed(path: Path) -> str:
    """Raise `InputError`, with the cause, for a file that is not such a text."""
    try:
        with path.open("rb") as file:
            raw = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    text = None
    with suppress(UnicodeDecodeError):
        text = decode(raw)
    if len(raw) > _MAX_BYTES or len(text or "") > MAX_TEXT:
        raise InputError(f"{path} is too long: the limit is {MAX_TEXT:,} characters.")
    if text is None or "\0" in text:
        raise InputError(f"{path} is not plain text. Save it as text, in UTF-8.")
    return text
