"""Turns a component's shapes into marks for the painter, which fits its text."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from meadhall.packs.components.shapes import (
    WHITE,
    Area,
    Group,
    IconRow,
    Label,
    Picture,
    Point,
    Polyline,
    Rectangle,
    Shape,
    Text,
    is_light,
    square,
)
from meadhall.packs.faces import INK, Paragraph
from meadhall.workshop.printing.fonts import printable, width_of
from meadhall.workshop.printing.shapes import Mark, PathMark, box, icon
from meadhall.workshop.printing.text_fitting import TextBlock, line

_GREY = "#666666"
# In an `IconRow`, as shares of its height.
_WORD_SIZE, _SPACING = 0.8, 0.16


def marks_of(
    game: str, shapes: Iterable[Shape], save_ink: bool, offset: Point = (0, 0)
) -> Iterator[Mark | PathMark]:
    """Lay out shapes. Raises `InputError` for a character that the fonts lack."""
    dx, dy = offset
    for given in shapes:
        shape = _without_fills(given) if save_ink else given
        if isinstance(shape, Group):
            if not (save_ink and shape.decoration):
                moved = dx + shape.offset[0], dy + shape.offset[1]
                yield from marks_of(game, shape.shapes, save_ink, moved)
        elif isinstance(shape, Polyline):
            yield PathMark(
                mark="path",
                points=[(x + dx, y + dy) for x, y in shape.points],
                fill=shape.fill,
                stroke=shape.stroke,
                line=shape.line,
                dash=shape.dash,
            )
        elif isinstance(shape, IconRow):
            yield from marks_of(game, _spread(shape), save_ink, offset)
        else:
            area = shape.area._replace(x=shape.area.x + dx, y=shape.area.y + dy)
            yield from _in_area(game, shape, area)


def bounds_of(mark: Mark | PathMark) -> Area:
    """An area that holds all of a mark."""
    if mark["mark"] == "text":
        width = width_of(mark["text"], mark["bold"]) * mark["size"]
        return Area(mark["x"], mark["y"] - mark["size"], width, 1.4 * mark["size"])
    if mark["mark"] == "path":
        xs, ys = zip(*mark["points"], strict=True)
        outline = Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        return outline.inset(-mark["line"] / 2)
    return mark["area"].inset(-mark["line"] / 2) if mark["mark"] == "box" else mark["area"]


def _in_area(game: str, shape: Rectangle | Label | Text | Picture, area: Area) -> list[Mark]:
    match shape:
        case Rectangle():
            return [box(area, shape.fill, shape.stroke, shape.radius, shape.line)]
        case Label():
            return [line(shape.text, area, shape.size, shape.bold, shape.colour, shape.align)]
        case Picture():
            return [icon(game, shape.icon, square(*area.middle, min(area.width, area.height)))]
    content = shape.content
    block = TextBlock([Paragraph(content)] if isinstance(content, str) else content)
    if not shape.centred:
        area = area._replace(height=min(area.height, block.height(area.width, shape.size)))
    marks = block.marks(game, area, shape.size, shape.centred)
    for mark in marks:
        if mark["mark"] == "text":
            mark["colour"] = shape.colour
    return marks


def _spread(row: IconRow) -> Iterator[Shape]:
    """Place a row's words and icons."""
    widths = [
        width_of(printable(part, True), True) * _WORD_SIZE if isinstance(part, str) else 1
        for part in row.parts
    ]
    total = sum(widths) + _SPACING * (len(widths) - 1)
    height = min(row.area.height, row.area.width / total)
    x, y = row.area.middle
    x -= total * height / 2
    for part, width in zip(row.parts, widths, strict=True):
        area = Area(x, y - height / 2, width * height, height)
        if isinstance(part, str):
            yield Label(part, area, height * _WORD_SIZE, row.colour, bold=True)
        else:
            yield Picture(part, area)
        x += (width + _SPACING) * height


def _without_fills(shape: Shape) -> Shape:
    """The shape as dark lines on white. A dark fill becomes an outline."""
    match shape:
        case Rectangle() | Polyline():
            is_outlined = shape.stroke or (shape.fill and not is_light(shape.fill))
            stroke = _GREY if is_outlined else None
            return replace(shape, fill=shape.fill and WHITE, stroke=stroke)
        case Label() | Text():
            return replace(shape, colour=INK)
        case Picture() if is_light(shape.icon.colour):
            return replace(shape, icon=replace(shape.icon, colour=_GREY))
    return shape
