"""Wraps styled text and icons into lines, and finds the size at which they fit a box."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from meadhall.packs.components.shapes import Area, square
from meadhall.packs.faces import Icon
from meadhall.workshop.printing.fonts import CAPITALS
from meadhall.workshop.printing.typefaces import (
    NORMAL_WIDTH,
    REGULAR,
    Font,
    Glyph,
    Typefaces,
    font_runs,
)

# In ems.
LEADING = 1.17
_GAP = 0.35
_INDENT = 1.75
_ICON = 1.1
_SMALL_CAPITALS = 0.8
_SHRINK = 0.96
_WORDS = re.compile(r" +|[^ ]+")


class TextStyle(NamedTuple):
    families: tuple[str, ...] = ()
    weight: int = REGULAR
    is_italic: bool = False
    # Its size, as a multiple of the block's.
    scale: float = 1
    # Added after each letter, in ems.
    spacing: float = 0
    # SVG's attributes for its fill and its stroke.
    paint: tuple[tuple[str, str], ...] = ()
    width: float = NORMAL_WIDTH
    # How far it stands above the baseline, as a multiple of the block's size.
    rise: float = 0
    is_small_caps: bool = False
    is_underlined: bool = False


class Span(NamedTuple):
    content: str | Icon
    style: TextStyle


class StyledParagraph(NamedTuple):
    spans: Sequence[Span]
    # It hangs to the left of the lines.
    icon: Icon | None = None


class Run(NamedTuple):
    """Text in one font and style, which starts at `x` on the baseline `y`."""

    text: str
    x: float
    y: float
    size: float
    font: Font
    style: TextStyle

    @property
    def width(self) -> float:
        words = (self.font.shape(word) for word in _WORDS.findall(self.text))
        return self.size * sum(width + len(glyphs) * self.style.spacing for glyphs, width in words)

    def glyphs(self) -> Iterator[Glyph]:
        """Its glyphs, placed from its start."""
        x, spacing = 0.0, self.style.spacing
        for word in _WORDS.findall(self.text):
            glyphs, width = self.font.shape(word)
            for count, glyph in enumerate(glyphs):
                yield Glyph(glyph.number, x + glyph.x + count * spacing, glyph.y)
            x += width + len(glyphs) * spacing


class PlacedIcon(NamedTuple):
    icon: Icon
    area: Area
    style: TextStyle


class _Piece(NamedTuple):
    content: str | Icon
    font: Font
    style: TextStyle
    width: float
    # Its size, as a multiple of its style's.
    share: float = 1
    # What justifying adds after it.
    gap: float = 0


class _Word(NamedTuple):
    """What no line breaks within, and the space that follows it."""

    pieces: list[_Piece]
    width: float
    space: _Piece
    scale: float


_Line = list[_Word]


def baseline_in(leading: float) -> float:
    """How far a line's baseline is below its top, in ems."""
    return (leading + CAPITALS) / 2 - 0.05


class TextLayout:
    """Paragraphs that are measured once, and can then be tried at any size.

    Raises `InputError` for a character that no font has.
    """

    def __init__(
        self, paragraphs: Sequence[StyledParagraph], typefaces: Typefaces, leading: float = LEADING
    ) -> None:
        self._leading = leading
        self._paragraphs = [(each, _typed_lines(each.spans, typefaces)) for each in paragraphs]

    def unwrapped_ems(self) -> float:
        """The width of its longest line, if none is wrapped."""
        return max(
            (
                _width(line) + _INDENT * bool(paragraph.icon)
                for paragraph, lines in self._paragraphs
                for line in lines
            ),
            default=0,
        )

    def height(self, width: float, size: float) -> float:
        lines = sum(_scale(line) for _, lines in self._wrapped(width / size) for line in lines)
        return size * (lines * self._leading + _GAP * max(0, len(self._paragraphs) - 1))

    def size_for(self, width: float, height: float, largest: float) -> float:
        """The largest size, up to `largest`, at which it fits."""
        size = largest
        while (needed := self.height(width, size)) > height:
            # The height goes roughly as the square of the size, so this skips hopeless sizes.
            size *= min(_SHRINK, (height / needed) ** 0.25)
        return size

    def place(
        self, left: float, y: float, width: float, size: float, align: float, justify: bool = False
    ) -> Iterator[Run | PlacedIcon]:
        """Set the lines from `y` down. `align` is 0 for the left, and 1 for the right."""
        for paragraph, lines in self._wrapped(width / size, justify):
            if paragraph.icon and lines:
                side = size * min(1.4, self._leading * len(lines))
                area = square(left + size * 0.7, y + side / 2, side)
                yield PlacedIcon(paragraph.icon, area, paragraph.spans[-1].style)
            for line in lines:
                spare, tallest = width - _width(line) * size, _scale(line) * size
                x = left + (_INDENT * size if paragraph.icon else spare * align)
                yield from _runs(line, x, y + tallest * baseline_in(self._leading), size)
                y += tallest * self._leading
            y += size * _GAP

    def _wrapped(
        self, ems: float, justify: bool = False
    ) -> Iterator[tuple[StyledParagraph, list[_Line]]]:
        for paragraph, typed in self._paragraphs:
            # The small excess keeps a line that fits exactly from wrapping on a rounding error.
            room = ems - _INDENT * bool(paragraph.icon) + 1e-6
            lines: list[_Line] = []
            for words in typed:
                *full, last = _wrap(words, room) or [[]]
                lines += [*(_justified(line, room) if justify else line for line in full), last]
            yield paragraph, lines


def fonts_for(style: TextStyle, typefaces: Typefaces) -> list[Font]:
    return typefaces.fonts(style.families, style.weight, style.is_italic, style.width)


def _piece(text: str, font: Font, style: TextStyle, share: float = 1) -> _Piece:
    glyphs, width = font.shape(text)
    width = (width + len(glyphs) * style.spacing) * style.scale * share
    return _Piece(text, font, style, width, share)


def _pieces(letters: str, fonts: Sequence[Font], style: TextStyle) -> Iterator[_Piece]:
    parts = [(letters, 1.0)]
    if style.is_small_caps:
        cases = groupby(letters, str.islower)
        parts = [("".join(part).upper(), _SMALL_CAPITALS if low else 1) for low, part in cases]
    for part, share in parts:
        yield from (_piece(run, font, style, share) for font, run in font_runs(part, fonts))


def _word(pieces: list[_Piece], space: _Piece) -> _Word:
    width, scale = sum(p.width for p in pieces), max(p.style.scale for p in pieces)
    return _Word(pieces, width, space, scale)


def _typed_lines(spans: Sequence[Span], typefaces: Typefaces) -> list[_Line]:
    """The words between one line break and the next."""
    lines: list[_Line] = [[]]
    pieces: list[_Piece] = []
    for content, style in [*spans, Span(" ", TextStyle())]:
        fonts = fonts_for(style, typefaces)
        if isinstance(content, Icon):
            pieces.append(_Piece(content, fonts[0], style, _ICON * style.scale))
            continue
        space = _piece(" ", fonts[0], style)
        for part in re.findall(r"\s|\S+", content):
            if not part.isspace():
                pieces += _pieces(part, fonts, style)
                continue
            if pieces:
                lines[-1].append(_word(pieces, space))
                pieces = []
            if part == "\n":
                lines.append([])
    return lines if any(lines) else []


def _width(line: _Line) -> float:
    spaces = sum(word.space.width + word.space.gap for word in line[:-1])
    return sum(word.width for word in line) + spaces


def _justified(line: _Line, ems: float) -> _Line:
    gap = (ems - _width(line)) / max(len(line) - 1, 1)
    return [word._replace(space=word.space._replace(gap=gap)) for word in line]


def _scale(line: _Line) -> float:
    return max((word.scale for word in line), default=1)


def _wrap(words: _Line, ems: float) -> list[_Line]:
    lines: list[_Line] = []
    left = 0.0
    for whole in words:
        for word in [whole] if whole.width <= ems else _broken(whole, ems):
            if not lines or word.width > left:
                lines.append([])
                left = ems
            lines[-1].append(word)
            left -= word.width + word.space.width
    return lines


def _broken(word: _Word, ems: float) -> Iterator[_Word]:
    """Break a word that is longer than a whole line."""
    taken: list[_Piece] = []
    used = 0.0
    for piece in word.pieces:
        text, font, style, _, share, _ = piece
        letters = (
            [_piece(c, font, style, share) for c in text] if isinstance(text, str) else [piece]
        )
        for letter in letters:
            if taken and used + letter.width > ems:
                yield _word(taken, word.space)
                taken, used = [], 0.0
            taken.append(letter)
            used += letter.width
    yield _word(taken, word.space)


def _runs(line: _Line, x: float, y: float, size: float) -> list[Run | PlacedIcon]:
    placed: list[Run | PlacedIcon] = []
    pieces = [piece for word in line for piece in (*word.pieces, word.space)][:-1]
    follows_gap = False
    for content, font, style, width, share, gap in pieces:
        last = placed[-1] if placed and not follows_gap else None
        own, baseline = size * style.scale * share, y - size * style.rise
        if isinstance(content, Icon):
            area = square(x + width * size / 2, baseline - own * CAPITALS / 2, own)
            placed.append(PlacedIcon(content, area, style))
        elif isinstance(last, Run) and (last.font, last.style, last.size) == (font, style, own):
            placed[-1] = last._replace(text=last.text + content)
        else:
            placed.append(Run(content, x, baseline, own, font, style))
        x += (width + gap) * size
        follows_gap = gap > 0
    return placed
