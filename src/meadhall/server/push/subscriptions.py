"""Who is watching each table, and the changes that they have yet to be sent."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from pydantic import BaseModel

from meadhall.server.push.messages import TableUpdate
from meadhall.tables.table import Table

# A watcher who is further behind than this catches up from the database.
CHANGES_KEPT = 2
# Another server's watchers are forgotten if it says nothing of them for this long.
PRESENCE_TTL = 15


class Presence(BaseModel):
    seats: list[int] = []
    spectators: int = 0


@dataclass(eq=False)
class Subscription:
    """One socket. It has no queue: when woken, it sends whatever its client lacks."""

    viewer: int | None
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    needs_presence: bool = True


class Subscribers:
    """It lasts only while somebody on this server watches its table."""

    def __init__(self, catch_up: Callable[[Table], Awaitable[TableUpdate]]) -> None:
        self.watchers: set[Subscription] = set()
        self.revision = -1
        self._catch_up = catch_up
        # By the revision that each starts from.
        self._changes: dict[int, asyncio.Future[TableUpdate]] = {}
        self._elsewhere: dict[str, tuple[float, Presence]] = {}

    # Changes

    def hear(self, revision: int) -> None:
        """The table has reached this revision."""
        if revision > self.revision:
            self.revision = revision
            for watcher in self.watchers:
                watcher.wake.set()

    def publish(self, change: TableUpdate) -> None:
        """A single change made by this server, which therefore need not be read back."""
        made: asyncio.Future[TableUpdate] = asyncio.Future()
        made.set_result(change)
        self._keep(change.table.revision - 1, made)

    async def change_after(self, seen: Table) -> TableUpdate:
        """Watchers who have seen the same revision share one trip to the database."""
        if seen.revision not in self._changes:
            self._keep(seen.revision, asyncio.ensure_future(self._catch_up(seen)))
        try:
            change = await asyncio.shield(self._changes[seen.revision])
        except Exception:
            self._changes.pop(seen.revision, None)
            raise
        if change.table.revision <= seen.revision:
            # The news was false: it came from a restored copy of this table, say.
            self._changes.clear()
            self.revision = change.table.revision
        return change

    def _keep(self, revision: int, change: asyncio.Future[TableUpdate]) -> None:
        if len(self._changes) >= CHANGES_KEPT:
            del self._changes[min(self._changes)]
        self._changes[revision] = change

    # Presence

    def here(self) -> Presence:
        """Who watches through this server."""
        seats = [watcher.viewer for watcher in self.watchers if watcher.viewer is not None]
        return Presence(seats=sorted(set(seats)), spectators=len(self.watchers) - len(seats))

    def presence(self) -> Presence:
        parts = [self.here(), *(presence for _, presence in self._elsewhere.values())]
        seats = sorted({seat for part in parts for seat in part.seats})
        return Presence(seats=seats, spectators=sum(part.spectators for part in parts))

    def show_presence(self) -> None:
        for watcher in self.watchers:
            watcher.needs_presence = True
            watcher.wake.set()

    def hear_of(self, server: str, there: Presence) -> bool:
        """Note who watches through another server. Says whether that server is new here."""
        before, is_new = self.presence(), server not in self._elsewhere
        self._elsewhere[server] = (time.monotonic(), there)
        if there == Presence():
            del self._elsewhere[server]
        if self.presence() != before:
            self.show_presence()
        return is_new and server in self._elsewhere

    def forget_the_silent(self) -> None:
        for server, (heard, _) in list(self._elsewhere.items()):
            if time.monotonic() - heard > PRESENCE_TTL:
                self.hear_of(server, Presence())
