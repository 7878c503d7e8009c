"""Keeps each picture with its card. Stored, artwork is by card id; in an edit, it is a column."""

from collections.abc import Mapping, Sequence

from meadhall.packs.formats.cells import Cell
from meadhall.packs.sheets.layout import CARDS, Sheet
from meadhall.packs.sheets.own_columns import widened
from meadhall.workshop.entries import (
    ARTWORK,
    SheetRows,
    as_rows,
    entries_of,
    file_of,
    match_entries,
)

# By card id, the digest of its picture.
Artwork = Mapping[str, str]


def with_artwork(layout: Sequence[Sheet], sheets: SheetRows, artwork: Artwork) -> SheetRows:
    """The sheets, with the Artwork of these cards filled in."""
    filled = dict(sheets)
    for sheet in _of_cards(layout, sheets):
        entries = entries_of(sheet, sheets)
        cells = [{**e.cells, ARTWORK: artwork.get(e.key, e.cells[ARTWORK])} for e in entries]
        filled[sheet.title] = as_rows(sheet, cells)
    return filled


def split_artwork(sheets: SheetRows) -> tuple[SheetRows, dict[tuple[str, int], str]]:
    """The sheets without that column, and its digests by sheet and row. Rows count from 1."""
    plain: dict[str, Sequence[Sequence[Cell]]] = dict(sheets)
    digests = {}
    for title, rows in sheets.items():
        if rows and rows[0] and rows[0][-1] == ARTWORK:
            last = len(rows[0]) - 1
            plain[title] = [row[:last] for row in rows]
            for number, row in enumerate(rows[1:], 2):
                if len(row) > last and row[last]:
                    digests[title, number] = str(row[last])
    return plain, digests


def artwork_by_new_id(
    layout: Sequence[Sheet], old: SheetRows, new: SheetRows, artwork: Artwork
) -> dict[str, str]:
    """The old cards' artwork, by the ids that they have in the new sheets."""
    new_ids = {
        was.key: now.key
        for sheet in _of_cards(layout, old, new)
        for was, now in match_entries(entries_of(sheet, old), entries_of(sheet, new)).items()
    }
    # A card that has moved to another sheet is known by its id alone.
    unpaired = {card: digest for card, digest in artwork.items() if card not in new_ids}
    return unpaired | {new_ids[card]: digest for card, digest in artwork.items() if card in new_ids}


def card_ids(layout: Sequence[Sheet], sheets: SheetRows) -> set[str]:
    """The ids of all the cards in these sheets."""
    return {entry.key for sheet in _of_cards(layout, sheets) for entry in entries_of(sheet, sheets)}


def _of_cards(layout: Sequence[Sheet], *copies: SheetRows) -> list[Sheet]:
    return [widened(sheet, *copies) for sheet in layout if file_of(sheet) == CARDS]
