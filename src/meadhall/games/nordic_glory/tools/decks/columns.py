"""Splits a deck list's line into spreadsheet cells, and recognizes a row of headings."""

import csv
from collections.abc import Sequence
from typing import NamedTuple

SEPARATORS = "\t;,|"
_CARD_HEADINGS = ("card", "card name", "name", "id")
_COUNT_HEADINGS = ("copies", "count", "quantity", "qty", "amount", "number")


class Columns(NamedTuple):
    """The layout that a row of headings gives to the rows below it."""

    separator: str
    # The columns of the card and its copies, for each of the tables that stand side by side.
    tables: list[tuple[int, int]]


def collapse_spaces(text: str) -> str:
    return " ".join(text.split())


def split_row(row: str, mark: str) -> list[str]:
    if mark not in row and '"' not in row:  # Most rows, for which a CSV reader is slow.
        return [collapse_spaces(row)] if row else []
    return [
        *map(collapse_spaces, next(csv.reader([row], delimiter=mark, skipinitialspace=True), []))
    ]


def field_at(fields: Sequence[str], column: int) -> str:
    return fields[column] if column < len(fields) else ""


def filled_cells(row: str) -> list[str]:
    """The cells that are not empty, split by whichever separator gives the most."""
    fields = max((split_row(row, mark) for mark in SEPARATORS), key=len)
    return [each for each in fields if each]


def columns_in(row: str) -> Columns | None:
    """Read a row as headings. None unless it has one for the card and one for its copies."""
    for mark in SEPARATORS:
        if mark not in row:
            continue
        fields = [each.lower() for each in split_row(row, mark)]
        card, count = (
            [fields.index(heading) for heading in headings if heading in fields]
            for headings in (_CARD_HEADINGS, _COUNT_HEADINGS)
        )
        if card and count:
            counts = [index for index, each in enumerate(fields) if each == fields[count[0]]]
            tables = [(index + card[0] - count[0], index) for index in counts]
            return Columns(mark, [table for table in tables if table[0] not in counts])
    return None
