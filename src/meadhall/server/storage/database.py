"""Runs transactions, and turns the drivers' failures into the server's own errors."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import sqlalchemy as sa

from meadhall.server.errors import DatabaseDown, DatabaseLocked
from meadhall.server.storage.sqlite import WriteQueue

# PostgreSQL's codes for each kind of failure, and then SQLite's.
_SERIALIZATION_FAILURE = ("40001", "40P01")
_DUPLICATE = ("23505", sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY, sqlite3.SQLITE_CONSTRAINT_UNIQUE)
_LOCKED = ("55P03", sqlite3.SQLITE_BUSY)

_log = logging.getLogger(__name__)


class WriteConflict(Exception):
    """Another request changed or created the row first."""


class DuplicateRow(WriteConflict):
    """A row with that key exists already."""


class Database:
    """The source of transactions, which the stores of tables and of packs share."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._queue = WriteQueue() if engine.dialect.name == "sqlite" else None

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """Open a transaction that writes. On SQLite, it first waits for its turn."""
        with self._queue.turn() if self._queue else nullcontext(), self.transaction() as connection:
            yield connection

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        """Open a transaction. A failure raises `WriteConflict` or `DatabaseDown`."""
        try:
            with self._engine.begin() as connection:
                yield connection
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            cause = getattr(error, "orig", error)
            code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorcode", None)
            if code in _SERIALIZATION_FAILURE:
                raise WriteConflict from None
            if code in _DUPLICATE:
                raise DuplicateRow from None
            # Further lines may quote a row, which holds the seed.
            _log.error("The database failed: %s", str(cause).partition("\n")[0])
            raise (DatabaseLocked if code in _LOCKED else DatabaseDown) from None
