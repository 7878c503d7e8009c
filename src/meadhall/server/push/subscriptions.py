"""The sockets that follow one table, and the updates that they have yet to be sent."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import msgspec

from meadhall.server.push.updates import TableUpdate
from meadhall.tables.table import Table

# A socket that is further behind than this catches up from the database.
UPDATES_KEPT = 2
# Another server's presence expires after this many seconds without a notification.
PRESENCE_TTL = 15


class Presence(msgspec.Struct, array_like=True):
    """Who is connected to a table."""

    seats: list[int] = []
    spectators: int = 0


@dataclass(eq=False)
class Subscription:
    """One socket. When woken, it sends whatever its client lacks."""

    viewer: int | None
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    needs_presence: bool = True
    # The latest updates that this server has made, so that they need not be read back.
    updates: deque[TableUpdate] = field(default_factory=lambda: deque(maxlen=UPDATES_KEPT))

    def take_update_after(self, seen: Table) -> TableUpdate | None:
        """Take the update that follows a revision, if it is at hand, and drop any before it."""
        while self.updates and self.updates[0].before.revision <= seen.revision:
            if (update := self.updates.popleft()).before.revision == seen.revision:
                return update
        return None


class Subscribers:
    """One table's sockets on this server. It exists only while there are some."""

    def __init__(self, catch_up: Callable[[Table], Awaitable[TableUpdate]]) -> None:
        self.subscriptions: set[Subscription] = set()
        self.revision = -1
        self._catch_up = catch_up
        # The reads under way, by the revision that each starts from.
        self._reads: dict[int, asyncio.Future[TableUpdate]] = {}
        # By server: when its presence was received, and that presence.
        self._remote: dict[str, tuple[float, Presence]] = {}

    # Updates

    def advance_to(self, revision: int) -> None:
        """Note that the table has reached this revision, and wake the sockets."""
        if revision > self.revision:
            self.revision = revision
            for subscription in self.subscriptions:
                subscription.wake.set()

    def publish(self, update: TableUpdate) -> None:
        """Give the sockets an update that this server has made."""
        update.audience = self._viewers()
        for subscription in self.subscriptions:
            subscription.updates.append(update)
        self.advance_to(update.table.revision)

    async def read_after(self, seen: Table) -> TableUpdate:
        """Read the update since a revision. Sockets at the same one share the read."""
        if seen.revision not in self._reads:
            self._reads[seen.revision] = asyncio.ensure_future(self._read(seen))
        return await asyncio.shield(self._reads[seen.revision])

    async def _read(self, seen: Table) -> TableUpdate:
        expected = self.revision
        try:
            update = await self._catch_up(seen)
        finally:
            del self._reads[seen.revision]
        if update.table.revision < expected == self.revision:
            # The notification was false: it may have come from a restored copy of this table.
            self.revision = update.table.revision
        update.audience = self._viewers()
        return update

    def _viewers(self) -> list[int | None]:
        return list({subscription.viewer for subscription in self.subscriptions})

    # Presence

    @property
    def has_remote(self) -> bool:
        """Whether anybody is known to be connected through another server."""
        return bool(self._remote)

    def local_presence(self) -> Presence:
        """Who is connected through this server."""
        seats = [
            subscription.viewer
            for subscription in self.subscriptions
            if subscription.viewer is not None
        ]
        return Presence(seats=sorted(set(seats)), spectators=len(self.subscriptions) - len(seats))

    def presence(self) -> Presence:
        """Who is connected through any server."""
        parts = [self.local_presence(), *(presence for _, presence in self._remote.values())]
        seats = sorted({seat for part in parts for seat in part.seats})
        return Presence(seats=seats, spectators=sum(part.spectators for part in parts))

    def send_presence(self) -> None:
        """Have each socket send its client the presence."""
        for subscription in self.subscriptions:
            subscription.needs_presence = True
            subscription.wake.set()

    def set_remote_presence(self, server: str, presence: Presence) -> bool:
        """Note who is connected through another server. Returns whether that server is new."""
        before, is_new = self.presence(), server not in self._remote
        self._remote[server] = (time.monotonic(), presence)
        if presence == Presence():
            del self._remote[server]
        if self.presence() != before:
            self.send_presence()
        return is_new and server in self._remote

    def expire_remote_presence(self) -> None:
        """Forget the presence from servers that have been silent for `PRESENCE_TTL`."""
        for server, (received_at, _) in list(self._remote.items()):
            if time.monotonic() - received_at > PRESENCE_TTL:
                self.set_remote_presence(server, Presence())
