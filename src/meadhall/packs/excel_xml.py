"""Reads the cells of what Excel and LibreOffice save as "XML Spreadsheet 2003"."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from xml.etree.ElementTree import Element

from meadhall.packs import cells
from meadhall.packs.cells import Book, Cell, Rows
from meadhall.packs.grids import SheetBuilder
from meadhall.packs.number_formats import as_shown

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
    built = SheetBuilder()
    for rows, row in _placed(sheet.iter(f"{_SS}Row"), "Span"):
        for columns, cell in _placed(row.findall(f"{_SS}Cell"), "MergeAcross"):
            code = formats.get(cell.get(f"{_SS}StyleID", ""), "")
            built.put(rows.start, columns.start, _cell(cell, code))
            below = int(cell.get(f"{_SS}MergeDown", 0))
            built.merge(range(rows.start, rows.start + below + 1), columns)
    return built.rows()


def _placed(elements: Iterable[Element], extent: str) -> Iterator[tuple[range, Element]]:
    """Each with the places that it takes. One without an index follows the one before it."""
    places = range(0)
    for element in elements:
        start = max(int(element.get(f"{_SS}Index", 0)) - 1, places.stop)
        places = range(start, start + 1 + max(0, int(element.get(f"{_SS}{extent}", 0))))
        yield places, element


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
