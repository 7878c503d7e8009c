"""Sets a player aid's sections in two columns, at the largest size that fits its page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from meadhall.packs.components import (
    Area,
    Group,
    Label,
    Polyline,
    Rectangle,
    Section,
    Shape,
    Table,
    Text,
    pale,
)
from meadhall.packs.faces import INK, Paragraph
from meadhall.workshop.printing.fonts import width_of
from meadhall.workshop.printing.text_fitting import TextBlock

_LARGEST, _SHRINK, _GUTTER = 15.0, 0.98, 18
_SPLIT_COST = 1.15
# In ems.
_TITLE, _TITLE_GAP, _BLOCK_GAP, _PADDING = 1.75, 0.6, 0.42, 0.3


class _Block(NamedTuple):
    """Shapes that stay in one column, drawn from its top left corner."""

    height: float
    shapes: list[Shape]
    # The room above it, unless it starts a column.
    gap: float
    starts_section: bool = False


def aid_shapes(sections: Sequence[Section], area: Area, paint: str) -> list[Shape]:
    """Lay out sections in an area."""
    columns, size = area.columns(2, _GUTTER), _LARGEST
    while True:
        blocks = [b for each in sections for b in _blocks(each, columns[0].width, size, paint)]
        splits = [(blocks[:cut], blocks[cut:]) for cut in range(len(blocks), -1, -1)]
        halves = min(splits, key=_cost)
        needed = max(map(_height, halves))
        if needed <= area.height:
            break
        # The height goes roughly as the square of the size, so this skips hopeless sizes.
        size *= min(_SHRINK, (area.height / needed) ** 0.45)
    shapes: list[Shape] = []
    for column, half in zip(columns, halves, strict=True):
        y = column.y
        for place, block in enumerate(half):
            y += block.gap if place else 0
            shapes.append(Group(block.shapes, (column.x, y)))
            y += block.height
    return shapes


def table_shapes(table: Table, width: float, size: float, paint: str) -> tuple[float, list[Shape]]:
    """Lay out a table whose cells wrap, from the top left corner. Returns its height too."""
    pad = size * _PADDING
    rows = [
        [Paragraph("", cell) for cell in table.headings],
        *([Paragraph("", first), *map(Paragraph, others)] for first, *others in table.rows),
    ]
    natural = [
        max(width_of(cell.lead + cell.text, True) for cell in column) * size + 3 * pad
        for column in zip(*rows, strict=True)
    ]
    widths = _shared_out(natural, width)
    lefts = list(accumulate(widths, initial=0))
    shapes: list[Shape] = []
    y = 0.0
    for number, row in enumerate(rows):
        cells = list(zip(row, lefts, widths, strict=False))
        tall = max(TextBlock([cell]).height(wide - 2 * pad, size) for cell, _, wide in cells)
        band = Area(0, y, width, tall + pad)
        if number % 2 == 0:
            shapes.append(Rectangle(band, pale(paint, 0.93 if number else 0.8)))
        shapes += [
            Text([cell], Area(x + pad, y + pad * 0.7, wide - 2 * pad, tall), size)
            for cell, x, wide in cells
        ]
        y = band.bottom
        shapes.append(Polyline([(0, y), (width, y)], pale(paint, 0.7), 0.3))
    return y, shapes


def _blocks(section: Section, width: float, size: float, paint: str) -> Iterator[_Block]:
    """A section's blocks. The title is a part of the first, so that no column ends with it."""
    rule = size * (_TITLE - 0.3)
    for place, content in enumerate(section.blocks):
        if isinstance(content, Table):
            height, shapes = table_shapes(content, width, size * 0.94, paint)
        else:
            if content.icon and content.icon.colour == INK:
                content = replace(content, icon=replace(content.icon, colour=paint))
            height = TextBlock([content]).height(width, size)
            shapes = [Text([content], Area(0, 0, width, height), size)]
        if place:
            yield _Block(height, shapes, size * _BLOCK_GAP)
        else:
            title = Label(section.title, Area(0, 0, width, rule), size * 1.3, paint, True, 0)
            underline = Polyline([(0, rule), (width, rule)], paint, 0.7)
            body = Group(shapes, (0, size * _TITLE))
            gap = size * (_BLOCK_GAP + _TITLE_GAP)
            yield _Block(height + size * _TITLE, [title, underline, body], gap, True)


def _cost(columns: tuple[list[_Block], list[_Block]]) -> float:
    """The taller column's height, counted as more if a section is split between the two."""
    is_split = bool(columns[1]) and not columns[1][0].starts_section
    return max(map(_height, columns)) * (_SPLIT_COST if is_split else 1)


def _height(blocks: Sequence[_Block]) -> float:
    return sum(block.height for block in blocks) + sum(block.gap for block in blocks[1:])


def _shared_out(natural: Sequence[float], room: float) -> list[float]:
    """Column widths that fill the room. Only the widest columns get less than they want."""
    if (spare := room - sum(natural)) >= 0:
        return [width + spare / len(natural) for width in natural]
    widths = list(natural)
    for done, column in enumerate(sorted(range(len(natural)), key=natural.__getitem__)):
        widths[column] = min(natural[column], room / (len(natural) - done))
        room -= widths[column]
    return widths
