"""Runs long work in other processes, so that it can be stopped and holds up no table."""

import logging
import os
import signal
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from typing import TypeVar, TypeVarTuple

import anyio
from anyio import to_process

from meadhall.bots import hurried_bot
from meadhall.kernel.state import State
from meadhall.match.match import Match
from meadhall.match.runs import Pick, play_run
from meadhall.server.limits import MAX_SEARCH_SECONDS

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# A run of picks ends after this long, so that other tables get their turn at a worker.
RUN_SECONDS = 0.25

_log = logging.getLogger(__name__)


class Workers:
    """A process is started only when all the others are busy."""

    def __init__(self, count: int, seconds: float) -> None:
        self._seconds = seconds
        self._queue = anyio.Semaphore(count)
        self._processes = anyio.CapacityLimiter(count)

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Past the time limit, which starts with its turn, this kills it: `TimeoutError`."""
        async with self._queue:
            # What stops the server may stop its workers first, which must cost no bot its move.
            with suppress(anyio.BrokenWorkerProcess):
                return await self._attempt(work, arguments)
            return await self._attempt(work, arguments)

    async def _attempt(self, work: Callable[[*Arguments], T], arguments: tuple[*Arguments]) -> T:
        try:
            with anyio.fail_after(self._seconds):
                return await to_process.run_sync(
                    _politely, work, arguments, cancellable=True, limiter=self._processes
                )
        except KeyboardInterrupt:  # The worker's. The server handles its own Ctrl-C as a signal.
            raise anyio.BrokenWorkerProcess from None

    async def pick(self, match: Match, bots: Mapping[int, str]) -> list[Pick]:
        """What these seats' bots pick next: a run of picks in sealed orders, and otherwise one."""
        state, seat = match.state, next(iter(bots))
        if state.drafts:
            # If a run fails, its picks are asked for singly, and only the faulty one is replaced.
            with suppress(Exception):
                limits = RUN_SECONDS, MAX_SEARCH_SECONDS
                return await self.run(play_run, state, match.players, match.progress, bots, *limits)
        key = await self.choose(bots[seat], match.bot_seed(seat), state, seat)
        return [Pick(seat, match.prompt_id(seat), key)]

    async def choose(self, name: str, seed: str, state: State, seat: int) -> str:
        """A bot's key. If the bot fails or takes too long, a random one."""
        if len(state.options(seat)) > 1:
            try:
                option = await self.run(_choose, name, seed, state, seat)
                state.label(seat, option)  # Refuses an illegal one.
                return state.key(seat, option)
            except Exception as failure:
                # Only its kind: the message could name a card that is still a secret.
                _log.warning("The %s bot gave no move (%s).", name, type(failure).__name__)
        return state.key(seat, _choose("random", seed, state, seat))


def _choose(name: str, seed: str, state: State, seat: int) -> int:
    return hurried_bot(name, seed, MAX_SEARCH_SECONDS).choose(state, seat)


def _politely(work: Callable[[*Arguments], T], arguments: tuple[*Arguments]) -> T:
    _prepare_worker()
    return work(*arguments)


@cache
def _prepare_worker() -> None:
    # An idle worker that outlived Ctrl-C would report it, and be one answer out of step for good.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # When cores are short, people's moves come first.
    if hasattr(os, "nice"):
        os.nice(5)
