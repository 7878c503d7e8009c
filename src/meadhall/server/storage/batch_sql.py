"""The statements that write or read the rows of many tables at once.

The driver gives up Python's global lock for each statement, and may wait milliseconds to get it
back. So the rows go into one list of values, in SQL that SQLite and PostgreSQL both accept.
"""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

import sqlalchemy as sa

from meadhall.server.storage import schema as db
from meadhall.server.storage.database import WriteConflict
from meadhall.server.storage.table_rows import ChatRow, MoveRow, Write

_Rows = Sequence[tuple[object, ...]]

# Both databases refuse a statement with more than about 32,000 parameters.
_MAX_ROWS = 1000

# The columns are those of `TableRow`. PostgreSQL cannot tell the type of one that is all null.
_UPDATE = """
UPDATE tables
SET revision = column2, contents = column3, due = CAST(column4 AS DOUBLE PRECISION),
    active = CAST(column5 AS INTEGER), rules_version = column6
FROM (VALUES {rows}) AS changed
WHERE id = column1 AND revision = column2 - 1
"""
_ADD_MOVES = f"INSERT INTO moves ({', '.join(MoveRow._fields)}) VALUES {{rows}}"
_ADD_CHAT = f"INSERT INTO chat ({', '.join(ChatRow._fields)}) VALUES {{rows}}"
_MOVES_AFTER = """
SELECT table_id, number, move
FROM (VALUES {rows}) AS known JOIN moves ON table_id = column1 AND number > column2
"""
_CUT_MOVES = db.moves.delete().where(
    db.moves.c.table_id == sa.bindparam("table"), db.moves.c.number > sa.bindparam("after")
)


def write_all(connection: sa.Connection, writes: Sequence[Write]) -> None:
    """Write changes to different tables. Raises `WriteConflict` if any table has moved on."""
    # In one order, so that two servers do not wait for each other's rows.
    rows = sorted(write.table for write in writes)
    if _execute(connection, _UPDATE, rows).rowcount != len(rows):
        raise WriteConflict
    for write in writes:
        if write.cut_to is not None:
            connection.execute(_CUT_MOVES, {"table": write.table.id, "after": write.cut_to})
    add_moves(connection, [row for write in writes for row in write.moves])
    _insert(connection, _ADD_CHAT, [row for write in writes for row in write.chat])


def add_moves(connection: sa.Connection, rows: Sequence[MoveRow]) -> None:
    _insert(connection, _ADD_MOVES, rows)


def moves_after(connection: sa.Connection, lengths: Mapping[str, int]) -> list[MoveRow]:
    """Read the moves of each table that follow its first so many."""
    return [*map(MoveRow._make, _execute(connection, _MOVES_AFTER, [*lengths.items()]).all())]


def _insert(connection: sa.Connection, statement: str, rows: _Rows) -> None:
    for start in range(0, len(rows), _MAX_ROWS):
        _execute(connection, statement, rows[start : start + _MAX_ROWS])


def _execute(connection: sa.Connection, statement: str, rows: _Rows) -> sa.CursorResult[Any]:
    """Run a statement with these rows as its list of values."""
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    marks = ",".join([f"({','.join([mark] * len(rows[0]))})"] * len(rows))
    return connection.exec_driver_sql(statement.format(rows=marks), (*chain.from_iterable(rows),))
