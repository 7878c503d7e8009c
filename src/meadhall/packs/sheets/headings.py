"""Matches a sheet's headings to its columns, and accounts for every column that is left over."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from meadhall.packs.formats.cells import MAX_COLUMNS, Cell, gist, tidy
from meadhall.packs.locations import Spot
from meadhall.packs.sheets.layout import Sheet
from meadhall.packs.sheets.source_map import Column, ParsedPack, read_cell
from meadhall.packs.warnings import Tell, some

# How alike an unknown name must be to a missing one, to be taken for a misspelling.
ALIKE = 0.8
# A designer who has no use for these may well put a column of their own in their place.
_OFTEN_REPLACED = ("Note", "Stand-in")
_SAMPLE_SIZE = 50


class Headings:
    def __init__(
        self, sheet: Sheet, row: Spot, cells: Sequence[Cell], body: Sequence[Sequence[Cell]]
    ) -> None:
        self._sheet, self._row, self._cells = sheet, row, cells
        self._gists = [gist(cell) for cell in cells]
        known = {gist(column.heading) for column in sheet.columns}
        read = {index for index, given in enumerate(self._gists) if given in known}
        # By index, the first few cells of each column that has some and is not one of the sheet's.
        self._unread_cells: dict[int, list[Cell]] = {}
        for cells in body:
            for index, cell in enumerate(cells):
                if cell != "" and index not in read and tidy(cell) != "":
                    sample = self._unread_cells.setdefault(index, [])
                    if len(sample) < _SAMPLE_SIZE:
                        sample.append(tidy(cell))
        self._unknown = [given for given in self._gists if given not in known]

    def places(self, draft: ParsedPack, tell: Tell) -> dict[str, int] | None:
        """By heading, the index of its column. None if that is in doubt, which is reported."""
        places: dict[str, int] = {}
        faults: dict[Spot, str] = {}
        missing = []
        for column in self._sheet.columns:
            found = [i for i, given in enumerate(self._gists) if given == gist(column.heading)]
            if len(found) > 1:
                first = self._spot(found[0]).letters()
                faults[self._spot(found[1])] = f"Column {first} has this heading too."
            elif found:
                places[column.heading] = found[0]
            else:
                missing.append(column)
        for spot, message in [*self._misplaced(), *self._missing(missing)]:
            faults[spot] = message
        for spot, message in faults.items():
            draft.fault(spot, message)
        if self._unread_cells and not faults:
            tell(self._note_on_unread(missing))
        return None if faults else places

    def _spot(self, index: int) -> Spot:
        heading = tidy(self._cells[index]) if index < len(self._cells) else ""
        return self._row._replace(column=index + 1, heading=f"{heading!s:.60}" or "no heading")

    def _misplaced(self) -> Iterator[tuple[Spot, str]]:
        for index in sorted(self._unread_cells):
            if index < len(self._gists) and (why := self._sheet.why_not(self._gists[index])):
                advice = "Empty this column. If it is only a reminder, give it another heading."
                yield self._spot(index), f"{why} {advice}"

    def _missing(self, columns: Sequence[Column]) -> Iterator[tuple[Spot, str]]:
        needed = []
        for column in columns:
            if (index := self._renamed(column)) is not None:
                advice = "If so, spell it so. If not, add that column too."
                question = f'There is no column "{column.heading}". Is this "{column.heading}"?'
                yield self._spot(index), f"{question} {advice}"
            elif column.is_required:
                needed.append(f'"{column.heading}"')
        if needed:
            yield self._row, f"There is no column {' or '.join(needed)}."

    def _renamed(self, column: Column) -> int | None:
        """A column that seems to be this one: by its heading, its words, or where it stands."""
        if near := get_close_matches(gist(column.heading), self._unknown, n=1, cutoff=ALIKE):
            return self._gists.index(near[0])
        for index, sample in self._unread_cells.items():
            is_likely = column.choices or self._stands_for(index, column)
            if is_likely and 2 * sum(fits(column, cell) for cell in sample) > len(sample):
                return index
        return None

    def _stands_for(self, index: int, column: Column) -> bool:
        """Whether it has the neighbours that an export gives the column."""
        usual = ["", *(gist(each.heading) for each in self._sheet.columns), ""]
        given, place = ["", *self._gists, ""], usual.index(gist(column.heading))
        # A column past the last heading has no neighbours, hence the slice.
        is_in_place = given[index : index + 3 : 2] == [usual[place - 1], usual[place + 1]]
        return is_in_place and column.heading not in _OFTEN_REPLACED

    def _note_on_unread(self, missing: Sequence[Column]) -> str:
        spots = [self._spot(index) for index in sorted(self._unread_cells)]
        names = [
            f"{spot.letters()} ({spot.heading})"
            if spot.column <= MAX_COLUMNS
            else f"all after the first {MAX_COLUMNS}"
            for spot in spots
        ]
        note = f'Sheet "{self._row.sheet}": these columns are not read: {some(names)}.'
        if missing:
            lacking = some([column.heading for column in missing])
            note += f" These are missing, and count as empty: {lacking}."
        return note


def fits(column: Column, cell: Cell) -> bool:
    """Whether the cell holds a value that the column takes."""
    try:
        return read_cell(column, cell) is not None
    except ValueError:
        return False
