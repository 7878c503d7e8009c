"""The export for a print shop: a PNG for each card, and a list of how many to order."""

import csv
import io
import re
from collections import Counter
from collections.abc import Mapping

from meadhall.packs.formats.cells import as_csv_text
from meadhall.workshop.printing.jobs import PrintJob
from meadhall.workshop.printing.picture_files import PictureFile, Tile


class PngExport:
    def __init__(self, job: PrintJob) -> None:
        self._job = job
        self._backs = job.designed.back_names() if job.settings.backs else {}
        backs = {name: job.designed.backs[card] for card, name in self._backs.items()}
        self.pictures = [
            *(PictureFile(_name(c), [Tile(side, c)]) for c, side in job.designed.faces.items()),
            *(PictureFile(f"backs/{name}", [Tile(side, None)]) for name, side in backs.items()),
        ]

    def file_name(self, picture: PictureFile, contents: bytes) -> str:
        return f"{picture.name}.png"

    def index(self, written: Mapping[str, str]) -> tuple[str, bytes]:
        text = io.StringIO()
        rows = csv.writer(text)
        rows.writerow(["File", "Name", "Copies", "Back"])
        for card, copies in Counter(self._job.cards).items():
            back = written[f"backs/{self._backs[card]}"] if self._backs else ""
            cells = written[_name(card)], self._job.faces[card].name, str(copies), back
            rows.writerow(map(as_csv_text, cells))
        return "copies.csv", text.getvalue().encode("utf-8-sig")


def _name(card: str) -> str:
    """A card's id as a file's name. A plug-in's ids may hold any character."""
    return re.sub(r"[^a-z0-9_-]", lambda found: f"%{ord(found[0]):02X}", card)
