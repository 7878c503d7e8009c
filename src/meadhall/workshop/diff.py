"""What differs between two packs of one game, in the words of their sheets."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.packs.checks.tables import CHECKS, CHECKS_SHEET
from meadhall.packs.formats.cells import Cell
from meadhall.packs.loader import PackSource, sheets_of
from meadhall.packs.sheets.layout import Sheet
from meadhall.packs.sheets.own_columns import widened
from meadhall.packs.sheets.reader import write_book
from meadhall.workshop.entries import (
    ARTWORK,
    ID,
    NAME,
    Entry,
    SheetRows,
    entries_of,
    file_of,
    key_headings,
    match_entries,
)

# Looser than a merge's, since a wrong pair here moves no value and every difference is listed.
_ALIKE = 0.5


class Change(NamedTuple):
    """A row that was added, removed or changed."""

    sheet: str
    id: str
    name: str
    change: Literal["added", "removed", "changed"]
    # By heading: the old value and the new.
    values: dict[str, tuple[Cell, Cell]]

    def __str__(self) -> str:
        named = self.id if self.name == self.id else f"{self.name} [{self.id}]"
        lines = [f"{self.sheet}: {named} is {self.change}"]
        lines += [f"  {name}: {_from_to(name, *both)}" for name, both in self.values.items()]
        return "\n".join(lines)

    def earlier_id(self) -> str:
        return str(self.values[ID][0]) if ID in self.values else self.id


def changes(old: Game[Any], new: Game[Any]) -> Iterator[Change]:
    """List the differences between two games' packs. Differences of layout alone do not count."""
    if old.id != new.id:
        raise InputError(f"One pack is for {old.title}, and the other for {new.title}.")
    layout = sheets_of(type(old))
    return sheet_changes(layout, write_book(old.pack, layout), write_book(new.pack, layout))


def check_changes(old: PackSource, new: PackSource) -> Iterator[Change]:
    """List the differences between two valid packs' checks, which their games do not hold."""
    files = [
        {CHECKS: {name: check.model_dump() for name, check in source.checks().items()}}
        for source in (old, new)
    ]
    return sheet_changes([CHECKS_SHEET], *(write_book(each, [CHECKS_SHEET]) for each in files))


def sheet_changes(layout: Sequence[Sheet], old: SheetRows, new: SheetRows) -> Iterator[Change]:
    """List the differences between two copies of a pack's sheets, which may be invalid.

    A new id is one change, however many rows refer to it.
    """
    # By file and old id. A sheet comes after those that it refers to.
    new_ids: dict[tuple[str | None, str], str] = {}
    for sheet in (widened(each, new, old) for each in layout):
        were, are = entries_of(sheet, old), entries_of(sheet, new)
        updated = [_with_ids(entry, new_ids) for entry in were]
        pairs = match_entries(updated, are, _ALIKE)
        for original, was in zip(were, updated, strict=True):
            if (now := pairs.get(was)) is None:
                yield _change(sheet, original, "removed", {})
            elif differing := [h for h in was.values if was.values[h] != now.values[h]]:
                values = {h: (_cell(was, h), _cell(now, h)) for h in differing}
                yield _change(sheet, now, "changed", values)
                if ID in values and (file := file_of(sheet)):
                    new_ids[file, was.key] = now.key
        kept = set(pairs.values())
        yield from (_change(sheet, now, "added", {}) for now in are if now not in kept)


def _with_ids(entry: Entry, new_ids: Mapping[tuple[str | None, str], str]) -> Entry:
    named = {c.heading: (c.refers_to, str(entry.cells[c.heading])) for c in entry.columns}
    ids = {heading: new_ids[key] for heading, key in named.items() if key in new_ids}
    return Entry(entry.columns, {**entry.cells, **ids})


def _cell(entry: Entry, heading: str) -> Cell:
    return entry.key if heading == ID else entry.cells[heading]


def _change(
    sheet: Sheet,
    entry: Entry,
    change: Literal["added", "removed", "changed"],
    values: dict[str, tuple[Cell, Cell]],
) -> Change:
    key = " / ".join(str(_cell(entry, heading)) for heading in key_headings(entry.cells))
    return Change(sheet.title, key, str(entry.cells.get(NAME, key)), change, values)


def _from_to(heading: str, was: Cell, now: Cell) -> str:
    if heading == ARTWORK:
        return "a new picture" if now else "no picture"
    return f"{_shown(was)} -> {_shown(now)}"


def _shown(cell: Cell) -> str:
    return "(empty)" if cell == "" else str(cell).replace("\n", " | ")
