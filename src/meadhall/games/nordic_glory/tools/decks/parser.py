"""Reads the lines of a deck list, in the many ways that people write them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import JARL
from meadhall.games.nordic_glory.pack.card_names import CardNames
from meadhall.games.nordic_glory.tools.decks.columns import (
    SEPARATORS,
    Columns,
    collapse_spaces,
    columns_in,
    field_at,
    filled_cells,
    split_row,
)
from meadhall.packs.names import fold
from meadhall.packs.schema import MAX_NUMBER

_LONGEST_LINE = 200
_TITLE_LINES = 10
_MOST_ROWS_IN_A_TOTAL = 100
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
_COMMENT = re.compile(r"(?:^#|^//|\s#\s|\s//|^sep=).*")
_LABEL = re.compile(r"(name|deck|deck name|jarl) ?: ?(.+)", re.IGNORECASE)
_HEADING = re.compile(r"(jarl|shield|ritual|element|troll)s?( deck| cards)?( \d+( of| cards)?)*")
_TOTALS = {"total", "totals", "subtotal", "sum"}
_WORDS_BESIDE_TOTALS = {"grand", "sub", "of", "in", "all", "deck", "cards", "copies", "count"} | {
    f"{kind}{ending}" for kind in ("shield", "ritual", "element", "troll") for ending in ("", "s")
}
# A year is no count, and "Red Tide 2" is as likely a title as two copies.
_WITH_COPIES = re.compile(
    rf"^{_TIMES}? ?\d{{1,3}}{_TIMES}? |\s{_TIMES} ?\d+$|\d ?{_TIMES}$|\(\d{{1,3}}\)$", re.IGNORECASE
)
_IF_A_TITLE = ' If this is a title, write "Name:" before it.'


class _Candidate(NamedTuple):
    """One way to split a line into a card's name and a count."""

    card: str
    copies: str = "1"


@dataclass
class ParsedList:
    """What has been read of a deck list so far."""

    name: str = ""
    copies: Counter[str] = field(default_factory=Counter)
    # What is wrong with each line that could not be read.
    unread: list[str] = field(default_factory=list)
    # Those of `unread` that stand above the cards and may be titles, each with its cells.
    titles: dict[str, list[str]] = field(default_factory=dict)
    # The only card above the headings, whose name may be the deck's title instead.
    title_card: Card | None = None
    columns: Columns | None = None
    # Each card's row so far, for the totals.
    rows: list[tuple[Card, int]] = field(default_factory=list)

    def accept_titles(self) -> None:
        """Treat the possible titles as titles. The first names a deck that has no name."""
        self.unread = [fault for fault in self.unread if fault not in self.titles]
        alone = (cells[0] for cells in self.titles.values() if len(cells) == 1)
        self.name = self.name or next(alone, "")
        self.titles = {}

    def has_begun(self) -> bool:
        """Whether the headings, or any card but a Jarl, have been read."""
        return self.columns is not None or any(card.kind != JARL for card, _ in self.rows)


def read_lines(text: str, names: CardNames) -> ParsedList:
    """Parse a deck list. A line that is unclear is reported in `unread`, never guessed."""
    parsed, last = ParsedList(), ""
    for number, typed in enumerate(text.replace("\N{BYTE ORDER MARK}", "").splitlines(), 1):
        label, row = _labelled(typed, parsed)
        if label in ("name", "deck", "deck name"):
            parsed.name = row
        elif columns := columns_in(row):
            is_bare = len(filled_cells(last)) == 1 and names.matches(filled_cells(last)[0])
            if is_bare and parsed.columns is None and len(parsed.rows) == 1:
                parsed.title_card = parsed.rows[0][0]
            if not parsed.has_begun():
                parsed.accept_titles()
            parsed.columns = columns
        else:
            last = typed if fold(row) else last
            for fault in filter(None, _read_row(row, bool(label), names, parsed)):
                cells = filled_cells(row)
                is_above = number <= _TITLE_LINES and not label and not parsed.has_begun()
                is_title = is_above and not _is_like_a_card(cells, names)
                parsed.unread.append(f"Line {number}: {fault}{_IF_A_TITLE * is_title}")
                parsed.titles |= {parsed.unread[-1]: cells} if is_title else {}
    return parsed


def line_for(card: Card, copies: int, names: CardNames) -> str:
    """A line that reads back as these copies, whatever the card is called."""
    line = f"{copies} {names.spelling(card)}"
    is_clear = read_lines(line, names).copies == {card.id: copies}
    return line if is_clear else f"{card.id} x{copies}"


def _labelled(typed: str, parsed: ParsedList) -> tuple[str, str]:
    """A line's label if it has one, as "Jarl: Liza" does in one cell or two, and the rest of it."""
    label = _LABEL.fullmatch(collapse_spaces(typed).rstrip(" ,;"))
    cells = filled_cells(typed)
    if len(cells) == 1:
        label = _LABEL.fullmatch(cells[0]) or label
    elif len(cells) == 2 and not (columns_in(typed) or _COUNT_ALONE.fullmatch(cells[1])):
        # Among the cards, a first column may give each card's deck or kind.
        is_label = cells[0].endswith(":") or fold(cells[0]) == "jarl" or not parsed.has_begun()
        if is_label and ":" not in cells[0][:-1]:
            label = _LABEL.fullmatch(f"{cells[0].rstrip(':')}: {cells[1]}")
    if label and label[1].lower() != "jarl":
        return label[1].lower(), label[2]
    # Under headings, a tab at the start is an empty first column.
    row = label[2] if label else typed.lstrip(" " if parsed.columns else None)
    return "jarl" if label else "", _BULLET.sub("", _COMMENT.sub("", row))


def _read_row(
    row: str, is_labelled: bool, names: CardNames, parsed: ParsedList
) -> list[str | None]:
    """Add each card of the row to the listing, or say what is wrong with it."""
    if parsed.columns and not is_labelled:
        mark, tables = parsed.columns
        fields = split_row(row, mark)
        if len(tables) > 1 and len(fields) > 1:
            pairs = [[field_at(fields, column) for column in table] for table in tables]
            return [
                _read_card("\t".join(pair), _under_headings(*pair), names, parsed) for pair in pairs
            ]
        if max(tables[0]) < len(fields):
            under = _under_headings(*(fields[column] for column in tables[0]))
            return [_read_card(row, under, names, parsed)]
    return [_read_card(row, [], names, parsed)]


def _read_card(
    row: str, under: list[_Candidate], names: CardNames, parsed: ParsedList
) -> str | None:
    """Add a row's card, or say what is wrong. `under` is how any headings above would read it."""
    line = collapse_spaces(row).strip(" ,;")
    candidates = under or _candidates(line)
    matches = _matches(candidates, names)
    if not under and not matches:
        candidates = _among_fields(row, names) or candidates
        matches = _matches(candidates, names)
    if len(matches) == 1:
        return _add(parsed, *matches.pop())
    if len(cards := {card.id for card, _ in matches}) > 1:
        ids = " or ".join(sorted(cards))
        return f'"{line:.200}" may mean {ids}. Write it as the id and then x1, x2 and so on.'
    if matches:
        return 'Several numbers could be the copies. Put the headings "Card" and "Copies" above.'
    if not fold(line) or _HEADING.fullmatch(fold(line)) or _is_total(row, parsed):
        return None
    if not candidates:
        return "It is too long. Put each card on a line of its own."
    shared = [candidate for candidate in candidates if names.matches(candidate.card)]
    return names.why_not((shared or candidates[1:] or candidates)[0].card)


def _candidates(line: str) -> list[_Candidate]:
    found = (form.fullmatch(line) for form in _FORMS if len(line) <= _LONGEST_LINE)
    return [_Candidate(**each.groupdict()) for each in found if each]


def _matches(candidates: Sequence[_Candidate], names: CardNames) -> set[tuple[Card, str]]:
    """The (card, count) of each candidate that names exactly one card."""
    found = [(names.matches(candidate.card), candidate.copies) for candidate in candidates]
    return {(cards[0], count) for cards, count in found if len(cards) == 1}


def _under_headings(card: str, count: str) -> list[_Candidate]:
    number = _COUNT_ALONE.fullmatch(count)
    return [_Candidate(card, number["copies"] if number else count or "1")] if card else []


def _is_like_a_card(cells: Sequence[str], names: CardNames) -> bool:
    """Whether a row that names no card has a count, or misspells a card's name."""
    line = " ".join(cells)
    return bool(
        any(map(_COUNT_ALONE.fullmatch, cells)) or _WITH_COPIES.search(line) or names.is_near(line)
    )


def _is_total(row: str, parsed: ParsedList) -> bool:
    """Whether a row is a total: it says so, or is a number that the last rows add up to."""
    words = {word for word in fold(row).split() if not word.isdigit()}
    if words:
        return bool(words & _TOTALS) and words <= _TOTALS | _WORDS_BESIDE_TOTALS
    rows = parsed.rows[-_MOST_ROWS_IN_A_TOTAL:]
    sums = [*accumulate(copies for _, copies in reversed(rows))][1:]
    of_cards = sum(copies for card, copies in rows if card.kind != JARL)
    sums += [of_cards] if sums else []
    return any(cell.partition(".")[0] in map(str, sums) for cell in filled_cells(row))


def _among_fields(row: str, names: CardNames) -> list[_Candidate]:
    """Read a row that has further columns. Its card is in the first that holds no number."""
    split = [(mark, [*filter(None, split_row(row, mark))]) for mark in SEPARATORS]
    unknown: list[_Candidate] = []
    for mark, fields in split:
        counts = [found["copies"] for found in map(_COUNT_ALONE.fullmatch, fields) if found]
        first, *others = [each for each in fields if not _COUNT_ALONE.fullmatch(each)] or [""]
        has_others = any(_matches(_candidates(other), names) for other in others)
        if counts and first and not (has_others and len(counts) > 1 and len({*counts}) == 1):
            candidates = [_Candidate(first, count) for count in counts]
        else:  # Without a count, a comma is more likely to lie between two cards.
            candidates = _candidates(first) if mark == "\t" and not has_others else []
        if _matches(candidates, names):
            return candidates
        unknown = unknown or candidates * bool(counts)
    return unknown


def _add(parsed: ParsedList, card: Card, count: str) -> str | None:
    """Add copies of a card to the list, or say what is wrong with the count."""
    whole = re.fullmatch(r"(\d{1,200})([.,]00?)?", count)
    if whole is None:
        return f'Write the copies of {card.name} as a whole number from 0, not "{count:.20}".'
    if parsed.copies[card.id] + int(whole[1]) > MAX_NUMBER:
        return f"A list may hold at most {MAX_NUMBER} copies of {card.name}."
    parsed.copies += {card.id: int(whole[1])}
    parsed.rows.append((card, int(whole[1])))
    return None
