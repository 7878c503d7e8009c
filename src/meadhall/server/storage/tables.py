"""Stores tables, with their moves and their chat."""

import logging
import re
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import msgspec
import sqlalchemy as sa
from pydantic import BaseModel, ValidationError

from meadhall.games import registration
from meadhall.kernel.capabilities import Negotiation
from meadhall.match.encoding import decode
from meadhall.match.history import Input
from meadhall.match.match import Match
from meadhall.server.errors import (
    DamagedTable,
    DatabaseDown,
    NewerTable,
    NoSuchTable,
    UnreadableTable,
)
from meadhall.server.storage import batch_sql
from meadhall.server.storage import schema as db
from meadhall.server.storage.database import Database, DuplicateRow, WriteConflict
from meadhall.server.storage.games import GameStore
from meadhall.server.storage.table_rows import Contents, TableRow, Write, move_rows, today
from meadhall.server.storage.uptime import downtime
from meadhall.tables.channels import ChatMessage
from meadhall.tables.commands import TableTransition, started
from meadhall.tables.creation import issue_credentials, table_for
from meadhall.tables.deadlines import downtime_matters, exclude_downtime
from meadhall.tables.errors import Refused
from meadhall.tables.table import Table

# A table comes with this many of each channel's latest messages.
CHAT_SHOWN = 200
PRESS_SHOWN = 1000
MAX_MOVES_REPLAYED = 500
# An unfinished table stops counting as open after this long without a change. It is kept.
OPEN_DAYS = 30

_ID = re.compile(r"[0-9a-f]{24}")

# Building a statement costs more than running it.
_TABLE = db.tables.select().where(db.tables.c.id == sa.bindparam("table"))
_MOVES, _CHAT = (
    sa.select(column)
    .where(part.c.table_id == sa.bindparam("table"), part.c.number > sa.bindparam("after"))
    .order_by(part.c.number)
    for part, column in [(db.moves, db.moves.c.move), (db.chat, db.chat.c.remark)]
)
_AGE = sa.func.row_number().over(partition_by=db.chat.c.channel, order_by=db.chat.c.number.desc())
_AGED = (
    sa.select(db.chat.c.number, db.chat.c.remark, _AGE.label("age"))
    .where(db.chat.c.table_id == sa.bindparam("table"))
    .subquery()
)
_LATEST_CHAT = (
    sa.select(_AGED.c.remark).where(_AGED.c.age <= sa.bindparam("shown")).order_by(_AGED.c.number)
)
_REVISIONS = sa.select(db.tables.c.id, db.tables.c.revision).where(
    db.tables.c.id.in_(sa.bindparam("tables", expanding=True))
)
_TABLES = db.tables.select().where(db.tables.c.id.in_(sa.bindparam("tables", expanding=True)))

M = TypeVar("M", bound=BaseModel)

_log = logging.getLogger(__name__)


class TableStore:
    """Reads and writes tables. Every method blocks, and may be called from any thread."""

    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.database = Database(engine)
        self.games = GameStore(self.database)

    # Writing

    def create(self, match: Match) -> tuple[str, list[str | None]]:
        """Store a match whose human seats one person holds. Returns its id and their tokens."""
        table = table_for(match)
        tokens = [seat["token"] for seat in issue_credentials(table)]
        self.add(table)
        return table.id, tokens

    def add(self, table: Table) -> None:
        """Store a new table, whose clock starts now."""
        table = started(table, time.time())
        row = self.games.add(table.match.state.game)
        row |= TableRow.of(table)._asdict()
        with self.database.writing() as connection:
            connection.execute(db.tables.insert(), row)
            batch_sql.add_moves(connection, move_rows(table, table.match.moves))

    def save(self, transition: TableTransition) -> None:
        """Store a transition atomically. Raises `WriteConflict` if the revision has moved on."""
        if failure := self.save_many([Write.of(transition)])[0]:
            raise failure

    def save_many(self, writes: Sequence[Write]) -> list[Exception | None]:
        """Store changes to different tables in one transaction. Returns each one's failure, if any.

        If one of them conflicts, the others are stored without it.
        """
        try:
            with self.database.writing() as connection:
                batch_sql.write_all(connection, writes)
        except DatabaseDown as failure:
            return [failure] * len(writes)
        except WriteConflict as conflict:
            if half := len(writes) // 2:
                return self.save_many(writes[:half]) + self.save_many(writes[half:])
            if not isinstance(conflict, DuplicateRow):
                return [conflict]
            # Only the request that raises the revision adds rows.
            _log.error("Table %s cannot be changed: it has a stray row.", writes[0].table.id)
            return [DamagedTable()]
        return [None] * len(writes)

    def postpone(self, table_id: str, seconds: float) -> None:
        """Make a table due again only after this many seconds."""
        update = db.tables.update().filter_by(id=table_id).values(due=time.time() + seconds)
        with suppress(WriteConflict), self.database.writing() as connection:
            connection.execute(update)

    # Reading

    def load(self, table_id: str, *, history: bool = False) -> Table:
        """Load a table, with the moves that can be undone; with `history`, all, and its chat."""
        with self.database.transaction() as connection:
            table = self._table(connection, _row(connection, table_id))
            if history:
                self._add_history(connection, table)
            else:
                _add_undoable_moves(connection, table)
        return table

    def load_with_downtime(self, table_id: str) -> tuple[Table, float]:
        """Load a table, with the seconds of downtime by which its clock is ahead of its row."""
        with self.database.transaction() as connection:
            table = self._decode(connection, _row(connection, table_id))
            _add_undoable_moves(connection, table)
            return table, _exclude_downtime(connection, table)

    def load_changes(
        self, earlier: Sequence[Table]
    ) -> list[tuple[Table, list[ChatMessage]] | Refused]:
        """Load the present revision of each table, with the moves and chat that have come since.

        Where moves have been taken back since, or very many made, it has its history instead.
        """
        loaded: list[tuple[Table, list[ChatMessage]] | Refused] = []
        with self.database.transaction() as connection:
            found = connection.execute(_TABLES, {"tables": [table.id for table in earlier]})
            rows, moves = {row.id: row for row in found}, _moves_since(connection, earlier)
            for table in earlier:
                try:
                    if table.id not in rows:
                        raise NoSuchTable
                    now = self._table(connection, rows[table.id])
                    loaded.append((now, self._add_changes(connection, table, now, moves[table.id])))
                except (NoSuchTable, UnreadableTable) as refusal:
                    loaded.append(refusal)
        return loaded

    def load_many(self, table_ids: Collection[str]) -> dict[str, Table | UnreadableTable]:
        """Load those of these tables that exist. An unreadable one is returned as its error."""
        wanted = db.tables.select().where(db.tables.c.id.in_(filter(_ID.fullmatch, table_ids)))
        found: dict[str, Table | UnreadableTable] = {}
        with self.database.transaction() as connection:
            for row in connection.execute(wanted).all():
                try:
                    found[row.id] = self._table(connection, row)
                except UnreadableTable as refusal:
                    found[row.id] = refusal
        return found

    def revisions(self, table_ids: Collection[str]) -> dict[str, int]:
        """The revision of each of these tables that exists."""
        with self.database.transaction() as connection:
            rows = connection.execute(_REVISIONS, {"tables": list(table_ids)})
            return {row.id: row.revision for row in rows.all()}

    def due(self, by: float) -> list[str]:
        """The tables that need the server by this time, the longest overdue first."""
        query = sa.select(db.tables.c.id).where(db.tables.c.due <= by).order_by("due").limit(1000)
        with self.database.transaction() as connection:
            return list(connection.scalars(query))

    def count_open(self) -> int:
        query = sa.select(sa.func.count()).where(db.tables.c.active >= today() - OPEN_DAYS)
        with self.database.transaction() as connection:
            return connection.execute(query).scalar_one()

    def _table(self, connection: sa.Connection, row: sa.Row[Any]) -> Table:
        table = self._decode(connection, row)
        _exclude_downtime(connection, table)
        return table

    def _decode(self, connection: sa.Connection, row: sa.Row[Any]) -> Table:
        with _reporting_damage(row.id):
            kind = registration(row.game)
            if row.rules_version > kind.rules_version:
                raise NewerTable
            game = self.games.load(connection, kind, row)
            kept = decode(row.contents, Contents)
            state = game.decode(msgspec.json.decode(kept.position))
            match = Match(state, kept.seats, kept.progress, plays_bots=False)
        return Table(row.id, match, kept.party, kept.clock, row.revision, kept.versions)

    def _add_changes(
        self, connection: sa.Connection, earlier: Table, table: Table, moves: Mapping[int, str]
    ) -> list[ChatMessage]:
        """Give a table the moves that lead to it from an earlier revision. Returns the new chat."""
        now, then = table.match.progress, earlier.match.progress
        if now.rewinds != then.rewinds or not 0 <= now.length - then.length <= MAX_MOVES_REPLAYED:
            self._add_history(connection, table)
            return []
        with _reporting_damage(table.id):
            new = [Input.model_validate_json(moves[n + 1]) for n in range(then.length, now.length)]
        table.match.moves = [*earlier.match.moves, *new]
        table.match.unload_moves(earlier.match.final_length)
        if table.seating.chat_length <= earlier.seating.chat_length:
            return []
        return _read(connection, _CHAT, ChatMessage, table.id, after=earlier.seating.chat_length)

    def _add_history(self, connection: sa.Connection, table: Table) -> None:
        history = _read(connection, _MOVES, Input, table.id, after=0)
        with _reporting_damage(table.id):
            if len(history) != table.match.progress.length:
                raise ValueError("some of its moves are missing")
        table.history, table.has_history = history, True
        table.match.moves = history[table.match.final_length :]
        if table.seating.chat_length:
            shown = PRESS_SHOWN if table.match.state.game.has(Negotiation) else CHAT_SHOWN
            table.chat = _read(connection, _LATEST_CHAT, ChatMessage, table.id, shown=shown)


def _row(connection: sa.Connection, table_id: str) -> sa.Row[Any]:
    row = _ID.fullmatch(table_id) and connection.execute(_TABLE, {"table": table_id}).first()
    if not row:
        raise NoSuchTable
    return row


def _add_undoable_moves(connection: sa.Connection, table: Table) -> None:
    if (match := table.match).progress.undo:
        match.moves = _read(connection, _MOVES, Input, table.id, after=match.final_length)


def _exclude_downtime(connection: sa.Connection, table: Table) -> float:
    """Give a table's clock back the time in which no server ran, and return how much that was."""
    since = table.clock.downtime_counts_from()
    if since is None:
        return 0
    now = time.time()
    # The query is a large part of a move's cost, and downtime cannot exceed the time that passed.
    lost = downtime(connection, since, now) if downtime_matters(table, now - since) else 0
    return exclude_downtime(table, lost, now)


@contextmanager
def _reporting_damage(table_id: str) -> Iterator[None]:
    """Log a failure to decode stored data, and raise `DamagedTable` in its place."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        # pydantic's message quotes the data, which holds the seed.
        cause = "it is malformed" if isinstance(error, ValidationError) else error
        _log.error("Table %s cannot be read: %s", table_id, cause)
        raise DamagedTable from None


def _read(
    connection: sa.Connection, query: sa.Select[Any], model: type[M], table_id: str, **bounds: int
) -> list[M]:
    rows = connection.scalars(query, {"table": table_id, **bounds}).all()
    with _reporting_damage(table_id):
        return [model.model_validate_json(row) for row in rows]


def _moves_since(connection: sa.Connection, earlier: Sequence[Table]) -> dict[str, dict[int, str]]:
    """Read the moves that follow each of these revisions, by the table's id and their number."""
    # Two sockets of one table may be at different revisions.
    lengths = sorted(((table.match.progress.length, table.id) for table in earlier), reverse=True)
    after = {table_id: length for length, table_id in lengths}
    moves: dict[str, dict[int, str]] = {table_id: {} for table_id in after}
    for table_id, number, move in batch_sql.moves_after(connection, after):
        moves[table_id][number] = move
    return moves
