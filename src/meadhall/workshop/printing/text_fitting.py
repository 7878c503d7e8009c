"""Sets text so that it always fits: it is wrapped first, and then made smaller."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from meadhall.packs.faces import INK, Icon, Paragraph
from meadhall.workshop.printing.fonts import CAPITALS, printable, width_of
from meadhall.workshop.printing.shapes import Area, Mark, TextMark, icon, square

# In ems.
_LEADING = 1.17
_GAP = 0.35
_INDENT = 1.75
_SHRINK = 0.96


class _Word(NamedTuple):
    text: str
    bold: bool
    width: float


class TextBlock:
    """Paragraphs that are measured once, and can then be tried at any size."""

    def __init__(self, paragraphs: Sequence[Paragraph]) -> None:
        self._paragraphs = [(paragraph.icon, _typed_lines(paragraph)) for paragraph in paragraphs]

    def height(self, width: float, size: float) -> float:
        lines = sum(len(lines) for _, lines in self._wrapped(width / size))
        return size * (lines * _LEADING + _GAP * max(0, len(self._paragraphs) - 1))

    def marks(self, game: str, area: Area, largest: float, centred: bool = False) -> list[Mark]:
        """Lay out the text at the largest size that fits, centred vertically in the area."""
        size = self._size_for(area.width, area.height, largest)
        y = area.y + (area.height - self.height(area.width, size)) / 2
        marks: list[Mark] = []
        for drawn, lines in self._wrapped(area.width / size):
            if drawn:
                side = size * min(1.4, _LEADING * len(lines))
                marks.append(icon(game, drawn, square(area.x + size * 0.7, y + side / 2, side)))
            for words in lines:
                spare = area.width - _width(words) * size
                x = area.x + (_INDENT * size if drawn else spare / 2 * centred)
                marks += _runs(words, x, y + size * (_LEADING + CAPITALS) / 2 - size * 0.05, size)
                y += size * _LEADING
            y += size * _GAP
        return marks

    def _size_for(self, width: float, height: float, largest: float) -> float:
        size = largest
        while (needed := self.height(width, size)) > height:
            # The height goes roughly as the square of the size, so this skips hopeless sizes.
            size *= min(_SHRINK, (height / needed) ** 0.25)
        return size

    def _wrapped(self, ems: float) -> Iterator[tuple[Icon | None, list[list[_Word]]]]:
        for drawn, typed in self._paragraphs:
            room = ems - _INDENT * bool(drawn)
            yield drawn, [line for words in typed for line in _wrap(words, room) or [[]]]


def line(
    text: str, area: Area, largest: float, bold: bool = False, colour: str = INK, at: float = 0.5
) -> TextMark:
    """Lay out one line, shrunk to fit the area's width. `at` is 0 for left, and 1 for right."""
    text = printable(text, bold)
    ems = width_of(text, bold)
    size = largest if ems * largest <= area.width else area.width / ems
    x, y = area.x + (area.width - ems * size) * at, area.middle[1] + size * CAPITALS / 2
    return TextMark(mark="text", x=x, y=y, text=text, size=size, bold=bold, colour=colour)


def _typed_lines(paragraph: Paragraph) -> list[list[_Word]]:
    """The words between one line break and the next."""
    first, *others = (_words(line, False) for line in paragraph.text.split("\n"))
    lines = [_words(paragraph.lead, True) + first, *others]
    return lines if any(lines) else []


def _words(text: str, bold: bool) -> list[_Word]:
    return [_word(word, bold) for word in printable(text, bold).split()]


def _word(text: str, bold: bool) -> _Word:
    return _Word(text, bold, width_of(text, bold))


def _space() -> float:
    return max(width_of(" ", True), width_of(" ", False))


def _width(words: Sequence[_Word]) -> float:
    return sum(word.width for word in words) + _space() * (len(words) - 1)


def _wrap(words: Sequence[_Word], ems: float) -> list[list[_Word]]:
    lines: list[list[_Word]] = []
    left, space = 0.0, _space()
    for word in (piece for whole in words for piece in _pieces(whole, ems)):
        if not lines or word.width > left:
            lines.append([])
            left = ems
        lines[-1].append(word)
        left -= word.width + space
    return lines


def _pieces(word: _Word, ems: float) -> Iterator[_Word]:
    """Break a word into pieces, if it is longer than a whole line."""
    if word.width <= ems:
        yield word
        return
    start, used = 0, 0.0
    for end, character in enumerate(word.text):
        width = width_of(character, word.bold)
        if used + width > ems:
            yield _Word(word.text[start:end], word.bold, used)
            start, used = end, 0.0
        used += width
    yield _Word(word.text[start:], word.bold, used)


def _runs(words: Sequence[_Word], x: float, y: float, size: float) -> Iterator[TextMark]:
    for bold, run in groupby(words, lambda word: word.bold):
        text = " ".join(word.text for word in run)
        yield TextMark(mark="text", x=x, y=y, text=text, size=size, bold=bold, colour=INK)
        x += (width_of(text, bold) + _space()) * size
