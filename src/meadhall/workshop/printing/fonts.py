"""The cards' typeface, which the browser loads from the same files."""

import unicodedata
from functools import cache
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from meadhall.kernel.errors import InputError

_FOLDER = Path(__file__).parents[2] / "web" / "fonts"
# The height of its capitals and figures, as a share of its size.
CAPITALS = 0.68


@cache
def font(bold: bool) -> TTFont:
    name = "vollkorn-bold" if bold else "vollkorn-regular"
    loaded = TTFont(name, _FOLDER / f"{name}.ttf")
    pdfmetrics.registerFont(loaded)
    return loaded


def width_of(text: str, bold: bool) -> float:
    """At a size of one point."""
    return float(font(bold).stringWidth(text, 1))


def printable(text: str, bold: bool) -> str:
    """The text without what cannot be seen. A character that the font lacks is refused."""
    if text.isascii() and text.isprintable():
        return text
    seen = [c for c in unicodedata.normalize("NFC", text) if unicodedata.category(c) != "Cf"]
    lacking = [c for c in dict.fromkeys(seen) if ord(c) not in font(bold).face.charToGlyph]
    if lacking:
        named = ", ".join(f'"{character}" (U+{ord(character):04X})' for character in lacking[:5])
        raise InputError(f"The cards' font has no {named}. Write it another way.")
    return "".join(seen)
