"""Wakes the sockets of a table that has changed, on this server and on the others."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager

import sqlalchemy as sa

from meadhall.server.errors import Full
from meadhall.server.push.pg_notify import Notification, Notifier
from meadhall.server.push.subscriptions import Presence, Subscribers, Subscription
from meadhall.server.push.updates import TableUpdate
from meadhall.tables.table import Table


class PushHub:
    """The subscribers of every table that has a socket open on this server."""

    def __init__(
        self,
        engine: sa.Engine,
        catch_up: Callable[[Table], Awaitable[TableUpdate]],
        max_spectators: int,
    ) -> None:
        is_shared = engine.dialect.name == "postgresql"
        self.notifier = Notifier(engine, self._receive) if is_shared else None
        # By the table's id.
        self.subscribers: dict[str, Subscribers] = {}
        self._catch_up = catch_up
        self._max_spectators = max_spectators

    @contextmanager
    def subscribe(self, table_id: str, subscription: Subscription) -> Iterator[Subscribers]:
        """Add a socket to a table's subscribers for the length of the block."""
        subscribers = self.subscribers.get(table_id) or Subscribers(self._catch_up)
        is_spectator = subscription.viewer is None
        if is_spectator and subscribers.presence().spectators >= self._max_spectators:
            raise Full("This table", "spectators", self._max_spectators)
        self.subscribers[table_id] = subscribers
        subscribers.subscriptions.add(subscription)
        try:
            subscribers.send_presence()
            self._notify_servers(table_id)
            yield subscribers
        finally:
            subscribers.subscriptions.remove(subscription)
            subscribers.send_presence()
            self._notify_servers(table_id)
            if not subscribers.subscriptions:
                del self.subscribers[table_id]

    def publish(self, update: TableUpdate) -> None:
        """Announce a stored change to the sockets here, and to any server that may have more."""
        table = update.table
        if subscribers := self.subscribers.get(table.id):
            subscribers.publish(update)
        if subscribers is None or subscribers.has_remote:
            self._notify_servers(table.id, table.revision)

    def advance_to(self, revisions: Mapping[str, int]) -> None:
        """Wake the sockets that are behind these revisions, which are by the table's id."""
        for table_id in revisions.keys() & self.subscribers.keys():
            self.subscribers[table_id].advance_to(revisions[table_id])

    def presence(self, table_id: str) -> Presence:
        """Who is connected to a table, through any server."""
        subscribers = self.subscribers.get(table_id)
        return subscribers.presence() if subscribers else Presence()

    def refresh_presence(self) -> None:
        """Expire silent servers' presence, and send this server's again so that it stays valid."""
        for table_id, subscribers in self.subscribers.items():
            subscribers.expire_remote_presence()
            self._notify_servers(table_id)

    def _notify_servers(self, table_id: str, revision: int = -1) -> None:
        if self.notifier is None:
            return
        if subscribers := self.subscribers.get(table_id):
            # The revision is for a server whose first socket opened just before a change here.
            news = Notification(table_id, subscribers.revision, subscribers.local_presence())
        else:
            news = Notification(table_id, revision, Presence())
        self.notifier.send(news)

    def _receive(self, server: str, notification: Notification) -> None:
        if subscribers := self.subscribers.get(notification.table):
            subscribers.advance_to(notification.revision)
            if subscribers.set_remote_presence(server, notification.presence):
                self._notify_servers(notification.table)
