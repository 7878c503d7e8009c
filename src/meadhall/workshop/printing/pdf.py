"""Makes a job's PDF."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from meadhall.kernel.errors import InputError, PackError
from meadhall.packs.faces import Playmat
from meadhall.workshop.printing.box.pdf import paint_box
from meadhall.workshop.printing.card_painter import CardPainter
from meadhall.workshop.printing.jobs import PrintJob
from meadhall.workshop.printing.painter import Painter
from meadhall.workshop.printing.paper import PageGrid, Point
from meadhall.workshop.printing.playmat import SHEET, MatStyle, sheet_marks, track_marks
from meadhall.workshop.printing.shapes import CARD, Mark
from meadhall.workshop.printing.templates.drawing import Drawing
from meadhall.workshop.printing.templates.renderer import renderer_for


class PdfResult(NamedTuple):
    pdf: bytes
    pages: int
    # The ids of the cards whose text had to go below `SMALL_TEXT` points.
    cramped: list[str]


def make_pdf(job: PrintJob) -> PdfResult:
    """Render a job. Raises `PackError` with every card that cannot be printed."""
    writer = _PdfWriter(job)
    faces = _lay_out(job)
    if job.components:
        paint_box(writer.painter, writer.grid.page, job, job.components)
    cards, each = job.cards, len(writer.grid.places)
    for first in range(0, len(cards), each):
        writer.cards(cards[first : first + each], faces)
    if job.playmat:
        writer.playmat(job.playmat)
    cramped = [card for card, drawing in faces.items() if drawing.is_cramped]
    pages = writer.canvas.getPageNumber() - 1
    return PdfResult(writer.canvas.getpdfdata(), pages, cramped)


def _lay_out(job: PrintJob) -> dict[str, Drawing]:
    renderer, settings = renderer_for(job.designed.design), job.settings
    faces, problems = {}, []
    for card, side in job.designed.faces.items():
        try:
            artwork = job.artwork.get(card, b"")
            faces[card] = renderer.draw(side, artwork, settings.save_ink, settings.bleed)
        except PackError:
            raise
        except InputError as error:
            problems.append(str(error))
    if problems:
        raise PackError(problems)
    return faces


class _PdfWriter:
    def __init__(self, job: PrintJob) -> None:
        self.job, settings = job, job.settings
        self.style = MatStyle(job.game, settings.save_ink)
        self.grid = PageGrid(settings.paper, settings.bleed)
        self.painter = Painter(self.grid.page, job.title, grey=settings.save_ink)
        self.canvas = self.painter.canvas
        self._cards = CardPainter(self.painter, job.game, settings.bleed, settings.save_ink)
        self._back_names = job.designed.back_names()
        self._backs: dict[str, Drawing] = {}
        if settings.backs:
            self.canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")

    def cards(self, cards: Sequence[str], faces: Mapping[str, Drawing]) -> None:
        """Add one page of cards, and a page of their backs if those are wanted."""
        job, grid = self.job, self.grid
        placed = list(zip(cards, grid.places, strict=False))
        for card, place in placed:
            self._card(faces[card], place, grid.turn, job.artwork.get(card, b""))
        self.canvas.setLineWidth(0.4)
        for lines, grey in [(grid.cut_marks(), 0), (grid.crosses(), 0.6)]:
            self.canvas.setStrokeGray(grey)
            self.canvas.lines(list(lines))
        self.canvas.showPage()
        if job.settings.backs:
            # Seen from behind, a card on its side points the other way.
            for card, place in placed:
                self._card(self._back_of(card), grid.behind(place), -grid.turn)
            self.canvas.showPage()

    def _back_of(self, card: str) -> Drawing:
        name, designed, settings = self._back_names[card], self.job.designed, self.job.settings
        if name not in self._backs:
            draw = renderer_for(designed.design).draw
            self._backs[name] = draw(designed.backs[card], b"", settings.save_ink, settings.bleed)
        return self._backs[name]

    def _card(self, drawing: Drawing, place: Point, turn: float, artwork: bytes = b"") -> None:
        with self.painter.placed(CARD, place, turn):
            self._cards.paint(drawing, artwork)

    def playmat(self, mat: Playmat) -> None:
        for spaces in [*mat.sheets, *mat.sheets]:
            self._mat_page((sheet_marks(self.style, mat, spaces), 0))
        half, middle = track_marks(self.style, mat)
        self._mat_page((half, 0), (half, 180), (middle, 0))

    def _mat_page(self, *layers: tuple[list[Mark], float]) -> None:
        width, height = self.grid.page
        for marks, turn in layers:
            with self.painter.placed(SHEET, (width / 2, height / 2), turn):
                self.painter.paint(marks)
        self.canvas.showPage()
        if self.job.settings.backs:  # Or two parts of the mat would share a sheet.
            self.canvas.showPage()
