"""Paints the pages of a box."""

from collections.abc import Iterator, Sequence

from meadhall.kernel.errors import InputError
from meadhall.packs.components import BLEED, Area, Board, ComponentSet, Label, Rectangle, Shape
from meadhall.packs.faces import INK
from meadhall.workshop.printing.box.contents import contents_page
from meadhall.workshop.printing.box.marks import bounds_of, marks_of
from meadhall.workshop.printing.box.pages import CONTENT, PAGE, Page, Tile, paginate
from meadhall.workshop.printing.jobs import PrintJob
from meadhall.workshop.printing.painter import Painter
from meadhall.workshop.printing.paper import Point
from meadhall.workshop.printing.shapes import Mark, PathMark

_FOOTER = Area(14, PAGE.height - 12, PAGE.width - 28, 12)
_FOOTER_INK = "#5d554c"


def paint_box(painter: Painter, paper: Point, job: PrintJob, components: ComponentSet) -> None:
    """Add a page of contents, and then every part. They must be the file's first pages."""
    pages = paginate(components, job.title)
    writer = _PageWriter(painter, paper, job)
    for page in [contents_page(job, components, pages), *pages]:
        try:
            writer.add(page)
        except InputError as error:
            parts = [page.overview[0]] if page.overview else page.parts
            names = ", ".join(part.name for part in parts) or "The first page"
            raise InputError(f"{names} cannot be printed. {error}") from None


class _PageWriter:
    def __init__(self, painter: Painter, paper: Point, job: PrintJob) -> None:
        self._painter, self._job = painter, job
        self._middle = paper[0] / 2, paper[1] / 2
        # By the identity of the shapes: a board's tiles and a form's copies share theirs.
        self._marks: dict[int, list[Mark | PathMark]] = {}

    def add(self, page: Page) -> None:
        painter, job = self._painter, self._job
        if page.tile:
            self._tile(page.tile)
        if page.overview:
            self._overview(*page.overview)
        with painter.placed(PAGE, self._middle):
            painter.paint(self._cached(page.shapes))
            footer = _footer(page, job.title, painter.canvas.getPageNumber())
            painter.paint(list(marks_of(job.game, footer, save_ink=False)))
        painter.canvas.showPage()
        if job.settings.backs:  # Or two parts would share a sheet.
            painter.canvas.showPage()

    def _tile(self, tile: Tile) -> None:
        painter, shown = self._painter, tile.window.inset(-BLEED)
        marks = [m for m in self._cached(tile.board.shapes) if _overlap(bounds_of(m), shown)]
        with painter.placed(tile.window, self._on_paper(CONTENT), 90 * tile.is_turned):
            painter.clip(shown)
            painter.paint(marks)

    def _overview(self, board: Board, room: Area) -> None:
        whole = Area(0, 0, board.width, board.height)
        scale = min(room.width / whole.width, room.height / whole.height)
        with self._painter.placed(whole, self._on_paper(room), scale=scale):
            self._painter.clip(whole)
            self._painter.paint(self._cached(board.shapes))

    def _on_paper(self, area: Area) -> Point:
        """Where the middle of an area of `PAGE` is on the paper, whose y runs upward."""
        (x, y), (page_x, page_y) = area.middle, PAGE.middle
        return self._middle[0] + x - page_x, self._middle[1] - y + page_y

    def _cached(self, shapes: Sequence[Shape]) -> list[Mark | PathMark]:
        if id(shapes) not in self._marks:
            marks = marks_of(self._job.game, shapes, self._job.settings.save_ink)
            self._marks[id(shapes)] = list(marks)
        return self._marks[id(shapes)]


def _overlap(one: Area, other: Area) -> bool:
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )


def _footer(page: Page, title: str, number: int) -> Iterator[Shape]:
    """The page's number and name, what on it is a stand-in, and a tile's place in its board."""
    words, locator = _FOOTER.split_left(_FOOTER.width - 30)
    name, stand_ins = words.split_left(words.width * 0.42, 8)
    tile = page.tile
    if tile and tile.across * tile.down > 1:
        title = f"{tile.board.name}: row {tile.row + 1}, column {tile.column + 1}"
        cells = locator.inset(3, 0).cells(tile.across, tile.down)
        yield from (Rectangle(cell, None, INK, 0.3) for cell in cells)
        yield Rectangle(cells[tile.row * tile.across + tile.column], INK)
    yield Label(f"{number} · {title}", name, 8, _FOOTER_INK, align=0)
    notes = dict.fromkeys(part.stand_in for part in page.parts if part.stand_in)
    yield Label(" ".join(notes), stand_ins, 8, _FOOTER_INK, align=1)
