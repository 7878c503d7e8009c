"""Copies one database into another, of either kind. A backup is a SQLite database."""

import os
from pathlib import Path

import sqlalchemy as sa

from meadhall._atomic import staged
from meadhall.kernel.errors import InputError
from meadhall.server.storage import sqlite
from meadhall.server.storage.engine import check_exists, make_engine, migrate, name_of, version_of
from meadhall.server.storage.schema import metadata


def back_up(url: str | sa.URL, file: Path) -> int:
    """Back up to a new file, which appears only when complete. Returns the number of tables."""
    if os.path.lexists(file):
        raise InputError(f"{file} exists already. Give the backup a new name.")
    with staged(file, 0o600) as partial:
        return _copy(make_engine(url), _file_engine(partial))


def restore(file: Path, url: str | sa.URL) -> int:
    """Restore all of a backup into an empty database, or none. Returns the number of tables."""
    return _copy(_file_engine(file), make_engine(url))


def _file_engine(file: Path) -> sa.Engine:
    return make_engine(sa.URL.create("sqlite", database=str(file)))


def _copy(source: sa.Engine, target: sa.Engine) -> int:
    check_exists(source)
    try:
        with source.begin() as reading:
            version = version_of(reading)
            if version is None:
                raise InputError(f"{name_of(source)} is not a Meadhall database.")
            with target.begin() as writing:
                # The source's own version, so that a copy can be made before an upgrade.
                migrate(writing, version)
                if version_of(writing) != version:
                    raise _not_empty(target)
                return _copy_rows(reading, writing)
    except sa.exc.DBAPIError as error:
        raise InputError(f"Nothing was copied: {error.orig}") from None
    finally:
        source.dispose()
        target.dispose()


def _copy_rows(reading: sa.Connection, writing: sa.Connection) -> int:
    theirs = sa.MetaData()
    theirs.reflect(reading, only=lambda name, _: name in metadata.tables)
    count = sa.select(sa.func.count()).select_from(theirs.tables["tables"])
    # A database that a server has only been started on still counts as empty.
    contents = [table for table in theirs.sorted_tables if table.name != "uptime"]
    if any(writing.execute(table.select().limit(1)).first() for table in contents):
        raise _not_empty(writing.engine)
    if writing.dialect.name == "sqlite":
        sqlite.make_private(sqlite.path_of(writing))  # It will hold every hand and every seed.
    for table in theirs.sorted_tables:
        for rows in reading.execute(table.select().execution_options(yield_per=1000)).partitions():
            writing.execute(table.insert(), [row._asdict() for row in rows])
    return writing.execute(count).scalar_one()


def _not_empty(target: sa.Engine) -> InputError:
    return InputError(f"{name_of(target)} is in use already. Restore into a new database.")
