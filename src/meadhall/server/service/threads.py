"""Runs blocking work, such as database calls, in threads so that the event loop stays free."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from meadhall.server.errors import DatabaseBusy
from meadhall.server.storage.engine import THREADS

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# Work that has waited this long for a thread is refused.
QUEUE_SECONDS = 15


class ThreadPools:
    """One pool for reads and one for writes, so that writes waiting for a lock hold up no read."""

    def __init__(self) -> None:
        self._readers = ThreadPoolExecutor(THREADS, "reader")
        self._writers = ThreadPoolExecutor(THREADS, "writer")

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Run work that blocks and does not write to the database."""
        return await _in_thread(self._readers, work, arguments)

    async def write(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Run work that writes to the database."""
        return await _in_thread(self._writers, work, arguments)

    def close(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._writers.shutdown(cancel_futures=True)


async def _in_thread(
    threads: ThreadPoolExecutor, work: Callable[[*Arguments], T], arguments: tuple[*Arguments]
) -> T:
    """Run work in one of these threads, or refuse it if it has waited too long for one.

    Work that has begun is never cut short, because it may be stored and must then be reported.
    """
    latest = time.monotonic() + QUEUE_SECONDS

    def begin() -> T:
        if time.monotonic() > latest:
            raise DatabaseBusy
        return work(*arguments)

    return await asyncio.get_running_loop().run_in_executor(threads, begin)
