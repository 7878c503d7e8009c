"""Writes a run's CSV file and its checkpoints, from which a stopped run is resumed."""

import csv
import io
import os
import time
import zlib
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel, ValidationError

from meadhall._atomic import put_in_place, sync, write_file, writing
from meadhall.kernel.errors import InputError
from meadhall.kernel.pack import digest
from meadhall.lab.run.runner import Run
from meadhall.lab.run.study import Batch, CsvRow
from meadhall.lab.run.version import software_version
from meadhall.lab.stats.moments import Tally
from meadhall.packs.formats.cells import as_csv_text

_SAVE_SECONDS = 10
_CHUNK = 1 << 20


class _CsvPrefix(BaseModel):
    """The part of a CSV file that holds the counted games."""

    length: int = 0
    checksum: int = 0


class _Version(BaseModel):
    """The part of a checkpoint that every version can read. Only the same version may resume it."""

    software: str


class _Checkpoint(_Version):
    tally: Tally
    # The files that the run may replace when it is resumed.
    files: list[str]
    rows: _CsvPrefix


class _PartialCsv:
    """A CSV file that grows as `NAME.partial`, and takes its own name when its run reports."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.partial = self.path.with_name(f"{self.path.name}.partial")
        self.rows = _CsvPrefix()

    def resume(self, rows: _CsvPrefix) -> None:
        if not (_begins_with(self.partial, rows) or _begins_with(self.path, rows)):
            raise InputError(f"{self.path} does not hold the stopped run's games.")
        self.rows = rows

    def open(self, headings: CsvRow) -> None:
        if self.rows.length and not _begins_with(self.partial, self.rows):
            with writing(self.path):
                self.path.replace(self.partial)
        self.append([] if self.rows.length else [headings])

    def append(self, lines: Iterable[CsvRow]) -> None:
        """Write after the last counted game, over any further lines that a killed run left."""
        text = io.StringIO()
        csv.writer(text).writerows([*map(as_csv_text, line)] for line in lines)
        # With a byte order mark, Excel reads the file as UTF-8.
        added = text.getvalue().encode("utf-8" if self.rows.length else "utf-8-sig")
        with writing(self.path), self.partial.open("ab") as file:
            file.truncate(self.rows.length)
            file.write(added)
        checksum = zlib.crc32(added, self.rows.checksum)
        self.rows = _CsvPrefix(length=self.rows.length + len(added), checksum=checksum)


def _begins_with(path: Path, rows: _CsvPrefix) -> bool:
    if not path.is_file() or path.stat().st_size < rows.length:
        return False
    checksum = 0
    with path.open("rb") as file:
        for start in range(0, rows.length, _CHUNK):
            checksum = zlib.crc32(file.read(min(_CHUNK, rows.length - start)), checksum)
    return checksum == rows.checksum


class Checkpointer:
    """Writes a run's checkpoint and CSV. A checkpoint counts only games whose rows are on disk."""

    def __init__(self, run: Run, folder: Path, csv_file: Path | None) -> None:
        self._run = run
        self._csv = _PartialCsv(csv_file) if csv_file else None
        # The CSV's path is in the name, so that two runs of the same games do not collide.
        name = digest(
            [run.study.describe(), run.games, run.precision, str(csv_file and csv_file.resolve())]
        )
        self._path = folder / f"{name}.json"
        self._files: set[str] = set()
        self._saved = time.monotonic()

    def resume(self) -> None:
        """Load the last checkpoint into the run, or raise `InputError`."""
        try:
            stored = self._path.read_bytes()
            if (maker := _Version.model_validate_json(stored).software) != software_version():
                raise InputError(f"That run was made by Meadhall {maker}. Start it again.")
            kept = _Checkpoint.model_validate_json(stored)
        except (FileNotFoundError, ValidationError):
            raise InputError(
                "There is no stopped run to resume. Give the same game, pack, options, bots, seed,"
                " number of games and --csv as before."
            ) from None
        if self._csv:
            self._csv.resume(kept.rows)
        self._run.tally, self._files = kept.tally, set(kept.files)

    def check_unused(self) -> None:
        """Refuse to write over the rows of a run that was killed, or is still going."""
        if self._csv and os.path.lexists(self._csv.partial):
            raise InputError(
                f"{self._csv.partial} holds the games of a run that has not finished. Add"
                " --resume to that run's command, or --force to start again."
            )

    def owns(self, path: Path) -> bool:
        """Whether this run has claimed the file, and so may replace it."""
        return str(path.resolve()) in self._files

    def claim(self, path: Path) -> None:
        """Record that the file is one of this run's outputs."""
        self._files.add(str(path.resolve()))

    def begin(self) -> None:
        if self._csv:
            self._csv.open(["game", *self._run.study.headings(), "crash"])
        self.save()

    def append_rows(self, batch: Batch) -> None:
        """Append a batch's rows to the CSV file, if there is one."""
        if self._csv:
            self._csv.append(batch.lines)

    def save_if_due(self) -> None:
        if time.monotonic() - self._saved > _SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        if self._csv:
            with writing(self._csv.path):
                sync(self._csv.partial)
        rows = self._csv.rows if self._csv else _CsvPrefix()
        kept = _Checkpoint(
            software=software_version(), tally=self._run.tally, files=sorted(self._files), rows=rows
        )
        write_file(self._path, kept.model_dump_json().encode())
        self._saved = time.monotonic()

    def finish_csv(self) -> None:
        if self._csv:
            with writing(self._csv.path):
                put_in_place(self._csv.partial, self._csv.path)

    def close(self) -> None:
        """Delete a finished run's checkpoint. Call this only once every output is written."""
        if self._run.is_done():
            self._path.unlink(missing_ok=True)
