"""Reads a template's text element: its words, their styles and the box that they must fit."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from meadhall.packs.components.shapes import Area
from meadhall.workshop.printing.templates.geometry import length
from meadhall.workshop.printing.templates.svg_parser import PAINT, TYPE, Element
from meadhall.workshop.printing.text_layout import LEADING, TextStyle, baseline_in
from meadhall.workshop.printing.typefaces import BOLD, NORMAL_WIDTH, REGULAR

MAX_CHARACTERS = 2_000

Style = Mapping[str, str]

_ALIGNMENTS = {"middle": 0.5, "center": 0.5, "end": 1, "right": 1}
_WEIGHTS = {"bold": BOLD, "bolder": BOLD, "lighter": 300}
_WIDTHS = {
    "ultra-condensed": 50,
    "extra-condensed": 62.5,
    "condensed": 75,
    "semi-condensed": 87.5,
    "semi-expanded": 112.5,
    "expanded": 125,
    "extra-expanded": 150,
    "ultra-expanded": 200,
}
# As Inkscape draws them.
_SHIFTS = {"baseline": "0", "super": "40%", "sub": "-20%"}
_SIZES = {"small": "13px", "medium": "16px", "large": "18px", "smaller": "80%", "larger": "120%"}


class Words(NamedTuple):
    text: str
    style: TextStyle
    is_uppercase: bool


class TextBox(NamedTuple):
    words: Sequence[Words]
    size: float
    leading: float
    # 0 for the left, and 1 for the right.
    align: float
    area: Area
    wraps: bool
    # Where its first line stands, if it was given no box but the card's edges.
    baseline: float | None = None
    is_justified: bool = False


class _Chunk(NamedTuple):
    """Text that starts at a position of its own."""

    x: float
    y: float
    parts: list[tuple[str, Style]]


def inherit(style: Style, element: Element) -> Style:
    """An element's style, given its parent's. The font's size is worked out in user units."""
    own = {k: v for k, v in element.attributes.items() if k in PAINT or k in TYPE}
    own = {name: value for name, value in own.items() if value != "inherit"}
    if size := own.get("font-size"):
        parent = _size(style)
        own["font-size"] = str(length(_SIZES.get(size, size), parent, parent))
    return {**style, **own}


def read_text(
    element: Element,
    style: Style,
    box: Area | None,
    card: Area,
    paint_of: Callable[[Style], Mapping[str, str]],
) -> Iterator[TextBox]:
    """Read a text, or raise `ValueError`. One that does not flow gives a box for each line."""
    content = [each for span in element.walk() for each in span.content]
    typed = [each for each in content if isinstance(each, str)]
    if max(sum(map(len, typed)), len(content) - len(typed)) > MAX_CHARACTERS:
        raise ValueError(f"A text can have at most {MAX_CHARACTERS:,} characters or spans.")
    width = length(element.attributes.get("inline-size", "0").replace("auto", "0"))
    flows = box is not None or width > 0
    chunks = [_Chunk(_coordinate(element, "x", style), _coordinate(element, "y", style), [])]
    style = {"visibility": "visible", **style}
    _gather(element, style, chunks, flows)
    filled = [chunk for chunk in chunks if any(text.strip() for text, _ in chunk.parts)]
    for x, y, parts in filled or [chunks[0]._replace(parts=[("", style)])]:
        first = next((each for text, each in parts if text.strip()), style)
        size = _size(first)
        if size < 0.001:
            raise ValueError("Its font size is too small.")
        if first.get("writing-mode", "").startswith(("tb", "vertical")):
            raise ValueError("Vertical writing cannot be set. Rotate the text instead.")
        words = _merged([_words(text, each, size, paint_of(each)) for text, each in parts])
        anchor = _ALIGNMENTS.get(first.get("text-anchor", ""), 0)
        leading, justify = _leading(first), first.get("text-align") == "justify"
        if box:
            align = _ALIGNMENTS.get(first.get("text-align", ""), anchor)
            yield TextBox(words, size, leading, align, box, wraps=True, is_justified=justify)
            continue
        room = width or _room(x, anchor, card)
        top = y - size * baseline_in(leading)
        area = Area(x - room * anchor, top, room, max(card.y + card.height - top, size * leading))
        yield TextBox(words, size, leading, anchor, area, flows, y, justify)


def _room(x: float, anchor: float, card: Area) -> float:
    """The width that a line has between its anchor and the card's edges."""
    left, right = x - card.x, card.x + card.width - x
    room = 2 * min(left, right) if anchor == 0.5 else left if anchor else right
    return room if room > 0 else card.width


def _gather(element: Element, style: Style, chunks: list[_Chunk], flows: bool) -> None:
    for each in element.content:
        if isinstance(each, str):
            keeps_breaks = flows and style.get("white-space", "").startswith("pre")
            chunks[-1].parts.append((each if keeps_breaks else each.replace("\n", " "), style))
        elif each.tag != "flowRegion" and each.attributes.get("display") != "none":
            # Inkscape hides whatever overflows a box, and here it is made to fit.
            own = {**inherit(style, each), "visibility": style["visibility"]}
            if not flows:
                _start_chunk(each, own, chunks)
            elif (each.tag == "flowPara" or each.is_line) and _has_words(chunks[-1]):
                chunks[-1].parts.append(("\n", own))
            _gather(each, own, chunks, flows)


def _has_words(chunk: _Chunk) -> bool:
    return any(text.strip() for text, _ in chunk.parts)


def _start_chunk(span: Element, style: Style, chunks: list[_Chunk]) -> None:
    last = chunks[-1]
    x = _coordinate(span, "x", style, last.x)
    y = _coordinate(span, "y", style, last.y) + _coordinate(span, "dy", style)
    if span.is_line and "y" not in span.attributes and _has_words(last):
        y += _size(style) * _leading(style)
    # Some editors kern by giving a word's letters positions of their own.
    typed = "".join(text for text, _ in last.parts)
    is_in_placeholder = typed.count("{") > typed.count("}")
    if (span.is_line or "x" in span.attributes) and not is_in_placeholder:
        chunks.append(_Chunk(x, y, []))


def _coordinate(element: Element, name: str, style: Style, otherwise: float = 0) -> float:
    given = element.attributes.get(name, "").replace(",", " ").split()
    return length(given[0], em=_size(style)) if given else otherwise


def _size(style: Style) -> float:
    return float(style.get("font-size", 16))


def _leading(style: Style) -> float:
    given, size = style.get("line-height", "normal"), _size(style) or 1
    if given == "normal":
        return LEADING
    ems = length(given, size, size) / (1 if given[-1:].isdigit() else size)
    # Inkscape writes 0 on a text whose lines have their own.
    return min(ems, 5) if ems >= 0.5 else LEADING


def _words(text: str, style: Style, size: float, paint: Mapping[str, str]) -> Words:
    families = [name.strip("'\" ") for name in style.get("font-family", "").split(",")]
    weight, own = style.get("font-weight", ""), max(_size(style), 0.001)
    spacing = length(style.get("letter-spacing", "0").replace("normal", "0"), own, own) / own
    shift = style.get("baseline-shift", "0")
    caps = style.get("font-variant", "") + style.get("font-variant-caps", "")
    lines = style.get("text-decoration", "") + style.get("text-decoration-line", "")
    described = TextStyle(
        families=tuple(filter(None, families))[:8],
        weight=int(weight) if re.fullmatch("[0-9]{1,4}", weight) else _WEIGHTS.get(weight, REGULAR),
        is_italic=style.get("font-style", "").startswith(("italic", "oblique")),
        scale=own / size,
        spacing=spacing,
        paint=tuple(sorted(paint.items())),
        width=_WIDTHS.get(style.get("font-stretch", ""), NORMAL_WIDTH),
        rise=length(_SHIFTS.get(shift, shift), size, size) / size,
        is_small_caps="small-caps" in caps,
        is_underlined="underline" in lines,
    )
    return Words(text, described, style.get("text-transform") == "uppercase")


def _merged(words: list[Words]) -> list[Words]:
    """Join neighbours of one style, since an editor may split a placeholder between two."""
    groups = groupby(words, lambda each: (each.style, each.is_uppercase))
    return [Words("".join(each.text for each in group), *key) for key, group in groups]
