"""The cards' typeface, and a font of the symbols that it lacks."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from meadhall.kernel.errors import InputError

FOLDER = Path(__file__).parents[2] / "web" / "fonts"
# The height of its capitals and figures, as a share of its size.
CAPITALS = 0.68
# They ask for a symbol in colour or in black, and have no shape of their own.
_SELECTORS = re.compile("[\ufe00-\ufe0f]")


def font(bold: bool) -> TTFont:
    return loaded_font("vollkorn-bold" if bold else "vollkorn-regular")


@cache
def loaded_font(name: str) -> TTFont:
    loaded = TTFont(name, FOLDER / f"{name}.ttf")
    pdfmetrics.registerFont(loaded)
    return loaded


def runs(text: str, bold: bool) -> Iterator[tuple[TTFont, str]]:
    """Split a text into runs that one font can set, each with that font."""
    usual = font(bold)
    if text.isascii():
        yield usual, text
        return
    for is_usual, run in groupby(text, lambda character: _has(usual, character)):
        yield usual if is_usual else loaded_font("symbols"), "".join(run)


def _has(font: TTFont, character: str) -> bool:
    return ord(character) in font.face.charToGlyph


def width_of(text: str, bold: bool) -> float:
    """A text's width in ems."""
    return sum(float(each.stringWidth(run, 1)) for each, run in runs(text, bold))


def printable(text: str, bold: bool) -> str:
    """Remove invisible characters from a text. Raises `InputError` for one that no font has."""
    if text.isascii() and text.isprintable():
        return text
    seen = visible(text)
    lacking = [c for each, run in runs(seen, bold) for c in run if not _has(each, c)]
    if lacking:
        raise missing_characters(lacking)
    return seen


def visible(text: str) -> str:
    """A text with its accents composed, and without the characters that have no shape."""
    whole = _SELECTORS.sub("", unicodedata.normalize("NFC", text))
    return "".join(c for c in whole if unicodedata.category(c) != "Cf")


def missing_characters(lacking: Iterable[str]) -> InputError:
    named = ", ".join(f'"{c}" (U+{ord(c):04X})' for c in [*dict.fromkeys(lacking)][:5])
    return InputError(f"The cards' fonts have no {named}. Write it another way.")
