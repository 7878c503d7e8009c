"""What a run keeps on disk as it goes: a line for each game, and enough to go on after a stop."""

import csv
import io
import time
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel, ValidationError

from meadhall.kernel.errors import InputError
from meadhall.kernel.pack import digest
from meadhall.lab.crews import software
from meadhall.lab.run import Run
from meadhall.lab.study import Line
from meadhall.lab.tally import Tally
from meadhall.packs.cells import as_csv_text

_SAVE_SECONDS = 10


class _Checkpoint(BaseModel):
    """Only the version of Meadhall that wrote one can go on from it: another may play otherwise."""

    software: str
    tally: Tally
    # The files that the run has written, each with its length.
    files: dict[str, int]


class Logbook:
    def __init__(self, run: Run, folder: Path, sheet: Path | None) -> None:
        self._run = run
        self._sheet = sheet and sheet.resolve()
        # With its sheet in the name, a run of the same games cannot take another's place.
        name = digest([run.study.describe(), run.games, run.precision, str(self._sheet)])
        self._path = folder / f"{name}.json"
        self._files: dict[str, int] = {}
        self._saved = time.monotonic()

    def resume(self) -> None:
        try:
            kept = _Checkpoint.model_validate_json(self._path.read_bytes())
        except (OSError, ValidationError):
            raise InputError(
                "There is no stopped run to resume. Give the same game, pack, options, bots, seed,"
                " number of games and --csv as before."
            ) from None
        if kept.software != software():
            raise InputError(f"That run was made by Meadhall {kept.software}. Start it again.")
        if self._sheet:
            length = kept.files.get(str(self._sheet))
            if length is None or not self._sheet.is_file() or self._sheet.stat().st_size < length:
                raise InputError(f"{self._sheet} does not hold the stopped run's games.")
        self._run.tally, self._files = kept.tally, kept.files

    def owns(self, path: Path) -> bool:
        return str(path.resolve()) in self._files

    def claim(self, path: Path) -> None:
        self._files[str(path.resolve())] = 0

    def begin(self) -> None:
        if self._sheet and not self.owns(self._sheet):
            self.claim(self._sheet)
            # With the mark, Excel reads the file as UTF-8.
            self._write([["game", *self._run.study.headings(), "crash"]], "utf-8-sig")
        else:
            self._write([])

    def note(self, lines: list[Line]) -> None:
        self._write(lines)
        if time.monotonic() - self._saved > _SAVE_SECONDS:
            self._save()

    def end(self) -> None:
        if self._run.is_done():
            self._path.unlink(missing_ok=True)
        else:
            self._save()

    def _write(self, lines: Iterable[Line], encoding: str = "utf-8") -> None:
        """At the end of the games that are counted. A killed run may have left more."""
        if self._sheet is None:
            return
        text = io.StringIO()
        csv.writer(text).writerows([*map(as_csv_text, line)] for line in lines)
        try:
            with self._sheet.open("ab") as file:
                file.truncate(self._files[str(self._sheet)])
                self._files[str(self._sheet)] += file.write(text.getvalue().encode(encoding))
        except OSError as error:
            raise InputError(f"{self._sheet} cannot be written: {error.strerror}.") from None

    def _save(self) -> None:
        kept = _Checkpoint(software=software(), tally=self._run.tally, files=self._files)
        partial = self._path.with_suffix(".partial")
        try:
            partial.write_text(kept.model_dump_json(), "utf-8")
            partial.replace(self._path)
        except OSError as error:
            raise InputError(f"The run cannot be kept in {self._path}: {error.strerror}.") from None
        self._saved = time.monotonic()
