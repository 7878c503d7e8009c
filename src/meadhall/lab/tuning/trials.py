"""Plays the games of one set of values, and estimates the figures that the goals are about."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from meadhall.lab.run.experiment import Stage
from meadhall.lab.run.seating import Lineup
from meadhall.lab.run.study import Batch, CsvRow, Samples
from meadhall.lab.stats.estimates import Estimate
from meadhall.lab.stats.moments import Tally
from meadhall.lab.stats.samples import WHOLES, game_samples
from meadhall.lab.stats.topic_items import divided_topics, item_estimate
from meadhall.lab.tuning.goals import Goal, Reading


@dataclass(frozen=True)
class TrialGames(Stage):
    """A lineup's games, of which only the goals' topics are counted."""

    lineup: Lineup
    goals: tuple[Goal, ...]

    def play(self, number: int) -> tuple[Samples, CsvRow]:
        played = self.lineup.play(number, with_holders=False)
        samples = game_samples(played.notes, played.length, self._is_divided)
        topics = {WHOLES, *(goal.topic for goal in self.goals)}
        return {key: sample for key, sample in samples.items() if key[0] in topics}, []

    @cached_property
    def _is_divided(self) -> dict[str, bool]:
        return divided_topics(self.lineup.topics())


@dataclass
class Trial:
    """The results so far of one set of values."""

    games: TrialGames
    tally: Tally = field(default_factory=Tally)

    def count(self, batch: Batch) -> None:
        self.tally.merge(batch.tally)

    def items(self, goal: Goal) -> list[str]:
        """The items of a goal's topic for which these games give a figure."""
        counted = self.tally.topics.get(goal.topic, {})
        return [item for item in sorted(counted) if self._estimate(goal, item)]

    def readings(self, goal: Goal, items: Sequence[str]) -> list[Reading]:
        """Measure these items against their goal. The list is empty if one has no figure."""
        estimates = {item: each for item in items if (each := self._estimate(goal, item))}
        return goal.readings(estimates) if items and len(estimates) == len(items) else []

    def _estimate(self, goal: Goal, item: str) -> Estimate | None:
        return item_estimate(self.tally, goal.topic, goal.kind, item)
