"""Submits a study's games to an executor in batches, and merges their results in order."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, field

from meadhall.lab.run.executors import Executor
from meadhall.lab.run.study import Batch, Study
from meadhall.lab.stats.moments import Tally

# The precision is tested at multiples of this, so where a run stops cannot depend on its workers.
STAGE = 100
_BATCH_SECONDS = 1.0
_WORKER_DIED = "Its worker process died."


class _Stopped(Exception):
    pass


@dataclass
class Run:
    """A study in progress. `tally` holds the games from 0 to some number, so it can resume."""

    study: Study
    games: int
    precision: float | None = None
    tally: Tally = field(default_factory=Tally)
    stop: threading.Event = field(default_factory=threading.Event)
    _size: int = 1
    # Empty until `Study.review` is asked, and then its answer. It is too slow for every batch.
    _planned: list[tuple[Study, int] | None] = field(default_factory=list)

    def is_done(self) -> bool:
        if not (self._has_enough_games() and self._confirmation()._has_enough_games()):
            return False
        review = self._review()
        return review is None or review._has_enough_games()

    def activity(self) -> str:
        if self.tally.review:
            return "Asking a stronger bot"
        return "Confirming" if self.tally.fresh else "Playing"

    def progress(self) -> tuple[int, int | None]:
        """The games played and expected, including each later kind once it has begun."""
        if self.tally.review and (review := self._review()):
            return review.tally.games, review.games
        if self.tally.fresh:
            return self.tally.fresh.games, self._confirmation().games
        return self.tally.games, self.expected()

    def _has_enough_games(self) -> bool:
        return self.tally.games >= self.games or self.expected() == self.tally.games

    def _confirmation(self) -> "Run":
        """The run of confirming games. Their numbers, and so their seeds, follow this run's."""
        played = self.tally.games
        games = played + self.study.games_to_confirm(self.tally)
        return Run(self.study, games, tally=self.tally.fresh or Tally(games=played), stop=self.stop)

    def _review(self) -> "Run | None":
        """The run of the reviewing study, if there is one. It follows the confirming games."""
        self._planned = self._planned or [self.study.review(self.tally)]
        if self._planned[0] is None:
            return None
        (study, games), played = self._planned[0], (self.tally.fresh or self.tally).games
        tally = self.tally.review or Tally(games=played)
        return Run(study, played + games, tally=tally, stop=self.stop)

    def expected(self) -> int | None:
        """The number of games in all. With a precision, it is estimated only at a stage's end."""
        played = self.tally.games
        if self.precision is None:
            return self.games
        if played == 0 or played % STAGE:
            return None
        # With nothing to estimate, as when every game crashes, more games would not help.
        half_width = max(
            (answer.half_width() for answer in self.study.target_estimates(self.tally)), default=0.0
        )
        if half_width <= self.precision:
            return played
        return int(
            min(self.games, max(played + STAGE, played * (half_width / self.precision) ** 2))
        )

    def play(
        self,
        executor: Executor,
        store: Callable[[Batch], None],
        after_batch: Callable[[], None] = lambda: None,
    ) -> None:
        """Play until done or `stop` is set. A batch counts only once `store` has returned."""
        with suppress(_Stopped):
            self._play(executor, store, after_batch)
            if not (confirmation := self._confirmation())._has_enough_games():
                self.tally.fresh = confirmation.tally
                confirmation._play(executor, lambda _: None, after_batch)
            if review := self._review():
                self.tally.review = review.tally
                review._play(executor, lambda _: None, after_batch)

    def _play(
        self, executor: Executor, store: Callable[[Batch], None], after_batch: Callable[[], None]
    ) -> None:
        batches = self._batches(executor)
        while not self._has_enough_games():
            batch = next(batches)
            store(batch)
            self.tally.merge(batch.tally)
            after_batch()

    def _batches(self, executor: Executor) -> Iterator[Batch]:
        """Yield the batches in order, while keeping a few for each worker under way."""
        waiting: deque[tuple[range, Future[Batch]]] = deque()
        start = self.tally.games
        while True:
            try:
                while len(waiting) < 3 * executor.workers and start < self.games:
                    numbers = self._next(start, executor.workers)
                    waiting.append((numbers, executor.submit(self.study, numbers)))
                    start = numbers.stop
                batch = self._wait_for(executor, waiting[0][1])
            except executor.worker_errors:
                # Any of them may be to blame, so the first are played again with no other running.
                executor.cancel_all()
                start, first = self.tally.games, waiting[0][0] if waiting else range(0)
                waiting.clear()
                for number in first:
                    yield self._play_in_isolation(executor, number)
                    start = number + 1
                continue
            pace = batch.seconds / len(waiting.popleft()[0])
            self._size = max(1, min(4 * self._size, int(_BATCH_SECONDS / max(pace, 1e-6))))
            yield batch

    def _next(self, start: int, workers: int) -> range:
        """The games of the next batch. Batches shrink toward the end, so no worker is left idle."""
        size = min(self._size, max(1, (self.games - start) // (2 * workers)))
        return range(start, min(start + size, (start // STAGE + 1) * STAGE))

    def _play_in_isolation(self, executor: Executor, number: int) -> Batch:
        """Play one game with no other running. If its worker dies twice, it counts as crashed."""
        for _ in range(2):
            try:
                return self._wait_for(
                    executor, executor.submit(self.study, range(number, number + 1))
                )
            except executor.worker_errors:
                executor.cancel_all()
        return self.study.crashed(number, _WORKER_DIED)

    def _wait_for(self, executor: Executor, future: Future[Batch]) -> Batch:
        while not self.stop.is_set():
            is_done = wait([future], timeout=0.1).done and not future.cancelled()
            if is_done and not self.stop.is_set():
                return future.result()
            executor.check()
        raise _Stopped
