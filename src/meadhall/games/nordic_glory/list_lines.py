"""Reads the lines of a deck list, in the many ways that people write them."""

import re
from collections import Counter
from dataclasses import dataclass, field

from meadhall.games.nordic_glory.names import Names
from meadhall.games.nordic_glory.rules.cards import Card
from meadhall.packs.fields import MAX_NUMBER
from meadhall.packs.names import fold

_LONGEST_LINE = 200
_TIMES = "[x*\N{MULTIPLICATION SIGN}]"
# A spreadsheet may write 3.0 for 3.
_COUNT = r"(?P<count>[-+]?\d+(?:[.,]\d+)?)"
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
_BULLET = re.compile(r"^(?:[-*\u2013\u2022]|\d+[.)]) ")
_REMARK = re.compile(r"(?:^#|^//| # | //).*")
_LABEL = re.compile(r"(name|deck|jarl) ?: ?(.+)", re.IGNORECASE)
_HEADING = re.compile(r"(jarl|shield|ritual|element|troll)s?( deck| cards)?( \d+( of| cards)?)*")


@dataclass
class Listing:
    name: str = ""
    copies: Counter[str] = field(default_factory=Counter)
    # What is wrong with each line that could not be read.
    unread: list[str] = field(default_factory=list)


def read_lines(text: str, names: Names) -> Listing:
    listing = Listing()
    for number, typed in enumerate(text.splitlines(), 1):
        line = " ".join(typed.replace("\N{BYTE ORDER MARK}", "").split())
        fault = _read_line(line, names, listing)
        listing.unread += [f"Line {number}: {fault}"] if fault else []
    return listing


def line_for(card: Card, copies: int, names: Names) -> str:
    """A line that reads back as these copies, whatever the card is called."""
    line = f"{copies} {names.spelling(card)}"
    is_clear = read_lines(line, names).copies == {card.id: copies}
    return line if is_clear else f"{card.id} x{copies}"


def _read_line(line: str, names: Names, listing: Listing) -> str | None:
    """Add what the line says to the listing, or say what is wrong with it."""
    label = _LABEL.fullmatch(line)
    if label and label[1].lower() != "jarl":
        listing.name = label[2]
        return None
    line = _BULLET.sub("", _REMARK.sub("", label[2] if label else line)).strip(" ,;")
    if len(line) > _LONGEST_LINE:
        return "It is too long. Put each card on a line of its own."
    forms = [found.groupdict() for form in _FORMS if (found := form.fullmatch(line))]
    known = [form for form in forms if len(names.matches(form["card"])) == 1]
    meanings = {(names.matches(form["card"])[0], form.get("count", "1")) for form in known}
    if len(meanings) == 1:
        return _add(listing, *meanings.pop())
    if meanings:
        ids = " or ".join(sorted(card.id for card, _ in meanings))
        return f'"{line}" may mean {ids}. Write it as the id and then x1, x2 and so on.'
    if not fold(line) or _HEADING.fullmatch(fold(line)):
        return None
    shared = [form for form in forms if names.matches(form["card"])]
    return names.why_not((shared or forms[1:] or forms)[0]["card"])


def _add(listing: Listing, card: Card, count: str) -> str | None:
    whole = re.fullmatch(r"(\d+)([.,]00?)?", count)
    if whole is None:
        return f'Write the copies of {card.name} as a whole number from 0, not "{count}".'
    if listing.copies[card.id] + int(whole[1]) > MAX_NUMBER:
        return f"A list may hold at most {MAX_NUMBER} copies of {card.name}."
    listing.copies += {card.id: int(whole[1])}
    return None
