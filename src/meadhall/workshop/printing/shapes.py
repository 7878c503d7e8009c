"""Marks: the boxes, text, icons and pictures of a layout, ready to be painted.

Lengths are points, from the top left corner.
"""

from typing import Literal

from typing_extensions import TypedDict

from meadhall.packs.components.shapes import Area
from meadhall.packs.faces import Icon

WIDTH, HEIGHT = 180, 252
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


class PathMark(TypedDict):
    """A line through some points, which is closed if it has a fill."""

    mark: Literal["path"]
    points: list[tuple[float, float]]
    fill: str | None
    stroke: str | None
    line: float
    dash: float


Mark = BoxMark | TextMark | IconMark | PictureMark


def box(
    area: Area, fill: str | None, stroke: str | None = None, radius: float = 0, line: float = 0.6
) -> BoxMark:
    return BoxMark(mark="box", area=area, radius=radius, fill=fill, stroke=stroke, line=line)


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
