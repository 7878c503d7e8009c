"""Reads the cells of an OpenDocument spreadsheet. The libraries that do so lose its errors."""

from functools import partial
from xml.etree.ElementTree import Element, fromstring

from meadhall.packs import cells
from meadhall.packs.cells import MAX_COLUMNS, MAX_ROWS, Book, Cell, Grid

_OFFICE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("office", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_MOST_SPACES = 100


def ods_book(content: bytes) -> Book:
    tables = fromstring(content).iter(f"{_TABLE}table")
    return {table.get(f"{_TABLE}name", ""): partial(_rows, table) for table in tables}


def _rows(table: Element) -> Grid:
    """Empty rows and cells come as one, repeated a million times."""
    left = MAX_ROWS
    for row in table.iter(f"{_TABLE}table-row"):
        values: list[Cell] = []
        for cell in row:
            repeats = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            values += [_cell(cell)] * min(repeats, MAX_COLUMNS - len(values))
        repeats = min(int(row.get(f"{_TABLE}number-rows-repeated", 1)), max(left, 0) + 1)
        yield from [values] * repeats
        left -= max(repeats, 0)


def _cell(cell: Element) -> Cell:
    kind = cell.get(f"{_OFFICE}value-type")
    paragraphs = cell.findall(f"{_TEXT}p")
    text = "\n".join(map(_text, paragraphs))
    if cell.get(f"{_CALC}value-type") == "error":
        return cells.error(text)
    if kind in ("date", "time"):
        return cells.DATE
    if kind in ("float", "percentage", "currency"):
        return float(cell.attrib[f"{_OFFICE}value"])
    if kind == "boolean":
        return cell.get(f"{_OFFICE}boolean-value") == "true"
    is_uncalculated = f"{_TABLE}formula" in cell.attrib and not (kind or paragraphs)
    return cells.UNCALCULATED if is_uncalculated else text


def _text(element: Element) -> str:
    if element.tag == f"{_TEXT}s":
        return " " * min(int(element.get(f"{_TEXT}c", 1)), _MOST_SPACES)
    own = {f"{_TEXT}line-break": "\n", f"{_TEXT}tab": "\t"}.get(element.tag, element.text or "")
    return own + "".join(_text(inner) + (inner.tail or "") for inner in element)
