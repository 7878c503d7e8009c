"""Sends notifications between servers that share a PostgreSQL database, by LISTEN and NOTIFY.

A notification only prompts a server to read the database, so a lost one only causes a delay.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

import msgspec
import sqlalchemy as sa

from meadhall.server.push.subscriptions import Presence

_NOTIFY = sa.text("SELECT pg_notify('meadhall', item) FROM unnest(CAST(:batch AS text[])) AS item")

# PostgreSQL takes 8,000 bytes in a payload, and a notification has under 100.
_PER_PAYLOAD = 75

_log = logging.getLogger(__name__)


class Notification(msgspec.Struct, array_like=True):
    """One server's latest revision of a table, and who is connected to it there."""

    table: str
    revision: int
    presence: Presence


class _Payload(msgspec.Struct):
    server: str
    notifications: list[Notification]


class Notifier:
    """Sends this server's notifications in batches, and listens for the other servers'."""

    def __init__(self, engine: sa.Engine, on_receive: Callable[[str, Notification], None]) -> None:
        self.server = secrets.token_hex(8)
        self._engine = engine
        self._on_receive = on_receive
        self._pending: dict[str, Notification] = {}
        self._has_pending = asyncio.Event()
        self._is_stopping = False

    def send(self, notification: Notification) -> None:
        """Queue a notification, merging it with any unsent one about the same table."""
        earlier = self._pending.get(notification.table, notification)
        notification.revision = max(notification.revision, earlier.revision)
        self._pending[notification.table] = notification
        self._has_pending.set()

    async def run(self) -> None:
        """Listen and send until cancelled."""
        listening = asyncio.to_thread(self._listen, asyncio.get_running_loop())
        try:
            await asyncio.gather(listening, self._send_pending())
        finally:
            self._is_stopping = True

    async def _send_pending(self) -> None:
        """Send batches outside any move's transaction, where NOTIFY would serialize the commits."""
        while await self._has_pending.wait():
            self._has_pending.clear()
            batch, self._pending = list(self._pending.values()), {}
            await asyncio.to_thread(self._notify, batch)

    def _notify(self, notifications: list[Notification]) -> None:
        starts = range(0, len(notifications), _PER_PAYLOAD)
        parts = [_Payload(self.server, notifications[n : n + _PER_PAYLOAD]) for n in starts]
        batch = [msgspec.json.encode(part).decode() for part in parts]
        try:
            with self._engine.begin() as connection:
                connection.execute(_NOTIFY, {"batch": batch})
        except sa.exc.SQLAlchemyError:
            _log.warning("The other servers could not be told of a change.")

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        import psycopg

        _, settings = self._engine.dialect.create_connect_args(self._engine.url)
        while not self._is_stopping:
            try:
                with psycopg.connect(**settings, autocommit=True) as connection:
                    connection.execute("LISTEN meadhall")
                    while not self._is_stopping:
                        for notice in connection.notifies(timeout=0.25):
                            loop.call_soon_threadsafe(self._receive, notice.payload)
            except psycopg.Error:
                time.sleep(1)

    def _receive(self, text: str) -> None:
        with suppress(msgspec.DecodeError):  # From a server of another version.
            payload = msgspec.json.decode(text, type=_Payload)
            for notification in payload.notifications if payload.server != self.server else ():
                self._on_receive(payload.server, notification)
