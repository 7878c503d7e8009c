"""A question for the lab, as work that any process can do a part of."""

import time
from abc import ABC, abstractmethod
from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from meadhall.lab.stats.estimates import Estimate
from meadhall.lab.stats.moments import Moments, Sample, Tally

Samples = dict[tuple[str, str], Sample]
CsvRow = list[str | float]


class Batch(NamedTuple):
    tally: Tally
    # For a spreadsheet, one for each game.
    lines: list[CsvRow]
    seconds: float


@dataclass(frozen=True)
class Study(ABC):
    @abstractmethod
    def describe(self) -> dict[str, Any]:
        """All that decides the result, but for the number of games."""

    @abstractmethod
    def headings(self) -> list[str]:
        """For the columns of a game's line."""

    @abstractmethod
    def play(self, number: int) -> tuple[Samples, CsvRow]:
        """One game's row for each topic and item, and its line."""

    @abstractmethod
    def target_estimates(self, tally: Tally) -> list[Estimate]:
        """The estimates that `--precision` waits for."""

    @abstractmethod
    def report(self, tally: Tally) -> dict[str, Any]:
        """What the games say, with `findings` in plain words."""

    def games_to_confirm(self, tally: Tally) -> int:
        """How many further games the report needs as `tally.fresh`, to test what these suggest."""
        return 0

    def batch(self, numbers: range) -> Batch:
        began, tally, lines = time.perf_counter(), Tally(games=len(numbers)), []
        rows: dict[tuple[str, str], list[Sample]] = defaultdict(list)
        for number in numbers:
            try:
                counted, line = self.play(number)
            except Exception as error:
                crash = self.crashed(number, f"{type(error).__name__}: {error!s:.200}")
                tally.crash(*crash.tally.crashes.popitem())
                lines += crash.lines
                continue
            lines.append([number, *line, ""])
            for key, row in counted.items():
                rows[key].append(row)
        for (topic, item), gathered in rows.items():
            tally.add(topic, item, Moments.of(gathered))
        return Batch(tally, lines, time.perf_counter() - began)

    def crashed(self, number: int, error: str) -> Batch:
        line: CsvRow = [number, *[""] * len(self.headings()), error]
        return Batch(Tally(games=1, crashes={error: [number]}), [line], 0.0)
