"""Asks bots for their picks: in the server's own process where that is quick, or in a worker."""

import asyncio
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any

import msgspec

import meadhall
from meadhall import games
from meadhall.kernel.game import Game
from meadhall.kernel.state import State
from meadhall.match.bot_batch import MAX_PICKS, BotPick, choose_batch, choose_one, next_picks
from meadhall.match.bot_timing import choose_in_even_time, needs_even_time
from meadhall.match.match import Match
from meadhall.match.state import HUMAN, StaleRequest
from meadhall.server.limits import MAX_SEARCH_SECONDS
from meadhall.server.service.pools import ProcessPools
from meadhall.server.service.process_pool import ProcessPool
from meadhall.server.service.threads import ThreadPools
from meadhall.tables.moves import make_bot_picks
from meadhall.tables.transaction import TableTransaction

# The bots that need neither a search nor a model.
CHEAP_BOTS = frozenset({"random", "novice", "heuristic", "caretaker"})
# A worker's batch ends after this long, so that other tables get their turn.
BATCH_SECONDS = 0.1
# A batch in the server's own process ends after this long.
LOCAL_BATCH_SECONDS = 0.004
# Those batches together get this long in each period, and any more go to the workers.
LOCAL_SECONDS = 0.02
LOCAL_PERIOD_SECONDS = 0.05


class BotFailed(Exception):
    """A bot gave no move. It names only the kind of failure, whose text could name a secret."""


class TimeAllowance:
    """So many seconds of a thread's CPU time in each period."""

    def __init__(self, seconds: float, period: float) -> None:
        self._seconds, self._period = seconds, period
        self._spent = self._renewed = 0.0

    def left(self) -> float:
        if (now := time.perf_counter()) - self._renewed >= self._period:
            self._spent, self._renewed = 0.0, now
        return self._seconds - self._spent

    @contextmanager
    def spending(self) -> Iterator[None]:
        began = time.thread_time()
        try:
            yield
        finally:
            self._spent += time.thread_time() - began


class BotRunner:
    """Decides where a table's bots are asked, and asks them."""

    def __init__(self, pools: ProcessPools, threads: ThreadPools, bot_seconds: float) -> None:
        self._pools = pools
        self._threads = threads
        self._search_seconds = min(MAX_SEARCH_SECONDS, bot_seconds / 2)
        self._allowance = TimeAllowance(LOCAL_SECONDS, LOCAL_PERIOD_SECONDS)
        # The fingerprint of each game's built-in pack.
        self._built_in: dict[str, str] = {}
        self._loading = asyncio.Lock()

    async def command(
        self, match: Match, tasks: Mapping[int, str]
    ) -> Callable[[TableTransaction], None]:
        """Return a command that makes the next picks of one kind of bot among the table's `tasks`.

        This or the command raises `BotFailed` if the bot crashes, cheats or takes too long.
        """
        state, seat = match.state, min(tasks, key=lambda seat: tasks[seat] not in CHEAP_BOTS)
        name, bots = tasks[seat], _batch_seats(match, tasks, seat)
        is_cheap, is_evened = name in CHEAP_BOTS, needs_even_time(state, seat)
        if is_cheap and not is_evened and await self._may_ask_here(state.game):
            return partial(self._play_here, name, bots or {seat: name}, MAX_PICKS if bots else 1)
        if bots and not is_evened and (is_cheap or state.drafts):
            picks = await self._choose_batch(name, match, bots)
        else:
            key = await self.choose(name, match.bot_seed(seat), state, seat)
            picks = [BotPick(seat, match.prompt_id(seat), key)]
        return partial(make_bot_picks, picks=picks)

    # In the server's process

    async def _may_ask_here(self, game: Game[Any]) -> bool:
        """Whether a cheap bot may hold up the event loop, where nothing can interrupt its pick.

        That needs a pick that is known to be short: compiled, and with our own rules and cards.
        """
        if not meadhall.COMPILED or game.id not in games.OWN_GAMES:
            return False
        if game.id not in self._built_in:
            async with self._loading:
                if game.id not in self._built_in:
                    self._built_in[game.id] = await self._threads.run(_built_in_pack, game.id)
        is_built_in = game.pack_parts().base_fingerprint == self._built_in[game.id]
        return is_built_in and self._allowance.left() > 0

    def _play_here(
        self, name: str, bots: Mapping[int, str], most: int, tx: TableTransaction
    ) -> None:
        """Choose and make picks in one pass. Those of a worker are made twice, there and here."""
        seconds = min(LOCAL_BATCH_SECONDS, self._allowance.left())
        players, tasks = tx.match.players, tx.table.tasks(tx.now)
        if seconds <= 0 or any(tasks.get(seat, players[seat]) != name for seat in bots):
            raise StaleRequest("Play has moved on.")

        def picks() -> Iterator[BotPick]:
            with _blaming(name):
                yield from next_picks(tx.match, bots, seconds)

        with self._allowance.spending():
            make_bot_picks(tx, islice(picks(), most))

    # In a worker

    async def _choose_batch(
        self, name: str, match: Match, bots: Mapping[int, str]
    ) -> list[BotPick]:
        # Each point of undo holds a snapshot, and a bot's pick closes them all.
        progress = msgspec.structs.replace(match.progress, undo=[])
        limits = BATCH_SECONDS, self._search_seconds
        with _blaming(name):
            return await self._pool(name).run(
                choose_batch, match.state, match.players, progress, bots, *limits
            )

    async def choose(self, name: str, seed: str, state: State, seat: int) -> str:
        """Choose one bot's key. Raises `BotFailed` if it crashes, cheats or takes too long."""
        options, is_evened = state.options(seat), needs_even_time(state, seat)
        if len(options) == 1 and not is_evened:
            return state.key(seat, options[0])
        pool = self._pool(name)
        with _blaming(name):
            if is_evened:
                # Even a single option goes to a worker, or the wait for one would show. A cheap
                # bot's does too, since a pause of the event loop could be timed.
                option, rest = await pool.run(choose_in_even_time, name, seed, state, seat)
                await asyncio.sleep(rest)
            else:
                option = await pool.run(choose_one, name, seed, state, seat, self._search_seconds)
            state.label(seat, option)  # Refuses an illegal one.
        return state.key(seat, option)

    def _pool(self, name: str) -> ProcessPool:
        return self._pools.cheap_bots if name in CHEAP_BOTS else self._pools.slow_bots


def _batch_seats(match: Match, tasks: Mapping[int, str], seat: int) -> dict[int, str]:
    """The seats whose picks may be in one batch with this seat's, or none if it must stand alone.

    A batch has one kind of bot, so that a failure is blamed on the right one.
    """
    if match.state.drafts:
        return {other: name for other, name in tasks.items() if name == tasks[seat]}
    if match.players[seat] == HUMAN:  # The clock must say whether the next pick is late too.
        return {}
    return {other: name for other, name in enumerate(match.players) if name == tasks[seat]}


def _built_in_pack(game: str) -> str:
    return games.load(game).pack_parts().base_fingerprint


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    """Raise `BotFailed` in place of any failure."""
    try:
        yield
    except Exception as failure:
        raise BotFailed(f"The {name} bot gave no move ({type(failure).__name__})") from None
