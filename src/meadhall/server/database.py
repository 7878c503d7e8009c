"""The database's tables as they are today, and opening one."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from meadhall.kernel.errors import InputError

metadata = sa.MetaData()

packs = sa.Table(
    "packs",
    metadata,
    sa.Column("fingerprint", sa.String(64), primary_key=True),
    sa.Column("data", sa.JSON, nullable=False),
)
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("pack", sa.String(64), sa.ForeignKey("packs.fingerprint"), nullable=False),
    sa.Column("players", sa.Integer, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("position", sa.JSON, nullable=False),
    sa.Column("progress", sa.JSON, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("created", sa.DateTime(timezone=True), nullable=False),
    sa.Column("updated", sa.DateTime(timezone=True), nullable=False),
)
seats = sa.Table(
    "seats",
    metadata,
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("player", sa.String(64), nullable=False),
    sa.Column("token_hash", sa.String(64)),
)
moves = sa.Table(
    "moves",
    metadata,
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("move", sa.JSON, nullable=False),
)


def connect(url: str) -> sa.Engine:
    """Open a database and bring it up to date, or raise `InputError` and leave it untouched."""
    try:
        engine = sa.create_engine(url)
    except (sa.exc.ArgumentError, ValueError):
        raise InputError("That is not a database URL. Write one like sqlite:///games.db.") from None
    except ImportError as error:
        raise InputError(f"That database needs the Python package {error.name}.") from None
    if engine.dialect.name == "sqlite":
        if engine.url.database in (None, "", ":memory:"):
            raise InputError("The database must be a file. Write a URL like sqlite:///games.db.")
        sa.event.listen(engine, "connect", _prepare_sqlite)
        sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        _migrate(engine)
    except sa.exc.DBAPIError as error:
        raise InputError(f"The database {engine.url} cannot be opened: {error.orig}.") from None
    finally:
        engine.dispose()
    if engine.dialect.name == "sqlite":
        # Readers then never wait for a writer. This changes the file, so it follows the checks.
        sa.event.listen(engine, "connect", lambda db, _: db.execute("PRAGMA journal_mode = WAL"))
    return engine


def _prepare_sqlite(connection: Any, _record: object) -> None:
    # Left to itself, the driver runs reads and table changes outside any transaction.
    connection.isolation_level = None
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    folder = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", folder.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.begin() as connection:
        version = MigrationContext.configure(connection).get_current_revision()
        if version is not None and version not in known:
            raise InputError(f"The database {engine.url} is from a newer version of Meadhall.")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
