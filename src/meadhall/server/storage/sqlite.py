"""What a SQLite file needs and PostgreSQL does not: durability, privacy and a queue of writers."""

import logging
import os
import sqlite3
import stat
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from meadhall.server.errors import DatabaseDown, DatabaseLocked

# After one write has waited for another program's lock in vain, others fail at once for this long.
LOCKED_SECONDS = 1.0

_log = logging.getLogger(__name__)


def prepare(engine: sa.Engine) -> None:
    """Make an engine's transactions atomic and durable, and any new file private."""
    if "uri" not in engine.url.query:
        path = Path(engine.url.database or "")
        sa.event.listen(engine, "do_connect", lambda *_: _create(path), once=True)
    sa.event.listen(engine, "connect", _configure)
    sa.event.listen(engine, "begin", lambda connection: connection.connection.execute("BEGIN"))


def _create(path: Path) -> None:
    # SQLite would let every user read it. If this fails, SQLite's own attempt says why.
    with suppress(OSError):
        path.touch(0o600, exist_ok=False)


def _configure(connection: Any, _record: object) -> None:
    # Left to itself, the driver runs reads and table changes outside any transaction.
    connection.isolation_level = None
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS, a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")


def path_of(connection: sa.Connection) -> Path:
    """The database's file, with any symbolic link followed."""
    return Path(connection.exec_driver_sql("PRAGMA database_list").all()[0].file)


def make_private(path: Path) -> None:
    """Restrict the database's files to their owner. Files that SQLite adds later copy the mode."""
    for file in (Path(f"{path}{ending}") for ending in ("", "-wal", "-shm", "-journal")):
        try:
            file.chmod(stat.S_IMODE(file.stat().st_mode) & stat.S_IRWXU)
        except FileNotFoundError:
            continue
        except OSError as error:
            _log.warning("%s cannot be made private: %s.", file, error.strerror)


def use_wal(engine: sa.Engine, path: Path) -> None:
    """Turn on write-ahead logging, and refuse all work while a file is moved or deleted."""
    files = _OpenFiles(path)
    sa.event.listen(engine, "do_connect", files.check)
    sa.event.listen(engine, "connect", files.open)
    sa.event.listen(engine, "begin", files.check, insert=True)
    sa.event.listen(engine, "engine_disposed", files.forget)


class _OpenFiles:
    """Detects a moved or deleted file, to which SQLite would go on writing without an error."""

    def __init__(self, path: Path) -> None:
        self._paths = path, Path(f"{path}-wal")
        self._opened: dict[Path, os.stat_result] = {}

    def open(self, connection: Any, _record: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA schema_version")  # The first read makes the log's file.
        self._opened = self._opened or {path: path.stat() for path in self._paths}

    def check(self, *_: object) -> None:
        for path, opened in self._opened.items():
            if not _is_at(path, opened):
                _log.error("%s has been deleted or replaced. Put it back, or restart.", path)
                raise DatabaseDown

    def forget(self, _engine: sa.Engine) -> None:
        self._opened = {}


def _is_at(path: Path, file: os.stat_result) -> bool:
    try:
        return os.path.samestat(path.stat(), file)
    except OSError:
        return False


def checkpoint(engine: sa.Engine) -> None:
    """Move the log into the main file, which SQLite omits if another program has that open."""
    try:
        connection = engine.raw_connection()
        try:
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            connection.close()
    except (sqlite3.Error, DatabaseDown) as error:
        _log.warning("The latest changes are still in the database's -wal file: %s", error)


class WriteQueue:
    """Makes writers take turns, which is far faster than SQLite's own sleeping and retrying."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._locked_until = 0.0

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self._lock:
            # Otherwise each write in the queue would wait out its own time limit in turn.
            if time.monotonic() < self._locked_until:
                raise DatabaseLocked
            try:
                yield
            except DatabaseLocked:
                self._locked_until = time.monotonic() + LOCKED_SECONDS
                raise
