"""Puts a card's values into a text, with their **bold**, *italics* and [icons]."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from meadhall.packs.faces import Icon
from meadhall.packs.formats.cells import normalized
from meadhall.workshop.printing.templates.instructions import PLACEHOLDER
from meadhall.workshop.printing.templates.text_reader import Words
from meadhall.workshop.printing.templates.values import Paragraphs, Value
from meadhall.workshop.printing.text_layout import Span, StyledParagraph, TextStyle
from meadhall.workshop.printing.typefaces import BOLD

FindIcon = Callable[[str], Icon | None]

_ICON = re.compile(r"(\[[^\[\]\n]{1,60}\])")


def paragraphs_of(
    typed: Sequence[Words], values: Mapping[str, Value], find_icon: FindIcon
) -> list[StyledParagraph]:
    """Replace each placeholder with its value."""
    icons: list[Icon | None] = [None]
    spans: list[list[Span]] = [[]]

    def add(pieces: Iterator[Span], is_uppercase: bool) -> None:
        for content, style in pieces:
            is_raised = is_uppercase and isinstance(content, str)
            spans[-1].append(Span(str(content).upper() if is_raised else content, style))

    for text, style, is_uppercase in typed:
        # Splitting leaves each placeholder's name at an odd index.
        for index, part in enumerate(PLACEHOLDER.split(text)):
            value = values.get(normalized(part), "") if index % 2 else None
            if value is None:
                add(_with_icons(part, style, find_icon), is_uppercase)
            elif isinstance(value, Icon):
                spans[-1].append(Span(value, style))
            elif isinstance(value, Paragraphs):
                for number, paragraph in enumerate(value.paragraphs):
                    if number:
                        icons.append(None)
                        spans.append([])
                    icons[-1] = paragraph.icon
                    lead = paragraph.lead and f"{paragraph.lead} "
                    add(_with_icons(lead, bold(style), find_icon), is_uppercase)
                    add(_marked_up(paragraph.text, style, find_icon), is_uppercase)
            else:
                add(_marked_up(str(value), style, find_icon), is_uppercase)
    return [StyledParagraph(*both) for both in zip(spans, icons, strict=True) if both[0]]


def bold(style: TextStyle) -> TextStyle:
    return style._replace(weight=max(style.weight, BOLD))


@cache
def _emphasis_parser() -> Any:
    from markdown_it import MarkdownIt  # Late, as few cards need it.

    return MarkdownIt("zero").enable(["emphasis", "escape"])


def _marked_up(text: str, style: TextStyle, find_icon: FindIcon) -> Iterator[Span]:
    if "*" not in text:
        yield from _with_icons(text, style, find_icon)
        return
    styles = [style]
    for token in _emphasis_parser().parseInline(text)[0].children:
        # Underscores stay as they are typed, since they draw blanks to write on.
        if not token.nesting or "_" in token.markup:
            typed = token.markup if token.nesting else token.content
            yield from _with_icons(typed, styles[-1], find_icon)
        elif token.nesting < 0:
            styles.pop()
        elif token.tag == "strong":
            styles.append(bold(styles[-1]))
        else:
            styles.append(styles[-1]._replace(is_italic=not styles[-1].is_italic))


def _with_icons(text: str, style: TextStyle, find_icon: FindIcon) -> Iterator[Span]:
    for index, part in enumerate(_ICON.split(text)):
        icon = find_icon(part) if index % 2 else None
        if icon:
            colour = dict(style.paint).get("fill", "black")
            yield Span(Icon(icon.symbol, colour if colour[:3] != "url" else icon.colour), style)
        elif part:
            yield Span(part, style)
