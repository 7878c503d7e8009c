"""The path of every change to a table: apply a command, store the result and push it."""

import asyncio
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from meadhall.kernel.errors import InputError
from meadhall.server.errors import DatabaseBusy, Full
from meadhall.server.limits import Limits
from meadhall.server.push.hub import PushHub
from meadhall.server.push.updates import TableUpdate
from meadhall.server.service.batcher import Batcher
from meadhall.server.service.overload import OverloadDetector
from meadhall.server.service.table_cache import TableCache
from meadhall.server.service.threads import QUEUE_SECONDS, ThreadPools
from meadhall.server.storage.database import WriteConflict
from meadhall.server.storage.table_rows import Write
from meadhall.server.storage.tables import TableStore
from meadhall.tables.channels import ChatMessage
from meadhall.tables.commands import TableTransition, apply
from meadhall.tables.errors import Refused
from meadhall.tables.table import Table
from meadhall.tables.transaction import TableTransaction

T = TypeVar("T")

# A change is refused once it has lost to another writer this many times.
MAX_ATTEMPTS = 100


class TableService:
    """Creates, loads and changes tables.

    A table in play stays in memory, but only the database is trusted: a write is conditional on the
    revision, and a read or a refusal first checks it. A table that this returns must not be edited.
    """

    def __init__(self, store: TableStore, threads: ThreadPools, limits: Limits) -> None:
        self.store = store
        self.cache = TableCache(limits.tables_in_memory)
        self.overload = OverloadDetector(limits.overload_ms / 1000)
        self.push = PushHub(store.engine, self.catch_up, limits.spectators)
        # Each is called with every change that this server has stored.
        self.listeners: list[Callable[[TableUpdate], None]] = []
        # Called with the size of each group that is committed, and the seconds that it took.
        self.on_commit: Callable[[int, float], None] | None = None
        self._threads = threads
        self._writes = Batcher[Write, None](self._save_group)
        self._reads = Batcher[Table, tuple[Table, list[ChatMessage]]](
            lambda tables: threads.run(store.load_changes, tables)
        )
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._max_open = limits.open_tables
        self._open_count = 0

    # Changing

    async def change(
        self, table_id: str, command: Callable[[TableTransaction], T], *, history: bool = False
    ) -> tuple[TableUpdate, T]:
        """Apply a command, store the result and push it. Returns the update and the outcome.

        A table's changes take turns. The command runs again if another server has changed it.
        """
        began = time.monotonic()
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            if time.monotonic() - began > QUEUE_SECONDS:
                raise DatabaseBusy
            update, outcome = await self._commit(table_id, command, history)
        self.overload.note_change(began, time.monotonic())
        self.push.publish(update)
        for listener in self.listeners:
            asyncio.get_running_loop().call_soon(listener, update)
        return update, outcome

    async def _commit(
        self, table_id: str, command: Callable[[TableTransaction], T], history: bool
    ) -> tuple[TableUpdate, T]:
        """Apply and save with optimistic locking: after a conflict, start again."""
        for _ in range(MAX_ATTEMPTS):
            before, transition, outcome = await self._apply(table_id, command, history)
            table, kept = transition.table.without_history(), transition.match.kept
            try:
                await self._writes.submit(Write.of(transition))
            except BaseException as failure:
                # After a lost connection, nobody knows whether the write was stored.
                self.cache.drop(table_id)
                if isinstance(failure, WriteConflict):
                    continue
                raise
            table.match.unload_moves(min(kept, before.match.final_length))
            self.cache.put(table)
            return TableUpdate(before.without_history(), table, kept, transition.said), outcome
        raise DatabaseBusy

    async def _save_group(self, writes: list[Write]) -> Sequence[Exception | None]:
        began = time.monotonic()
        failures = await self._threads.write(self.store.save_many, writes)
        if self.on_commit:
            self.on_commit(len(writes), time.monotonic() - began)
        return failures

    async def _apply(
        self, table_id: str, command: Callable[[TableTransaction], T], history: bool
    ) -> tuple[Table, TableTransition, T]:
        """Run a command on the latest known revision, and return that revision too."""
        if not history and (table := self.cache.get(table_id)):
            try:
                return table, *apply(table, command, time.time())
            except (InputError, Refused):
                if await self._is_current(table):
                    raise
        table = await self._read(table_id, history)
        return table, *apply(table, command, time.time())

    async def add(self, table: Table) -> None:
        """Store a new table, unless the server has reached its limit of open ones."""
        if self._open_count >= self._max_open:
            await self.count_open()
        if self._open_count >= self._max_open:
            raise Full("This server", "open tables", self._max_open)
        await self._threads.write(self.store.add, table)
        self._open_count += not table.match.state.over

    async def count_open(self) -> None:
        """Count the open tables. This is slow, so `add` keeps an estimate between counts."""
        self._open_count = await self._threads.run(self.store.count_open)

    # Reading

    async def load(self, table_id: str, *, history: bool = False) -> Table:
        """Load a table as it is stored now; with `history`, its moves and its latest chat too."""
        if not history and (table := self.cache.get(table_id)) and await self._is_current(table):
            return table
        return await self._read(table_id, history)

    async def catch_up(self, earlier: Table) -> TableUpdate:
        """Read what has happened at a table since an earlier revision of it."""
        table, said = await self._reads.submit(earlier)
        self.cache.offer(table)
        return TableUpdate(earlier, table, earlier.match.progress.length, said)

    async def poll_subscribed(self) -> None:
        """Check the revisions of the tables that have sockets, in case a notification was lost."""
        self.push.refresh_presence()
        if table_ids := list(self.push.subscribers):
            found = await self._threads.run(self.store.revisions, table_ids)
            # The sockets of a table that has been removed find that out by reading it.
            self.push.advance_to({each: found.get(each, sys.maxsize) for each in table_ids})

    async def _read(self, table_id: str, history: bool) -> Table:
        table = await self._threads.run(partial(self.store.load, table_id, history=history))
        self.cache.offer(table)
        return table

    async def _is_current(self, table: Table) -> bool:
        """Whether the database has this revision. If not, the copy leaves memory."""
        stored = await self._threads.run(self.store.revisions, [table.id])
        if stored.get(table.id) == table.revision:
            return True
        if self.cache.get(table.id) is table:
            self.cache.drop(table.id)
        return False
