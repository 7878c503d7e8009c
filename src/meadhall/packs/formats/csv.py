"""Reads the cells of a CSV file, whichever mark separates them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial

from meadhall.kernel.errors import PackError
from meadhall.packs.formats import cells
from meadhall.packs.formats.cells import Book, Rows
from meadhall.packs.formats.sheet_builder import SheetBuilder
from meadhall.packs.formats.text import pack_text
from meadhall.packs.locations import CellRef
from meadhall.packs.warnings import WarningHandler, warn

_SEPARATORS = ",;\t|"
_TOP_CHARACTERS = 20_000
# Every sheet has one of these headings.
_KEYS = {"name", "setting", "deck"}
# With fewer columns, the commas of ordinary text could look like a row's.
_MIN_COLUMNS_TO_DETECT = 4
_OPEN_QUOTE = (
    'A quotation mark (") opens a cell in this row and does not close it, so the rows below would'
    " be lost. Close it, or delete it."
)


def csv_rows(sheet: str, text: str) -> Rows:
    """Split a text into rows. Raises `PackError`, naming the row, if a quote is left open."""
    widths = {mark: _width(text[:_TOP_CHARACTERS], mark) for mark in _SEPARATORS}
    mark = max(widths, key=widths.__getitem__)
    lines = io.StringIO(text, newline="")
    # The lines that the current row has taken. Any that remain after the loop are a faulty row's.
    row_lines: list[str] = []
    built, number = SheetBuilder(), 0
    with suppress(csv.Error):  # A cell too long for the library is one that never closed.
        for row in _split(_recorded(lines, row_lines), mark):
            if len(row_lines) > 1 and _has_open_quote(row_lines, row, mark, widths[mark]):
                break
            if any(row):
                built.put_row(number, [*map(cells.from_csv_text, row)])
            number += 1
            if built.is_too_long:
                return built.rows()
            row_lines.clear()
    if any(row_lines):
        fault = _OPEN_QUOTE if '"' in row_lines[0] else "This row has a cell that is far too long."
        raise PackError([CellRef(sheet, number + 1).problem(fault)])
    return built.rows()


def _split(lines: Iterable[str], mark: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=strict)


def _recorded(lines: Iterable[str], row_lines: list[str]) -> Iterator[str]:
    """Yield each line, and add it to `row_lines`.

    An empty line follows them, so that a last row whose quote never closes takes two lines.
    """
    for line in lines:
        row_lines.append(line)
        yield line
    row_lines.append("")
    yield ""


def _width(top: str, mark: str) -> int:
    """Count the headings that this separator gives.

    Counting the separators themselves would not do, since cells hold commas and semicolons.
    """
    rows = _split(io.StringIO(top, newline=""), mark)
    return next((len(row) for row in rows if row[1:] and _KEYS & {*map(cells.normalized, row)}), 0)


def _has_open_quote(lines: Sequence[str], row: Sequence[str], mark: str, width: int) -> bool:
    """Whether a row of several lines is so only because a quotation mark was left open."""
    try:
        # Spaces after a closing mark are harmless, though not strict CSV.
        list(_split([re.sub(rf'" +(?=[{mark}\r\n]|$)', '"', line) for line in lines], mark, True))
    except csv.Error:
        return True
    # A second stray mark may have closed it. The first and last lines are then whole rows.
    return width >= _MIN_COLUMNS_TO_DETECT and any(
        "\n" in cell
        and index + cell.partition("\n")[0].count(mark) + 1 == width
        and cell.rpartition("\n")[2].count(mark) + len(row) - index == width
        for index, cell in enumerate(row)
    )


def csv_book(
    files: Mapping[str, bytes], encoding: str | None = None, on_warning: WarningHandler = warn
) -> Book:
    """Open CSV files as the sheets of one workbook."""

    def rows(title: str, name: str) -> Rows:
        return csv_rows(title, pack_text(name, files[name], encoding, on_warning))

    return {title: cache(partial(rows, title, name)) for title, name in csv_titles(files).items()}


def csv_titles(files: Mapping[str, bytes]) -> dict[str, str]:
    """Map sheet titles to file names. A title keeps its ending only if two files would share it."""
    stems = {name: name.rpartition(".")[0] for name in files}
    counts = Counter(stems.values())
    return {stem if counts[stem] == 1 else name: name for name, stem in stems.items()}
