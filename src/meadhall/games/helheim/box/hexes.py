"""The printed map's geometry. Hexes are pointy-topped, and their edges are made irregular."""

from collections import defaultdict
from collections.abc import Iterable
from math import sin, sqrt

from meadhall.packs.components import Area, Point

Cell = tuple[int, int]

# A hex's corners, clockwise from the upper right, in half widths and quarter heights.
_CORNERS = [(1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2)]
# As a share of a hex's width.
_JITTER = 0.028


def neighbours(cell: Cell) -> list[Cell]:
    """The six hexes around one, clockwise from the right. Odd rows are shifted right."""
    column, row = cell
    left = column - 1 + row % 2
    below, above = row + 1, row - 1
    return [
        *[(column + 1, row), (left + 1, below), (left, below)],
        *[(column - 1, row), (left, above), (left + 1, above)],
    ]


class HexGrid:
    """The place of each hex, at the largest size that is wanted and fits the room."""

    def __init__(self, cells: Iterable[Cell], widest: float, room: Point) -> None:
        steps = [_steps(cell) for cell in cells]
        (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*steps, strict=True))
        across, down = (right - left + 2) / 2, (bottom - top + 4) / (2 * sqrt(3))
        self.hex_width = min(widest, room[0] / across, room[1] / down)
        self.size = across * self.hex_width, down * self.hex_width
        self._middle = (left + right) / 2, (top + bottom) / 2

    def middle(self, cell: Cell) -> Point:
        """The middle of a hex, from the middle of the map."""
        return self._point(*_steps(cell))

    def box(self, cell: Cell, top: float, height: float, width: float = 0.84) -> Area:
        """An area in a hex. The lengths are shares of its width, and `top` is from its middle."""
        (x, y), unit = self.middle(cell), self.hex_width
        return Area(x - width * unit / 2, y + top * unit, width * unit, height * unit)

    def edges(self, cell: Cell) -> list[list[Point]]:
        """A hex's edges, in the order of `neighbours`. Two hexes agree on the one they share."""
        x, y = _steps(cell)
        corners = [(x + dx, y + dy) for dx, dy in _CORNERS]
        return [
            [self._jittered(x1 + (x2 - x1) * n / 4, y1 + (y2 - y1) * n / 4) for n in range(5)]
            for (x1, y1), (x2, y2) in zip(corners, corners[1:] + corners[:1], strict=True)
        ]

    def outline(self, cell: Cell) -> list[Point]:
        return [point for edge in self.edges(cell) for point in edge[:-1]]

    def _point(self, x: float, y: float) -> Point:
        half = self.hex_width / 2
        return (x - self._middle[0]) * half, (y - self._middle[1]) * half / sqrt(3)

    def _jittered(self, x: float, y: float) -> Point:
        (true_x, true_y), most = self._point(x, y), self.hex_width * _JITTER
        return true_x + most * sin(x * 91.7 + y * 47.3), true_y + most * sin(x * 53.1 - y * 77.9)


def open_sea(waters: dict[Cell, str], lands: Iterable[Cell]) -> dict[Cell, str]:
    """The hexes just outside a map, each in the zone that it touches most."""
    columns, rows = (range(min(a), max(a) + 1) for a in zip(*waters, *lands, strict=True))
    touched = defaultdict[Cell, list[str]](list)
    for cell, zone in waters.items():
        for column, row in neighbours(cell):
            if column not in columns or row not in rows:
                touched[column, row].append(zone)
    return {cell: max(zones, key=zones.count) for cell, zones in touched.items()}


def _steps(cell: Cell) -> tuple[int, int]:
    column, row = cell
    return 2 * column + row % 2, 3 * row
