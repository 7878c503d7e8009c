"""The printed icons and colours of elements, runes and enhancements, as the board shows them."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from meadhall.games.nordic_glory.model.constants import ELEMENTS, ENHANCEMENTS, RUNES
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.packs.faces import Icon

_IN_RULEBOOK = {"element": ELEMENTS, "rune": RUNES, "enhancement": ENHANCEMENTS}
_GENERIC_STYLES = 8


def trait_icon(reference: Mapping[str, Any], trait: str, name: str) -> Icon:
    """The icon of an element, in its paint, or that of a rune or enhancement."""
    symbol = f"{trait}-{_style(reference, trait, name)}"
    return Icon(symbol, colours(reference, name)[1]) if trait == "element" else Icon(symbol)


def colours(reference: Mapping[str, Any], element: str | None) -> tuple[str, str]:
    """An element's tint and paint, or those of a token that has no element."""
    return _palette()[_style(reference, "element", element) if element else "unpainted"]


def _style(reference: Mapping[str, Any], trait: str, name: str) -> str:
    """A trait's name in the sprite and the palette. A pack's own goes by its place in the list."""
    listed = reference[f"{trait}s"]
    names = listed if trait == "element" else [entry["id"] for entry in listed]
    place = names.index(name) - len(_IN_RULEBOOK[trait])
    return name if place < 0 else f"added-{place % _GENERIC_STYLES + 1}"


@cache
def _palette() -> dict[str, tuple[str, str]]:
    """Each element's two colours, read from the board's style sheet so that they agree."""
    styles = (LoadedGame.home / "web/styles/palette.css").read_text(encoding="utf-8")
    found = re.findall(r'"([\w-]+)"\] \{\s+--tint: (#\w+);\s+--paint: (#\w+);', styles)
    return {element: (tint, paint) for element, tint, paint in found}
