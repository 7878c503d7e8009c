"""Stores tables, with their moves and their chat."""

import logging
import re
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import sqlalchemy as sa
from pydantic import BaseModel, ValidationError

from meadhall.games import registration
from meadhall.kernel.capabilities import Negotiation
from meadhall.match.clock import Clock
from meadhall.match.history import Input
from meadhall.match.match import Match
from meadhall.match.replay import frames_of
from meadhall.match.state import MatchProgress
from meadhall.match.transition import Frame
from meadhall.server.errors import (
    DamagedTable,
    NewerTable,
    NoSuchTable,
    UnreadableTable,
)
from meadhall.server.storage import schema as db
from meadhall.server.storage.database import Database, DuplicateRow, WriteConflict
from meadhall.server.storage.games import GameStore
from meadhall.server.storage.uptime import downtime
from meadhall.tables.channels import ChatMessage, channel_of
from meadhall.tables.commands import TableTransition, started
from meadhall.tables.creation import issue_credentials, table_for
from meadhall.tables.deadlines import downtime_matters, exclude_downtime
from meadhall.tables.seats import Seating
from meadhall.tables.table import Table

# A table comes with this many of each channel's latest messages.
CHAT_SHOWN = 200
PRESS_SHOWN = 1000
MAX_MOVES_REPLAYED = 500
# A server that has not made a bot's move in this time is taken to be gone, and any other may.
BOT_GRACE_SECONDS = 15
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
_UPDATE = db.tables.update().where(
    db.tables.c.id == sa.bindparam("table"), db.tables.c.revision == sa.bindparam("read_at")
)
_CUT_MOVES = db.moves.delete().where(
    db.moves.c.table_id == sa.bindparam("table"), db.moves.c.number > sa.bindparam("after")
)
_ADD_MOVES = db.moves.insert()

M = TypeVar("M", bound=BaseModel)

_log = logging.getLogger(__name__)


class _Contents(BaseModel):
    """The JSON in a table's row: all that changes, apart from its moves and its chat."""

    seats: list[str]
    position: dict[str, Any]
    progress: MatchProgress
    party: Seating  # The stored name of `Table.seating`.
    clock: Clock
    versions: list[int]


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
        row |= {"id": table.id, "revision": 0} | _mutable_columns(table)
        with self.database.writing() as connection:
            connection.execute(db.tables.insert(), row)
            _append_moves(connection, table, table.match.moves)

    def save(self, transition: TableTransition) -> None:
        """Store a transition atomically. Raises `WriteConflict` if the revision has moved on."""
        table, played = transition.table, transition.match
        row = {"table": table.id, "read_at": table.revision - 1, "revision": table.revision}
        row |= _mutable_columns(table)
        first = table.seating.chat_length - len(transition.said) + 1
        chat_rows = [
            {"table_id": table.id, "number": number}
            | {"channel": channel_of(message.to), "remark": message.model_dump_json()}
            for number, message in enumerate(transition.said, first)
        ]
        with _duplicate_is_damage(table.id), self.database.writing() as connection:
            if connection.execute(_UPDATE, row).rowcount != 1:
                raise WriteConflict
            if played.rewound:
                connection.execute(_CUT_MOVES, {"table": table.id, "after": played.kept})
            _append_moves(connection, table, played.moves)
            if chat_rows:
                connection.execute(db.chat.insert(), chat_rows)

    def postpone(self, table_id: str, seconds: float) -> None:
        """Make a table due again only after this many seconds."""
        update = db.tables.update().filter_by(id=table_id).values(due=time.time() + seconds)
        with suppress(WriteConflict), self.database.writing() as connection:
            connection.execute(update)

    # Reading

    def load(self, table_id: str, *, history: bool = False) -> Table:
        """Load a table; with `history`, its moves and its latest chat too."""
        with self.database.transaction() as connection:
            table = self._table(connection, _row(connection, table_id))
            if history:
                self._add_history(connection, table)
        return table

    def load_with_downtime(self, table_id: str) -> tuple[Table, float]:
        """Load a table, with the seconds of downtime by which its clock is ahead of its row."""
        with self.database.transaction() as connection:
            table = self._decode(connection, _row(connection, table_id))
            return table, _exclude_downtime(connection, table)

    def load_after(self, earlier: Table) -> tuple[Table, list[Frame], list[ChatMessage]]:
        """Load a table, with the frames and chat that have come since `earlier`.

        If moves have been taken back since, or very many made, it has its history instead.
        """
        with self.database.transaction() as connection:
            table, frames = self._table(connection, _row(connection, earlier.id)), None
            now, then = table.match.progress, earlier.match.progress
            if now.rewinds == then.rewinds and now.length - then.length <= MAX_MOVES_REPLAYED:
                moves = _read(connection, _MOVES, Input, table.id, after=then.length)
                frames = frames_of(earlier.match.state.clone(), moves)
            if frames is None:
                self._add_history(connection, table)
                return table, [], []
            said = []
            if table.seating.chat_length > earlier.seating.chat_length:
                known = earlier.seating.chat_length
                said = _read(connection, _CHAT, ChatMessage, table.id, after=known)
        return table, frames, said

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
        query = sa.select(db.tables.c.id, db.tables.c.revision).where(db.tables.c.id.in_(table_ids))
        with self.database.transaction() as connection:
            return {row.id: row.revision for row in connection.execute(query)}

    def due(self, by: float) -> list[str]:
        """The tables that need the server by this time, the longest overdue first."""
        query = sa.select(db.tables.c.id).where(db.tables.c.due <= by).order_by("due").limit(1000)
        with self.database.transaction() as connection:
            return list(connection.scalars(query))

    def count_open(self) -> int:
        query = sa.select(sa.func.count()).where(db.tables.c.active >= _today() - OPEN_DAYS)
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
            kept = _Contents.model_validate_json(row.contents)
            match = Match(game.decode(kept.position), kept.seats, kept.progress, plays_bots=False)
        return Table(row.id, match, kept.party, kept.clock, row.revision, kept.versions)

    def _add_history(self, connection: sa.Connection, table: Table) -> None:
        history = _read(connection, _MOVES, Input, table.id, after=0)
        with _reporting_damage(table.id):
            if len(history) != table.match.progress.length:
                raise ValueError("some of its moves are missing")
        table.history, table.has_history = history, True
        if table.seating.chat_length:
            shown = PRESS_SHOWN if table.match.state.game.has(Negotiation) else CHAT_SHOWN
            table.chat = _read(connection, _LATEST_CHAT, ChatMessage, table.id, shown=shown)


def _row(connection: sa.Connection, table_id: str) -> sa.Row[Any]:
    row = _ID.fullmatch(table_id) and connection.execute(_TABLE, {"table": table_id}).first()
    if not row:
        raise NoSuchTable
    return row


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
def _duplicate_is_damage(table_id: str) -> Iterator[None]:
    """Report a duplicate row as damage: only the request that raises the revision adds rows."""
    try:
        yield
    except DuplicateRow:
        _log.error("Table %s cannot be changed: it has a stray move or remark.", table_id)
        raise DamagedTable from None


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


def _today() -> int:
    return int(time.time() // 86_400)


def _mutable_columns(table: Table) -> dict[str, Any]:
    """Build the columns of a table's row that each change writes."""
    match, now = table.match, time.time()
    contents = _Contents.model_construct(
        seats=match.players,
        position=match.snapshot(),
        progress=match.progress,
        party=table.seating,
        clock=table.clock,
        versions=table.versions,
    )
    times = [table.clock.next_timeout(seat) for seat in match.state.waiting]
    times += [now + BOT_GRACE_SECONDS] if table.tasks(now) else []
    return {
        "contents": contents.model_dump_json(),
        "due": min(filter(None, times), default=None),
        "active": None if match.state.over else _today(),
        "rules_version": match.state.game.rules_version,
    }


def _append_moves(connection: sa.Connection, table: Table, moves: Sequence[Input]) -> None:
    """Store the last moves of the table's history."""
    first = table.match.progress.length - len(moves) + 1
    rows = [
        {
            "table_id": table.id,
            "number": number,
            "move": move.model_dump_json(exclude_defaults=True),
        }
        for number, move in enumerate(moves, first)
    ]
    if rows:
        connection.execute(_ADD_MOVES, rows)
