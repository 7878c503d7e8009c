"""Runs an `Experiment` for a command: its progress line, Ctrl-C and its outputs."""

import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from meadhall._atomic import write_file
from meadhall._on_demand import require
from meadhall.cli.lab import INTERRUPTED, open_executor, stopping_on_signal
from meadhall.cli.output import say, say_json
from meadhall.cli.paths import check_new

if TYPE_CHECKING:
    from meadhall.lab.run.experiment import Experiment


@dataclass
class ExperimentOptions:
    """The flags that say how an experiment is run, and where its report goes."""

    workers: int | None
    scheduler: str | None
    page: Path | None
    force: bool
    as_json: bool

    def execute(
        self,
        experiment: "Experiment",
        write_more: Callable[[dict[str, Any]], None] = lambda _: None,
    ) -> None:
        """Run it and show its report, even if a file fails. Exits with 130 if it was interrupted.

        `write_more` gets the report, and writes the command's other files.
        """
        from meadhall.cli.lab_progress import RunProgress

        # A failure to fetch these, or a bad path, must come before the games, not after.
        require("scipy")
        if self.page:
            check_new(self.page, self.force)
            require("matplotlib")
        executor, began = open_executor(self.workers, self.scheduler), time.monotonic()
        progress = RunProgress(experiment, executor)
        with stopping_on_signal(experiment.stop):
            with closing(executor), progress:
                experiment.play(executor, progress.update)
            seconds = time.monotonic() - began - progress.seconds_compiling
            timing = {"seconds": round(seconds, 2), "workers": executor.workers}
            report = experiment.report() | {"timing": timing}
            try:
                write_more(report)
                if self.page:
                    write_file(self.page, experiment.as_html(report).encode())
            finally:
                if self.as_json:
                    say_json(report)
                else:
                    say(experiment.as_text(report))
        if report["partial"]:
            raise typer.Exit(INTERRUPTED)
