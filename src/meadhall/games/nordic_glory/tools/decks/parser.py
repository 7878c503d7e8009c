"""Reads the lines of a deck list, in the many ways that people write them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import JARL
from meadhall.games.nordic_glory.pack.card_names import Names
from meadhall.games.nordic_glory.tools.decks.columns import (
    SEPARATORS,
    Columns,
    columns_in,
    field_at,
    filled_cells,
    split_row,
    squeezed,
)
from meadhall.packs.names import fold
from meadhall.packs.schema import MAX_NUMBER

_LONGEST_LINE = 200
_TITLE_LINES = 10
_MOST_TOTALLED = 100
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
# A CSV file may name its separator for Excel, as in "sep=;".
_REMARK = re.compile(r"(?:^#|^//|\s#\s|\s//|^sep=).*")
_LABEL = re.compile(r"(name|deck|deck name|jarl) ?: ?(.+)", re.IGNORECASE)
_HEADING = re.compile(r"(jarl|shield|ritual|element|troll)s?( deck| cards)?( \d+( of| cards)?)*")
_TOTALS = {"total", "totals", "subtotal", "sum"}
_TOTALLED = {"grand", "sub", "of", "in", "all", "deck", "cards", "copies", "count"} | {
    f"{kind}{ending}" for kind in ("shield", "ritual", "element", "troll") for ending in ("", "s")
}
# A year is no count, and "Red Tide 2" is as likely a title as two copies.
_WITH_COPIES = re.compile(
    rf"^{_TIMES}? ?\d{{1,3}}{_TIMES}? |\s{_TIMES} ?\d+$|\d ?{_TIMES}$|\(\d{{1,3}}\)$", re.IGNORECASE
)
_IF_A_TITLE = ' If this is a title, write "Name:" before it.'


class _Reading(NamedTuple):
    card: str
    copies: str = "1"


@dataclass
class Listing:
    name: str = ""
    copies: Counter[str] = field(default_factory=Counter)
    # What is wrong with each line that could not be read.
    unread: list[str] = field(default_factory=list)
    # Those of `unread` that stand above the cards and may be titles, each with its cells.
    titles: dict[str, list[str]] = field(default_factory=dict)
    # The only card above the headings, whose name may be the deck's title instead.
    namesake: Card | None = None
    columns: Columns | None = None
    # Each card's row so far, for the totals.
    rows: list[tuple[Card, int]] = field(default_factory=list)

    def accept_titles(self) -> None:
        """Take the lines that may be titles for titles. The first names a deck that has no name."""
        self.unread = [fault for fault in self.unread if fault not in self.titles]
        alone = (cells[0] for cells in self.titles.values() if len(cells) == 1)
        self.name = self.name or next(alone, "")
        self.titles = {}

    def has_begun(self) -> bool:
        return self.columns is not None or any(card.kind != JARL for card, _ in self.rows)


def read_lines(text: str, names: Names) -> Listing:
    listing, last = Listing(), ""
    for number, typed in enumerate(text.replace("\N{BYTE ORDER MARK}", "").splitlines(), 1):
        label, row = _labelled(typed, listing)
        if label in ("name", "deck", "deck name"):
            listing.name = row
        elif columns := columns_in(row):
            is_bare = len(filled_cells(last)) == 1 and names.matches(filled_cells(last)[0])
            if is_bare and listing.columns is None and len(listing.rows) == 1:
                listing.namesake = listing.rows[0][0]
            if not listing.has_begun():
                listing.accept_titles()
            listing.columns = columns
        else:
            last = typed if fold(row) else last
            for fault in filter(None, _read_row(row, bool(label), names, listing)):
                cells = filled_cells(row)
                is_above = number <= _TITLE_LINES and not label and not listing.has_begun()
                is_title = is_above and not _is_like_a_card(cells, names)
                listing.unread.append(f"Line {number}: {fault}{_IF_A_TITLE * is_title}")
                listing.titles |= {listing.unread[-1]: cells} if is_title else {}
    return listing


def line_for(card: Card, copies: int, names: Names) -> str:
    """A line that reads back as these copies, whatever the card is called."""
    line = f"{copies} {names.spelling(card)}"
    is_clear = read_lines(line, names).copies == {card.id: copies}
    return line if is_clear else f"{card.id} x{copies}"


def _labelled(typed: str, listing: Listing) -> tuple[str, str]:
    """A line's label if it has one, as "Jarl: Liza" does in one cell or two, and the rest of it."""
    label = _LABEL.fullmatch(squeezed(typed).rstrip(" ,;"))
    cells = filled_cells(typed)
    if len(cells) == 1:
        label = _LABEL.fullmatch(cells[0]) or label
    elif len(cells) == 2 and not (columns_in(typed) or _COUNT_ALONE.fullmatch(cells[1])):
        # Among the cards, a first column may give each card's deck or kind.
        is_label = cells[0].endswith(":") or fold(cells[0]) == "jarl" or not listing.has_begun()
        if is_label and ":" not in cells[0][:-1]:
            label = _LABEL.fullmatch(f"{cells[0].rstrip(':')}: {cells[1]}")
    if label and label[1].lower() != "jarl":
        return label[1].lower(), label[2]
    # Under headings, a tab at the start is an empty first column.
    row = label[2] if label else typed.lstrip(" " if listing.columns else None)
    return "jarl" if label else "", _BULLET.sub("", _REMARK.sub("", row))


def _read_row(row: str, is_labelled: bool, names: Names, listing: Listing) -> list[str | None]:
    """Add each card of the row to the listing, or say what is wrong with it."""
    if listing.columns and not is_labelled:
        mark, tables = listing.columns
        fields = split_row(row, mark)
        if len(tables) > 1 and len(fields) > 1:
            pairs = [[field_at(fields, column) for column in table] for table in tables]
            return [
                _read_card("\t".join(pair), _under_headings(*pair), names, listing)
                for pair in pairs
            ]
        if max(tables[0]) < len(fields):
            under = _under_headings(*(fields[column] for column in tables[0]))
            return [_read_card(row, under, names, listing)]
    return [_read_card(row, [], names, listing)]


def _read_card(row: str, under: list[_Reading], names: Names, listing: Listing) -> str | None:
    """Add a row's card, or say what is wrong. `under` is how any headings above would read it."""
    line = squeezed(row).strip(" ,;")
    readings = under or _readings(line)
    if not under and not _meanings(readings, names):
        readings = _among_fields(row, names) or readings
    meanings = _meanings(readings, names)
    if len(meanings) == 1:
        return _add(listing, *meanings.pop())
    if len(cards := {card.id for card, _ in meanings}) > 1:
        ids = " or ".join(sorted(cards))
        return f'"{line:.200}" may mean {ids}. Write it as the id and then x1, x2 and so on.'
    if meanings:
        return 'Several numbers could be the copies. Put the headings "Card" and "Copies" above.'
    if not fold(line) or _HEADING.fullmatch(fold(line)) or _is_total(row, listing):
        return None
    if not readings:
        return "It is too long. Put each card on a line of its own."
    shared = [reading for reading in readings if names.matches(reading.card)]
    return names.why_not((shared or readings[1:] or readings)[0].card)


def _readings(line: str) -> list[_Reading]:
    found = (form.fullmatch(line) for form in _FORMS if len(line) <= _LONGEST_LINE)
    return [_Reading(**each.groupdict()) for each in found if each]


def _meanings(readings: Sequence[_Reading], names: Names) -> set[tuple[Card, str]]:
    found = [(names.matches(reading.card), reading.copies) for reading in readings]
    return {(cards[0], count) for cards, count in found if len(cards) == 1}


def _under_headings(card: str, count: str) -> list[_Reading]:
    number = _COUNT_ALONE.fullmatch(count)
    return [_Reading(card, number["copies"] if number else count or "1")] if card else []


def _is_like_a_card(cells: Sequence[str], names: Names) -> bool:
    """Whether a row that names no card gives copies, or is a slip for a card's name."""
    line = " ".join(cells)
    return bool(
        any(map(_COUNT_ALONE.fullmatch, cells)) or _WITH_COPIES.search(line) or names.is_near(line)
    )


def _is_total(row: str, listing: Listing) -> bool:
    """A number with no word beside it is a total only if the last rows add up to it."""
    words = {word for word in fold(row).split() if not word.isdigit()}
    if words:
        return bool(words & _TOTALS) and words <= _TOTALS | _TOTALLED
    rows = listing.rows[-_MOST_TOTALLED:]
    sums = [*accumulate(copies for _, copies in reversed(rows))][1:]
    of_cards = sum(copies for card, copies in rows if card.kind != JARL)
    sums += [of_cards] if sums else []
    return any(cell.partition(".")[0] in map(str, sums) for cell in filled_cells(row))


def _among_fields(row: str, names: Names) -> list[_Reading]:
    """Read a row that has further columns. Its card is in the first that holds no number."""
    split = [(mark, [*filter(None, split_row(row, mark))]) for mark in SEPARATORS]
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
    listing.rows.append((card, int(whole[1])))
    return None
