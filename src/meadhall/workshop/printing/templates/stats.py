"""Lays out rows of stats: figures and icons side by side, over the words for them."""

from collections.abc import Iterator, Sequence

from meadhall.packs.components.shapes import Area, square
from meadhall.packs.faces import Icon, Stat
from meadhall.workshop.printing.fonts import CAPITALS
from meadhall.workshop.printing.templates.drawing import Shape
from meadhall.workshop.printing.templates.rich_text import bold
from meadhall.workshop.printing.text_layout import (
    LEADING,
    PlacedIcon,
    Run,
    Span,
    StyledParagraph,
    TextLayout,
    TextStyle,
    baseline_in,
)
from meadhall.workshop.printing.typefaces import Typefaces

# The lengths here are for figures of this size, and the whole is scaled for any other.
FIGURE_SIZE = 17
_LABEL_SIZE = 6.3


def row_height(row: Sequence[Stat]) -> float:
    return 29 if any(isinstance(part, str) for stat in row for part in stat.parts) else 24


def lay_out_stats(
    rows: Sequence[Sequence[Stat]], width: float, style: TextStyle, typefaces: Typefaces
) -> Iterator[Run | PlacedIcon | Shape]:
    """Lay out the rows from the origin down, with a faint rule below each."""
    y = 0.0
    for row in rows:
        yield from _row(row, Area(0, y, width, row_height(row)), style, typefaces)
        y += row_height(row)
        rule = {name: str(value) for name, value in Area(0, y, width, 0.3)._asdict().items()}
        colour = dict(style.paint).get("fill", "black")
        yield Shape("rect", rule | {"fill": colour, "fill-opacity": "0.3"})


def _row(
    row: Sequence[Stat], area: Area, style: TextStyle, typefaces: Typefaces
) -> Iterator[Run | PlacedIcon]:
    """Lay out one row. Each stat gets the width that it needs, and an equal share of the rest."""

    def layout(text: str, style: TextStyle) -> TextLayout:
        return TextLayout([StyledParagraph([Span(text, style)])], typefaces)

    def ems(part: str | Icon) -> float:
        return 1 if isinstance(part, Icon) else layout(part, bold(style)).unwrapped_ems() + 0.2

    widths = [[ems(part) for part in stat.parts] for stat in row]
    needs = [sum(parts) + 0.4 for parts in widths]
    size = min(area.height - 12, area.width / sum(needs))
    share = (area.width - size * sum(needs)) / len(row)
    left = area.x
    for stat, parts, need in zip(row, widths, needs, strict=True):
        label = Area(left + 1, area.y + area.height - 9, max(need * size + share - 2, 0.1), 7)
        yield from _centred(layout(stat.label, style), label, _LABEL_SIZE)
        x = left + share / 2 + 0.2 * size
        for part, width in zip(stat.parts, parts, strict=True):
            place = Area(x, area.y + 2, width * size, area.height - 11)
            if isinstance(part, Icon):
                yield PlacedIcon(part, square(*place.middle, size * 0.92), style)
            else:
                yield from _centred(layout(part, bold(style)), place, size)
            x += place.width
        left += need * size + share


def _centred(line: TextLayout, area: Area, largest: float) -> Iterator[Run | PlacedIcon]:
    size = min(largest, area.width / (line.unwrapped_ems() or 1))
    top = area.middle[1] + size * (CAPITALS / 2 - baseline_in(LEADING))
    return line.place(area.x, top, area.width, size, 0.5)
