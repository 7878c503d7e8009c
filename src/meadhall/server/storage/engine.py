"""Opens a SQLite or PostgreSQL database, checks it and migrates it."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from meadhall.kernel.errors import InputError
from meadhall.server.storage import schema, sqlite

# This many threads read, and as many others write.
THREADS = 8
# How long a write waits for a lock that another program holds. It is also SQLite's own default.
LOCK_SECONDS = 5
STATEMENT_SECONDS = 30
MIGRATION_LOCK_SECONDS = 120
_POOL = {"pool_size": 2 * THREADS, "max_overflow": 2, "hide_parameters": True}
# PostgreSQL's encodings that can hold any text. The second stores whatever bytes it is given.
_ENCODINGS = ("UTF8", "SQL_ASCII")


def connect(url: str | sa.URL) -> sa.Engine:
    """Open a database and bring it up to date, or raise `InputError` and leave it untouched."""
    engine = make_engine(url)
    try:
        with engine.begin() as connection:
            migrate(connection)
        with engine.begin() as connection:
            # This changes nothing, and fails on a database that can only be read.
            connection.execute(schema.packs.delete().where(sa.false()))
            if engine.dialect.name == "sqlite":
                # These change the file, so they follow the checks.
                sqlite.make_private(sqlite.path_of(connection))
                sqlite.use_wal(engine, sqlite.path_of(connection))
            else:
                sa.event.listen(engine, "connect", _set_timeouts)
        engine.dispose()
        engine.connect().close()  # The first with those settings, which may fail in their turn.
    except sa.exc.DBAPIError as error:
        raise InputError(f"The database {name_of(engine)} cannot be opened: {error.orig}") from None
    finally:
        engine.dispose()
    return engine


def close(engine: sa.Engine) -> None:
    """Close all connections. Afterwards, a SQLite database is complete in its one file."""
    if engine.dialect.name == "sqlite":
        sqlite.checkpoint(engine)
    engine.dispose()


def make_engine(text: str | sa.URL) -> sa.Engine:
    """Create an engine without connecting. Its transactions have snapshot isolation."""
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unknown")
    if url.drivername == "sqlite":
        return _sqlite(url)
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        return _postgresql(url.set(drivername="postgresql+psycopg"))
    raise InputError(
        "That is not a database URL. Write one like sqlite:///games.db or postgresql://host/games."
    )


def check_exists(engine: sa.Engine) -> None:
    """Raise `InputError` for a SQLite file that is not there, which connecting would create."""
    if engine.dialect.name == "sqlite" and not Path(engine.url.database or "").is_file():
        raise InputError(f"There is no database at {engine.url.database}.")


def name_of(engine: sa.Engine) -> str:
    """The URL, without a password."""
    return str(engine.url.set(drivername=engine.dialect.name, query={}))


def _sqlite(url: sa.URL) -> sa.Engine:
    if url.database in (None, "", ":memory:") or url.host:
        raise InputError("The database must be a file. Write a URL like sqlite:///games.db.")
    try:
        engine = sa.create_engine(url, **_POOL)
    except (ValueError, sa.exc.ArgumentError) as error:
        raise InputError(f"SQLite cannot use this URL: {error}") from None
    sqlite.prepare(engine)
    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    # Without these, a database that has gone silent would hold a request for many minutes.
    timeouts = {"connect_timeout": "5", "tcp_user_timeout": "15000", "keepalives_idle": "10"}
    try:
        return sa.create_engine(
            url.set(query=timeouts | dict(url.query) | {"client_encoding": "utf8"}),
            isolation_level="REPEATABLE READ",
            **_POOL,
        )
    except ImportError:
        raise InputError(
            'PostgreSQL needs an extra. In a clone: pip install ".[postgres]"'
        ) from None


def _set_timeouts(connection: Any, _record: object) -> None:
    connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
    connection.execute(f"SET statement_timeout = '{STATEMENT_SECONDS}s'")
    connection.commit()


def version_of(connection: sa.Connection) -> str | None:
    """Read the schema's version, which is None if empty. Refuse one that is newer than ours."""
    known = {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}
    version = MigrationContext.configure(connection).get_current_revision()
    if version is not None and version not in known:
        name = name_of(connection.engine)
        raise InputError(f"The database {name} is from a newer version of Meadhall.")
    return version


def migrate(connection: sa.Connection, target: str = "head") -> None:
    """Upgrade the schema. This must be the first thing that its transaction does."""
    if connection.dialect.name == "postgresql":
        # Of several servers that start together one migrates, and the rest then see its work.
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{MIGRATION_LOCK_SECONDS}s'")
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('meadhall'))")
        _check_encoding(connection)
    version_of(connection)
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, target)


def _check_encoding(connection: sa.Connection) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
    if encoding not in _ENCODINGS:
        raise InputError(
            f"The database {name_of(connection.engine)} is encoded in {encoding}, which cannot hold"
            " every name and card. Make one with `createdb --encoding=UTF8 --template=template0`."
            " `meadhall backup` and `meadhall restore` move any tables into it."
        )


def _config() -> Config:
    config = Config()
    folder = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config
