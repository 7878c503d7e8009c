"""Builds the long-lived parts of a running server, and runs their periodic tasks."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress

import sqlalchemy as sa
from cachetools import LRUCache

from meadhall.server.errors import DatabaseDown
from meadhall.server.limits import Limits, RateLimiters
from meadhall.server.service.bots import BotRunner
from meadhall.server.service.lab.runs import LabRuns
from meadhall.server.service.players.services import POLL_PLAYERS_SECONDS, PlayerServices
from meadhall.server.service.pools import ProcessPools
from meadhall.server.service.scheduler import Scheduler
from meadhall.server.service.tables import TableService
from meadhall.server.service.threads import ThreadPools
from meadhall.server.storage.packs import PackStore, VersionId
from meadhall.server.storage.table_rows import BOT_GRACE_SECONDS
from meadhall.server.storage.tables import TableStore
from meadhall.server.storage.uptime import HEARTBEAT_SECONDS, Heartbeat

# How often the database is asked for due tables, for revisions and for the count of open tables.
POLL_DUE_SECONDS = 0.5
POLL_REVISIONS_SECONDS = 5
COUNT_OPEN_SECONDS = 60
_CARD_PICTURE_BYTES = 30_000_000

_log = logging.getLogger(__name__)


class Services:
    """Everything that one server's requests share."""

    def __init__(self, engine: sa.Engine, limits: Limits, push_services: Collection[str]) -> None:
        store = TableStore(engine)
        self.limits = limits
        self.rates = RateLimiters(limits)
        # How many sockets each address has open.
        self.sockets: Counter[str] = Counter()
        self.threads = ThreadPools()
        self.pools = ProcessPools(limits)
        self.lab_runs = LabRuns(limits)
        self.bots = BotRunner(self.pools, self.threads, limits.bot_seconds)
        self.tables = TableService(store, self.threads, limits)
        self.pack_store = PackStore(store.database)
        # The cards that tables have lately enlarged, by their pack's version and their id.
        self.card_pictures = LRUCache[tuple[VersionId, str], bytes](_CARD_PICTURE_BYTES, len)
        self.scheduler = Scheduler(self.tables, self.threads, self.bots)
        self.players = PlayerServices(store, self.pack_store, push_services)
        self.tables.listeners.append(self.players.note_change)
        self._heartbeat = Heartbeat()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Run the periodic tasks for the length of the block, and then shut everything down."""
        tables, notifier = self.tables, self.tables.push.notifier
        with suppress(DatabaseDown):
            await self._record_uptime()
        # Bots that were thinking when the server stopped need not wait out their grace period.
        await self.scheduler.poll(ahead=BOT_GRACE_SECONDS)
        await tables.count_open()
        loops = [
            _every(POLL_DUE_SECONDS, self.scheduler.poll),
            _every(HEARTBEAT_SECONDS, self._record_uptime),
            _every(POLL_REVISIONS_SECONDS, tables.poll_subscribed),
            _every(COUNT_OPEN_SECONDS, tables.count_open),
            _every(POLL_PLAYERS_SECONDS, self.players.count_results),
            _every(POLL_PLAYERS_SECONDS, self.players.send_notices),
            *([notifier.run()] if notifier else []),
        ]
        tasks = [asyncio.create_task(loop) for loop in loops]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, *self.scheduler.cancel_all(), return_exceptions=True)
            await self.lab_runs.close()
            await self.pools.close()
            self.threads.close()

    async def _record_uptime(self) -> None:
        """Record that a server is running. The clocks count only such time."""

        def beat() -> float:
            with self.tables.store.database.writing() as connection:
                self._heartbeat.beat(connection, now := time.time())
            return now

        self.tables.cache.note_heartbeat(await self.threads.write(beat))


async def _every(seconds: float, task: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await task()
        except DatabaseDown:
            await asyncio.sleep(2)
        except Exception:
            _log.exception("One of the server's rounds failed.")
