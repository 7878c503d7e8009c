"""The path of every change to a table: load it, apply a command, store the result and push it."""

import time
from collections.abc import Callable
from typing import TypeVar

from meadhall.server.errors import DatabaseBusy, Full
from meadhall.server.limits import Limits
from meadhall.server.push.hub import PushHub
from meadhall.server.push.messages import Baseline, TableUpdate
from meadhall.server.service.threads import ThreadPools
from meadhall.server.storage.database import WriteConflict
from meadhall.server.storage.tables import TableStore
from meadhall.tables.commands import TableTransition, apply
from meadhall.tables.table import Table
from meadhall.tables.transaction import TableTransaction

T = TypeVar("T")

# A change is refused once it has lost to another writer this many times.
MAX_ATTEMPTS = 100


class TableService:
    """Creates, loads and changes tables. Only a table with an open socket stays in memory."""

    def __init__(self, store: TableStore, threads: ThreadPools, limits: Limits) -> None:
        self.store = store
        self.push = PushHub(store.engine, self.catch_up, limits.spectators)
        self._threads = threads
        self._max_open = limits.open_tables
        self._open_count = 0

    async def change(
        self, table_id: str, command: Callable[[TableTransaction], T], *, history: bool = False
    ) -> tuple[TableUpdate, T]:
        """Apply a command, store the result and push it. Returns the update and the outcome.

        The command runs in a thread, and runs again if another request changes the table first.
        """
        before, transition, outcome = await self._threads.write(
            self._commit, table_id, command, history
        )
        table, played = transition.table, transition.match
        update = TableUpdate(before, table, played.frames, transition.said)
        self.push.publish(update, is_incremental=not (table.has_history or played.rewound))
        return update, outcome

    def _commit(
        self, table_id: str, command: Callable[[TableTransaction], T], history: bool
    ) -> tuple[Baseline, TableTransition, T]:
        """Load, apply and save with optimistic locking: after a conflict, start again."""
        for _ in range(MAX_ATTEMPTS):
            table = self.store.load(table_id, history=history)
            transition, outcome = apply(table, command, time.time())
            try:
                self.store.save(transition)
            except WriteConflict:
                continue
            return Baseline.of(table), transition, outcome
        raise DatabaseBusy

    async def load(self, table_id: str, *, history: bool = False) -> Table:
        """Load a table; with `history`, its moves and its latest chat too."""
        return await self._threads.run(lambda: self.store.load(table_id, history=history))

    async def catch_up(self, earlier: Table) -> TableUpdate:
        """Read what has happened at a table since an earlier revision of it."""
        since = await self._threads.run(self.store.load_after, earlier)
        return TableUpdate(Baseline.of(earlier), *since)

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

    async def poll_subscribed(self) -> None:
        """Check the revisions of the tables that have sockets, in case a notification was lost."""
        self.push.refresh_presence()
        if table_ids := list(self.push.subscribers):
            self.push.advance_to(await self._threads.run(self.store.revisions, table_ids))
