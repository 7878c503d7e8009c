"""Reads the cells of an Excel workbook.

openpyxl reads the workbook's structure, strings and styles. Its ways through a sheet either visit
every empty cell or leave out merges, so the sheets' XML is read here.
"""

import io
import zipfile
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element, iterparse

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import is_date_format
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS

from meadhall.packs.formats import cells
from meadhall.packs.formats.cells import MAX_COLUMNS, MAX_ROWS, Book, Cell, Rows
from meadhall.packs.formats.number_formats import as_shown
from meadhall.packs.formats.sheet_builder import SheetBuilder

_ROW, _MERGE, _FORMULA, _VALUE = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "mergeCell", "f", "v")
)
# A "Strict Open XML" workbook differs, for us, only in these names.
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}


def xlsx_book(archive: zipfile.ZipFile) -> Book:
    reader = ExcelReader(_not_strict(archive), read_only=True, keep_links=False)
    reader.read()
    paths = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    return {
        sheet.title: partial(_SheetReader(reader, sheet).rows, paths[sheet.title])
        for sheet in reader.wb.worksheets
    }


def _not_strict(archive: zipfile.ZipFile) -> io.BytesIO:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as copy:
        for member in archive.infolist():
            part = archive.read(member)
            for strict, usual in _STRICT.items():
                part = part.replace(strict, usual)
            copy.writestr(member.filename, part)
    return file


class _SheetReader:
    def __init__(self, workbook: ExcelReader, sheet: Any) -> None:
        self._workbook, self._sheet = workbook, sheet

    def rows(self, path: str) -> Rows:
        built, number = SheetBuilder(), 0
        with self._workbook.archive.open(path) as source:
            for _, element in iterparse(source):
                if element.tag == _ROW:
                    number = int(float(element.get("r", number + 1)))
                    self._read_row(element, number, built)
                    element.clear()
                elif element.tag == _MERGE:
                    left, top, right, bottom = range_boundaries(element.attrib["ref"])
                    rows = range((top or 1) - 1, bottom or MAX_ROWS)
                    built.merge(rows, range((left or 1) - 1, right or MAX_COLUMNS))
                if built.is_too_long:
                    break
        return built.rows()

    def _read_row(self, row: Element, number: int, built: SheetBuilder) -> None:
        address, steps = "", 0
        for cell in row:
            # A cell that does not give its address follows the one before it.
            address, steps = (cell.attrib["r"], 0) if "r" in cell.attrib else (address, steps + 1)
            if len(cell):
                column = (coordinate_to_tuple(address)[1] if address else 0) + steps
                built.put(number - 1, column - 1, self._value(cell))

    def _value(self, cell: Element) -> Cell:
        kind, text = cell.get("t", "n"), cell.findtext(_VALUE)
        if kind == "inlineStr":
            # Its text is plain or in runs. Phonetic readings have a `t` too, and are left out.
            parts = [*cell.iterfind("{*}is/{*}t"), *cell.iterfind("{*}is/{*}r/{*}t")]
            return unescape("".join(part.text or "" for part in parts))
        if not text:
            # A formula that gives empty text says that it is text.
            return cells.UNCALCULATED if kind == "n" and cell.find(_FORMULA) is not None else ""
        if kind == "n":
            return self._number(text, int(cell.get("s") or 0))
        if kind == "e":
            return cells.error(text)
        if kind == "d":
            return cells.DATE
        if kind == "b":
            return bool(int(text))
        return unescape(self._workbook.shared_strings[int(text)] if kind == "s" else text)

    def _number(self, text: str, style: int) -> Cell:
        code = ReadOnlyCell(self._sheet, 1, 1, None, style_id=style).number_format if style else ""
        if is_date_format(code):
            return cells.DATE
        return as_shown(int(text) if text.lstrip("-").isdecimal() else float(text), code)
