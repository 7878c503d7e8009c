"""Gathers concurrent requests for the same kind of database work, and does them together."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# While requests overlap, a batch starts at most this often. A lone request never waits.
INTERVAL_SECONDS = 0.015
MAX_BATCH = 250


class Batcher(Generic[Item, Result]):
    """Runs one batch at a time. `work` returns a result or an exception for each item."""

    def __init__(
        self, work: Callable[[list[Item]], Awaitable[Sequence[Result | Exception]]]
    ) -> None:
        self._work = work
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._task: asyncio.Task[None] | None = None
        self._next_start = 0.0

    def submit(self, item: Item) -> Awaitable[Result]:
        """Add an item to the next batch, and return its result when that has run."""
        future: asyncio.Future[Result] = asyncio.Future()
        self._waiting.append((item, future))
        self._task = self._task or asyncio.create_task(self._run_batches())
        return future

    async def _run_batches(self) -> None:
        try:
            while self._waiting:
                if len(self._waiting) < MAX_BATCH and self._next_start > time.monotonic():
                    await asyncio.sleep(self._next_start - time.monotonic())
                started, batch = time.monotonic(), self._waiting[:MAX_BATCH]
                del self._waiting[:MAX_BATCH]
                await self._run(batch)
                if len(batch) + len(self._waiting) > 1:
                    self._next_start = started + INTERVAL_SECONDS
        finally:
            self._task = None

    async def _run(self, batch: list[tuple[Item, asyncio.Future[Result]]]) -> None:
        try:
            results = await self._work([item for item, _ in batch])
        except Exception as error:
            results = [error] * len(batch)
        for (_, future), result in zip(batch, results, strict=True):
            if future.cancelled():
                continue
            if isinstance(result, Exception):
                future.set_exception(result)
            else:
                future.set_result(result)
