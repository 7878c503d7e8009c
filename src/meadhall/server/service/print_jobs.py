"""The jobs that draw cards. Templates are untrusted, so they are read only in worker processes.

The renderer is imported late, as it would add a tenth to the time that the server takes to start.
"""

import io
import zipfile
from base64 import b64encode
from collections.abc import Iterator

from pydantic_core import to_json

from meadhall.workshop.printing.jobs import (
    PictureFormat,
    PrintJob,
    PrintSource,
    Runner,
    card_set_of,
    face_of,
)
from meadhall.workshop.printing.templates.design import DesignedCards


def pdf(job: PrintJob) -> bytes:
    from meadhall.workshop.printing.pdf import make_pdf

    return make_pdf(job).pdf


def one_card(source: PrintSource, card: str) -> tuple[DesignedCards, str, bytes]:
    """The arguments of `card_picture`. Raises `InputError` for an unknown id."""
    card_set = card_set_of(source.game)
    face_of(card_set, card)
    return source.designed(card_set, [card]), card, source.artwork.get(card, b"")


def card_picture(cards: DesignedCards, card: str, artwork: bytes) -> bytes:
    from meadhall.workshop.printing.preview import preview

    return preview(cards, card, artwork).jpeg


def zip_lines(job: PrintJob, form: PictureFormat, location: str, run: Runner) -> Iterator[bytes]:
    """Export pictures through `run`, as lines of JSON with the progress and a part of the zip."""
    from meadhall.workshop.printing.exports import PictureExport

    export, pipe = PictureExport(job, form, location), _Pipe()

    def line(done: int, **more: object) -> bytes:
        return json_line({"done": done, "total": export.total, "zip": pipe.take()} | more)

    with zipfile.ZipFile(pipe, "w") as archive:
        for done, file in export.steps(run):
            if file:
                archive.writestr(*file)
            yield line(done)
    yield line(export.total, is_finished=True, cramped=export.cramped)


def json_line(message: object) -> bytes:
    return to_json(message) + b"\n"


class _Pipe(io.RawIOBase):
    """A file that keeps only what has been written since it was last emptied."""

    def __init__(self) -> None:
        self._waiting = bytearray()

    def write(self, data: object) -> int:
        assert isinstance(data, bytes | bytearray | memoryview)
        self._waiting += data
        return len(data)

    def take(self) -> str:
        """Empty it, and return its contents in base 64."""
        taken, self._waiting = self._waiting, bytearray()
        return b64encode(taken).decode()
