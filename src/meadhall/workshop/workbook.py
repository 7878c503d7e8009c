"""A pack as an Excel workbook that is pleasant to edit."""

import io
from collections.abc import Mapping, Sequence
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.utils.exceptions import IllegalCharacterError
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from meadhall.kernel.errors import InputError
from meadhall.packs.formats.cells import MAX_ROWS, BadCell, Cell
from meadhall.packs.loader import PackSource, sheets_of
from meadhall.packs.sheets.layout import HELP_SHEET
from meadhall.packs.sheets.own_columns import widened
from meadhall.packs.sheets.source_map import Column
from meadhall.workshop.help import choices_for, help_rows

_BOLD = Font(bold=True)
_PARCHMENT = PatternFill("solid", fgColor="ECDCB8")
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_WIDEST = 60
_LONGEST_LIST = 255  # Excel's limit for a list that is written into the rule itself.
_HELP_WIDTHS = (46, 70, 70)
_LINE_HEIGHT = 15


def as_workbook(source: PackSource, book: Mapping[str, Sequence[Sequence[Cell]]]) -> bytes:
    """Write a pack's sheets and their help as the bytes of an .xlsx file."""
    workbook, sheets = Workbook(), sheets_of(source.kind)
    workbook.remove(workbook.worksheets[0])
    for sheet in sheets:
        page, rows = workbook.create_sheet(sheet.title), book[sheet.title]
        for number, row in enumerate(rows, 1):
            _write_row(page, number, row, is_heading=number == 1)
        page.freeze_panes = "B2"
        for index, column in enumerate(widened(sheet, book).columns):
            lines = [line for row in rows for line in str(row[index]).split("\n")]
            width = min(_WIDEST, 3 + max(map(len, lines)))
            _set_up_column(page, index, column, width, choices_for(source, column))
    _write_help(workbook.create_sheet(HELP_SHEET), source)
    file = io.BytesIO()
    _MemoryWriter(workbook, ZipFile(file, "w", ZIP_DEFLATED)).save()
    return file.getvalue()


class _MemoryWriter(ExcelWriter):
    """Writes sheets in memory. openpyxl uses temporary files, which a full disk cuts short.

    openpyxl has no public way to do this, so the tests of a full disk guard these private names.
    """

    _archive: ZipFile

    def write_worksheet(self, ws: Any) -> None:
        writer = WorksheetWriter(ws, io.BytesIO())
        writer.write()
        ws._rels = writer._rels  # type: ignore[attr-defined]
        self._archive.writestr(ws.path[1:], writer.read())
        self.manifest.append(ws)


def _write_row(page: Worksheet, number: int, row: Sequence[Cell], is_heading: bool) -> None:
    for index, value in enumerate(row, 1):
        if value == "" or isinstance(value, BadCell):
            continue
        try:
            cell = page.cell(number, index, value)
        except IllegalCharacterError:
            raise InputError(f"Row {number} of {page.title} has a control character.") from None
        cell.alignment = _WRAPPED
        if isinstance(value, str):
            # Or "=1" would be a formula, and "3, 5" might become a date when it is edited.
            cell.data_type, cell.number_format = "s", "@"
        if is_heading:
            cell.font, cell.fill = _BOLD, _PARCHMENT


def _set_up_column(
    page: Worksheet, index: int, column: Column, width: int, choices: Sequence[str]
) -> None:
    letter = get_column_letter(index + 1)
    page.column_dimensions[letter].width = width
    listed = ",".join(("yes", "no") if column.cell_format.form == "flag" else choices)
    is_one = column.cell_format.form != "words"
    if is_one and 0 < len(listed) <= _LONGEST_LIST and '"' not in listed:
        # The list is not enforced, so a designer who renames the gems can type the new names.
        rule = DataValidation(type="list", formula1=f'"{listed}"', allow_blank=True)
        rule.add(f"{letter}2:{letter}{MAX_ROWS}")
        page.add_data_validation(rule)


def _write_help(page: Worksheet, source: PackSource) -> None:
    for letter, width in zip("ABC", _HELP_WIDTHS, strict=True):
        page.column_dimensions[letter].width = width
    for number, (row, is_heading) in enumerate(help_rows(source), 1):
        cells, widths = [*row[:2], ". ".join(row[2:])], list(_HELP_WIDTHS)
        _write_row(page, number, cells, is_heading)
        if len(row) == 1:
            page.merge_cells(f"A{number}:B{number}")
            widths[0] += widths[1]
        # No program fits a merged cell's height by itself, and LibreOffice may not fit the others.
        page.row_dimensions[number].height = _LINE_HEIGHT * max(
            sum(1 + len(line) // width for line in cell.split("\n"))
            for cell, width in zip(cells, widths, strict=False)
        )
