"""Reads the cells of an Excel workbook.

openpyxl's own ways through a sheet visit every empty cell, or else leave out merges. So this walks
the sheet's elements, and has openpyxl parse those that hold something.
"""

import io
import zipfile
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element, iterparse

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS

from meadhall.packs.formats import cells
from meadhall.packs.formats.cells import MAX_COLUMNS, MAX_ROWS, Book, Cell, Rows
from meadhall.packs.formats.number_formats import as_shown
from meadhall.packs.formats.sheet_builder import SheetBuilder

_ROW, _MERGE, _FORMULA = (f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "mergeCell", "f"))
# A "Strict Open XML" workbook differs, for us, only in these names.
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}


def xlsx_book(archive: zipfile.ZipFile) -> Book:
    book = openpyxl.load_workbook(_not_strict(archive), read_only=True, keep_links=False)
    return {sheet.title: partial(_rows, sheet) for sheet in book.worksheets}


def _not_strict(archive: zipfile.ZipFile) -> io.BytesIO:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as copy:
        for member in archive.infolist():
            part = archive.read(member)
            for strict, usual in _STRICT.items():
                part = part.replace(strict, usual)
            copy.writestr(member.filename, part)
    return file


def _rows(sheet: Any) -> Rows:
    built, dates = SheetBuilder(), sheet.parent._date_formats
    parser: Any = WorkSheetParser(None, sheet._shared_strings, data_only=True, date_formats=dates)  # type: ignore[arg-type]
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            if element.tag == _ROW:
                parser.row_counter = int(float(element.get("r", parser.row_counter + 1)))
                _read_row(element, sheet, parser, built)
                element.clear()
            elif element.tag == _MERGE:
                left, top, right, bottom = range_boundaries(element.attrib["ref"])
                rows = range((top or 1) - 1, bottom or MAX_ROWS)
                built.merge(rows, range((left or 1) - 1, right or MAX_COLUMNS))
            if built.is_too_long:
                break
    return built.rows()


def _read_row(row: Element, sheet: Any, parser: Any, built: SheetBuilder) -> None:
    place, steps = "", 0
    for element in row:
        # A cell that does not give its place follows the one before it.
        place, steps = (element.attrib["r"], 0) if "r" in element.attrib else (place, steps + 1)
        if len(element):
            column = (coordinate_to_tuple(place)[1] if place else 0) + steps
            stored = ReadOnlyCell(sheet, **parser.parse_cell(element))
            built.put(parser.row_counter - 1, column - 1, _cell(stored, element))


def _cell(stored: Any, element: Element) -> Cell:
    value, kind = stored.value, stored.data_type
    if value is None:
        # A formula that gives empty text says that it is text.
        return cells.UNCALCULATED if kind == "n" and element.find(_FORMULA) is not None else ""
    if kind == "e":
        return cells.error(value)
    if kind == "d":
        return cells.DATE
    if kind == "n":
        return as_shown(value, stored.number_format if stored.has_style else "")
    return unescape(value) if isinstance(value, str) else bool(value)
