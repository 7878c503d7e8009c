"""Reads a book of sheets as people leave it. What could mean two things is refused."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import chain, islice

from meadhall.kernel.errors import PackError
from meadhall.kernel.pack import PackFiles
from meadhall.packs.cells import MAX_ROWS, Book, Cell, Grid, gist, tidy
from meadhall.packs.draft import Draft, Row
from meadhall.packs.layout import CARDS, HEADING, Listing, Sheet
from meadhall.packs.places import Spot

_TITLE_ROWS = 30
# How alike a strange name must be to a missing one, to be taken for a slip.
_ALIKE = 0.8


def read_book(book: Book, sheets: Sequence[Sheet]) -> tuple[Draft, bool]:
    """The draft, and whether it has every sheet and column, and so is worth loading."""
    draft, is_whole = Draft(), True
    for sheet in sheets:
        names = sheets_called(sheet.title, book)
        draft.sheet = Spot(names[0] if names else sheet.title)
        rows = None
        if len(names) == 1:
            rows = _rows(sheet, iter(book[names[0]]()), draft)
        else:
            draft.fault(draft.sheet, _not_one(sheet.title, names, book))
        is_whole &= rows is not None
        sheet.read(rows or [], draft)
    return draft, is_whole


def write_book(files: PackFiles, sheets: Sequence[Sheet]) -> dict[str, list[list[Cell]]]:
    """For a pack that loads. Each sheet's first row is its headings."""
    own = {sheet.route[0] for sheet in sheets if isinstance(sheet, Listing)} | {"pack"}
    spread = [table for name, table in files.items() if name == CARDS or name not in own]
    merged = files | {CARDS: {card: table[card] for table in spread for card in table}}
    return {
        sheet.title: [[column.heading for column in sheet.columns], *sheet.write(merged)]
        for sheet in sheets
    }


def sheets_called(title: str, names: Iterable[str]) -> list[str]:
    """Saved as CSV, a sheet often gets its workbook's name in front, as in `Cards - Shields`."""
    exact = [name for name in names if gist(name) == gist(title)]
    return exact or [name for name in names if gist(re.split("[-_]", name)[-1]) == gist(title)]


def setting_in(book: Book, name: str) -> str | None:
    """A setting that must be known before the rest can be read."""
    for sheet in sheets_called(HEADING, book)[:1]:
        headings: list[str] = []
        for cells in _limited(book[sheet](), sheet):
            row = dict(zip(headings, map(tidy, cells), strict=False))
            if "value" in row and gist(row.get("setting")) == name:
                return str(row["value"])
            if {"setting", "value"} <= {*map(gist, cells)}:
                headings = [gist(cell) for cell in cells]
    return None


def _not_one(title: str, names: list[str], book: Book) -> str:
    if names:
        return f"{' and '.join(names)} could each be the sheet {title}. Rename all but one."
    near = get_close_matches(title, list(book), n=1, cutoff=_ALIKE)
    hint = f' If "{near[0]:.60}" is meant, rename it.' if near else ""
    return f"There is no such sheet. It is needed, even with only its headings.{hint}"


def _limited(grid: Grid, sheet: str) -> Iterator[Sequence[Cell]]:
    for number, cells in enumerate(grid, 1):
        if number <= MAX_ROWS:
            yield cells
        elif any(cell != "" for cell in cells):
            raise PackError([Spot(sheet).problem(f"A sheet can have at most {MAX_ROWS:,} rows.")])


def _rows(sheet: Sheet, grid: Iterator[Sequence[Cell]], draft: Draft) -> list[Row] | None:
    grid = _limited(grid, draft.sheet.sheet)
    known = {gist(column.heading): column.heading for column in sheet.columns}
    top = list(islice(grid, _TITLE_ROWS))
    scores = [len(known.keys() & map(gist, cells)) for cells in top]
    if max(scores, default=0) < 2:
        wanted = ", ".join(known.values())
        draft.fault(
            draft.sheet, f"None of its first {_TITLE_ROWS} rows has the headings: {wanted}."
        )
        return None
    start = scores.index(max(scores)) + 1
    places = _places(sheet, top[start - 1], draft.sheet._replace(row=start), draft)
    if places is None:
        return None
    rows = []
    for number, cells in enumerate(chain(top[start:], grid), start + 1):
        own = [cells[index] for index in places.values() if index < len(cells)]
        is_repeat = own[:2] == [top[start - 1][index] for index in places.values()][:2]
        if any(tidy(cell) != "" for cell in own) and not is_repeat:
            rows.append(Row(number, cells, places, draft))
    return rows


def _places(
    sheet: Sheet, headings: Sequence[Cell], row: Spot, draft: Draft
) -> dict[str, int] | None:
    known = {gist(column.heading): column for column in sheet.columns}
    gists, before = [gist(heading) for heading in headings], len(draft.problems)
    spots = [row._replace(column=n, heading=f"{h!s:.60}") for n, h in enumerate(headings, 1)]
    places: dict[str, int] = {}
    for wanted, column in known.items():
        found = [index for index, given in enumerate(gists) if given == wanted]
        strange = [given for given in gists if given not in known]
        if len(found) > 1:
            draft.fault(
                spots[found[1]], f"Column {spots[found[0]].letters()} has this heading too."
            )
        elif found:
            places[column.heading] = found[0]
        elif near := get_close_matches(wanted, strange, n=1, cutoff=_ALIKE):
            advice = f'Is this "{column.heading}"? If so, spell it so. If not, add that column too.'
            draft.fault(spots[gists.index(near[0])], advice)
        elif column.is_required:
            draft.fault(row, f'There is no column "{column.heading}".')
    return places if len(draft.problems) == before else None
