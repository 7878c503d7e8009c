"""Hands a study's games to a crew, and counts them in order of number."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, field

from meadhall.lab.run.executors import Crew
from meadhall.lab.run.study import Batch, Study
from meadhall.lab.stats.moments import Tally

# The precision is tested after each so many games, so where a run stops cannot depend on its crew.
STAGE = 100
_BATCH_SECONDS = 1.0
_WORKER_DIED = "Its worker process died."


class _Stopped(Exception):
    pass


@dataclass
class Run:
    """`tally` always holds the games from 0 to some number, so a run can go on from it."""

    study: Study
    games: int
    precision: float | None = None
    tally: Tally = field(default_factory=Tally)
    stop: threading.Event = field(default_factory=threading.Event)
    _size: int = 1

    def is_done(self) -> bool:
        return self._has_its_games() and self._confirmation()._has_its_games()

    def progress(self) -> tuple[int, int | None]:
        """The games played and expected, with those that confirm once they have begun."""
        if self.tally.fresh:
            return self.tally.fresh.games, self._confirmation().games
        return self.tally.games, self.expected()

    def _has_its_games(self) -> bool:
        return self.tally.games >= self.games or self.expected() == self.tally.games

    def _confirmation(self) -> "Run":
        """The games that follow this run's own. Their numbers, and so their seeds, are fresh."""
        played = self.tally.games
        games = played + self.study.games_to_confirm(self.tally)
        return Run(self.study, games, tally=self.tally.fresh or Tally(games=played), stop=self.stop)

    def expected(self) -> int | None:
        """How many games it will take in all. With a precision, that is known only at a stage."""
        played = self.tally.games
        if self.precision is None:
            return self.games
        if played == 0 or played % STAGE:
            return None
        # With nothing to estimate, as when every game crashes, more games would not help.
        reach = max((answer.reach() for answer in self.study.answers(self.tally)), default=0.0)
        if reach <= self.precision:
            return played
        return int(min(self.games, max(played + STAGE, played * (reach / self.precision) ** 2)))

    def play(
        self, crew: Crew, keep: Callable[[Batch], None], counted: Callable[[], None] = lambda: None
    ) -> None:
        """Until it is done, or `stop` is set. A batch is counted only once `keep` has returned."""
        with suppress(_Stopped):
            self._play(crew, keep, counted)
            if not self.is_done():
                confirmation = self._confirmation()
                self.tally.fresh = confirmation.tally
                confirmation._play(crew, lambda _: None, counted)

    def _play(self, crew: Crew, keep: Callable[[Batch], None], counted: Callable[[], None]) -> None:
        batches = self._batches(crew)
        while not self._has_its_games():
            batch = next(batches)
            keep(batch)
            self.tally.merge(batch.tally)
            counted()

    def _batches(self, crew: Crew) -> Iterator[Batch]:
        waiting: deque[tuple[range, Future[Batch]]] = deque()
        start = self.tally.games
        while True:
            try:
                while len(waiting) < 3 * crew.workers and start < self.games:
                    numbers = self._next(start, crew.workers)
                    waiting.append((numbers, crew.submit(self.study, numbers)))
                    start = numbers.stop
                batch = self._wait_for(crew, waiting[0][1])
            except crew.deaths:
                # Any of them may be to blame, so the first are played again with no other running.
                crew.drop_work()
                start, first = self.tally.games, waiting[0][0] if waiting else range(0)
                waiting.clear()
                for number in first:
                    yield self._alone(crew, number)
                    start = number + 1
                continue
            pace = batch.seconds / len(waiting.popleft()[0])
            self._size = max(1, min(4 * self._size, int(_BATCH_SECONDS / max(pace, 1e-6))))
            yield batch

    def _next(self, start: int, workers: int) -> range:
        """Batches shrink toward the end, so that no worker is left idle."""
        size = min(self._size, max(1, (self.games - start) // (2 * workers)))
        return range(start, min(start + size, (start // STAGE + 1) * STAGE))

    def _alone(self, crew: Crew, number: int) -> Batch:
        for _ in range(2):
            try:
                return self._wait_for(crew, crew.submit(self.study, range(number, number + 1)))
            except crew.deaths:
                crew.drop_work()
        return self.study.crashed(number, _WORKER_DIED)

    def _wait_for(self, crew: Crew, future: Future[Batch]) -> Batch:
        while not self.stop.is_set():
            is_done = wait([future], timeout=0.1).done and not future.cancelled()
            if is_done and not self.stop.is_set():
                return future.result()
            crew.check()
        raise _Stopped
