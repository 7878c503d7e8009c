"""The colours and icons that Midgard's printed parts share."""

from meadhall.games.midgard.model.constants import GOODS, Goods
from meadhall.packs.components import mixed
from meadhall.packs.faces import INK, Icon

PAINT = "#4d3319"
CLAN_PAINTS = ("#a12c24", "#27588f", "#66389b", "#2c6b2f")
# The rulebook's colours for locations: those that act at once, are restocked, or reserve a fight.
BROWN, BLUE, RED = "#6b4a2a", "#28567d", "#93291f"
DIE_PAINTS = {"sword": "#f7f3ea", "spear": "#b5342a", "axe": "#2b2a2e"}


def place(symbol: str) -> Icon:
    return Icon(symbol, "#b5442f", "images/places.svg")


def clan_icon(seat: int) -> Icon:
    """A clan's badge, darker than its paint so that it shows on it."""
    return Icon(f"clan-{seat}", mixed(CLAN_PAINTS[seat], INK, 0.55))


def goods_row(amounts: Goods) -> list[str | Icon]:
    """Each good's number and icon, or a dash for nothing at all."""
    row: list[str | Icon] = [
        part
        for good, count in zip(GOODS, amounts, strict=True)
        if count
        for part in (str(count), Icon(good))
    ]
    return row or ["\N{EN DASH}"]
