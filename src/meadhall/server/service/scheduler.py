"""Schedules what no request asks for: the bots' moves, and the handling of missed deadlines."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from meadhall.match.state import StaleRequest
from meadhall.server.errors import DatabaseDown, NoSuchTable
from meadhall.server.service.bots import BotFailed, BotRunner
from meadhall.server.service.tables import TableService
from meadhall.server.service.threads import ThreadPools
from meadhall.tables import deadlines
from meadhall.tables.table import Table
from meadhall.tables.transaction import TableTransaction

# How long a request waits for the bots' replies before it answers without the rest of them.
REPLY_SECONDS = 20
# A bot that fails is asked again after a second, then after twice as long each time, up to this.
MAX_RETRY_SECONDS = 300

_log = logging.getLogger(__name__)


class Scheduler:
    """Runs a task for each table that has a bot to move or a deadline to enforce.

    The queue is the database's `due` column, which every server polls. Any server can therefore
    take over from one that has stopped.
    """

    def __init__(self, tables: TableService, threads: ThreadPools, bots: BotRunner) -> None:
        # Which due tables are this process's to start. Each of several workers takes its own.
        self.owns: Callable[[str], bool] = lambda _: True
        self._tables = tables
        self._threads = threads
        self._bots = bots
        self._running: dict[str, asyncio.Task[None]] = {}
        # Tables that have changed since their task last read them.
        self._dirty: set[str] = set()
        # How many times in a row each table's bot has failed.
        self._failures: Counter[str] = Counter()

    def cancel_all(self) -> list[asyncio.Task[None]]:
        """Cancel the task of every table, and return those tasks to be awaited."""
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        return tasks

    def schedule(self, table: Table) -> None:
        """Start a table's task if it has work now. Call this after each change."""
        if table.tasks(time.time()):
            self._start(table.id)

    async def wait_for_bots(self, table: Table) -> bool:
        """Wait, up to a limit, for a table's bots to move. Returns whether any had to."""
        task = self._running.get(table.id)
        if task is None or not table.tasks(time.time()):
            return False
        await asyncio.wait([task], timeout=REPLY_SECONDS)
        return True

    def _start(self, table_id: str) -> None:
        self._dirty.add(table_id)
        if table_id not in self._running:
            self._running[table_id] = asyncio.create_task(self._run_table(table_id))

    async def _run_table(self, table_id: str) -> None:
        """Do a table's work until none is left. After a failure, postpone it."""
        try:
            while table_id in self._dirty:
                self._dirty.remove(table_id)
                table = await self._load_due(table_id)
                while tasks := table.tasks(time.time()):
                    table = await self._advance(table, tasks)
                    del self._failures[table_id]
        except DatabaseDown:
            pass  # The table is still due, and will be found again.
        except NoSuchTable:
            del self._failures[table_id]  # A host or its player has removed it.
        except BotFailed as failure:
            seconds = min(2 ** self._failures[table_id], MAX_RETRY_SECONDS)
            self._failures[table_id] += 1
            _log.warning("%s at table %s, and is asked again in %d s.", failure, table_id, seconds)
            await self._postpone(table_id, seconds)
        except Exception:
            _log.exception(
                "Table %s cannot go on. It will be tried again in five minutes.", table_id
            )
            await self._postpone(table_id, MAX_RETRY_SECONDS)
        finally:
            self._dirty.discard(table_id)
            del self._running[table_id]

    async def _load_due(self, table_id: str) -> Table:
        """Get a table from memory if that shows work to do, and otherwise from the database."""
        table = self._tables.cache.get(table_id)
        if table and table.tasks(time.time()):
            return table
        table, downtime = await self._threads.run(self._tables.store.load_with_downtime, table_id)
        self._tables.cache.offer(table)
        if downtime and not table.tasks(time.time()):
            # It was due by a deadline that downtime has moved. Store the new one.
            await self._tables.change(table_id, TableTransaction.notify_all)
        return table

    async def _postpone(self, table_id: str, seconds: float) -> None:
        with suppress(DatabaseDown):
            await self._threads.write(self._tables.store.postpone, table_id, seconds)

    async def _advance(self, table: Table, tasks: dict[int, str]) -> Table:
        """Handle one time-out or make one batch of picks, and return the table afterwards."""
        late = [seat for seat in tasks if table.clock.is_newly_late(seat, time.time())]
        command: Callable[[TableTransaction], None]
        if late:
            command = partial(deadlines.miss_deadline, seat=late[0])
        else:
            command = await self._bots.command(table.match, tasks)
        try:
            update, _ = await self._tables.change(table.id, command)
        except StaleRequest:
            return await self._tables.load(table.id)
        return update.table

    async def poll(self, ahead: float = 0) -> None:
        """Start a task for each table that is due, or will be within `ahead` seconds."""
        for table_id in await self._threads.run(self._tables.store.due, time.time() + ahead):
            if self.owns(table_id):
                self._start(table_id)
