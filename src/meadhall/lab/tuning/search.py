"""Chooses which values to try next, and which of those tried to propose. It plays no games."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from meadhall._on_demand import require
from meadhall.lab.tuning.ranges import NumberRange, Values

# The search aims within this share of the tolerance. The smallest change that just meets a goal
# lies on its edge, where half of all confirmations would fail.
AIM = 0.5
# Many of Optuna's suggestions are repeats, or too large to be worth playing.
_SUGGESTIONS_A_TRIAL = 10


class Score(NamedTuple):
    """How far a trial's worst item is from its goal, and that figure's standard error.

    Both are in tolerances. Only a trial that had all its games can be proposed.
    """

    distance: float
    error: float
    had_all_games: bool


UNPLAYABLE = Score(math.inf, 0.0, False)


class ChangeSearch:
    """Minimizes the size of a change, under the constraint that it meets the goals."""

    def __init__(self, ranges: Sequence[NumberRange], trials: int, seed: int) -> None:
        self.ranges = ranges
        self.now: Values = tuple(each.now for each in ranges)
        self.scores: dict[Values, Score] = {}
        # How many more sets of values it expects to ask for.
        self.trials_left = trials
        self._seed = seed

    def candidates(self) -> Iterator[Values]:
        """Yield the values to try, the present ones first. Put each in `scores` before the next."""
        yield self.now
        combinations = math.prod(len(each.values) for each in self.ranges)
        if combinations - 1 <= self.trials_left:
            self.trials_left = combinations - 1
            yield from self._smallest_first()
        elif not self._has_met_aim():
            yield from self._suggested_by_optuna()
            yield from self._steps_back()
        self.trials_left = 0

    def size(self, values: Values) -> float:
        """The size of a change: the sum of the shares of their ranges that its numbers move."""
        return math.fsum(map(NumberRange.share_moved, self.ranges, values))

    def distance_to_beat(self) -> float:
        """The distance beyond which a trial is of no more interest."""
        complete = [score.distance for score in self.scores.values() if score.had_all_games]
        return max(AIM, min(complete, default=math.inf))

    def best(self) -> Values:
        """The smallest change that meets the aim.

        Failing that, it is the smallest that comes within a standard error of the closest, so that
        luck alone seldom moves a number.
        """
        complete = {values: score for values, score in self.scores.items() if score.had_all_games}
        if not complete:
            return self.now
        closest, limit = min(complete.values()), AIM
        if closest.distance > AIM:
            limit = min(closest.distance + closest.error, 1 if closest.distance <= 1 else math.inf)
        near = [values for values, score in complete.items() if score.distance <= limit]
        return min(near, key=lambda values: (self.size(values), complete[values].distance))

    def _has_met_aim(self) -> bool:
        return self.distance_to_beat() <= AIM

    def _is_worth_trying(self, values: Values) -> bool:
        is_too_large = self._has_met_aim() and self.size(values) >= self.size(self.best())
        return values not in self.scores and not is_too_large

    def _smallest_first(self) -> Iterator[Values]:
        """Try every combination until one will do, which is then the smallest there is."""
        combinations = itertools.product(*(each.values for each in self.ranges))
        for values in filter(self._is_worth_trying, sorted(combinations, key=self.size)):
            yield values
            self.trials_left -= 1

    def _suggested_by_optuna(self) -> Iterator[Values]:
        """Try what a tree-structured Parzen estimator suggests, one trial at a time."""
        require("optuna")
        import optuna

        optuna.logging.set_verbosity(optuna.logging.WARNING)
        sampler = optuna.samplers.TPESampler(
            n_startup_trials=2 + self.trials_left // 4, seed=self._seed % 2**32
        )
        study = optuna.create_study(direction="minimize", sampler=sampler)
        study.enqueue_trial({each.name: each.values.index(each.now) for each in self.ranges})
        for _ in range(self.trials_left * _SUGGESTIONS_A_TRIAL):
            trial = study.ask()
            values = tuple(
                each.values[trial.suggest_int(each.name, 0, len(each.values) - 1)]
                for each in self.ranges
            )
            if self._is_worth_trying(values):
                yield values
                self.trials_left -= 1
            trial.set_constraint("aim", self.scores.get(values, UNPLAYABLE).distance - AIM)
            study.tell(trial, self.size(values))
            if not self.trials_left:
                return

    def _steps_back(self) -> Iterator[Values]:
        """Move each number back toward its present value, by bisection, while the change holds.

        A sampler seldom suggests exactly the present value for a number that does not matter.
        """
        for index, each in enumerate(self.ranges):
            self.trials_left = len(self.ranges) - index
            fails = probe = each.values.index(each.now)
            holds = each.values.index(self.best()[index])
            while probe != holds:
                best = self.best()
                values = (*best[:index], each.values[probe], *best[index + 1 :])
                if values not in self.scores:
                    yield values
                if self.best() == values:
                    holds = probe
                else:
                    fails = probe
                probe = (fails + holds) // 2 if abs(holds - fails) > 1 else holds
