"""Matches a sheet's headings to its columns, and accounts for every column that is left over."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from meadhall.packs.formats.cells import MAX_COLUMNS, Cell, normalized, tidy
from meadhall.packs.locations import CellRef
from meadhall.packs.sheets.layout import TABLE_ONLY, Sheet
from meadhall.packs.sheets.own_columns import own_headings
from meadhall.packs.sheets.source_map import Column, ParsedPack, read_cell
from meadhall.packs.warnings import WarningHandler, abridged

# How alike an unknown name must be to a missing one, to be taken for a misspelling.
ALIKE = 0.8
# A designer who has no use for these may well put a column of their own in their place.
_OFTEN_REPLACED = ("Note", "Stand-in", TABLE_ONLY)
_SAMPLE_SIZE = 50


class Headings:
    """A sheet's row of headings, as it was typed."""

    def __init__(
        self, sheet: Sheet, row: CellRef, cells: Sequence[Cell], body: Sequence[Sequence[Cell]]
    ) -> None:
        self._sheet, self._row, self._cells = sheet, row, cells
        self._normalized = [normalized(cell) for cell in cells]
        known = {normalized(column.heading) for column in sheet.columns}
        read = {index for index, given in enumerate(self._normalized) if given in known}
        # By index, the first few cells of each column that has some and is not one of the sheet's.
        self._unread_cells: dict[int, list[Cell]] = {}
        for cells in body:
            for index, cell in enumerate(cells):
                if cell != "" and index not in read and tidy(cell) != "":
                    sample = self._unread_cells.setdefault(index, [])
                    if len(sample) < _SAMPLE_SIZE:
                        sample.append(tidy(cell))
        self._unknown = [given for given in self._normalized if given not in known]
        self.own = own_headings(sheet, self._cells)

    def indexes(self, parsed: ParsedPack, on_warning: WarningHandler) -> dict[str, int] | None:
        """Map each heading to its column's index. If any is in doubt, report it and return None."""
        indexes: dict[str, int] = {}
        faults: dict[CellRef, str] = {}
        missing = []
        for column in self._sheet.columns:
            found = [
                i for i, given in enumerate(self._normalized) if given == normalized(column.heading)
            ]
            if len(found) > 1:
                first = self._cell_ref(found[0]).letters()
                faults[self._cell_ref(found[1])] = f"Column {first} has this heading too."
            elif found:
                indexes[column.heading] = found[0]
            else:
                missing.append(column)
        for cell_ref, message in [*self._misplaced(), *self._missing(missing)]:
            faults[cell_ref] = message
        for cell_ref, message in faults.items():
            parsed.add_problem(cell_ref, message)
        # Where a column is missing, one that seems to be the designer's own may be meant for it.
        unread = sorted(self._unread_cells.keys() - ([] if missing else self.own.values()))
        if unread and not faults:
            on_warning(self._note_on_unread(unread, missing))
        return None if faults else indexes

    def _cell_ref(self, index: int) -> CellRef:
        heading = tidy(self._cells[index]) if index < len(self._cells) else ""
        return self._row._replace(column=index + 1, heading=f"{heading!s:.60}" or "no heading")

    def _misplaced(self) -> Iterator[tuple[CellRef, str]]:
        for index in sorted(self._unread_cells):
            if index < len(self._normalized) and (
                why := self._sheet.why_refused(self._normalized[index])
            ):
                advice = "Empty this column. If it is only a reminder, give it another heading."
                yield self._cell_ref(index), f"{why} {advice}"

    def _missing(self, columns: Sequence[Column]) -> Iterator[tuple[CellRef, str]]:
        needed = []
        for column in columns:
            if (index := self._renamed(column)) is not None:
                advice = "If so, spell it so. If not, add that column too."
                question = f'There is no column "{column.heading}". Is this "{column.heading}"?'
                yield self._cell_ref(index), f"{question} {advice}"
            elif column.is_required:
                needed.append(f'"{column.heading}"')
        if needed:
            yield self._row, f"There is no column {' or '.join(needed)}."

    def _renamed(self, column: Column) -> int | None:
        """Find an unknown column that seems to be this one, by heading, values or position."""
        if near := get_close_matches(normalized(column.heading), self._unknown, n=1, cutoff=ALIKE):
            return self._normalized.index(near[0])
        for index, sample in self._unread_cells.items():
            is_likely = column.choices or self._stands_for(index, column)
            if is_likely and 2 * sum(fits(column, cell) for cell in sample) > len(sample):
                return index
        return None

    def _stands_for(self, index: int, column: Column) -> bool:
        """Whether the column at this index has the neighbours that an export gives `column`."""
        usual = ["", *(normalized(each.heading) for each in self._sheet.columns), ""]
        given, place = ["", *self._normalized, ""], usual.index(normalized(column.heading))
        # A column past the last heading has no neighbours, hence the slice.
        is_in_place = given[index : index + 3 : 2] == [usual[place - 1], usual[place + 1]]
        return is_in_place and column.heading not in _OFTEN_REPLACED

    def _note_on_unread(self, unread: Sequence[int], missing: Sequence[Column]) -> str:
        cell_refs = [self._cell_ref(index) for index in unread]
        names = [
            f"{cell_ref.letters()} ({cell_ref.heading})"
            if cell_ref.column <= MAX_COLUMNS
            else f"all after the first {MAX_COLUMNS}"
            for cell_ref in cell_refs
        ]
        fate = "not read" if {*self.own.values()}.isdisjoint(unread) else "no part of play"
        note = f'Sheet "{self._row.sheet}": these columns are {fate}: {abridged(names)}.'
        if missing:
            lacking = abridged([column.heading for column in missing])
            note += f" These are missing, and count as empty: {lacking}."
        return note


def fits(column: Column, cell: Cell) -> bool:
    """Whether the cell holds a value that the column takes."""
    try:
        return read_cell(column, cell) is not None
    except ValueError:
        return False
