"""The running server: makes each change durable, and then tells those who are watching."""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar, TypeVarTuple

from meadhall.server.errors import DatabaseBusy, Full
from meadhall.server.limits import Limits
from meadhall.server.push.messages import Baseline, TableUpdate
from meadhall.server.push.pg_notify import Notification, Notifier
from meadhall.server.push.subscriptions import Presence, Subscribers, Subscription
from meadhall.server.storage.engine import THREADS
from meadhall.server.storage.tables import TableStore, WriteConflict
from meadhall.server.storage.uptime import Heartbeat
from meadhall.tables.commands import TableTransition, apply
from meadhall.tables.table import Table
from meadhall.tables.transaction import TableTransaction

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# Work that has waited this long for a thread is refused, and so is a change that is overtaken
# this many times.
QUEUE_SECONDS = 15
ATTEMPTS = 100


class TableService:
    """It holds a table in memory only while somebody on this server watches it."""

    def __init__(self, store: TableStore, limits: Limits) -> None:
        self.store = store
        self.limits = limits
        self.open_tables = 0
        is_shared = store.engine.dialect.name == "postgresql"
        self.relay = Notifier(store.engine, self._hear) if is_shared else None
        self._rooms: dict[str, Subscribers] = {}
        # Two pools, so that writes which wait for a lock hold up no read.
        self._readers = ThreadPoolExecutor(THREADS, "reader")
        self._writers = ThreadPoolExecutor(THREADS, "writer")
        self._heartbeat = Heartbeat()

    def close(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._writers.shutdown(cancel_futures=True)

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Do something that blocks, such as reading from the store."""
        return await _in_thread(self._readers, work, arguments)

    async def write(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Do something that writes to the store."""
        return await _in_thread(self._writers, work, arguments)

    async def beat(self) -> None:
        """Record that a server is running. The clocks count only such time."""
        await self.write(self._beat)

    def _beat(self) -> None:
        with self.store.writing() as connection:
            self._heartbeat.beat(connection, time.time())

    # Tables

    async def load(self, table_id: str, *, history: bool = False) -> Table:
        return await self.run(lambda: self.store.load(table_id, history=history))

    async def catch_up(self, earlier: Table) -> TableUpdate:
        return TableUpdate(Baseline.of(earlier), *await self.run(self.store.load_after, earlier))

    async def add(self, table: Table) -> None:
        if self.open_tables >= self.limits.open_tables:
            await self.count_tables()
        if self.open_tables >= self.limits.open_tables:
            raise Full("This server", "open tables", self.limits.open_tables)
        await self.write(self.store.add, table)
        self.open_tables += not table.match.state.over

    async def count_tables(self) -> None:
        """Too slow to do for every new table, so in between the count is kept up roughly."""
        self.open_tables = await self.run(self.store.count_open)

    async def change(
        self, table_id: str, command: Callable[[TableTransaction], T], *, history: bool = False
    ) -> tuple[TableUpdate, T]:
        """Returns once it is stored. `command` runs in a thread, and again if it is overtaken."""
        before, transition, outcome = await self.write(self._commit, table_id, command, history)
        table = transition.table
        change = TableUpdate(before, table, transition.match.frames, transition.said)
        if room := self._rooms.get(table_id):
            if not (table.is_whole or transition.match.rewound):
                room.publish(change)
            room.hear(table.revision)
        self._tell(table_id, table.revision)
        return change, outcome

    def _commit(
        self, table_id: str, command: Callable[[TableTransaction], T], history: bool
    ) -> tuple[Baseline, TableTransition, T]:
        for _ in range(ATTEMPTS):
            table = self.store.load(table_id, history=history)
            transition, outcome = apply(table, command, time.time())
            try:
                self.store.save(transition)
            except WriteConflict:
                continue
            return Baseline.of(table), transition, outcome
        raise DatabaseBusy

    # Watching

    @contextmanager
    def watching(self, table_id: str, watcher: Subscription) -> Iterator[Subscribers]:
        room, most = self._rooms.get(table_id) or Subscribers(self.catch_up), self.limits.spectators
        if watcher.viewer is None and room.presence().spectators >= most:
            raise Full("This table", "spectators", most)
        self._rooms[table_id] = room
        room.watchers.add(watcher)
        try:
            room.show_presence()
            self._tell(table_id)
            yield room
        finally:
            room.watchers.remove(watcher)
            room.show_presence()
            self._tell(table_id)
            if not room.watchers:
                del self._rooms[table_id]

    def presence(self, table_id: str) -> Presence:
        return self._rooms[table_id].presence() if table_id in self._rooms else Presence()

    async def check_rooms(self) -> None:
        """Make up for any news that was lost, and show the other servers that this one lives."""
        for table_id, room in self._rooms.items():
            room.forget_the_silent()
            self._tell(table_id)
        if self._rooms:
            revisions = await self.run(self.store.revisions, list(self._rooms))
            for table_id in revisions.keys() & self._rooms.keys():
                self._rooms[table_id].hear(revisions[table_id])

    def _tell(self, table_id: str, revision: int = -1) -> None:
        if self.relay:
            here = self._rooms[table_id].here() if table_id in self._rooms else Presence()
            server = self.relay.server
            self.relay.tell(
                Notification(server=server, table=table_id, revision=revision, presence=here)
            )

    def _hear(self, news: Notification) -> None:
        if room := self._rooms.get(news.table):
            room.hear(news.revision)
            if room.hear_of(news.server, news.presence):
                self._tell(news.table)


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
