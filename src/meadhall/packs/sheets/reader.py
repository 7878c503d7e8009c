"""Converts between a workbook's sheets and a pack's tables. Ambiguous input is refused."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from difflib import get_close_matches

from meadhall.kernel.errors import PackError
from meadhall.kernel.pack import PackFiles
from meadhall.packs.formats.cells import MAX_ROWS, Book, Cell, MergedCell, normalized, tidy
from meadhall.packs.locations import CellRef
from meadhall.packs.sheets.headings import ALIKE, Headings, fits
from meadhall.packs.sheets.layout import (
    CARDS,
    HELP_SHEET,
    MADE_IDS,
    PACK_SHEET,
    TRANSLITERATED,
    ListSheet,
    Sheet,
)
from meadhall.packs.sheets.own_columns import (
    OWN_COLUMNS,
    own_columns_of,
    read_own_columns,
    with_own_columns,
)
from meadhall.packs.sheets.source_map import ParsedPack, SheetRow
from meadhall.packs.warnings import WarningHandler, abridged

_TITLE_ROWS = 30
# With fewer required columns, a title and a date could look like a whole row.
_MIN_REQUIRED_TO_DETECT = 3
# A sheet of the designer's own may have an optional one's title, and a Name and a Note too.
_MIN_HEADINGS = 3
_OTHER_ORDER = (
    "These headings are in another order than those of row {}, which alone are read. Put the"
    " columns below them in that order."
)
_COPY = re.compile(r"( ?\(\d+\)| - copy| copy( \d+)?|-table \d+|\.(csv|tsv|txt))$", re.IGNORECASE)


def read_book(
    book: Book, sheets: Sequence[Sheet], files: Mapping[str, str], on_warning: WarningHandler
) -> ParsedPack:
    """Parse every sheet. If they are CSV files, `files` has their names, by title."""
    parsed = ParsedPack(transliterates=normalized(setting_in(book, MADE_IDS)) == TRANSLITERATED)
    unread = dict.fromkeys(name for name in book if not _has_title(HELP_SHEET, name))
    for sheet in sheets:
        names = _candidates(sheet.title, book, files)
        if sheet.is_optional:
            names = [name for name in names if _has_headings(sheet, book, name)]
            if not names:
                continue
        parsed.sheet = CellRef(names[0] if names else sheet.title)
        rows = None
        if len(names) == 1:
            rows = _rows(sheet, _rows_within_limit(book, names[0]), parsed, on_warning)
        else:
            parsed.add_problem(
                parsed.sheet, _missing_or_ambiguous(sheet.title, names, unread, files)
            )
        parsed.is_complete &= rows is not None
        if rows == [] and not sheet.is_optional:
            parsed.empty.append(parsed.sheet.sheet)
        sheet.read(rows or [], parsed)
        read_own_columns(rows or [], parsed, on_warning)
        for name in names:
            unread.pop(name, None)
    if unread:
        listed = abridged([f"{files.get(name, name):.60}" for name in unread])
        on_warning(f"These {'files' if files else 'sheets'} are not read: {listed}.")
    return parsed


def write_book(files: PackFiles, sheets: Sequence[Sheet]) -> dict[str, list[list[Cell]]]:
    """Lay out a valid pack as rows, by sheet. Each sheet's first row is its headings."""
    own = {sheet.key_path[0] for sheet in sheets if isinstance(sheet, ListSheet)}
    own |= {"pack", OWN_COLUMNS}
    spread = [table for name, table in files.items() if name == CARDS or name not in own]
    merged = files | {CARDS: {card: table[card] for table in spread for card in table}}
    book: dict[str, list[list[Cell]]] = {
        sheet.title: [[column.heading for column in sheet.columns], *sheet.write(merged)]
        for sheet in sheets
    }
    cells = own_columns_of(files)
    book = {sheet.title: with_own_columns(sheet, book[sheet.title], cells) for sheet in sheets}
    if PACK_SHEET in book and any("Id" in rows[0] for rows in book.values()):
        book[PACK_SHEET].append([MADE_IDS, TRANSLITERATED])
    return book


def sheets_named(title: str, names: Iterable[str]) -> list[str]:
    """The names that are this title; or else those that are it with a copy's prefix or suffix."""
    alike = [name for name in names if _has_title(title, name)]
    return [name for name in alike if normalized(name) == normalized(title)] or alike


def _has_title(title: str, name: str) -> bool:
    """Whether a name has this title, as `Cards - Shields` and `Shields (1)` have Shields."""
    own = _COPY.sub("", _COPY.sub("", name[-200:]))
    return normalized(title) in (
        normalized(name),
        normalized(own),
        normalized(re.split("[-_(]", own)[-1]),
    )


def _candidates(title: str, book: Book, files: Mapping[str, str]) -> list[str]:
    """The sheets or files that could be this one.

    Beside `Shields`, a sheet `Old - Shields` is a spare, but such a file may be a newer download.
    """
    tables = [name for name, file in files.items() if not file.lower().endswith(".txt")]
    return [name for name in tables if _has_title(title, name)] or sheets_named(title, book)


def _has_headings(sheet: Sheet, book: Book, name: str) -> bool:
    """Whether a sheet has a few of these headings. If not, it is the designer's own."""
    known = {normalized(column.heading) for column in sheet.columns}
    top = _rows_within_limit(book, name)[:_TITLE_ROWS]
    return any(len(known & {*map(normalized, _shown(cells))}) >= _MIN_HEADINGS for cells in top)


def setting_in(book: Book, name: str) -> str | None:
    """Read one setting from the Pack sheet, before the rest is parsed."""
    for sheet in sheets_named(PACK_SHEET, book)[:1]:
        headings: list[str] = []
        for cells in map(_shown, _rows_within_limit(book, sheet)):
            row = dict(zip(headings, map(tidy, cells), strict=False))
            if "value" in row and normalized(row.get("setting")) == normalized(name):
                return str(row["value"])
            if not headings and {"setting", "value"} <= {*map(normalized, cells)}:
                headings = [normalized(cell) for cell in cells]
    return None


def _missing_or_ambiguous(
    title: str, names: list[str], spare: Iterable[str], files: Mapping[str, str]
) -> str:
    if names:
        listed = " and ".join(f"{files.get(name, name):.80}" for name in names[:9])
        return f"{listed} could each be the sheet {title}. Keep one, and move or rename the rest."
    hint = ""
    holding = [name for name in spare if normalized(title) in normalized(name)]
    for near in get_close_matches(title, list(spare), n=1, cutoff=ALIKE) or holding[:1]:
        hint = f' If "{near:.60}" is meant, rename it.'
    return f"There is no such sheet. It is needed, even with only its headings.{hint}"


def _rows_within_limit(book: Book, sheet: str) -> list[Sequence[Cell | MergedCell]]:
    rows = list(book[sheet]())
    if any(cell != "" for cells in rows[MAX_ROWS:] for cell in cells):
        raise PackError([CellRef(sheet).problem(f"A sheet can have at most {MAX_ROWS:,} rows.")])
    return rows


def _shown(cells: Sequence[Cell | MergedCell]) -> list[Cell]:
    return [cell.shown if isinstance(cell, MergedCell) else cell for cell in cells]


def _as_headings(cells: Sequence[Cell | MergedCell]) -> list[Cell]:
    """Read a row as headings. One that is merged across several columns heads only the first."""
    return _shown(
        ["" if isinstance(cell, MergedCell) and cell.is_beside else cell for cell in cells]
    )


def _rows(
    sheet: Sheet,
    grid: Sequence[Sequence[Cell | MergedCell]],
    parsed: ParsedPack,
    on_warning: WarningHandler,
) -> list[SheetRow] | None:
    known = {normalized(column.heading): column.heading for column in sheet.columns}
    scores = [
        len(known.keys() & map(normalized, _as_headings(cells))) for cells in grid[:_TITLE_ROWS]
    ]
    if max(scores, default=0) < 2:
        wanted = ", ".join(known.values())
        parsed.add_problem(
            parsed.sheet, f"None of its first {_TITLE_ROWS} rows has the headings: {wanted}."
        )
        return None
    start = scores.index(max(scores)) + 1
    top = _as_headings(grid[start - 1])
    body = {number: _shown(cells) for number, cells in enumerate(grid[start:], start + 1) if cells}
    headings = Headings(sheet, parsed.sheet._replace(row=start), top, [*body.values()])
    indexes = headings.indexes(parsed, on_warning)
    if indexes is None or not _check_above(sheet, grid[: start - 1], indexes, parsed, on_warning):
        return None
    expected = [top[index] for index in indexes.values()]
    rows, titles = [], []
    for number, cells in body.items():
        own = [grid[number - 1][index] for index in indexes.values() if index < len(cells)]
        typed = [cell for cell in own if not isinstance(cell, MergedCell) and tidy(cell) != ""]
        if len(typed) == 1 and sum(isinstance(c, MergedCell) and c.is_beside for c in own) > 1:
            titles.append(str(number))
        elif typed and own[:2] != expected[:2]:
            rows.append(SheetRow(number, cells, indexes, parsed, headings.own))
        elif any(_has_moved(cells, index, top, known) for index in indexes.values()):
            parsed.add_problem(parsed.sheet._replace(row=number), _OTHER_ORDER.format(start))
            return None
    if titles:
        where = f'Sheet "{parsed.sheet.sheet}"'
        on_warning(
            f"{where}: these rows are merged across, and are taken for titles: {abridged(titles)}."
        )
    return rows


def _has_moved(
    cells: Sequence[Cell], index: int, top: Sequence[Cell], known: Container[str]
) -> bool:
    """Whether a row that repeats the headings gives this column another of them."""
    given = normalized(cells[index]) if index < len(cells) else ""
    return given in known and given != normalized(top[index])


def _check_above(
    sheet: Sheet,
    above: Sequence[Sequence[Cell | MergedCell]],
    indexes: Mapping[str, int],
    parsed: ParsedPack,
    on_warning: WarningHandler,
) -> bool:
    """Name the rows above the headings that hold more than a title. False if any is a whole row."""
    required = [column for column in sheet.columns if column.is_required]
    whole, others = [], []
    for number, cells in enumerate(above, 1):
        typed = {i: tidy(cell) for i, cell in enumerate(cells) if not isinstance(cell, MergedCell)}
        fitting = [fits(column, typed.get(indexes[column.heading], "")) for column in required]
        if len(fitting) >= _MIN_REQUIRED_TO_DETECT and all(fitting):
            whole.append(str(number))
        elif sum(cell != "" for cell in typed.values()) > 1:
            others.append(str(number))
    if whole:
        cause = f"These rows are above the headings, where nothing is read: {abridged(whole)}."
        advice = "Move the headings back to the top, and leave them out when you sort."
        parsed.add_problem(parsed.sheet._replace(row=len(above) + 1), f"{cause} {advice}")
    elif others:
        where = f'Sheet "{parsed.sheet.sheet}"'
        on_warning(
            f"{where}: these rows are above the headings, and are not read: {abridged(others)}."
        )
    return not whole
