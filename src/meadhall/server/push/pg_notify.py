"""Carries news between servers that share a PostgreSQL database, by LISTEN and NOTIFY.

News is only a hint to look at the database, so losing some costs nothing but time.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

import sqlalchemy as sa
from pydantic import BaseModel, ValidationError

from meadhall.server.push.subscriptions import Presence

_NOTIFY = sa.text("SELECT pg_notify('meadhall', news) FROM unnest(CAST(:news AS text[])) AS news")

_log = logging.getLogger(__name__)


class Notification(BaseModel):
    server: str
    table: str
    revision: int
    presence: Presence


class Notifier:
    def __init__(self, engine: sa.Engine, hear: Callable[[Notification], None]) -> None:
        self.server = secrets.token_hex(8)
        self._engine = engine
        self._hear = hear
        self._unsent: dict[str, Notification] = {}
        self._has_news = asyncio.Event()
        self._is_stopping = False

    def tell(self, news: Notification) -> None:
        earlier = self._unsent.get(news.table, news)
        news.revision = max(news.revision, earlier.revision)
        self._unsent[news.table] = news
        self._has_news.set()

    async def run(self) -> None:
        listening = asyncio.to_thread(self._listen, asyncio.get_running_loop())
        try:
            await asyncio.gather(listening, self._send())
        finally:
            self._is_stopping = True

    async def _send(self) -> None:
        """Outside the move's transaction, where NOTIFY would make all commits take turns."""
        while await self._has_news.wait():
            self._has_news.clear()
            batch, self._unsent = [news.model_dump_json() for news in self._unsent.values()], {}
            await asyncio.to_thread(self._notify, batch)

    def _notify(self, batch: list[str]) -> None:
        try:
            with self._engine.begin() as connection:
                connection.execute(_NOTIFY, {"news": batch})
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

    def _receive(self, payload: str) -> None:
        with suppress(ValidationError):  # From a server of another version.
            news = Notification.model_validate_json(payload)
            if news.server != self.server:
                self._hear(news)
