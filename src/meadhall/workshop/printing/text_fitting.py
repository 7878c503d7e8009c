"""Sets text in our typeface as marks. It always fits: it is wrapped, and then made smaller."""

from collections.abc import Sequence

from meadhall.packs.components.shapes import Area
from meadhall.packs.faces import INK, Paragraph
from meadhall.workshop.printing.fonts import CAPITALS, printable, width_of
from meadhall.workshop.printing.shapes import Mark, TextMark, icon
from meadhall.workshop.printing.text_layout import Run, Span, StyledParagraph, TextLayout, TextStyle
from meadhall.workshop.printing.typefaces import BOLD, Typefaces

_OURS = Typefaces()
_PLAIN, _BOLD = TextStyle(), TextStyle(weight=BOLD)


class TextBlock:
    """Paragraphs that are measured once, and can then be tried at any size."""

    def __init__(self, paragraphs: Sequence[Paragraph]) -> None:
        styled = [
            StyledParagraph([Span(f"{each.lead} ", _BOLD), Span(each.text, _PLAIN)], each.icon)
            for each in paragraphs
        ]
        self._layout = TextLayout(styled, _OURS)

    def height(self, width: float, size: float) -> float:
        return self._layout.height(width, size)

    def marks(self, game: str, area: Area, largest: float, centred: bool = False) -> list[Mark]:
        """Lay out the text at the largest size that fits, centred vertically in the area."""
        size = self._layout.size_for(area.width, area.height, largest)
        top = area.y + (area.height - self.height(area.width, size)) / 2
        return [
            _mark(each) if isinstance(each, Run) else icon(game, each.icon, each.area)
            for each in self._layout.place(area.x, top, area.width, size, 0.5 * centred)
        ]


def _mark(run: Run) -> TextMark:
    text, x, y, size, _, style = run
    return TextMark(mark="text", x=x, y=y, text=text, size=size, bold=style == _BOLD, colour=INK)


def line(
    text: str, area: Area, largest: float, bold: bool = False, colour: str = INK, at: float = 0.5
) -> TextMark:
    """Lay out one line, shrunk to fit the area's width. `at` is 0 for left, and 1 for right."""
    text = printable(text, bold)
    ems = width_of(text, bold)
    size = largest if ems * largest <= area.width else area.width / ems
    x, y = area.x + (area.width - ems * size) * at, area.middle[1] + size * CAPITALS / 2
    return TextMark(mark="text", x=x, y=y, text=text, size=size, bold=bold, colour=colour)
