"""A three-way merge of two edits of one pack, by row and cell.

The sheets need not be valid, and the result may not be: two valid edits of one deck can leave it a
card too many. Loading the result finds that.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Literal, NamedTuple

from meadhall.packs.formats.cells import Cell
from meadhall.packs.names import slug
from meadhall.packs.sheets.layout import Sheet
from meadhall.packs.sheets.own_columns import widened
from meadhall.workshop.entries import (
    ID,
    Entry,
    SheetRows,
    as_rows,
    entries_of,
    file_of,
    match_entries,
)

Resolution = Literal["mine", "theirs", "both"]
# By heading. None stands for a row that is not there.
Cells = Mapping[str, Cell] | None

_LONGEST_STEM = 50


@dataclass(frozen=True)
class Conflict:
    """A cell that both edits changed, a row that one deleted and one changed, or one both added."""

    # It covers both values, so a choice never applies to a value that its maker has not seen.
    id: str
    sheet: str
    name: str
    base: Cells
    mine: Cells
    theirs: Cells
    choices: Sequence[Resolution]


@dataclass
class MergeResult:
    """The merged sheets. For each conflict that is still open, they have the value of "mine"."""

    sheets: dict[str, list[list[Cell]]] = field(default_factory=dict)
    conflicts: list[Conflict] = field(default_factory=list)
    # Whether the result differs from "theirs" in more than spelling and order.
    is_changed: bool = False
    # By sheet: for each of my rows, headings included, its index in the result, if it is there.
    places: dict[str, list[int | None]] = field(default_factory=dict)


def merge(
    layout: Sequence[Sheet],
    base: SheetRows,
    mine: SheetRows,
    theirs: SheetRows,
    choices: Mapping[str, Resolution] | None = None,
) -> MergeResult:
    """Merge "mine" and "theirs", which both began as `base`. `choices` settle conflicts, by id."""
    merger = _Merger(choices or {})
    # A sheet comes after those that it refers to, so their final ids are known by then.
    for sheet in layout:
        merger.add(widened(sheet, mine, theirs, base), base, mine, theirs)
    return merger.merged


def merge_files(
    base: Mapping[str, str],
    mine: Mapping[str, str],
    theirs: Mapping[str, str],
    choices: Mapping[str, Resolution],
) -> tuple[dict[str, str], list[Conflict]]:
    """Merge two edits of a pack's templates, file by file. Each maps paths to digests."""
    merged, conflicts = {}, []
    for path in sorted({*mine, *theirs}):
        was, my, their = versions = [each.get(path) for each in (base, mine, theirs)]
        identity = hashlib.sha256(ascii((path, versions)).encode()).hexdigest()
        choice = "mine" if their in (was, my) else "theirs" if my == was else choices.get(identity)
        if choice not in ("mine", "theirs"):
            old, own, other = ({"File": each[-8:]} if each else None for each in versions)
            conflicts.append(
                Conflict(identity, "Templates", path, old, own, other, ["mine", "theirs"])
            )
        if kept := their if choice == "theirs" else my:
            merged[path] = kept
    return merged, conflicts


class _Versions(NamedTuple):
    """One row, in each of the three copies that has it."""

    base: Entry | None
    mine: Entry | None
    theirs: Entry | None


class _Ids:
    """Maps one copy's ids and names of cards and decks to their ids in the result."""

    def __init__(self, earlier: "_Ids | None" = None) -> None:
        self._earlier = earlier
        self._by_id: dict[tuple[str, str], str] = {}
        self._by_name: dict[tuple[str, str], list[str]] = defaultdict(list)

    def add(self, file: str, entry: Entry, final: str) -> None:
        self._by_id.setdefault((file, entry.key), final)
        self._by_name[file, slug(entry.name)].append(final)

    def final(self, file: str, cell: Cell) -> Cell:
        text = str(cell).strip().lower()
        if found := self._by_id.get((file, text)):
            return found
        if text and len(named := self._by_name[file, slug(text)]) == 1:
            return named[0]
        return self._earlier.final(file, cell) if self._earlier else cell

    def entries(self, sheet: Sheet, sheets: SheetRows) -> list[Entry]:
        """Read a sheet's rows, with each reference to another row as that row's final id.

        So giving a card a new id does not count as a change to the decks that hold it.
        """
        files = {column.heading: column.refers_to for column in sheet.columns if column.refers_to}
        entries = entries_of(sheet, sheets)
        for entry in entries:
            ids = {
                heading: self.final(file, entry.cells[heading]) for heading, file in files.items()
            }
            entry.cells = {**entry.cells, **ids}
        return entries


class _Merger:
    def __init__(self, choices: Mapping[str, Resolution]) -> None:
        self.merged = MergeResult()
        self._choices = choices
        base = _Ids()
        self._ids = (base, _Ids(base), _Ids(base))

    def add(self, sheet: Sheet, *copies: SheetRows) -> None:
        base, mine, theirs = (
            ids.entries(sheet, sheets) for ids, sheets in zip(self._ids, copies, strict=True)
        )
        taken = {entry.key for entry in [*mine, *theirs]}
        rows = [
            row
            for versions in _aligned(base, mine, theirs)
            for row in self._rows(sheet.title, versions, taken)
        ]
        self._note_ids(sheet, rows)
        kept = [(versions, entry) for versions, entry in rows if entry]
        self.merged.sheets[sheet.title] = as_rows(sheet, [entry.cells for _, entry in kept])
        self.merged.is_changed |= not all(_same(v.theirs, entry) for v, entry in rows)
        places = {versions.mine: index for index, (versions, _) in enumerate(kept, 1)}
        self.merged.places[sheet.title] = [0, *map(places.get, mine)]

    def _note_ids(self, sheet: Sheet, rows: Sequence[tuple[_Versions, Entry | None]]) -> None:
        if file := file_of(sheet):
            for versions, merged in rows:
                final = next(filter(None, [merged, *versions])).key
                for ids, entry in zip(self._ids, versions, strict=True):
                    if entry:
                        ids.add(file, entry, final)

    def _rows(
        self, title: str, versions: _Versions, taken: set[str]
    ) -> Iterator[tuple[_Versions, Entry | None]]:
        """Merge one row. It gives None if the row is deleted, and two rows if both are kept."""
        base, mine, theirs = versions
        if _same(mine, theirs) or _same(base, theirs):
            yield versions, mine
        elif _same(base, mine):
            yield versions, theirs
        elif base and mine and theirs:
            cells = {
                heading: self._cell(title, heading, base, mine, theirs) for heading in base.cells
            }
            yield versions, Entry(base.columns, cells)
        else:
            one, other, *_ = filter(None, versions)
            differing = [h for h in one.values if one.values[h] != other.values[h]]
            choice = self._choose(title, differing, versions)
            if choice == "both" and mine:
                yield _Versions(None, None, theirs), theirs
                yield _Versions(None, mine, None), _with_free_id(mine, taken)
            else:
                yield versions, mine if choice == "mine" else theirs

    def _cell(self, title: str, heading: str, base: Entry, mine: Entry, theirs: Entry) -> Cell:
        was, my, their = (entry.values[heading] for entry in (base, mine, theirs))
        is_mine = their in (was, my) or (
            my != was and self._choose(title, [heading], _Versions(base, mine, theirs)) == "mine"
        )
        if heading == ID:  # An empty one would follow whichever name is kept.
            return my if is_mine else their
        return (mine if is_mine else theirs).cells[heading]

    def _choose(self, title: str, headings: Sequence[str], versions: _Versions) -> Resolution:
        entry = next(filter(None, versions))
        values = [e and [e.values[heading] for heading in headings] for e in versions]
        identity = hashlib.sha256(ascii((title, entry.key, headings, values)).encode()).hexdigest()
        allowed: list[Resolution] = ["mine", "theirs"]
        if versions.base is None and ID in entry.cells:
            allowed.append("both")
        if (choice := self._choices.get(identity)) in allowed:
            return choice
        base, mine, theirs = ({h: e.cells[h] for h in headings} if e else None for e in versions)
        name = (versions.mine or entry).name
        self.merged.conflicts.append(Conflict(identity, title, name, base, mine, theirs, allowed))
        return "mine"


def _same(one: Entry | None, other: Entry | None) -> bool:
    return (one and one.values) == (other and other.values)


def _with_free_id(entry: Entry, taken: set[str]) -> Entry:
    ids = (f"{entry.key[:_LONGEST_STEM]}-{number}" for number in count(2))
    free = next(each for each in ids if each not in taken)
    taken.add(free)
    return Entry(entry.columns, {**entry.cells, ID: free})


def _aligned(
    base: Sequence[Entry], mine: Sequence[Entry], theirs: Sequence[Entry]
) -> list[_Versions]:
    """List each row of the three copies once, in the order of "theirs" unless "mine" is sorted."""
    my, their = match_entries(base, mine), match_entries(base, theirs)
    rows = [_Versions(entry, my.get(entry), their.get(entry)) for entry in base]
    known = {entry for row in rows for entry in row}
    added = {entry.key: entry for entry in theirs if entry not in known}
    rows += [_Versions(None, e, added.pop(e.key, None)) for e in mine if e not in known]
    known = {entry for row in rows for entry in row}
    rows += [_Versions(None, None, entry) for entry in theirs if entry not in known]

    row_of = {entry: row for row in rows for entry in row}
    base_order, my_order, their_order = ([row_of[e] for e in c] for c in (base, mine, theirs))
    is_sorted = [row for row in my_order if row.base] != [row for row in base_order if row.mine]
    first, second = (my_order, their_order) if is_sorted else (their_order, my_order)
    return _interleaved(_interleaved(first, second), base_order)


def _interleaved(first: Sequence[_Versions], second: Sequence[_Versions]) -> list[_Versions]:
    """Insert into `first` each row that only `second` has, after the row that it follows there."""
    shared = set(first)
    after: dict[_Versions | None, list[_Versions]] = defaultdict(list)
    previous = None
    for row in second:
        if row in shared:
            previous = row
        else:
            after[previous].append(row)
    return [*after[None], *(each for row in first for each in (row, *after[row]))]
