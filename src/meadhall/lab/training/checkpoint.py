"""Saves a training after each generation, so that it can be resumed."""

import shutil
import zipfile
from pathlib import Path

import msgspec

from meadhall._atomic import write_file, writing
from meadhall.bots.learned.model import Model
from meadhall.kernel.errors import InputError
from meadhall.lab.training.examples import Examples


class Progress(msgspec.Struct):
    """How far a training has come. `best` is `start` until a learner has beaten it."""

    start: Model
    best: Model
    learner: Model
    # The generations that are over, and the one that fitted `best`, or 0.
    generations: int = 0
    best_generation: int = 0
    games: int = 0
    seconds: float = 0.0
    # The generations whose examples are still used.
    window: list[int] = msgspec.field(default_factory=list)


class TrainingFolder:
    """Holds one training's progress, and a file of examples for each generation in its window."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._progress = path / "progress.json"

    def exists(self) -> bool:
        return self._progress.exists()

    def load(self) -> tuple[Progress, list[Examples]]:
        try:
            progress = msgspec.json.decode(self._progress.read_bytes(), type=Progress)
            return progress, [Examples.load(self._examples(number)) for number in progress.window]
        except (OSError, ValueError, TypeError, EOFError, zipfile.BadZipFile):
            raise InputError(
                "There is no stopped training to resume. Give the same game, pack, options, seed"
                " and --out as before, with the same version of Meadhall."
            ) from None

    def save(self, progress: Progress, newest: Examples) -> None:
        with writing(self._path):
            self._path.mkdir(parents=True, exist_ok=True)
        newest.save(self._examples(progress.window[-1]))
        write_file(self._progress, msgspec.json.encode(progress))
        for path in set(self._path.glob("*.npz")) - set(map(self._examples, progress.window)):
            path.unlink()

    def delete(self) -> None:
        shutil.rmtree(self._path, ignore_errors=True)

    def _examples(self, generation: int) -> Path:
        return self._path / f"{generation}.npz"
