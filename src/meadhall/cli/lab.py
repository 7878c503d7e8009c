"""The flags that `simulate` and `compare` share, and the code that runs their study."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from meadhall._atomic import write_file
from meadhall._on_demand import require
from meadhall.cli.loading import split
from meadhall.cli.output import say, say_json
from meadhall.cli.paths import check_new, data_folder
from meadhall.kernel.capabilities import DeckLists
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.packs.decks import with_decks

if TYPE_CHECKING:
    from meadhall.lab.run.checkpoint import Checkpointer
    from meadhall.lab.run.executors import Executor
    from meadhall.lab.run.runner import Run
    from meadhall.lab.run.seating import Lineup
    from meadhall.lab.run.study import Study

USUAL_GAMES = 1000
MOST_GAMES = 100_000_000
_MOST_FOR_PRECISION = 1_000_000
INTERRUPTED = 130

Games = Annotated[
    int | None,
    typer.Option(min=1, max=MOST_GAMES, help=f"Default: {USUAL_GAMES}. Caps --precision."),
]
Bots = Annotated[str, typer.Option(help="Such as expert:200,quick. The last fills the seats.")]
Seed = Annotated[int, typer.Option(help="Fixes every game, on any number of workers.")]
Players = Annotated[int | None, typer.Option(help="Default: the fewest.")]
GridDecks = Annotated[
    str | None,
    typer.Option(help="Ids or deck list files: one for each seat, or more for a grid of all."),
]
Workers = Annotated[int | None, typer.Option(min=1, help="Processes. Default: one for each core.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on a Dask cluster.")]
Precision = Annotated[
    str | None, typer.Option(metavar="1%", help="Play until scores are known to within this.")
]
ReportFile = Annotated[
    Path | None, typer.Option("--report", metavar="FILE.html", help="Write a page.")
]
CsvFile = Annotated[Path | None, typer.Option("--csv", metavar="FILE.csv", help="A row a game.")]
Resume = Annotated[bool, typer.Option("--resume", help="Finish this same command's stopped run.")]


@dataclass
class RunOptions:
    """The flags that say how a study is run, and where its results go."""

    games: int | None
    precision: str | None
    workers: int | None
    scheduler: str | None
    page: Path | None
    csv_file: Path | None
    resume: bool
    force: bool
    as_json: bool

    def execute(self, study: "Study", lineup: "Lineup") -> None:
        """Run a study and write its outputs. Exits with 130 if it was interrupted."""
        from meadhall.lab.report.data import build_report
        from meadhall.lab.report.findings import caveat
        from meadhall.lab.run.checkpoint import Checkpointer
        from meadhall.lab.run.runner import Run

        precision = self._precision()
        usual = USUAL_GAMES if precision is None else _MOST_FOR_PRECISION
        run = Run(study, self.games or usual, precision)
        checkpointer = Checkpointer(run, data_folder("runs"), self.csv_file)
        self._check_files(checkpointer)
        # The report needs these. A failure to fetch them must come before the games, not after.
        require("scipy")
        if self.page:
            require("matplotlib")
        executor = open_executor(self.workers, self.scheduler)
        began, earlier = time.monotonic(), (run.tally.fresh or run.tally).games
        with stopping_on_signal(run.stop), closing(executor):
            checkpointer.begin()
            with _suggesting_resume():
                compiling, reviewing = _play(run, executor, checkpointer)
                seconds = time.monotonic() - began - compiling
                played = (run.tally.fresh or run.tally).games - earlier
                rate = played / max(seconds - reviewing, 1e-3)
                timing = {"seconds": round(seconds, 2), "games_per_second": round(rate, 1)}
                report = build_report(run, caveat(lineup), timing | {"workers": executor.workers})
                self._write_outputs(report, run, lineup, checkpointer)
            checkpointer.close()
        if report["partial"]:
            raise typer.Exit(INTERRUPTED)

    def _write_outputs(
        self, report: dict[str, Any], run: "Run", lineup: "Lineup", checkpointer: "Checkpointer"
    ) -> None:
        """Write the run's files and show its report, which is shown even if a file fails."""
        from meadhall.lab.report.text import as_text

        try:
            checkpointer.save()
            checkpointer.finish_csv()
            if self.page:
                from meadhall.lab.report.page import as_html

                unit, records = f"{lineup.observer().unit}s", run.study.records(run.tally, report)
                page = as_html(report, lineup.game.title, unit, records)
                write_file(self.page, page.encode())
        finally:
            if self.as_json:
                say_json(report)
            else:
                say(as_text(report))

    def _precision(self) -> float | None:
        if self.precision is None:
            return None
        text = self.precision.strip()
        try:
            precision = float(text[:-1]) / 100 if text.endswith("%") else float(text)
        except ValueError:
            precision = 0
        if not 0.0005 <= precision <= 0.5:
            raise InputError(f'Write a precision as 1% or 0.01, from 0.05% to 50%, not "{text}".')
        return precision

    def _check_files(self, checkpointer: "Checkpointer") -> None:
        if self.resume:
            checkpointer.resume()
        elif not self.force:
            checkpointer.check_unused()
        if self.page and self.csv_file and self.page.resolve() == self.csv_file.resolve():
            raise InputError("Give --report and --csv different files.")
        for path in filter(None, [self.page, self.csv_file]):
            check_new(path, self.force or checkpointer.owns(path))
            checkpointer.claim(path)


def lineup_of(
    game: Game[Any], bots: str, seed: int, decks: str | None, encoding: str | None
) -> "Lineup":
    """The lineup that the flags ask for. With more decks than seats, each meets every other."""
    from meadhall.lab.run.round_robin import RoundRobin
    from meadhall.lab.run.seating import Lineup

    lineup, choices = Lineup.of(game, split(bots), seed), split(decks) if decks else []
    if len(choices) > game.seats and game.has(DeckLists):
        return RoundRobin.between(lineup, choices, encoding)
    return replace(lineup, game=with_decks(game, choices, encoding)) if choices else lineup


def open_executor(workers: int | None, scheduler: str | None) -> "Executor":
    """The executor that --workers and --scheduler ask for."""
    from meadhall.lab.run.cluster import DaskExecutor
    from meadhall.lab.run.processes import MOST_WORKERS, ProcessExecutor, usable_cores

    if scheduler and workers:
        raise InputError("A cluster has its own workers: leave out --workers.")
    if (workers or 0) > MOST_WORKERS:
        raise InputError(f"The most workers on one machine is {MOST_WORKERS}.")
    if scheduler:
        return DaskExecutor(scheduler)
    return ProcessExecutor(workers or usable_cores())


@contextmanager
def stopping_on_signal(stop: threading.Event) -> Iterator[None]:
    """Have Ctrl-C or SIGTERM stop the run between two batches, so that no game is half counted."""
    signals = (signal.SIGINT, signal.SIGTERM)
    before = {number: signal.signal(number, lambda *_: stop.set()) for number in signals}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def _suggesting_resume() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{error}\nOnce that is put right, add --resume to go on.") from None


def _play(run: "Run", executor: "Executor", checkpointer: "Checkpointer") -> tuple[float, float]:
    """Play with a progress line. Returns the seconds spent on the compiler, and on the review."""
    from meadhall.cli.lab_progress import RunProgress

    progress = RunProgress(run, executor)
    # When the last game before the review ended, on a clock that stops for the compiler.
    played_until = time.monotonic()

    def after_batch() -> None:
        nonlocal played_until
        if run.tally.review is None:
            played_until = time.monotonic() - progress.seconds_compiling
        checkpointer.save_if_due()
        progress.update()

    try:
        with progress:
            run.play(executor, checkpointer.append_rows, after_batch)
    except BaseException:
        # If this fails too, the checkpoint before it still stands.
        with suppress(InputError):
            checkpointer.save()
        raise
    finally:
        executor.close()
    compiling = progress.seconds_compiling
    return compiling, time.monotonic() - compiling - played_until if run.tally.review else 0.0
