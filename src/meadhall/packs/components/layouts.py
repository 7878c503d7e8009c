"""Ready-made drawings for boards and forms: tracks, spaces for cards and tables to fill in."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, zip_longest

from meadhall.packs.components.parts import BLEED
from meadhall.packs.components.shapes import (
    WHITE,
    Area,
    Group,
    IconRow,
    Label,
    Picture,
    Polyline,
    Rectangle,
    Shape,
    mixed,
    pale,
    square,
)
from meadhall.packs.faces import INK, Icon

PARCHMENT = "#f8f0dc"
# A little larger than a card.
CARD_SPACE = Area(0, 0, 184, 256)

_HEADING = 15

# A text, or figures and icons.
FormCell = str | list[str | Icon]


def starred(value: object, is_stand_in: bool) -> str:
    """A value, with the asterisk that marks a stand-in if it is one."""
    return f"{value}{'*' * is_stand_in}"


def card_space(area: Area, title: str, icon: Icon, paint: str, fill: str) -> Iterator[Shape]:
    """A place for a card, in the middle of an area."""
    x, y = area.middle
    space = Area(x, y, 0, 0).inset(-CARD_SPACE.width / 2, -CARD_SPACE.height / 2)
    yield Rectangle(space, fill, mixed(fill, paint, 0.6), 1.2, 10)
    yield Rectangle(space.inset(5), None, mixed(fill, paint, 0.25), 0.6, 6)
    if icon.colour == INK:
        icon = replace(icon, colour=mixed(fill, paint, 0.4))
    yield Picture(icon, square(x, y - 20, 92))
    yield Label(title, Area(space.x + 12, y + 42, space.width - 24, 22), 17, paint, bold=True)


def track(labels: Sequence[str], cells: Sequence[Area], paint: str) -> Iterator[Shape]:
    """A space for each label. Those that are multiples of five stand out."""
    for text, cell in zip(labels, cells, strict=False):
        is_fifth = text.isdigit() and int(text) % 5 == 0
        fill, ink = (paint, WHITE) if is_fifth else (PARCHMENT, paint)
        size = min(cell.width, cell.height) * (0.48 if text.isdigit() else 0.32)
        yield Rectangle(cell.inset(1.5), fill, paint, 0.8, 5)
        yield Label(text, cell.inset(5), size, ink, bold=True)


def border_track(area: Area, across: int, down: int, depth: float, paint: str) -> Iterator[Shape]:
    """A score track round the edge of an area, clockwise from 0. The counts include corners."""
    inner = area.inset(depth)
    far_x, far_y = inner.right, inner.bottom
    cells = [
        Area(area.x, area.y, depth, depth),
        *Area(inner.x, area.y, inner.width, depth).columns(across - 2),
        Area(far_x, area.y, depth, depth),
        *Area(far_x, inner.y, depth, inner.height).rows(down - 2),
        Area(far_x, far_y, depth, depth),
        *reversed(Area(inner.x, far_y, inner.width, depth).columns(across - 2)),
        Area(area.x, far_y, depth, depth),
        *reversed(Area(area.x, inner.y, depth, inner.height).rows(down - 2)),
    ]
    frame = Rectangle(area.inset((depth - BLEED) / 2), None, mixed(paint, INK, 0.45), depth + BLEED)
    yield Group([frame], decoration=True)
    yield from track([str(number) for number in range(len(cells))], cells, paint)


def form_table(
    area: Area, columns: Sequence[tuple[str, float]], rows: Sequence[Sequence[FormCell]], paint: str
) -> Iterator[Shape]:
    """A ruled table that fills an area. What a row leaves out is left blank, to be written in.

    Each column is a heading and its share of the width.
    """
    scale = area.width / sum(share for _, share in columns)
    edges = list(accumulate((share * scale for _, share in columns), initial=area.x))
    head, body = area.split_top(_HEADING)

    def texts(row: Area, cells: Sequence[FormCell], size: float, is_head: bool) -> Iterator[Shape]:
        for place, (text, (_, share)) in enumerate(zip_longest(cells, columns)):
            cell = Area(edges[place], row.y, share * scale, row.height).inset(3.5, 0)
            if isinstance(text, list):
                yield IconRow(text, cell.inset(0, max(1, cell.height / 2 - 6)))
            elif text:
                colour = WHITE if is_head else INK
                yield Label(text, cell, size, colour, is_head or not place, align=0)

    yield Rectangle(head, paint)
    yield from texts(head, [heading for heading, _ in columns], 8.5, True)
    for number, (row, cells) in enumerate(zip(body.rows(len(rows)), rows, strict=True)):
        yield Rectangle(row, pale(paint, 0.94) if number % 2 else None, pale(paint, 0.6), 0.4)
        yield from texts(row, cells, min(9.5, row.height * 0.68), False)
    for x in edges[1:-1]:
        yield Polyline([(x, body.y), (x, body.bottom)], pale(paint, 0.6), 0.4)
    yield Rectangle(area, None, paint, 0.8)
