"""Marks: the boxes, text, icons and pictures of a layout, as JSON.

Lengths are points, from the top left corner.
"""

from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from meadhall.packs.faces import Icon

WIDTH, HEIGHT = 180, 252


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Area":
        return Area(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


CARD = Area(0, 0, WIDTH, HEIGHT)


class BoxMark(TypedDict):
    mark: Literal["box"]
    area: Area
    radius: float
    fill: str | None
    stroke: str | None
    line: float


class TextMark(TypedDict):
    """One line, which starts at `x` on the baseline `y`."""

    mark: Literal["text"]
    x: float
    y: float
    text: str
    size: float
    bold: bool
    colour: str


class IconMark(TypedDict):
    mark: Literal["icon"]
    area: Area
    game: str
    sprite: str
    symbol: str
    colour: str


class PictureMark(TypedDict):
    """The middle of the artwork, scaled to cover the area."""

    mark: Literal["picture"]
    area: Area


Mark = BoxMark | TextMark | IconMark | PictureMark


def box(
    area: Area, fill: str | None, stroke: str | None = None, radius: float = 0, line: float = 0.6
) -> BoxMark:
    return BoxMark(mark="box", area=area, radius=radius, fill=fill, stroke=stroke, line=line)


def square(x: float, y: float, side: float) -> Area:
    """A square that is centred on a point."""
    return Area(x - side / 2, y - side / 2, side, side)


def disc(area: Area, fill: str | None, stroke: str | None = None, line: float = 0.6) -> BoxMark:
    return box(area, fill, stroke, area.width / 2, line)


def icon(game: str, drawn: Icon, area: Area, colour: str | None = None) -> IconMark:
    return IconMark(
        mark="icon",
        area=area,
        game=game,
        sprite=drawn.sprite,
        symbol=drawn.symbol,
        colour=colour or drawn.colour,
    )


def mixed(colour: str, other: str, share: float) -> str:
    """Blend a share of another colour into a `#rrggbb` colour."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()
