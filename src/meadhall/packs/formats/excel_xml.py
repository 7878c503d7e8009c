"""Reads the cells of what Excel and LibreOffice save as "XML Spreadsheet 2003"."""

from collections.abc import Mapping
from functools import partial
from xml.etree.ElementTree import Element

from meadhall.packs.formats import cells
from meadhall.packs.formats.cells import MAX_COLUMNS, Book, Cell, Rows
from meadhall.packs.formats.number_formats import as_shown
from meadhall.packs.formats.sheet_builder import SheetBuilder

_SS = "{urn:schemas-microsoft-com:office:spreadsheet}"
WORKBOOK = f"{_SS}Workbook"


def excel_xml_book(root: Element) -> Book:
    formats = {
        style.get(f"{_SS}ID", ""): form.get(f"{_SS}Format", "")
        for style in root.iter(f"{_SS}Style")
        for form in style.findall(f"{_SS}NumberFormat")
    }
    sheets = root.findall(f"{_SS}Worksheet")
    return {sheet.get(f"{_SS}Name", ""): partial(_rows, sheet, formats) for sheet in sheets}


def _rows(sheet: Element, formats: Mapping[str, str]) -> Rows:
    built, rows = SheetBuilder(), range(0)
    # By column, the first row below its last merge.
    merged_until: dict[int, int] = {}
    for row in sheet.iter(f"{_SS}Row"):
        rows, columns = _place(row, rows.stop, "Span"), range(0)
        for cell in row.findall(f"{_SS}Cell"):
            # After a cell that is merged from above, Excel gives an index. LibreOffice does not.
            free = columns.stop
            while merged_until.get(free, 0) > rows.start:
                free += 1
            columns = _place(cell, free, "MergeAcross")
            code = formats.get(cell.get(f"{_SS}StyleID", ""), "")
            built.put(rows.start, columns.start, _cell(cell, code))
            down = range(rows.start, rows.start + int(cell.get(f"{_SS}MergeDown", 0)) + 1)
            built.merge(down, columns)
            if len(down) > 1:
                merged_until |= dict.fromkeys(columns[: max(0, MAX_COLUMNS - free)], down.stop)
    return built.rows()


def _place(element: Element, free: int, extent: str) -> range:
    """The rows or columns that an element takes. Without an index, it starts at `free`."""
    start = max(int(element.get(f"{_SS}Index", 0)) - 1, free)
    return range(start, start + 1 + max(0, int(element.get(f"{_SS}{extent}", 0))))


def _cell(cell: Element, code: str) -> Cell:
    data = cell.find(f"{_SS}Data")
    if data is None:
        return cells.UNCALCULATED if f"{_SS}Formula" in cell.attrib else ""
    kind, text = data.get(f"{_SS}Type"), "".join(data.itertext())
    if kind == "Error":
        return cells.error(text)
    if kind == "DateTime":
        return cells.DATE
    if kind == "Number":
        return as_shown(float(text), code)
    return text == "1" if kind == "Boolean" else text
