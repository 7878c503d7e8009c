"""Divides a game's parts into pages. A page is the same on A4 and on Letter."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import ceil

from meadhall.kernel.errors import InputError
from meadhall.packs.components import (
    BLEED,
    HANDOUT,
    WHITE,
    Aid,
    Area,
    Board,
    ComponentSet,
    Cutouts,
    Group,
    Handout,
    Label,
    Part,
    Picture,
    Polyline,
    Rectangle,
    Shape,
    Text,
    pale,
)
from meadhall.packs.faces import INK
from meadhall.workshop.printing.box.aids import aid_shapes

# What a home printer reaches on both papers, and the part of it above the footer.
PAGE = Area(0, 0, HANDOUT.width, 756)
CONTENT = Area(0, 0, HANDOUT.width, 738)

_TILE = 540, 720
_CUT_MARK = 6
_TITLE, _HEADING, _GROUP_GAP = 46, 30, 12


@dataclass(frozen=True)
class Tile:
    """The part of a board that is on one page."""

    board: Board
    window: Area
    # Counted from 0.
    column: int
    row: int
    across: int
    down: int
    is_turned: bool


@dataclass
class Page:
    """A page's shapes, and the parts that have something on it."""

    parts: list[Part]
    shapes: list[Shape] = field(default_factory=list)
    tile: Tile | None = None
    # A board to show in miniature, and where.
    overview: tuple[Board, Area] | None = None


def paginate(components: ComponentSet, game_title: str) -> list[Page]:
    """Lay out every part. Cutouts that follow one another share pages."""
    pages: list[Page] = []
    shelves = None
    for part in components.parts:
        if isinstance(part, Cutouts):
            shelves = shelves or _Shelves(pages, components.paint)
            shelves.add(part)
            continue
        shelves = None
        if isinstance(part, Board):
            pages += [Page([part], list(_cut_marks(tile)), tile) for tile in _tiles(part)]
        else:
            copies = part.copies if isinstance(part, Handout) else 1
            body = (
                aid_shapes(part.sections, HANDOUT, components.paint)
                if isinstance(part, Aid)
                else part.shapes
            )
            shapes = titled(components, part.name, game_title, Group(body))
            pages += [Page([part], shapes)] * copies
    return pages


def titled(components: ComponentSet, title: str, game_title: str, body: Group) -> list[Shape]:
    """A page with a band of the game's colour, and under it a body that fits `HANDOUT`."""
    band, paint = CONTENT._replace(height=_TITLE), components.paint
    emblem, words = band.inset(12, 6).split_left(34, 10)
    left, right = words.columns(2)
    return [
        Rectangle(band, paint, radius=6),
        Group([Rectangle(band.inset(3), None, pale(paint, 0.4), 0.5, 4)], decoration=True),
        Picture(components.emblem, emblem),
        Label(game_title, left, 22, WHITE, bold=True, align=0),
        Label(title, right, 16, pale(paint), align=1),
        Group([body], (0, CONTENT.height - HANDOUT.height)),
    ]


def _tiles(board: Board) -> Iterator[Tile]:
    """Divide a board into equal tiles, which lie on their sides if that takes fewer pages."""
    upright, turned = (
        (ceil(board.width / wide), ceil(board.height / high)) for wide, high in (_TILE, _TILE[::-1])
    )
    is_turned = turned[0] * turned[1] < upright[0] * upright[1]
    across, down = turned if is_turned else upright
    for place, window in enumerate(Area(0, 0, board.width, board.height).cells(across, down)):
        yield Tile(board, window, place % across, place // across, across, down, is_turned)


def _cut_marks(tile: Tile) -> Iterator[Shape]:
    size = tile.window.width, tile.window.height
    width, height = size[::-1] if tile.is_turned else size
    x, y = CONTENT.middle
    for way_x in (-1, 1):
        for way_y in (-1, 1):
            corner_x, corner_y = x + way_x * width / 2, y + way_y * height / 2
            reach = BLEED, BLEED + _CUT_MARK
            yield Polyline([(corner_x + way_x * far, corner_y) for far in reach], INK, 0.4)
            yield Polyline([(corner_x, corner_y + way_y * far) for far in reach], INK, 0.4)


class _Shelves:
    """Packs pieces into rows, and starts a page when one is full."""

    def __init__(self, pages: list[Page], paint: str) -> None:
        self._pages, self._paint = pages, paint
        # The top of the room that is left. The first row finds none, and so starts a page.
        self._top = CONTENT.height

    def add(self, cutouts: Cutouts) -> None:
        for height, row in self._rows(cutouts):
            is_titled = bool(self._pages) and cutouts in self._pages[-1].parts[-1:]
            if self._top + height + (0 if is_titled else _HEADING) > CONTENT.height:
                self._pages.append(Page([]))
                self._top, is_titled = 0, False
            if not is_titled:
                self._heading(cutouts)
            self._pages[-1].shapes.append(Group(row, (0, self._top)))
            self._top += height + cutouts.gap
        self._top += _GROUP_GAP

    def _heading(self, cutouts: Cutouts) -> None:
        title, note = Area(0, self._top, CONTENT.width, _HEADING - 3).split_top(15, 1)
        page = self._pages[-1]
        page.parts.append(cutouts)
        page.shapes.append(Label(cutouts.name, title, 13, self._paint, bold=True, align=0))
        page.shapes.append(Text(cutouts.note, note, 9))
        self._top += _HEADING

    def _rows(self, cutouts: Cutouts) -> Iterator[tuple[float, list[Shape]]]:
        row: list[Shape] = []
        x = height = 0.0
        for piece in cutouts.pieces:
            if piece.width > HANDOUT.width or piece.height > HANDOUT.height:
                raise InputError(f'The piece "{piece.name}" does not fit a page. Make it a Board.')
            for _ in range(piece.copies):
                if x + piece.width > CONTENT.width + 0.01:
                    yield height, row
                    row, x, height = [], 0, 0
                row.append(Group(piece.shapes, (x, 0)))
                x, height = x + piece.width + cutouts.gap, max(height, piece.height)
        if row:
            yield height, row
