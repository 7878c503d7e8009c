"""Chooses among a pack's fonts and ours, and measures and outlines text with HarfBuzz."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

import uharfbuzz as hb

from meadhall.kernel.errors import InputError
from meadhall.packs.names import fold
from meadhall.workshop.printing.fonts import FOLDER, missing_characters, visible

REGULAR, BOLD = 400, 700
# In per cent. A condensed font has less.
NORMAL_WIDTH = 100
# How far a letter leans, for each unit of its height, when a family has no italic.
_SLANT = 0.2
_THICKENING = 0.035
# The entries of a font's `name` table that editors write as its family.
_NAMES = (1, 4, 6, 16)
_OURS = {"vollkorn", "serif"}
_SHAPED_WORDS = 5_000


class Glyph(NamedTuple):
    """A glyph's number in its font, and its place in ems, with y upward."""

    number: int
    x: float
    y: float


class Outline(NamedTuple):
    """A glyph's path: SVG's commands, and their points in ems, with y upward."""

    commands: str
    points: Sequence[Sequence[tuple[float, float]]]


class Font:
    """One font at one weight. `built_in` is the name of its file, if it is one of ours."""

    def __init__(
        self,
        face: Any,
        built_in: str = "",
        *,
        weight: int | None = None,
        width: float = NORMAL_WIDTH,
        is_thickened: bool = False,
        is_slanted: bool = False,
    ) -> None:
        self.built_in, self.slant = built_in, _SLANT * is_slanted
        self._font, self._em = hb.Font(face), face.upem
        if weight:
            self._font.set_variations({"wght": weight, "wdth": width})
        if is_thickened:
            self._font.synthetic_bold = (_THICKENING, _THICKENING, False)
        self.shape = lru_cache(_SHAPED_WORDS)(self._shape)
        self.outline = cache(self._outline)

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def _shape(self, word: str) -> tuple[list[Glyph], float]:
        """A word's glyphs, with its kerning and ligatures, and its width in ems."""
        buffer = hb.Buffer()
        buffer.add_str(word)
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer)
        glyphs, x, em = [], 0, self._em
        for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(glyph.codepoint, (x + at.x_offset) / em, at.y_offset / em))
            x += at.x_advance
        return glyphs, x / em

    def _outline(self, glyph: int) -> Outline:
        pen = _Pen()
        self._font.draw_glyph_with_pen(glyph, pen)
        points = [
            [((x + self.slant * y) / self._em, y / self._em) for x, y in step]
            for step in pen.points
        ]
        return Outline(pen.commands, points)


class _Pen:
    """Records a path, under the names that HarfBuzz calls."""

    def __init__(self) -> None:
        self.commands = ""
        self.points: list[Sequence[tuple[float, float]]] = []

    def _add(self, command: str, points: Sequence[tuple[float, float]]) -> None:
        self.commands += command
        self.points.append(points)

    def __getattr__(self, name: str) -> Any:
        command = {"moveTo": "M", "lineTo": "L", "qCurveTo": "Q", "curveTo": "C"}.get(name, "Z")
        return lambda *points: self._add(command, points)


class _FontFile(NamedTuple):
    face: Any
    # The same number twice, unless it is a variable font.
    lightest: float
    heaviest: float
    is_italic: bool
    width: float


@cache
def _our_font(name: str, is_slanted: bool) -> Font:
    face = hb.Face(hb.Blob((FOLDER / f"{name}.ttf").read_bytes()))
    return Font(face, name, is_slanted=is_slanted)


class Typefaces:
    """A pack's fonts, with ours for every character that they lack."""

    def __init__(self, files: Mapping[str, bytes] = {}) -> None:
        self._families: dict[str, list[_FontFile]] = defaultdict(list)
        for name, contents in files.items():
            face = hb.Face(hb.Blob(contents))
            if not face.glyph_count or not {"glyf", "CFF ", "CFF2"} & {*face.table_tags}:
                raise InputError(f"{name}\nThis is not a TrueType or OpenType font with outlines.")
            style = hb.Font(face).get_style_value
            ranges = [(a.min_value, a.max_value) for a in face.axis_infos if a.tag == "wght"]
            lightest, heaviest = ranges[0] if ranges else [style(hb.StyleTag.WEIGHT)] * 2
            is_italic = bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE))
            file = _FontFile(face, lightest, heaviest, is_italic, style(hb.StyleTag.WIDTH))
            for family in {fold(face.get_name(entry) or "") for entry in _NAMES}:
                self._families[family].append(file)
        self.fonts = cache(self._fonts)

    def knows(self, family: str) -> bool:
        """Whether a family is the pack's or ours."""
        return fold(family) in self._families or fold(family) in _OURS

    def _fonts(
        self, families: tuple[str, ...], weight: int, is_italic: bool, width: float
    ) -> list[Font]:
        """The fonts to try for a character, in order."""
        found = [self._families[fold(each)] for each in families if fold(each) in self._families]
        return [
            *(_nearest(files, weight, is_italic, width) for files in found),
            _our_font("vollkorn-bold" if weight >= 600 else "vollkorn-regular", is_italic),
            _our_font("symbols", False),
        ]


def _nearest(files: Sequence[_FontFile], weight: int, is_italic: bool, width: float) -> Font:
    def weight_in(file: _FontFile) -> int:
        return round(min(max(weight, file.lightest), file.heaviest))

    def distance(file: _FontFile) -> tuple[float, bool, int]:
        return abs(file.width - width), file.is_italic != is_italic, abs(weight_in(file) - weight)

    file = min(files, key=distance)
    return Font(
        file.face,
        weight=weight_in(file),
        width=width,
        is_thickened=weight >= 600 > weight_in(file),
        is_slanted=is_italic and not file.is_italic,
    )


def font_runs(text: str, fonts: Sequence[Font]) -> Iterator[tuple[Font, str]]:
    """Split a line into runs that one font can set. Raises `InputError` if none has a character."""
    if fonts[0].built_in and text.isascii() and text.isprintable():
        yield fonts[0], text
        return
    text = visible(text)
    chosen = {c: next((font for font in fonts if font.has(c)), None) for c in text}
    if lacking := [character for character, font in chosen.items() if font is None]:
        raise missing_characters(lacking)
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in chosen):
        raise InputError("Text that runs from right to left cannot be set.")
    for font, run in groupby(text, lambda character: chosen[character] or fonts[0]):
        yield font, "".join(run)
