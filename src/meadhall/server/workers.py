"""Runs long work in other processes, so that it can be stopped and holds up no table."""

import logging
import os
from collections.abc import Callable
from functools import cache
from typing import TypeVar, TypeVarTuple

import anyio
from anyio import to_process

from meadhall.bots import bot
from meadhall.kernel.errors import IllegalMove
from meadhall.kernel.state import State
from meadhall.server.limits import Limits

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_log = logging.getLogger(__name__)


class Workers:
    """A process is started only when all the others are busy."""

    def __init__(self, limits: Limits) -> None:
        self._seconds = limits.bot_seconds
        self._queue = anyio.Semaphore(limits.workers)
        self._processes = anyio.CapacityLimiter(limits.workers)

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Past the time limit, which starts with its turn, this kills it: `TimeoutError`."""
        async with self._queue:
            with anyio.fail_after(self._seconds):
                return await to_process.run_sync(
                    _politely, work, arguments, cancellable=True, limiter=self._processes
                )

    async def choose(self, name: str, seed: str, state: State, seat: int) -> str:
        """A bot's key. If the bot fails or takes too long, a random one."""
        if len(state.options(seat)) > 1:
            try:
                return await self.run(_choose, name, seed, state, seat)
            except Exception as failure:
                # Only its kind: the message could name a card that is still a secret.
                _log.warning("The %s bot gave no move (%s).", name, type(failure).__name__)
        return _choose("random", seed, state, seat)


def _choose(name: str, seed: str, state: State, seat: int) -> str:
    option = bot(name, seed).choose(state, seat)
    if option not in state.options(seat):
        raise IllegalMove("The bot chose an option that is not on offer.")
    return state.key(seat, option)


def _politely(work: Callable[[*Arguments], T], arguments: tuple[*Arguments]) -> T:
    _give_way()
    return work(*arguments)


@cache
def _give_way() -> None:
    """When cores are short, people's moves come first."""
    if hasattr(os, "nice"):
        os.nice(5)
