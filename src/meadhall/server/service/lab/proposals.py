"""Writes what the lab proposes into a copy of the designer's sheets, and changes no other cell.

The editor merges that copy into its draft, which may have been edited while the lab ran.
"""

from collections import Counter
from collections.abc import Mapping
from itertools import count
from typing import Any

from meadhall.kernel.capabilities import DeckLists
from meadhall.kernel.game import Game
from meadhall.lab.pack_numbers import key_path_of, named_numbers, source_with_numbers
from meadhall.packs.deck_building import DeckBuilding
from meadhall.packs.formats.cells import Cell
from meadhall.packs.loader import PackSource, sheets_of
from meadhall.packs.locations import CellRef, KeyPath
from meadhall.packs.sheets.layout import value_at
from meadhall.packs.sheets.reader import write_book
from meadhall.server.service.pack_jobs import (
    Json,
    open_sheets,
    sheets_in,
    stored_pack_of,
    with_deck,
)
from meadhall.workshop.entries import ARTWORK, SheetRows


def tunable_numbers(source: PackSource, game: Game[Any]) -> list[Json]:
    """The numbers that have a cell and can move alone, which a deck's counts cannot."""
    numbers = []
    for name, key_path in named_numbers(game).items():
        cell = _cell_of(source, key_path)
        if cell is None or key_path[0] == "decks" or key_path == ("pack", "format"):
            continue
        entry = value_at(game.pack, key_path[:2])
        label = name
        if isinstance(entry, dict) and isinstance(entry.get("name"), str):
            label = f"{entry['name']}: {name.partition('.')[2]}"
        now = value_at(game.pack, key_path)
        numbers.append({"name": name, "label": label, "sheet": cell.sheet, "now": now})
    labels = Counter(number["label"] for number in numbers)
    for number in numbers:
        if labels[number["label"]] > 1:
            number["label"] += f" [{number['name'].partition('.')[0]}]"
    return numbers


def sheets_with_numbers(game_id: str, sheets: SheetRows, values: Mapping[str, int]) -> SheetRows:
    """Rewrite the cells that hold these numbers."""
    source = open_sheets(game_id, sheets)
    game, edited = source.load(), _copy_of(sheets)
    # A cell may hold several numbers, so its new text comes from writing the whole pack.
    written = write_book(source_with_numbers(source, values).files, sheets_of(source.kind))
    rewritten = open_sheets(game_id, written)
    for key_path in (key_path_of(game, name) for name in values):
        old, new = _cell_of(source, key_path), _cell_of(rewritten, key_path)
        assert old is not None
        assert new is not None
        rows = edited[old.sheet]
        # Columns were counted without the one for artwork.
        column = old.column - 1 + (ARTWORK in rows[0][: old.column])
        rows[old.row - 1][column] = written[new.sheet][new.row - 1][new.column - 1]
    return edited


def sheets_with_deck(
    game_id: str, sheets: SheetRows, name: str, cards: Mapping[str, int]
) -> SheetRows:
    """Add the rows of a new deck. It gets a number if one of the pack's decks has its name."""
    source = open_sheets(game_id, sheets)
    game, pack = source.load(), stored_pack_of(source, {})
    taken = {deck["name"] for deck in game.pack["decks"].values()}
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    deck = game.require(DeckBuilding).build(game, next(n for n in names if n not in taken), cards)
    text = game.require(DeckLists).report(game, deck, None)["text"]
    before, edited = sheets_in(pack), _copy_of(sheets)
    for title, rows in sheets_in(with_deck(pack, text)).items():
        for row in rows[len(before[title]) :]:
            cells = dict(zip(rows[0], row, strict=True))
            edited[title].append([cells.get(heading, "") for heading in edited[title][0]])
    return edited


def _copy_of(sheets: SheetRows) -> dict[str, list[list[Cell]]]:
    return {title: [list(row) for row in rows] for title, rows in sheets.items()}


def _cell_of(source: PackSource, key_path: KeyPath) -> CellRef | None:
    """The cell that holds a value, alone or among others."""
    refs = (source.parsed.cell_refs.get(key_path[:end]) for end in range(len(key_path), 0, -1))
    return next((ref for ref in refs if ref and ref.column), None)
