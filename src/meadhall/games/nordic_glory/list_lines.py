"""Reads the lines of a deck list, in the many ways that people write them."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from meadhall.games.nordic_glory.names import Names
from meadhall.games.nordic_glory.rules.cards import Card
from meadhall.packs.fields import MAX_NUMBER
from meadhall.packs.names import fold

_LONGEST_LINE = 200
_TIMES = "[x*\N{MULTIPLICATION SIGN}]"
# A spreadsheet may write 3.0 for 3.
_COUNT = r"(?P<copies>[-+]?\d+(?:[.,]\d+)?)"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        "(?P<card>.+)",
        rf"{_COUNT} ?{_TIMES} (?P<card>.+)",
        rf"{_TIMES} ?{_COUNT} (?P<card>.+)",
        rf"{_COUNT}[ ,;:]+(?P<card>.+)",
        rf"(?P<card>.+) \(?{_TIMES} ?{_COUNT}\)?",
        rf"(?P<card>.+) \(?{_COUNT} ?{_TIMES}\)?",
        rf"(?P<card>.+?) ?\({_COUNT}\)",
        rf"(?P<card>.+?)[ ,;:]+{_COUNT}",
    )
]
# A word processor's bullet may be a private character of a symbol font, or a letter before a tab.
_BULLET = re.compile(
    r"^(?:[\xb7\u2022\u2023\u2043\u2219\u25a0-\u25ff\u2610-\u2612\u2713\u2714\u2756\u2794-\u27be"
    r"\uf020-\uf0ff]|[-*+>\u2013\u2014]\s|\d+[.)]\s|[a-z]{1,4}[.)]\t|[o\xa7\xd8\xfc]\t(?!\d+\s*$))\s*"
    r"(?:\[[ xX]\] )?"
)
_COUNT_ALONE = re.compile(rf"{_TIMES}? ?{_COUNT} ?{_TIMES}?", re.IGNORECASE)
_SEPARATORS = "\t;,|"
_CARD_HEADINGS = ("card", "card name", "name", "id")
_COUNT_HEADINGS = ("copies", "count", "quantity", "qty", "amount", "number")
# A CSV file may name its separator for Excel, as in "sep=;".
_REMARK = re.compile(r"(?:^#|^//|\s#\s|\s//|^sep=).*")
_LABEL = re.compile(r"(name|deck|jarl) ?: ?(.+)", re.IGNORECASE)
_HEADING = re.compile(r"(jarl|shield|ritual|element|troll)s?( deck| cards)?( \d+( of| cards)?)*")


class _Reading(NamedTuple):
    card: str
    copies: str = "1"


@dataclass
class Listing:
    name: str = ""
    copies: Counter[str] = field(default_factory=Counter)
    # What is wrong with each line that could not be read.
    unread: list[str] = field(default_factory=list)
    # Once a row of headings has been read: its separator, and the columns of card and count.
    columns: tuple[str, int, int] | None = None


def read_lines(text: str, names: Names) -> Listing:
    listing = Listing()
    for number, typed in enumerate(text.splitlines(), 1):
        fault = _read_line(typed.replace("\N{BYTE ORDER MARK}", ""), names, listing)
        listing.unread += [f"Line {number}: {fault}"] if fault else []
    return listing


def line_for(card: Card, copies: int, names: Names) -> str:
    """A line that reads back as these copies, whatever the card is called."""
    line = f"{copies} {names.spelling(card)}"
    is_clear = read_lines(line, names).copies == {card.id: copies}
    return line if is_clear else f"{card.id} x{copies}"


def _read_line(typed: str, names: Names, listing: Listing) -> str | None:
    """Add what the line says to the listing, or say what is wrong with it."""
    label = _LABEL.fullmatch(_squeezed(typed))
    if label and label[1].lower() != "jarl":
        listing.name = label[2].rstrip(",;")
        return None
    # Under headings, a tab at the start is an empty first column.
    row = label[2] if label else typed.lstrip(" " if listing.columns else None)
    row = _BULLET.sub("", _REMARK.sub("", row))
    if columns := _columns_in(row):
        listing.columns = columns
        return None
    line = _squeezed(row).strip(" ,;")
    readings = _readings(line)
    if listing.columns and (under := _under_headings(row, *listing.columns)):
        readings = under
    elif not _meanings(readings, names):
        readings = _among_fields(row, names) or readings
    meanings = _meanings(readings, names)
    if len(meanings) == 1:
        return _add(listing, *meanings.pop())
    if len(cards := {card.id for card, _ in meanings}) > 1:
        ids = " or ".join(sorted(cards))
        return f'"{line:.200}" may mean {ids}. Write it as the id and then x1, x2 and so on.'
    if meanings:
        return 'Several numbers could be the copies. Put the headings "Card" and "Copies" above.'
    if not fold(line) or _HEADING.fullmatch(fold(line)):
        return None
    if not readings:
        return "It is too long. Put each card on a line of its own."
    shared = [reading for reading in readings if names.matches(reading.card)]
    return names.why_not((shared or readings[1:] or readings)[0].card)


def _squeezed(text: str) -> str:
    return " ".join(text.split())


def _readings(line: str) -> list[_Reading]:
    found = (form.fullmatch(line) for form in _FORMS if len(line) <= _LONGEST_LINE)
    return [_Reading(**each.groupdict()) for each in found if each]


def _meanings(readings: Sequence[_Reading], names: Names) -> set[tuple[Card, str]]:
    found = [(names.matches(reading.card), reading.copies) for reading in readings]
    return {(cards[0], count) for cards, count in found if len(cards) == 1}


def _fields(row: str, mark: str) -> list[str]:
    return [*map(_squeezed, next(csv.reader([row], delimiter=mark, skipinitialspace=True), []))]


def _columns_in(row: str) -> tuple[str, int, int] | None:
    for mark in _SEPARATORS:
        fields = [each.lower() for each in _fields(row, mark)]
        card, count = (
            [fields.index(heading) for heading in headings if heading in fields]
            for headings in (_CARD_HEADINGS, _COUNT_HEADINGS)
        )
        if card and count:
            return mark, card[0], count[0]
    return None


def _under_headings(row: str, mark: str, card: int, count: int) -> list[_Reading]:
    fields = _fields(row, mark)
    if max(card, count) >= len(fields) or not fields[card]:
        return []
    number = _COUNT_ALONE.fullmatch(fields[count])
    return [_Reading(fields[card], number["copies"] if number else fields[count] or "1")]


def _among_fields(row: str, names: Names) -> list[_Reading]:
    """Of a row with further columns. Its card is in the first that holds no number."""
    split = [(mark, [*filter(None, _fields(row, mark))]) for mark in _SEPARATORS]
    unknown: list[_Reading] = []
    for mark, fields in split:
        counts = [found["copies"] for found in map(_COUNT_ALONE.fullmatch, fields) if found]
        first, *others = [each for each in fields if not _COUNT_ALONE.fullmatch(each)] or [""]
        has_others = any(_meanings(_readings(other), names) for other in others)
        if counts and first and not (has_others and len(counts) > 1 and len({*counts}) == 1):
            readings = [_Reading(first, count) for count in counts]
        else:  # Without a count, a comma is more likely to lie between two cards.
            readings = _readings(first) if mark == "\t" and not has_others else []
        if _meanings(readings, names):
            return readings
        unknown = unknown or readings * bool(counts)
    return unknown


def _add(listing: Listing, card: Card, count: str) -> str | None:
    whole = re.fullmatch(r"(\d{1,200})([.,]00?)?", count)
    if whole is None:
        return f'Write the copies of {card.name} as a whole number from 0, not "{count:.20}".'
    if listing.copies[card.id] + int(whole[1]) > MAX_NUMBER:
        return f"A list may hold at most {MAX_NUMBER} copies of {card.name}."
    listing.copies += {card.id: int(whole[1])}
    return None
