"""Sends one socket's client the whole table, and then each change to it."""

import time
from collections.abc import Awaitable, Callable

from meadhall.match.encoding import encode
from meadhall.server.push import messages
from meadhall.server.push.subscriptions import Subscribers, Subscription
from meadhall.server.push.updates import Style, TableUpdate
from meadhall.tables.seats import hash_of
from meadhall.tables.table import Table


class Sender:
    """Remembers what one client has been sent. The first table must have its history."""

    def __init__(
        self, send: Callable[[str], Awaitable[None]], token: str | None, style: Style, table: Table
    ) -> None:
        self._send = send
        self._token_hash = None if token is None else hash_of(token)
        self._style = style
        self._seen = table
        # The state that the next patch starts from.
        self._sent: messages.Json = {}

    async def run(self, subscription: Subscription, subscribers: Subscribers) -> None:
        """Send until cancelled. Raises `Refused` if the client loses its seat or the table."""
        await self._send_table()
        while True:
            subscription.wake.clear()
            if self._seen.revision < subscribers.revision:
                await self._send_change(subscription.take_update_after(self._seen), subscribers)
            elif subscription.needs_presence:
                subscription.needs_presence = False
                await self._send_presence(subscribers)
            else:
                await subscription.wake.wait()

    async def _send_table(self) -> None:
        table, self._seen = self._seen, self._seen.without_history()
        viewer = self._viewer_at(table)
        self._sent = messages.states(table, [viewer])[viewer]
        await self._send(encode(messages.full_message(table, viewer, self._sent)).decode())

    async def _send_change(self, update: TableUpdate | None, subscribers: Subscribers) -> None:
        """Move on to a later revision, and send the change if the viewer may know of it."""
        if update is None or update.needs_history(self._viewer_at(update.table), self._style):
            update = await subscribers.read_after(self._seen)
        viewer, self._seen = self._viewer_at(update.table), update.table.without_history()
        if not update.concerns(viewer):
            return
        is_patch = self._style == "patch"
        message = (
            update.patch(viewer, self._sent) if is_patch else update.message(viewer, self._style)
        )
        self._sent = update.state(viewer)
        await self._send(message.decode())

    async def _send_presence(self, subscribers: Subscribers) -> None:
        here = subscribers.presence()
        message = {"type": "presence", "seats": here.seats, "spectators": here.spectators}
        await self._send(encode(message | {"now": time.time()}).decode())

    def _viewer_at(self, table: Table) -> int | None:
        # Asked each time, since the seat may have changed hands.
        return None if self._token_hash is None else table.seating.seat_with_hash(self._token_hash)
