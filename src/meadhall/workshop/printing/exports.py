"""Exports a job as picture files, one card at a time, so that memory does not grow with the job."""

from collections.abc import Collection, Generator, Mapping
from typing import NamedTuple, Protocol

from meadhall.kernel.errors import InputError, PackError
from meadhall.workshop.printing.jobs import PictureFormat, PrintJob, Runner
from meadhall.workshop.printing.picture_files import DrawnTile, PictureFile, draw_tile, join_tiles
from meadhall.workshop.printing.png import PngExport
from meadhall.workshop.printing.tabletop_simulator import TabletopSimulatorExport
from meadhall.workshop.printing.templates.design import DesignedCards
from meadhall.workshop.printing.templates.renderer import renderer_for


class _Format(Protocol):
    pictures: list[PictureFile]

    def file_name(self, picture: PictureFile, contents: bytes) -> str: ...

    def index(self, written: Mapping[str, str]) -> tuple[str, bytes]:
        """The name and contents of the file that lists the pictures, given their files' names."""


class ExportStep(NamedTuple):
    """How many sides have been drawn, and the name and contents of any file that is finished."""

    done: int
    file: tuple[str, bytes] | None = None


class PictureExport:
    """A job as PNG files, or for Tabletop Simulator, which is told the pictures' `location`."""

    def __init__(self, job: PrintJob, form: PictureFormat, location: str = "") -> None:
        if job.settings.playmat or job.settings.box or not job.cards:
            raise InputError("Only cards are exported as pictures. Print the rest as a PDF.")
        if form == "tts" and job.settings.bleed:
            raise InputError("Tabletop Simulator's cards have no bleed.")
        self._job = job
        self._format: _Format = (
            PngExport(job) if form == "png" else TabletopSimulatorExport(job, location)
        )
        self.total = sum(len(picture.tiles) for picture in self._format.pictures)
        # The ids of the cards drawn so far whose text is very small.
        self.cramped: list[str] = []

    def steps(self, run: Runner) -> Generator[ExportStep, None, None]:
        """Make the files. The first step raises `PackError` if any card cannot be printed."""
        job, settings = self._job, self._job.settings
        pictured = [card for card in job.faces if card in job.artwork]
        run(_check, job.designed, pictured)
        done, written = 0, {}
        yield ExportStep(done)
        for picture in self._format.pictures:
            tiles = []
            for tile in picture.tiles:
                artwork = job.artwork.get(tile.card or "", b"")
                options = settings.save_ink, settings.bleed, picture.grid is None
                drawn: DrawnTile = run(draw_tile, job.designed.design, tile, artwork, *options)
                tiles.append(drawn.picture)
                self.cramped += [tile.card] if tile.card and drawn.is_cramped else []
                done += 1
                yield ExportStep(done)
            contents = run(join_tiles, tiles, picture.grid) if picture.grid else tiles[0]
            written[picture.name] = self._format.file_name(picture, contents)
            yield ExportStep(done, (written[picture.name], contents))
        yield ExportStep(done, self._format.index(written))


def _check(cards: DesignedCards, pictured: Collection[str]) -> None:
    if problems := [*renderer_for(cards.design).unprintable(cards, {*pictured})]:
        raise PackError(problems)
