"""Reads the cells of a workbook of Excel 97 to 2003."""

import io
from functools import partial
from typing import Any

import xlrd

from meadhall.packs.formats import cells
from meadhall.packs.formats.cells import Book, Cell, Rows
from meadhall.packs.formats.number_formats import as_shown
from meadhall.packs.formats.sheet_builder import SheetBuilder


def xls_book(raw: bytes) -> Book:
    book = xlrd.open_workbook(
        file_contents=raw,
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    )
    return {title: partial(_rows, book, title) for title in book.sheet_names()}


def _rows(book: Any, title: str) -> Rows:
    sheet, built = book.sheet_by_name(title), SheetBuilder()
    for row in range(sheet.nrows):
        for column, value in enumerate(sheet.row_values(row)):
            if value != "":
                built.put(row, column, _cell(book, sheet.cell(row, column)))
    for top, bottom, left, right in sheet.merged_cells:
        built.merge(range(top, bottom), range(left, right))
    return built.rows()


def _cell(book: Any, cell: Any) -> Cell:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return cells.error(xlrd.error_text_from_code[cell.value])
    if cell.ctype == xlrd.XL_CELL_DATE:
        return cells.DATE
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        form = book.format_map.get(book.xf_list[cell.xf_index].format_key)
        return as_shown(cell.value, (form and form.format_str) or "")
    return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else str(cell.value)
