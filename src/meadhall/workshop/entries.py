"""Reads the rows of a pack's sheets as entries, and matches them between two versions."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from meadhall.kernel.errors import InputError
from meadhall.packs.formats.cells import Cell, tidy
from meadhall.packs.names import slug
from meadhall.packs.sheets.cell_formats import TextFormat
from meadhall.packs.sheets.layout import (
    CARDS,
    MADE_IDS,
    PACK_SHEET,
    TRANSLITERATED,
    ListSheet,
    Sheet,
    made_ids,
)
from meadhall.packs.sheets.own_columns import widened
from meadhall.packs.sheets.source_map import Column

# By title. Each sheet's first row is its headings.
SheetRows = Mapping[str, Sequence[Sequence[Cell]]]

ID = "Id"
NAME = "Name"
# While a pack is edited, a card's picture is one more of its cells, which holds the digest.
ARTWORK = "Artwork"

_KEYS = ((ID,), ("Deck", "Card"), ("Setting",), (NAME,))
# A row with a new name and a new id is the same card if this share of its other cells is.
_ALIKE = 0.75
_MAX_COMPARISONS = 100_000


def key_headings(headings: Iterable[str]) -> tuple[str, ...]:
    """The columns that say which row is which."""
    present = set(headings)
    return next(keys for keys in _KEYS if present.issuperset(keys))


def file_of(sheet: Sheet) -> str | None:
    """The pack's file whose entries the sheet lists."""
    return str(sheet.key_path[0]) if isinstance(sheet, ListSheet) else None


def columns_of(sheet: Sheet) -> list[Column]:
    """A sheet's columns, followed by Artwork if it lists cards."""
    artwork = [Column(ARTWORK, TextFormat(), ())] if file_of(sheet) == CARDS else []
    return [*sheet.columns, *artwork]


@dataclass(eq=False)
class Entry:
    """A row of a sheet, which may be invalid."""

    columns: Sequence[Column]
    # By heading, as they were typed.
    cells: Mapping[str, Cell]

    @cached_property
    def values(self) -> dict[str, str]:
        """The normalized text of each cell, by heading. An empty Id is made from the Name."""
        values = {c.heading: _value(c, self.cells[c.heading]) for c in self.columns}
        if ID in values:
            values[ID] = values[ID].lower() or slug(values[NAME])
        return values

    @cached_property
    def key(self) -> str:
        return " / ".join(self.values[heading].lower() for heading in key_headings(self.cells))

    @property
    def name(self) -> str:
        keys = (NAME,) if ID in self.cells else key_headings(self.cells)
        return " / ".join(self.values[heading] for heading in keys)

    @cached_property
    def body(self) -> tuple[str, ...]:
        """Its values other than the id, the name and the artwork."""
        return tuple(value for h, value in self.values.items() if h not in (ID, NAME, ARTWORK))


def _value(column: Column, cell: Cell) -> str:
    cell = tidy(cell)
    if cell != "":
        with suppress(ValueError):
            cell = column.cell_format.write(column.cell_format.read(cell))
    return str(cell).lower() if column.choices else str(cell)


def entries_of(sheet: Sheet, sheets: SheetRows) -> list[Entry]:
    """Read a sheet's rows. A column that is left out counts as empty."""
    columns = columns_of(sheet)
    empty = dict.fromkeys((column.heading for column in columns), "")
    if not sheets.get(sheet.title):
        if sheet.is_optional:
            return []
        raise InputError(f'The sheet "{sheet.title}" is missing.')
    top, *rows = sheets[sheet.title]
    headings = [str(heading) for heading in top]
    if unknown := [heading for heading in headings if heading not in empty]:
        raise InputError(f'The sheet "{sheet.title}" has no column "{unknown[0]:.60}".')
    return [Entry(columns, empty | dict(zip(headings, row, strict=False))) for row in rows]


def with_transliterated_ids(layout: Sequence[Sheet], sheets: SheetRows) -> SheetRows:
    """Switch sheets to transliterated ids, which an `Entry` assumes, and keep each card's id.

    Where a row's Id is empty and transliteration would change it, the present one is written in.
    """
    named = [sheet for sheet in layout if ID in (column.heading for column in sheet.columns)]
    settings = sheets.get(PACK_SHEET, [])
    if not named or any(MADE_IDS in row[:1] for row in settings):
        return sheets
    result = {**sheets, PACK_SHEET: [*settings, [MADE_IDS, TRANSLITERATED]]}
    for sheet in (widened(each, sheets) for each in named):
        entries = entries_of(sheet, sheets)
        nameless = [entry for entry in entries if tidy(entry.cells[ID]) == ""]
        made = made_ids([entry.name for entry in nameless], transliterates=False)
        ids = {entry: {ID: made[entry.name]} for entry in nameless if made[entry.name] != entry.key}
        result[sheet.title] = as_rows(sheet, [{**e.cells, **ids.get(e, {})} for e in entries])
    return result


# Two rows are one card if they agree on any of these. The surest comes first, since cards may swap
# their names or their ids.
_MATCH_KEYS: Sequence[Callable[[Entry], Hashable]] = (
    lambda entry: (entry.key, entry.name),
    lambda entry: (entry.name, entry.body),
    lambda entry: entry.key,
    lambda entry: entry.name,
    lambda entry: entry.values.get(ARTWORK),
    lambda entry: entry.body if any(entry.body) else None,
)


def match_entries(
    old: Sequence[Entry], new: Sequence[Entry], least: float = _ALIKE
) -> dict[Entry, Entry]:
    """Map each old entry to the new one that it has become, even if its name or id changed."""
    has_ids = bool(old) and ID in old[0].cells
    pairs: dict[Entry, Entry] = {}
    for match_key in _MATCH_KEYS if has_ids else [lambda entry: entry.key]:
        waiting: dict[Hashable, deque[Entry]] = defaultdict(deque)
        for entry in new:
            waiting[match_key(entry)].append(entry)
        for entry in old:
            if (found := match_key(entry)) and waiting[found]:
                pairs[entry] = waiting[found].popleft()
        taken = set(pairs.values())
        old, new = [e for e in old if e not in pairs], [e for e in new if e not in taken]
    if has_ids and len(old) * len(new) <= _MAX_COMPARISONS:
        pairs |= _most_alike(old, new, least)
    return pairs


def _most_alike(old: Sequence[Entry], new: Sequence[Entry], least: float) -> dict[Entry, Entry]:
    def likeness(both: tuple[Entry, Entry]) -> float:
        filled = [a == b for a, b in zip(both[0].body, both[1].body, strict=True) if a or b]
        return sum(filled) / max(1, len(filled))

    alike = [both for both in product(old, new) if likeness(both) >= least]
    pairs: dict[Entry, Entry] = {}
    taken: set[Entry] = set()
    for was, now in sorted(alike, key=likeness, reverse=True):
        if was not in pairs and now not in taken:
            pairs[was] = now
            taken.add(now)
    return pairs


def as_rows(sheet: Sheet, entries: Iterable[Mapping[str, Cell]]) -> list[list[Cell]]:
    """Lay out entries' cells as rows, under a row of headings."""
    headings = [column.heading for column in columns_of(sheet)]
    return [[*headings], *([cells[heading] for heading in headings] for cells in entries)]
