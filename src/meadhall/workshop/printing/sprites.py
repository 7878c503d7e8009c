"""Takes a symbol from a board's sprite, as SVG or as a drawing for ReportLab."""

from functools import cache
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, ParseError, parse, tostring
from xml.sax.saxutils import quoteattr

from reportlab.graphics.shapes import Drawing, Group
from reportlab.lib.colors import Color

from meadhall.games import registration
from meadhall.kernel.errors import InputError, unknown
from meadhall.packs.faces import Icon
from meadhall.workshop.printing.fonts import font

_SVG = "http://www.w3.org/2000/svg"


def check_symbol(game: str, icon: Icon) -> None:
    """Raise `InputError` if the game's sprite lacks this icon, which a pack may have named."""
    known = _by_id(game, icon.sprite)
    if icon.symbol not in known:
        raise InputError(unknown("drawing", icon.symbol, known))


@cache
def symbol_names(game: str) -> frozenset[str]:
    """The icons of a game's main sprite, which a pack's text may name."""
    sprite = Icon("").sprite
    parts = _by_id(game, sprite) if (registration(game).home / "web" / sprite).exists() else {}
    return frozenset(name for name, part in parts.items() if part.tag == "symbol")


@cache
def symbol_markup(game: str, sprite: str, name: str) -> tuple[str, tuple[float, ...]]:
    """An icon's SVG, with the parts of the sprite that it uses, and its `viewBox`."""
    check_symbol(game, Icon(name, sprite=sprite))
    parts = _by_id(game, sprite)
    symbol = parts[name]
    shared, group = Element("defs"), Element("g", symbol.attrib)
    shared.extend(parts[each] for each in sorted(_used(symbol, parts)))
    group.extend(symbol)
    markup = "".join(tostring(each, "unicode") for each in (shared, group))
    return markup, tuple(map(float, symbol.attrib["viewBox"].split()))


@cache
def drawing(game: str, icon: Icon, grey: bool) -> Drawing:
    """Convert an icon to a ReportLab drawing."""
    from svglib.svglib import svg2rlg  # It is slow to import, and a preview does without it.

    markup, view = symbol_markup(game, icon.sprite, icon.symbol)
    size = f'width="{view[2]}" height="{view[3]}" viewBox="{" ".join(map(str, view))}"'
    file = f'<svg xmlns="{_SVG}" {size} color={quoteattr(icon.colour)}>{markup}</svg>'
    drawn = svg2rlg(BytesIO(file.encode()), color_converter=greyed if grey else None)
    assert drawn is not None
    # Or the file would name Times, which it does not embed.
    drawn.setProperties({"initialFontName": font(False).fontName})
    return drawn


def is_translucent(shape: Any) -> bool:
    """Whether a drawing, or any shape in it, is less than opaque."""
    if isinstance(shape, Group):
        return any(map(is_translucent, shape.contents))
    opacities = [getattr(shape, name, None) for name in ("fillOpacity", "strokeOpacity")]
    colours = [getattr(shape, name, None) for name in ("fillColor", "strokeColor")]
    opacities += [colour.alpha for colour in colours if colour]
    return any(opacity not in (None, 1) for opacity in opacities)


@cache
def _by_id(game: str, sprite: str) -> dict[str, Element]:
    try:
        tree = parse(registration(game).home / "web" / sprite)
    except (OSError, ParseError):
        raise InputError(f"The game's web/{sprite} is missing, or is not valid SVG.") from None
    for part in tree.iter():
        # They would be written back with a prefix, and then svglib overlooks the `defs`.
        part.tag = part.tag.removeprefix(f"{{{_SVG}}}")
    return {part.attrib["id"]: part for part in tree.iter() if "id" in part.attrib}


def _used(part: Element, parts: dict[str, Element]) -> set[str]:
    names = {use.attrib["href"][1:] for use in part.iter("use")}
    return names.union(*(_used(parts[name], parts) for name in names))


def greyed(colour: Color) -> Color:
    """The grey of the same luminance."""
    level = 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue
    return Color(level, level, level, colour.alpha)
