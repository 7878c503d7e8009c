"""Alternates self-play and fitting, and keeps each model that beats the best one before it."""

import math
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import msgspec
from scipy.special import stdtrit

from meadhall.bots.learned.model import Model
from meadhall.kernel.errors import InputError
from meadhall.kernel.learning_settings import Learning, LearningSettings
from meadhall.lab.run.executors import Executor
from meadhall.lab.run.runner import Run
from meadhall.lab.run.study import Batch
from meadhall.lab.stats.estimates import Estimate
from meadhall.lab.stats.moments import Tally
from meadhall.lab.training.checkpoint import Progress
from meadhall.lab.training.examples import Examples
from meadhall.lab.training.generation import Generation, Setups

# A generation plays for this share of the whole time, or of the time so far if that is more.
_SHARE_OF_WHOLE, _SHARE_OF_PAST = 1 / 50, 1 / 6
# The window holds the latest games: up to this share of all, and this many entries in their rows.
_WINDOW_SHARE = 0.7
_MOST_ENTRIES = 40_000_000
# A learner is kept if it leads in a one-sided t-test at this level.
_LEVEL = 0.95
_FEWEST_MATCHES = 10
# One game number in so many is a match against the best model. In the last generation, each is.
_MATCH_EVERY = 6


class Verdict(NamedTuple):
    """How a generation's learner did against the best model, on seeds that neither had seen."""

    games: int
    # The learner's mean worth less the other's, or None where the two were the same model.
    gain: Estimate | None
    is_kept: bool


@dataclass
class Trainer:
    """A training in progress. `seconds` is its whole time, with that before it was resumed."""

    setups: Setups
    seconds: float
    seed: int
    progress: Progress
    window: list[Examples] = field(default_factory=list)
    stop: threading.Event = field(default_factory=threading.Event)
    # For each error, how many games it ended.
    crashes: dict[str, int] = field(default_factory=dict)
    # The pace of play. Each game number stands for one game, or for the two of a match.
    _numbers_a_second: float = 0.0
    _seconds_to_fit: float = 0.0
    _counted_at: float = 0.0

    def generations(self, executor: Executor, tick: Callable[[], None]) -> Iterator[Verdict]:
        """Train until the time is up or `stop` is set, with a pause after each generation."""
        progress, self._counted_at = self.progress, time.monotonic()
        while not self.stop.is_set() and self._seconds_left() > 0:
            if self.window:
                self._fit()
            examples = self._play(executor, tick)
            if examples is None:
                return
            verdict = self._judge(examples)
            if verdict.is_kept:
                progress.best, progress.best_generation = progress.learner, progress.generations
            self._add_to_window(examples)
            yield verdict

    def _seconds_left(self) -> float:
        """Add the time that has passed to the progress, and return what is left."""
        now = time.monotonic()
        self.progress.seconds += now - self._counted_at
        self._counted_at = now
        return self.seconds - self.progress.seconds

    def _fit(self) -> None:
        progress, began = self.progress, time.monotonic()
        learner = _improved(self.setups, Examples.joined(self.window), self.stop, progress)
        if self.stop.is_set():
            return
        games = progress.start.games + progress.games
        progress.learner = msgspec.structs.replace(learner, games=games)
        self._seconds_to_fit = time.monotonic() - began

    def _play(self, executor: Executor, tick: Callable[[], None]) -> Examples | None:
        """Play one generation. If it is stopped, what it has played still counts."""
        progress, left = self.progress, self._seconds_left()
        share = max(self.seconds * _SHARE_OF_WHOLE, progress.seconds * _SHARE_OF_PAST)
        # The last generation only judges, and it gets all the time that is left.
        left_at_end = left - share if left > 2 * share + self._seconds_to_fit else 0.0
        learner, best = progress.learner.dumps(), progress.best.dumps()
        # With the model in it, a training that goes on from another has none of that one's seeds.
        seed = f"train/{self.seed}/{progress.generations}/{zlib.crc32(learner)}"
        match_every = _MATCH_EVERY if left_at_end or not self.window else 1
        generation = Generation(self.setups, self._settings(), learner, best, match_every, seed)
        parts = list[Examples]()

        def store(batch: Batch) -> None:
            for error, numbers in batch.tally.crashes.items():
                self.crashes[error] = self.crashes.get(error, 0) + len(numbers)
            if batch.extra is not None and batch.extra.game_count():
                parts.append(batch.extra)
                progress.games += batch.extra.game_count()
            self._seconds_left()

        # A new model or more matches may slow the pace, so the first run is kept short.
        played, self._numbers_a_second = 0, self._numbers_a_second / 4
        while not self.stop.is_set() and (not played or self._seconds_left() > left_at_end):
            # A run gets only a part of the time left, in case the pace has been overestimated.
            planned = 0.7 * self._numbers_a_second * (self._seconds_left() - left_at_end)
            more, began = max(2 * executor.workers, math.ceil(planned)), time.monotonic()
            run = Run(generation, played + more, tally=Tally(games=played), stop=self.stop)
            run.play(executor, store, tick)
            played += more
            self._numbers_a_second = more / max(1e-3, time.monotonic() - began)
        if not parts and not self.stop.is_set():
            raise InputError(f"Every game crashed. {next(iter(self.crashes))}")
        return Examples.joined(parts) if parts else None

    def _settings(self) -> LearningSettings:
        settings = self.setups.game.require(Learning).SETTINGS
        early_share = min(0.8, settings.early_games / (self.progress.games + 1))
        return replace(settings, decision_share=max(settings.decision_share, early_share))

    def _judge(self, examples: Examples) -> Verdict:
        """Decide from a generation's matches whether its learner replaces the best model."""
        gains, matches = examples.gains, len(examples.gains)
        if not self.window or matches < 2:
            return Verdict(examples.game_count(), None, False)
        error = float(gains.std(ddof=1)) / math.sqrt(matches)
        gain = Estimate(float(gains.mean()), error, matches, matches)
        least = error * float(stdtrit(matches - 1, _LEVEL))
        is_kept = matches >= _FEWEST_MATCHES and gain.value > least
        return Verdict(examples.game_count(), gain, is_kept)

    def _add_to_window(self, examples: Examples) -> None:
        progress, window = self.progress, self.window
        window.append(examples)
        progress.window.append(progress.generations)
        progress.generations += 1
        while len(window) > 1 and (
            sum(part.game_count() for part in window[1:]) > _WINDOW_SHARE * progress.games
            or sum(part.size() for part in window) > _MOST_ENTRIES
        ):
            del window[0], progress.window[0]


def _improved(
    setups: Setups, examples: Examples, stop: threading.Event, progress: Progress
) -> Model:
    from meadhall.lab.training.learner import Learner  # JAX takes seconds to import.

    if stop.is_set():
        return progress.learner
    learner = Learner(setups.game, progress.start, examples, progress.generations, stop)
    return learner.improved(progress.learner)
