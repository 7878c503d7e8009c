"""Opens spreadsheet files. calamine would be quicker, but it reads `#NAME?` as an empty cell."""

import codecs
import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

from meadhall.kernel.errors import PackError
from meadhall.packs import cells
from meadhall.packs.cells import MAX_COLUMNS, Book, Cell, Grid
from meadhall.packs.ods import ods_book

MAX_UNPACKED_BYTES = 40_000_000
_MAX_MEMBERS = 2000
_OLE = b"\xd0\xcf\x11\xe0"
_SEPARATORS = ",;\t|"
_TOP_CHARACTERS = 20_000
# Every sheet has one of these headings.
_KEYS = {"name", "setting", "deck"}
_FORMULA = re.compile(rb"<(\w+:)?f[ >/]")


@contextmanager
def reading(name: str) -> Iterator[None]:
    """The libraries fail in many ways on a damaged file, and warn of what we do not use."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except PackError:
        raise
    except Exception as error:
        cause = f"It is damaged, has a password, or is not what its name says ({error!s:.100})."
        raise PackError([f"{name}: this file cannot be read. {cause}"]) from None


def open_zip(name: str, raw: bytes) -> zipfile.ZipFile:
    """A member never gives more bytes than it declares, so the sum can be trusted."""
    with reading(name):
        archive = zipfile.ZipFile(io.BytesIO(raw))
    members = archive.infolist()
    if len(members) > _MAX_MEMBERS or sum(m.file_size for m in members) > MAX_UNPACKED_BYTES:
        limits = f"{MAX_UNPACKED_BYTES:,} bytes or {_MAX_MEMBERS:,} files"
        raise PackError([f"{name}: this file unpacks to more than {limits}."])
    return archive


def workbook(name: str, raw: bytes) -> Book:
    """By what is in the file, whatever its ending."""
    with reading(name):
        if raw.startswith(_OLE):
            return _guarded(name, _xls_book(raw))
        archive = open_zip(name, raw)
        if "content.xml" in archive.namelist():
            return _guarded(name, ods_book(archive.read("content.xml")))
        return _guarded(name, _xlsx_book(raw, archive))


def csv_book(files: Mapping[str, bytes]) -> Book:
    return {
        name.rpartition(".")[0]: partial(_grid, name, partial(_csv_rows, raw))
        for name, raw in files.items()
    }


def _guarded(name: str, book: Book) -> Book:
    return {title: partial(_grid, name, rows) for title, rows in book.items()}


def _grid(name: str, rows: Callable[[], Grid]) -> Grid:
    """One row past the limit is enough for it to be refused."""
    kept: list[Sequence[Cell]] = []
    with reading(name):
        for row in rows():
            if len(kept) < cells.MAX_ROWS:
                kept.append(row)
            elif any(cell != "" for cell in row):
                return [*kept, row]
    return kept


def _csv_rows(raw: bytes) -> Grid:
    text = decode(raw)

    def split(separator: str, length: int | None = None) -> Iterator[list[str]]:
        lines = io.StringIO(text[:length], newline="")
        return csv.reader(lines, delimiter=separator, skipinitialspace=True)

    def width(separator: str) -> int:
        """Of the row of headings. Counting marks would not do: cells hold commas and semicolons."""
        top = split(separator, _TOP_CHARACTERS)
        return next((len(row) for row in top if row[1:] and _KEYS & {*map(cells.gist, row)}), 0)

    for row in split(max(_SEPARATORS, key=width)):
        yield [cells.from_csv_text(cell) for cell in row[:MAX_COLUMNS]]


def decode(raw: bytes) -> str:
    """Spreadsheets write UTF-8, UTF-16 with a mark, or Windows' own encoding."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252")


def _xlsx_book(raw: bytes, archive: zipfile.ZipFile) -> Book:
    import openpyxl

    @cache
    def opened(values: bool) -> Any:
        return openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=values)

    def cells_of(title: str, values: bool) -> Iterator[Sequence[Any]]:
        sheet = opened(values)[title]
        sheet.reset_dimensions()  # Other programs often declare the wrong size.
        yield from sheet.iter_rows(max_col=MAX_COLUMNS)

    parts = [archive.read(name) for name in archive.namelist() if "worksheets/" in name]
    has_formulas = any(map(_FORMULA.search, parts))

    def rows(title: str) -> Grid:
        formulas = cells_of(title, False) if has_formulas else None
        for row in cells_of(title, True):
            yield [*map(_xlsx_cell, row, next(formulas) if formulas else row)]

    return {sheet.title: partial(rows, sheet.title) for sheet in opened(True).worksheets}


def _xlsx_cell(stored: Any, written: Any) -> Cell:
    value = stored.value
    if value is None:
        # A formula that gives empty text says that it is text.
        return cells.UNCALCULATED if written.data_type == "f" and stored.data_type == "n" else ""
    if stored.data_type == "e":
        return cells.error(value)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return cells.DATE
    return value.replace("_x000D_", "\r") if isinstance(value, str) else value


def _xls_book(raw: bytes) -> Book:
    import xlrd

    def cell_of(cell: Any) -> Cell:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return cells.error(xlrd.error_text_from_code[cell.value])
        value: Cell = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
        return cells.DATE if cell.ctype == xlrd.XL_CELL_DATE else value

    def rows(title: str) -> Grid:
        for row in book.sheet_by_name(title).get_rows():
            yield [cell_of(cell) for cell in row[:MAX_COLUMNS]]

    book = xlrd.open_workbook(
        file_contents=raw, logfile=io.StringIO(), on_demand=True, ragged_rows=True
    )
    return {title: partial(rows, title) for title in book.sheet_names()}
