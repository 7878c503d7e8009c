"""Reads the cells of an OpenDocument spreadsheet. The libraries that do so lose its errors."""

from functools import partial
from itertools import product
from xml.etree.ElementTree import Element

from meadhall.packs.formats import cells
from meadhall.packs.formats.cells import MAX_COLUMNS, MAX_ROWS, Book, Cell, Rows
from meadhall.packs.formats.number_formats import as_written
from meadhall.packs.formats.sheet_builder import SheetBuilder

_OFFICE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("office", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_MOST_SPACES = 100


def ods_book(root: Element) -> Book:
    tables = root.iterfind(f".//{_OFFICE}spreadsheet/{_TABLE}table")
    return {table.get(f"{_TABLE}name", ""): partial(_rows, table) for table in tables}


def _rows(table: Element) -> Rows:
    """Read a sheet. Equal rows and cells are stored once, with a count that may be a million."""
    built, rows = SheetBuilder(), range(0)
    for row in table.iter(f"{_TABLE}table-row"):
        rows, columns = _span(rows.stop, row, "rows-repeated"), range(0)
        for element in row:
            columns = _span(columns.stop, element, "columns-repeated")
            if (cell := _cell(element)) != "":
                for place in product(_kept(rows, MAX_ROWS), _kept(columns, MAX_COLUMNS)):
                    built.put(*place, cell)
            if built.is_too_long:
                return built.rows()
            down = _span(rows.start, element, "rows-spanned")
            built.merge(down, _span(columns.start, element, "columns-spanned"))
    return built.rows()


def _span(start: int, element: Element, what: str) -> range:
    return range(start, start + max(1, int(element.get(f"{_TABLE}number-{what}", 1))))


def _kept(places: range, limit: int) -> range:
    """Cut a run of rows or columns to those within the limit, and one more to show the excess."""
    return places[: max(0, limit - places.start) + 1]


def _cell(cell: Element) -> Cell:
    kind = cell.get(f"{_OFFICE}value-type")
    paragraphs = cell.findall(f"{_TEXT}p")
    text = "\n".join(map(_text, paragraphs))
    if cell.get(f"{_CALC}value-type") == "error":
        return cells.error(text)
    if kind in ("date", "time"):
        return cells.DATE
    if kind in ("float", "percentage", "currency"):
        return as_written(float(cell.attrib[f"{_OFFICE}value"]), text)
    if kind == "boolean":
        return cell.get(f"{_OFFICE}boolean-value") == "true"
    is_uncalculated = f"{_TABLE}formula" in cell.attrib and not (kind or paragraphs)
    return cells.UNCALCULATED if is_uncalculated else text


def _text(element: Element) -> str:
    if element.tag == f"{_TEXT}s":
        return " " * min(int(element.get(f"{_TEXT}c", 1)), _MOST_SPACES)
    own = {f"{_TEXT}line-break": "\n", f"{_TEXT}tab": "\t"}.get(element.tag, element.text or "")
    return own + "".join(_text(inner) + (inner.tail or "") for inner in element)
