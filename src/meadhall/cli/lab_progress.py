"""The progress line of a lab run, and the pause in which a long run compiles the engine."""

import time

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from meadhall.cli.compile import compile_for_run, is_worth_compiling
from meadhall.cli.output import say
from meadhall.lab.run.executors import Executor
from meadhall.lab.run.experiment import Experiment
from meadhall.lab.run.processes import ProcessExecutor
from meadhall.lab.run.runner import Run

# Without a terminal, a line of progress is printed this often.
_LINE_SECONDS = 10
# A run's pace is measured for this long before it decides whether to compile.
_PACING_SECONDS = 4


class RunProgress:
    """Shows how far a run has come, for the length of a `with` block."""

    def __init__(self, run: Run | Experiment, executor: Executor) -> None:
        self._run, self._executor = run, executor
        console = Console(stderr=True)
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        self._bar = Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        )
        played, expected = run.progress()
        self._task = self._bar.add_task(run.activity(), total=expected, completed=played)
        self._next_line = time.monotonic() + 1
        self._has_considered_compiling = False
        self.seconds_compiling = 0.0

    def __enter__(self) -> None:
        self._bar.start()

    def __exit__(self, *_: object) -> None:
        self._bar.stop()

    def update(self) -> None:
        """Show the progress after a batch. Once in a long run, this waits for the compiler."""
        bar, (played, expected) = self._bar, self._run.progress()
        bar.update(self._task, description=self._run.activity(), completed=played, total=expected)
        left, elapsed = bar.tasks[0].time_remaining, bar.tasks[0].elapsed or 0
        if not left:
            return
        if elapsed > _PACING_SECONDS and not self._has_considered_compiling:
            self._has_considered_compiling = True
            if isinstance(self._executor, ProcessExecutor) and is_worth_compiling(left):
                self._compile(self._executor)
                return
        if bar.disable and time.monotonic() > self._next_line:
            say(f"{played:,} games played, and about {left:,} s left.", to_stderr=True)
            self._next_line = time.monotonic() + _LINE_SECONDS

    def _compile(self, processes: ProcessExecutor) -> None:
        began = time.monotonic()
        self._bar.stop()
        compile_for_run(self._run.stop)
        processes.replace_workers()
        self._bar.reset(self._task, completed=self._run.progress()[0])
        self._bar.start()
        self.seconds_compiling = time.monotonic() - began
        # The batches that ended meanwhile arrive together, and say nothing of the pace.
        self._next_line = time.monotonic() + _LINE_SECONDS
