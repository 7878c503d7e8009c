"""Does what no request asks for: the bots' moves, and what follows a missed deadline."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from meadhall.match.state import StaleRequest
from meadhall.server.errors import DatabaseDown
from meadhall.server.service.process_pool import BotFailed, ProcessPool
from meadhall.server.service.tables import TableService
from meadhall.server.storage.tables import BOT_GRACE_SECONDS
from meadhall.server.storage.uptime import HEARTBEAT_SECONDS
from meadhall.tables import deadlines, moves
from meadhall.tables.table import Table
from meadhall.tables.transaction import TableTransaction

ROUND_SECONDS = 0.5
# How long a request waits for the bots' replies before it answers without the rest of them.
REPLY_SECONDS = 20
# A bot that fails is asked again after a second, then after twice as long each time, up to this.
MAX_RETRY_SECONDS = 300

_log = logging.getLogger(__name__)


class Scheduler:
    """What is due is kept in the database, so any server can take over from one that stopped."""

    def __init__(self, hall: TableService, workers: ProcessPool) -> None:
        self._hall = hall
        self._workers = workers
        self._tending: dict[str, asyncio.Task[None]] = {}
        # Tables that have changed since their task last read them.
        self._stirred: set[str] = set()
        # How many times in a row each table's bot has failed.
        self._failures: Counter[str] = Counter()

    @asynccontextmanager
    async def on_duty(self) -> AsyncIterator[None]:
        hall = self._hall
        with suppress(DatabaseDown):
            await hall.beat()
        # Bots that were thinking when the server stopped need not wait out their grace.
        await self._find_work(BOT_GRACE_SECONDS)
        await hall.count_tables()
        duties = [
            _every(ROUND_SECONDS, self._find_work),
            _every(HEARTBEAT_SECONDS, hall.beat),
            _every(5, hall.check_rooms),
            _every(60, hall.count_tables),
            *([hall.relay.run()] if hall.relay else []),
        ]
        tasks = [asyncio.create_task(duty) for duty in duties]
        try:
            yield
        finally:
            tasks += self._tending.values()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            hall.close()

    def attend(self, table: Table) -> None:
        """Call this after any change that may have left a bot to move."""
        if table.tasks(time.time()):
            self._start(table.id)

    async def replies(self, table: Table) -> bool:
        """Wait until the bots have finished their moves, or for a while. Says whether it waited."""
        task = self._tending.get(table.id)
        if task is None or not table.tasks(time.time()):
            return False
        await asyncio.wait([task], timeout=REPLY_SECONDS)
        return True

    def _start(self, table_id: str) -> None:
        self._stirred.add(table_id)
        if table_id not in self._tending:
            self._tending[table_id] = asyncio.create_task(self._tend(table_id))

    async def _tend(self, table_id: str) -> None:
        try:
            while table_id in self._stirred:
                self._stirred.remove(table_id)
                table = await self._hall.load(table_id)
                if table.excluded_downtime and not table.tasks(time.time()):
                    # It was due by a deadline that downtime has moved. Store the new one.
                    await self._hall.change(table_id, TableTransaction.notify_all)
                while tasks := table.tasks(time.time()):
                    table = await self._move(table, tasks)
                    del self._failures[table_id]
        except DatabaseDown:
            pass  # The table is still due, and will be found again.
        except BotFailed as failure:
            seconds = min(2 ** self._failures[table_id], MAX_RETRY_SECONDS)
            self._failures[table_id] += 1
            _log.warning("%s at table %s, and is asked again in %d s.", failure, table_id, seconds)
            await self._put_off(table_id, seconds)
        except Exception:
            _log.exception(
                "Table %s cannot go on. It will be tried again in five minutes.", table_id
            )
            await self._put_off(table_id, 300)
        finally:
            self._stirred.discard(table_id)
            del self._tending[table_id]

    async def _put_off(self, table_id: str, seconds: float) -> None:
        with suppress(DatabaseDown):
            await self._hall.write(self._hall.store.put_off, table_id, seconds)

    async def _move(self, table: Table, tasks: dict[int, str]) -> Table:
        late = [seat for seat in tasks if table.clock.is_newly_late(seat, time.time())]
        if late:
            command = partial(deadlines.miss_deadline, seat=late[0])
        else:
            command = partial(
                moves.make_bot_picks, picks=await self._workers.pick(table.match, tasks)
            )
        try:
            change, _ = await self._hall.change(table.id, command)
        except StaleRequest:
            return await self._hall.load(table.id)
        return change.table

    async def _find_work(self, ahead: float = 0) -> None:
        for table_id in await self._hall.run(self._hall.store.due, time.time() + ahead):
            self._start(table_id)


async def _every(seconds: float, duty: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await duty()
        except DatabaseDown:
            await asyncio.sleep(2)
        except Exception:
            _log.exception("One of the server's rounds failed.")
