"""Rounds a number as its cell shows it: a formula's 2.9999999999 is 3, and 0.03 may be 3%."""

import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

from meadhall.packs.formats.cells import Cell

# The figures that fit in a cell which has no format.
_FIGURES = 10
# Quoted words, colours and currencies in brackets, and single characters that are only shown.
_DECORATION = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].')
_FIXED = re.compile(r"[^0#?./,]*(?P<whole>[#?0]*(?:,[#?0]+)*)(?:\.(?P<part>[#?0]*))?[^0#?/,eE]*")
_WRITTEN = re.compile(
    r"[^0-9]*+(?P<whole>[0-9]{1,15}(?:[.,'\u2019\s][0-9]{3}){0,4}?)"
    r"(?:[.,](?P<last>[0-9]{1,15}))?[^0-9]*"
)
_NAMED = {"fixed": "0.00", "standard": "0.00", "percent": "0.00%"}


def as_shown(number: float, code: str) -> Cell:
    """Round a number as an Excel format, such as `#,##0.00`, would. Units are left out."""
    places, zeros, is_percent = _parsed(code[:255])
    if is_percent:
        return f"{_rounded(number * 100, places)}%"
    rounded = _rounded(number, places)
    is_padded = isinstance(rounded, int) and zeros > len(str(rounded))
    return f"{rounded:0{zeros}}" if is_padded else rounded


def as_written(number: float, text: str) -> Cell:
    """Round a number as its cell's text shows it, whatever the language's separators."""
    if "%" in text:
        return text
    # Whether a comma or a point marks thousands or decimals is told by which gives the number.
    if found := _WRITTEN.fullmatch(text):
        figures, last = re.sub(r"[^0-9]", "", found["whole"]), found["last"] or ""
        for whole, part in ((figures, last), (figures + last, "")):
            if abs(float(f"{whole}.{part}") - abs(number)) <= 0.5001 / 10 ** len(part):
                code = f"{'0' * len(whole)}.{'0' * len(part)}"
                return as_shown(number, code if len(part) < _FIGURES else "")
    return as_shown(number, "")


@lru_cache(maxsize=256)
def _parsed(code: str) -> tuple[int | None, int, bool]:
    """A format's decimal places, if fixed; its least digits; and whether it is a percentage."""
    plain = _DECORATION.sub("", _NAMED.get(code.lower(), code)).partition(";")[0]
    fixed = _FIXED.fullmatch(plain)
    if not fixed or not (fixed["whole"] or fixed["part"]):
        return None, 0, "%" in plain
    return len(fixed["part"] or ""), fixed["whole"].count("0"), "%" in plain


def _rounded(number: float, places: int | None) -> int | float:
    if isinstance(number, int) or not math.isfinite(number):
        return number
    if number.is_integer():
        return int(number)
    if places is None:
        shown = float(f"{round(number, _FIGURES):.{_FIGURES}g}")
    else:
        exact = Context(prec=400, rounding=ROUND_HALF_UP)
        shown = float(exact.quantize(Decimal(f"{number:.15g}"), Decimal(10) ** -places))
    return int(shown) if shown.is_integer() else shown
