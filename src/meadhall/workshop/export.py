"""Writes a pack as files. Each form is read back before it is handed over, so it loses nothing."""

import csv
import io
from typing import Literal

import tomli_w

from meadhall.kernel.errors import InputError
from meadhall.packs.formats.cells import Cell, Grid, as_csv_text
from meadhall.packs.loader import PackSource, open_files, sheets_of
from meadhall.packs.sheets.layout import HELP_SHEET, ORIGIN, PACK_SHEET
from meadhall.packs.sheets.reader import write_book
from meadhall.workshop.help import help_rows

ExportFormat = Literal["xlsx", "csv", "toml"]


def export_pack(
    source: PackSource, form: ExportFormat, origin: str | None = None
) -> dict[str, bytes]:
    """Write a pack as files, by name. A workbook is one file. `origin` is added to its settings."""
    fingerprint = source.load().fingerprint
    try:
        files = {"xlsx": _as_xlsx, "csv": _as_csv, "toml": _as_toml}[form](source, origin)
        copy = open_files(files, [source.kind])
        if copy.load().fingerprint == fingerprint and copy.checks() == source.checks():
            return files
        cause = "A name may hold a comma, or a character that cannot be seen."
    except InputError as error:
        cause = str(error)
    raise InputError(f"This pack would not read back the same from {form}.\n{cause}")


def _book(source: PackSource, origin: str | None) -> dict[str, list[list[Cell]]]:
    book = write_book(source.files, sheets_of(source.kind))
    if origin:
        book[PACK_SHEET].append([ORIGIN, origin])
    return book


def _as_xlsx(source: PackSource, origin: str | None) -> dict[str, bytes]:
    from meadhall.workshop.workbook import as_workbook

    return {f"{source.kind.id}.xlsx": as_workbook(source, _book(source, origin))}


def _as_csv(source: PackSource, origin: str | None) -> dict[str, bytes]:
    book: dict[str, Grid] = {**_book(source, origin)}
    book[HELP_SHEET] = [row for row, _ in help_rows(source)]
    files = {}
    for title, rows in book.items():
        text = io.StringIO()
        csv.writer(text).writerows([*map(as_csv_text, row)] for row in rows)
        # Without a byte order mark, Excel would not read it as UTF-8.
        files[f"{title}.csv"] = text.getvalue().encode("utf-8-sig")
    return files


def _as_toml(source: PackSource, origin: str | None) -> dict[str, bytes]:
    files = {
        f"{name}.toml": tomli_w.dumps(tables, multiline_strings=True).encode()
        for name, tables in source.files.items()
    }
    if origin:
        files["pack.toml"] = f"# {ORIGIN} {origin}\n".encode() + files["pack.toml"]
    return files
