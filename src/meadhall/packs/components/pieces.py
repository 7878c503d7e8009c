"""Ready-made pieces: square tokens, and dice to fold."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, dist, sqrt

from meadhall.packs.components.parts import Piece
from meadhall.packs.components.shapes import (
    WHITE,
    Area,
    Group,
    IconRow,
    Label,
    Point,
    Polyline,
    Rectangle,
    Shape,
    is_light,
    mixed,
)
from meadhall.packs.faces import INK, Icon

# A die's face is drawn in this area, which is 14 mm wide.
DIE_FACE = Area(0, 0, 40, 40)

_TAB, _TAB_FILL, _FOLD = 11, "#e9e6e0", "#6f675e"
# The places of each number's pips, in a grid of three by three.
_PIPS = ["4", "26", "246", "0268", "02468", "023568"]

_Edge = tuple[Point, Point]


def token(
    name: str, parts: Sequence[str | Icon], paint: str, copies: int = 1, side: float = 46
) -> Piece:
    """A square token with figures and icons over its name.

    An icon that has no colour of its own takes the text's, which is white on a dark paint.
    """
    ink, area = INK if is_light(paint) else WHITE, Area(0, 0, side, side)
    drawn = [
        replace(p, colour=ink) if isinstance(p, Icon) and p.colour == INK else p for p in parts
    ]
    top, foot = area.inset(side * 0.12).split_top(side * 0.55, side * 0.02)
    frame = Rectangle(area.inset(side * 0.06), None, mixed(paint, ink, 0.35), 0.5, side * 0.1)
    shapes: list[Shape] = [
        Rectangle(area, paint, mixed(paint, ink, 0.6), 0.4),
        Group([frame], decoration=True),
        IconRow(drawn, top, ink),
        Label(name, foot, side * 0.18, ink, bold=True),
    ]
    return Piece(name, side, side, shapes, copies)


def paper_die(name: str, faces: Sequence[Sequence[Shape]], paint: str, copies: int = 1) -> Piece:
    """A die of six or eight faces to fold and glue, or else its faces as lots to draw."""
    sides, tabs = _NETS[len(faces)]() if len(faces) in _NETS else (_lots(len(faces)), [])
    shapes: list[Shape] = [Polyline(_tab(*edge), _FOLD, 0.5, _TAB_FILL) for edge in tabs]
    for side, face in zip(sides, faces, strict=True):
        x, y = (sum(axis) / len(side) for axis in zip(*side, strict=True))
        corner = x - DIE_FACE.width / 2, y - DIE_FACE.height / 2
        shapes += [Polyline(side, _FOLD, 0.5, paint), Group(face, corner)]
    width, height = (max(point[axis] for side in sides for point in side) for axis in (0, 1))
    moved = Group(shapes, (_TAB, _TAB))
    return Piece(name, width + 2 * _TAB, height + 2 * _TAB, [moved], copies)


def die_note(faces: int) -> str:
    """How to make a `paper_die` with this many faces."""
    if faces in _NETS:
        return "Cut round a die's outline, fold it and glue its tabs."
    return f"For the die of {faces} faces, cut them apart and draw one from a cup."


def plain_die(paint: str, copies: int = 1) -> Piece:
    """An ordinary d6 to fold and glue."""
    spots = DIE_FACE.inset(2).cells(3, 3)
    # In this order, opposite faces add up to seven.
    pips = [
        [Label("●", spots[int(place)], 11) for place in _PIPS[number - 1]]
        for number in (1, 2, 6, 5, 3, 4)
    ]
    return paper_die("Die", pips, paint, copies)


def _corners(x: float, y: float, side: float) -> list[Point]:
    return [(x, y), (x + side, y), (x + side, y + side), (x, y + side)]


def _cube() -> tuple[list[list[Point]], list[_Edge]]:
    """The faces of a cube's net, and the edges that get tabs, each running clockwise."""
    side = 48
    band = [_corners(place * side, side, side) for place in range(4)]
    top, foot = _corners(side, 0, side), _corners(side, 2 * side, side)
    tabs = [(top[n - 1], top[n]) for n in (0, 1, 2)] + [(foot[n - 1], foot[n]) for n in (0, 2, 3)]
    return [*band, top, foot], [*tabs, (band[3][1], band[3][2])]


def _octahedron() -> tuple[list[list[Point]], list[_Edge]]:
    """The faces of an octahedron's net, and the edges that get tabs, each running clockwise."""
    side = 72
    high = side * sqrt(3) / 2
    zigzag = [(n * side / 2, high * (2 - n % 2)) for n in range(8)]
    band = [zigzag[n : n + 3] for n in range(6)]
    peak, foot = (zigzag[4][0], 0.0), (zigzag[3][0], 3 * high)
    caps = [[zigzag[3], peak, zigzag[5]], [zigzag[4], foot, zigzag[2]]]
    tabs = [(cap[n], cap[n + 1]) for cap in caps for n in (0, 1)]
    return [*band, *caps], [*tabs, (zigzag[7], zigzag[6])]


_NETS = {6: _cube, 8: _octahedron}


def _lots(count: int) -> list[list[Point]]:
    side, across = 48, ceil(sqrt(count))
    return [_corners(n % across * side, n // across * side, side) for n in range(count)]


def _tab(start: Point, end: Point) -> list[Point]:
    """A trapezium on the outside of an edge that runs clockwise."""
    scale = _TAB / dist(start, end)
    dx, dy = (end[0] - start[0]) * scale, (end[1] - start[1]) * scale
    return [
        start,
        (start[0] + dx + dy, start[1] + dy - dx),
        (end[0] - dx + dy, end[1] - dy - dx),
        end,
    ]
