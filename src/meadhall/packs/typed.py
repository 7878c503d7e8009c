"""The short texts that people write about a pack's cards: deck lists and positions."""

import codecs
from pathlib import Path

from meadhall.kernel.errors import InputError

MAX_TEXT = 20_000


def read_typed(path: Path) -> str:
    """Raise `InputError`, with the cause, for a file that is not such a text."""
    try:
        with path.open("rb") as file:
            raw = file.read(4 * MAX_TEXT + 4)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    # Notepad calls this one "Unicode".
    encoding = "utf-16" if raw[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
    text = raw.decode(encoding, errors="replace")
    if len(text) > MAX_TEXT:
        raise InputError(f"{path} is too long: the limit is {MAX_TEXT:,} characters.")
    for number, line in enumerate(text.splitlines(), 1):
        if "\N{REPLACEMENT CHARACTER}" in line or "\0" in line:
            raise InputError(f"{path}: line {number} is not UTF-8. Save the file as UTF-8 text.")
    return text
