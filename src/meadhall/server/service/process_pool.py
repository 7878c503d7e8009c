"""Runs slow or untrusted work in worker processes, where it can be killed and blocks nobody.

AnyIO's pool shares its processes among all its callers, so none could have a priority of its own,
and the executors of loky and the standard library cannot kill one worker and keep the others.
"""

import asyncio
import pickle
import time
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple, cast

from anyio import BrokenWorkerProcess

from meadhall.server.errors import TooMany
from meadhall.server.service import pool_worker

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# For starting a worker, and for loading the modules and packs that a job names.
START_SECONDS = 60
QUEUE_SECONDS = 60
# A worker that has been idle this long is stopped when its pool is next used.
IDLE_SECONDS = 300


class ProcessPool:
    """Worker processes with a time limit. One is started only when all the others are busy.

    `niceness` lowers their priority, from 0 for the server's own to 19.
    """

    def __init__(self, count: int, seconds: float, niceness: int = 0) -> None:
        self._seconds = seconds
        self._niceness = niceness
        self._queue = asyncio.Semaphore(count)
        # Each idle worker with the time of its last job, the latest last.
        self._idle: deque[tuple[Process, float]] = deque()

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Run work in a worker. Past the time limit, kill it and raise `TimeoutError`.

        Neither the wait for a worker nor its loading counts toward that limit, or a busy machine
        would kill each new worker. If the work ends its worker, this raises `BrokenWorkerProcess`.
        """
        try:
            async with asyncio.timeout(QUEUE_SECONDS):
                await self._queue.acquire()
        except TimeoutError:
            raise TooMany("All of this server's workers are busy. Try again soon.") from None
        try:
            status, outcome = "outdated", None
            while status == "outdated":
                try:
                    status, outcome = await self._attempt(work, arguments)
                except BrokenWorkerProcess:
                    # Retry once: a signal that stops the server may kill a worker first.
                    status, outcome = await self._attempt(work, arguments)
        finally:
            self._queue.release()
        if status == "raised":
            raise cast(Exception, outcome)
        return cast(T, outcome)

    async def close(self) -> None:
        """Stop the idle workers. A busy one is killed when the task that awaits it is cancelled."""
        while self._idle:
            await kill(self._idle.pop()[0])

    async def _attempt(
        self, work: Callable[..., Any], arguments: tuple[Any, ...]
    ) -> tuple[pool_worker.Status, Any]:
        job = pool_worker.encode_job(work, arguments, with_packs=False)
        process, is_reusable = await self._take_idle() or await self._start(), False
        try:
            async with asyncio.timeout(START_SECONDS):
                status, outcome = await exchange(process, job)
                if status == "lacks a pack":
                    job = pool_worker.encode_job(work, arguments, with_packs=True)
                    status, outcome = await exchange(process, job)
            if status == "began":
                async with asyncio.timeout(self._seconds):
                    status, outcome = await exchange(process, None)
            is_reusable = status != "outdated"
            return status, outcome
        finally:
            if is_reusable:
                self._idle.append((process, time.monotonic()))
            else:
                await kill(process)

    async def _take_idle(self) -> Process | None:
        """Take the worker that was used last, which is the likeliest to have the job's pack."""
        while len(self._idle) > 1 and time.monotonic() - self._idle[0][1] > IDLE_SECONDS:
            await kill(self._idle.popleft()[0])
        while self._idle:
            process, _ = self._idle.pop()
            if process.returncode is None:
                return process
        return None

    async def _start(self) -> Process:
        process = await asyncio.create_subprocess_exec(
            *pool_worker.command(self._niceness), stdin=PIPE, stdout=PIPE, stderr=DEVNULL
        )
        try:
            async with asyncio.timeout(START_SECONDS):
                await exchange(process, None)
        except BaseException:
            await kill(process)
            raise
        return process


async def exchange(process: Process, job: bytes | None) -> tuple[pool_worker.Status, Any]:
    """Send a worker any job, and read its next message."""
    assert process.stdin is not None
    assert process.stdout is not None
    if process.stdin.is_closing():
        raise BrokenWorkerProcess
    try:
        if job is not None:
            process.stdin.write(pool_worker.LENGTH.pack(len(job)) + job)
        (length,) = pool_worker.LENGTH.unpack(
            await process.stdout.readexactly(pool_worker.LENGTH.size)
        )
        reply = await process.stdout.readexactly(length)
    except (EOFError, OSError) as error:
        raise BrokenWorkerProcess from error
    return cast(tuple[pool_worker.Status, Any], pickle.loads(reply))


async def kill(process: Process) -> None:
    """Kill a worker, and wait for its end."""
    with suppress(ProcessLookupError):  # It may have ended by itself.
        process.kill()
    await process.communicate()
