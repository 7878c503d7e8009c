"""Builds the parts of a running server that serve players, and gives their periodic tasks."""

import asyncio
from collections.abc import Collection
from functools import partial

import anyio

from meadhall.server.push.updates import TableUpdate
from meadhall.server.service.players.keys import PlayerKeys
from meadhall.server.service.players.notices import Notices
from meadhall.server.service.players.open_tables import OpenTables
from meadhall.server.service.players.removal import Removals
from meadhall.server.service.players.results import Results
from meadhall.server.storage.listings import ListingStore
from meadhall.server.storage.notices import NoticeStore
from meadhall.server.storage.packs import PackStore
from meadhall.server.storage.players import PlayerStore
from meadhall.server.storage.results import ResultStore
from meadhall.server.storage.tables import TableStore

POLL_PLAYERS_SECONDS = 2
# Every so many rounds, and in the first, a server looks for results that a crash left uncounted.
SWEEP_ROUNDS = 150
SEATS_A_ROUND = 200
# A push service may be slow, so notices have threads that no other work waits for.
NOTICE_THREADS = 4


class PlayerServices:
    """Everything about players that one server's requests share."""

    def __init__(
        self, tables: TableStore, packs: PackStore, push_services: Collection[str]
    ) -> None:
        database, results = tables.database, ResultStore(tables.database)
        self.keys = PlayerKeys(PlayerStore(database), tables, packs)
        self.results = Results(results, tables)
        self.open_tables = OpenTables(ListingStore(database), tables, results)
        self.notices = Notices(NoticeStore(database), tables, push_services)
        self.removals = Removals(tables)
        self._finished: set[str] = set()
        self._rounds = 0
        self._notice_threads = anyio.CapacityLimiter(NOTICE_THREADS)

    def note_change(self, update: TableUpdate) -> None:
        """Remember a table whose game is over, for the next round of `count_results`."""
        if update.table.match.state.over:
            self._finished.add(update.table.id)

    async def count_results(self) -> None:
        """Count the games that have ended on this server, and now and then any that were missed."""
        finished, self._finished = self._finished, set()
        is_sweep, self._rounds = self._rounds % SWEEP_ROUNDS == 0, self._rounds + 1
        if is_sweep:
            return await anyio.to_thread.run_sync(self.results.count_finished)
        for table_id in finished:
            await anyio.to_thread.run_sync(partial(self.results.count_finished, table_id=table_id))

    async def send_notices(self) -> None:
        """Check the seats whose tables have changed, and send any notices that are due."""
        run = partial(anyio.to_thread.run_sync, limiter=self._notice_threads)
        seats = await run(self.notices.store.changed_seats, SEATS_A_ROUND)
        await asyncio.gather(*(run(self.notices.check, seat) for seat in seats))
