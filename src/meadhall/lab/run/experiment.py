"""The interface of an experiment in stages, each of which depends on the results before it."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from meadhall.lab.run.executors import Executor
from meadhall.lab.run.runner import Run
from meadhall.lab.run.study import Batch, Study
from meadhall.lab.stats.estimates import Estimate
from meadhall.lab.stats.moments import Tally

Report = Mapping[str, Any]
# A stage, the numbers of its games, and the function that counts its batches.
PlannedStage = tuple[Study, range, Callable[[Batch], None]]
Stages = Iterator[PlannedStage]


@dataclass(frozen=True)
class Stage(Study):
    """A study that only plays games. Its `Experiment` decides how many, and reports on them."""

    def describe(self) -> dict[str, Any]:
        return {}

    def headings(self) -> list[str]:
        return []

    def target_estimates(self, tally: Tally) -> list[Estimate]:
        return []

    def report(self, tally: Tally) -> dict[str, Any]:
        return {}


class Experiment(ABC):
    """Plays stages of games, and reports at any moment. Its workers cannot change its result."""

    def __init__(self) -> None:
        self.stop = threading.Event()
        self.is_done = False
        # For each error, the numbers of the games that it ended.
        self.crashes: dict[str, list[int]] = {}

    def play(self, executor: Executor, after_batch: Callable[[], None] = lambda: None) -> None:
        """Play until done or `stop` is set. Call this only once."""
        for stage, numbers, store in self.stages():
            run = Run(stage, numbers.stop, tally=Tally(games=numbers.start), stop=self.stop)
            run.play(executor, partial(self._count, store), after_batch)
            if not run.is_done():
                return
        self.is_done = True

    def _count(self, store: Callable[[Batch], None], batch: Batch) -> None:
        for error, numbers in batch.tally.crashes.items():
            self.crashes.setdefault(error, []).extend(numbers)
        store(batch)
        batch.tally.topics = {}  # `store` may keep these sums, so the run must not add to them.

    @abstractmethod
    def stages(self) -> Stages:
        """Yield each stage. The generator goes on once all its games are counted, in order."""

    @abstractmethod
    def activity(self) -> str:
        """What it is doing now, in a word or two, for a progress line."""

    @abstractmethod
    def progress(self) -> tuple[int, int | None]:
        """The games played, and the number expected in all."""

    @abstractmethod
    def report(self) -> dict[str, Any]:
        """The result so far, ready for JSON. It has `partial`, `findings` and `caveat`."""

    @abstractmethod
    def as_text(self, report: Report) -> str:
        """Format a report for the terminal."""

    @abstractmethod
    def as_html(self, report: Report) -> str:
        """Format a report as one self-contained page."""
