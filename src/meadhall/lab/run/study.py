"""The interface of an experiment whose games can be played in any order, by any process."""

import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from meadhall.lab.stats.estimates import Estimate
from meadhall.lab.stats.moments import Example, Moments, Tally
from meadhall.lab.stats.samples import Gathered
from meadhall.lab.stats.samples import Samples as Samples
from meadhall.match.record import Record

CsvRow = list[str | float]


class Batch(NamedTuple):
    """The results of some consecutive games."""

    tally: Tally
    # For a spreadsheet, one for each game.
    lines: list[CsvRow]
    seconds: float
    # What else a study sends back, such as examples to learn from.
    extra: Any = None


@dataclass(frozen=True)
class Study(ABC):
    """An experiment: how to play one numbered game, and how to report on many."""

    @abstractmethod
    def describe(self) -> dict[str, Any]:
        """All that decides the result, but for the number of games."""

    @abstractmethod
    def headings(self) -> list[str]:
        """The headings of a game's CSV row."""

    @abstractmethod
    def play(self, number: int) -> tuple[Samples, CsvRow]:
        """Play one game, and return its sample for each topic and item, and its CSV row."""

    @abstractmethod
    def target_estimates(self, tally: Tally) -> list[Estimate]:
        """The estimates that `--precision` waits for."""

    @abstractmethod
    def report(self, tally: Tally) -> dict[str, Any]:
        """The study's part of the report, with `findings` in plain words."""

    def games_to_confirm(self, tally: Tally) -> int:
        """How many further games, on fresh seeds, are needed to confirm this tally's findings."""
        return 0

    def review(self, tally: Tally) -> "tuple[Study, int] | None":
        """The study that looks into this tally's confirmed findings, and its number of games."""
        return None

    def play_in_full(self, number: int) -> tuple[Samples, CsvRow, Example | None]:
        """`play`, and also the game itself if a report might link to it."""
        return *self.play(number), None

    def records(self, tally: Tally, report: Mapping[str, Any]) -> dict[int, Record]:
        """The games that this tally's report links to, by number."""
        return {}

    def batch(self, numbers: range) -> Batch:
        """Play these games. One that raises is counted as crashed."""
        began, tally, lines = time.perf_counter(), Tally(games=len(numbers)), []
        gathered = Gathered()
        examples: list[Example] = []
        for number in numbers:
            try:
                counted, line, example = self.play_in_full(number)
            except Exception as error:
                crash = self.crashed(number, f"{type(error).__name__}: {error!s:.200}")
                tally.crash(*crash.tally.crashes.popitem())
                lines += crash.lines
                continue
            lines.append([number, *line, ""])
            examples += [example] if example else []
            gathered.add(counted)
        for (topic, item), (width, flat) in gathered.items.items():
            tally.add(topic, item, Moments.of_flat(width, flat))
        tally.keep(examples)
        return Batch(tally, lines, time.perf_counter() - began)

    def crashed(self, number: int, error: str) -> Batch:
        """The batch of one game that crashed."""
        line: CsvRow = [number, *[""] * len(self.headings()), error]
        return Batch(Tally(games=1, crashes={error: [number]}), [line], 0.0)
