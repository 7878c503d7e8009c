"""The shapes that boards, tokens and forms are drawn with.

Lengths are points, from the top left corner. Colours are written `#rrggbb`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from meadhall.packs.faces import INK, Icon, Paragraph

WHITE = "#ffffff"

Point = tuple[float, float]


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, by: float, down: float | None = None) -> "Area":
        """Shrink the area on every side, or by `down` at the top and the bottom."""
        down = by if down is None else down
        return Area(self.x + by, self.y + down, self.width - 2 * by, self.height - 2 * down)

    def split_top(self, height: float, gap: float = 0) -> tuple["Area", "Area"]:
        """A strip of this height at the top, and the rest."""
        rest = Area(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def split_bottom(self, height: float, gap: float = 0) -> tuple["Area", "Area"]:
        """The rest, and a strip of this height at the bottom."""
        return self.split_top(self.height - height - gap, gap)

    def split_left(self, width: float, gap: float = 0) -> tuple["Area", "Area"]:
        """A strip of this width at the left, and the rest."""
        rest = Area(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def columns(self, count: int, gap: float = 0) -> list["Area"]:
        pitch = (self.width + gap) / count
        return [Area(self.x + n * pitch, self.y, pitch - gap, self.height) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Area"]:
        pitch = (self.height + gap) / count
        return [Area(self.x, self.y + n * pitch, self.width, pitch - gap) for n in range(count)]

    def cells(self, across: int, down: int, gap: float = 0) -> list["Area"]:
        """A grid of equal areas, row by row."""
        return [cell for row in self.rows(down, gap) for cell in row.columns(across, gap)]


@dataclass(frozen=True)
class Rectangle:
    area: Area
    fill: str | None = None
    stroke: str | None = None
    line: float = 1
    radius: float = 0


@dataclass(frozen=True)
class Polyline:
    """A line through some points. With a fill it is closed, and so a polygon."""

    points: Sequence[Point]
    stroke: str | None = None
    line: float = 1
    fill: str | None = None
    # The length of its dashes, or 0 for a solid line.
    dash: float = 0


@dataclass(frozen=True)
class Label:
    """One line of text, made smaller if it is wider than its area."""

    text: str
    area: Area
    size: float
    colour: str = INK
    bold: bool = False
    # 0 is left, and 1 is right.
    align: float = 0.5


@dataclass(frozen=True)
class Text:
    """Text that is wrapped, and then made smaller until it fits its area."""

    content: str | Sequence[Paragraph]
    area: Area
    size: float
    colour: str = INK
    # In both directions. Otherwise it starts at the top left.
    centred: bool = False


@dataclass(frozen=True)
class Picture:
    """An icon, as large as fits in the middle of an area."""

    icon: Icon
    area: Area


@dataclass(frozen=True)
class IconRow:
    """Bold words and icons side by side, centred, and as high as the area if they fit."""

    parts: Sequence[str | Icon]
    area: Area
    colour: str = INK


@dataclass(frozen=True)
class Group:
    """Shapes that are moved by `offset`. Decoration is left out when ink is to be saved."""

    shapes: "Sequence[Shape]"
    offset: Point = (0, 0)
    decoration: bool = False


Shape = Rectangle | Polyline | Label | Text | Picture | IconRow | Group


def square(x: float, y: float, side: float) -> Area:
    """A square that is centred on a point."""
    return Area(x - side / 2, y - side / 2, side, side)


def circle(
    middle: Point, radius: float, fill: str | None, stroke: str | None = None, line: float = 1
) -> Rectangle:
    return Rectangle(square(*middle, 2 * radius), fill, stroke, line, radius)


def mixed(colour: str, other: str, share: float) -> str:
    """Blend a share of another colour into a colour."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def pale(colour: str, share: float = 0.88) -> str:
    """Blend a share of white into a colour."""
    return mixed(colour, WHITE, share)


def is_light(colour: str) -> bool:
    """Whether dark text reads better than white on this colour."""
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.3 * red + 0.59 * green + 0.11 * blue > 160
