"""Runs bots and other slow work in worker processes, where it can be killed and blocks nobody."""

import os
import signal
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from typing import TypeVar, TypeVarTuple

import anyio
from anyio import to_process

import meadhall
from meadhall._native import is_built_by_now
from meadhall.bots import time_limited_bot
from meadhall.kernel.state import State
from meadhall.match.bot_batch import BotPick, choose_batch
from meadhall.match.bot_timing import choose_in_even_time, needs_even_time
from meadhall.match.match import Match
from meadhall.server.errors import TooMany
from meadhall.server.limits import MAX_SEARCH_SECONDS

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# A batch of picks ends after this long, so that other tables get their turn at a worker.
BATCH_SECONDS = 0.25
START_SECONDS = 60
QUEUE_SECONDS = 60


class BotFailed(Exception):
    """A bot gave no move. It names only the kind of failure, whose text could name a secret."""


class _UncompiledWorker(Exception):
    """The engine has been compiled since the worker with this process id started."""


class ProcessPool:
    """Worker processes with a time limit. One is started only when all the others are busy."""

    def __init__(self, count: int, seconds: float) -> None:
        self._seconds = seconds
        self._search_seconds = min(MAX_SEARCH_SECONDS, seconds / 2)
        self._has_started = False
        self._queue = anyio.Semaphore(count)
        self._processes = anyio.CapacityLimiter(count)

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Run work in a worker. Past the time limit, kill it and raise `TimeoutError`.

        The wait for a free worker does not count toward that limit.
        """
        try:
            with anyio.fail_after(QUEUE_SECONDS):
                await self._queue.acquire()
        except TimeoutError:
            raise TooMany("All of this server's workers are busy. Try again soon.") from None
        try:
            while True:
                try:
                    # Retry once: a signal that stops the server may kill a worker first.
                    with suppress(anyio.BrokenWorkerProcess):
                        return await self._attempt(work, arguments)
                    return await self._attempt(work, arguments)
                except _UncompiledWorker as outdated:
                    with suppress(OSError):  # It may have ended by itself.
                        os.kill(outdated.args[0], signal.SIGTERM)
                    self._has_started = False
        finally:
            self._queue.release()

    async def _attempt(self, work: Callable[[*Arguments], T], arguments: tuple[*Arguments]) -> T:
        # Otherwise a machine that is slow to start a worker would kill each one, and never finish.
        if not self._has_started:
            await self._call(START_SECONDS, os.getpid, ())
            self._has_started = True
        return await self._call(self._seconds, work, arguments)

    async def _call(
        self, seconds: float, work: Callable[[*Arguments], T], arguments: tuple[*Arguments]
    ) -> T:
        try:
            with anyio.fail_after(seconds):
                return await to_process.run_sync(
                    _run_low_priority, work, arguments, cancellable=True, limiter=self._processes
                )
        except TimeoutError:
            self._has_started = False
            raise
        except KeyboardInterrupt:  # The worker's. The server handles its own Ctrl-C as a signal.
            raise anyio.BrokenWorkerProcess from None

    async def pick(self, match: Match, bots: Mapping[int, str]) -> list[BotPick]:
        """Choose these seats' next picks: a batch in sealed orders, and otherwise one."""
        state, seat = match.state, next(iter(bots))
        if state.drafts:
            # If a batch fails, its picks are asked for singly, which finds the faulty bot.
            with suppress(Exception):
                limits = BATCH_SECONDS, self._search_seconds
                return await self.run(
                    choose_batch, state, match.players, match.progress, bots, *limits
                )
        key = await self.choose(bots[seat], match.bot_seed(seat), state, seat)
        return [BotPick(seat, match.prompt_id(seat), key)]

    async def choose(self, name: str, seed: str, state: State, seat: int) -> str:
        """Choose one bot's key. Raises `BotFailed` if it crashes, cheats or takes too long."""
        options, is_evened = state.options(seat), needs_even_time(state, seat)
        if len(options) == 1 and not is_evened:
            return state.key(seat, options[0])
        try:
            if is_evened:
                # Even a single option goes to a worker, or the wait for one would show.
                option, rest = await self.run(choose_in_even_time, name, seed, state, seat)
                await anyio.sleep(rest)
            else:
                option = await self.run(_choose, name, seed, state, seat, self._search_seconds)
            state.label(seat, option)  # Refuses an illegal one.
        except Exception as failure:
            raise BotFailed(f"The {name} bot gave no move ({type(failure).__name__})") from None
        return state.key(seat, option)


def _choose(name: str, seed: str, state: State, seat: int, seconds: float) -> int:
    return time_limited_bot(name, seed, seconds).choose(state, seat)


def _run_low_priority(work: Callable[[*Arguments], T], arguments: tuple[*Arguments]) -> T:
    """Run work inside a worker, unless that worker should be replaced by a compiled one."""
    _prepare_worker()
    if not meadhall.COMPILED and is_built_by_now():
        raise _UncompiledWorker(os.getpid())
    return work(*arguments)


@cache
def _prepare_worker() -> None:
    # An idle worker that outlived Ctrl-C would report it, and be one answer out of step for good.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # When cores are short, people's moves come first.
    if hasattr(os, "nice"):
        os.nice(5)
