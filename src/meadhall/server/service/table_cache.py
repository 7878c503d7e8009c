"""Keeps the tables that are in play in memory, so that a move need not read the database."""

import time

from cachetools import TTLCache

from meadhall.server.storage.uptime import SILENCE_SECONDS
from meadhall.tables.table import Table

# A table leaves memory after this long without a change.
IDLE_SECONDS = 300


class TableCache:
    """The latest revision that this server has seen of each table. Any of them may be stale.

    Past its size it drops the least recently used. Only the event loop's thread may use it.
    """

    def __init__(self, size: int) -> None:
        self._tables: TTLCache[str, Table] = TTLCache(size, IDLE_SECONDS)
        self._heartbeat_at = 0.0

    def __len__(self) -> int:
        return len(self._tables)

    def get(self, table_id: str) -> Table | None:
        return None if self._may_have_been_down() else self._tables.get(table_id)

    def put(self, table: Table) -> None:
        """Keep a table in place of any other revision of it."""
        self._tables[table.id] = table

    def offer(self, table: Table) -> None:
        """Keep a table that was read from the database, unless a later revision has come since."""
        known = self._tables.get(table.id)
        if known is None or known.revision < table.revision:
            self.put(table.without_history())

    def drop(self, table_id: str) -> None:
        self._tables.pop(table_id, None)

    def note_heartbeat(self, now: float) -> None:
        """Note that the server's uptime has been stored, and drop the idle tables."""
        if self._may_have_been_down():
            self._tables.clear()
        self._heartbeat_at = now
        self._tables.expire()

    def _may_have_been_down(self) -> bool:
        # A clock is given back downtime when its table is read, which a copy in memory would miss.
        return time.time() - self._heartbeat_at > SILENCE_SECONDS
