"""`meadhall remove`: a host's commands to delete a table, a pack or a name."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from meadhall.cli.output import say
from meadhall.cli.serve import Database, database_url
from meadhall.kernel.errors import InputError
from meadhall.kernel.phrases import counted

if TYPE_CHECKING:
    from meadhall.server.service.players.removal import Removals

# An id by itself, or in the path of a link or as its `pack`.
_ID = re.compile(r"(?:^|/|pack=)([0-9a-f]{24})\b")


def table(
    link: Annotated[str, typer.Argument(metavar="TABLE", help="Its link, or its id.")],
    db: Database = None,
) -> None:
    """Delete a table for good, with its moves and its chat. The server may keep running."""
    table_id = _id_in(link, "table")
    with _removals(db) as removals:
        if not removals.remove_table(table_id):
            raise InputError(f"There is no table {table_id}.")
    say(f"Removed the table {table_id}.")


def pack(
    link: Annotated[str, typer.Argument(metavar="PACK", help="Its link, or its id.")],
    db: Database = None,
) -> None:
    """Delete a stored pack for good, with every version. The server may keep running."""
    design = _id_in(link, "pack")
    with _removals(db) as removals:
        if not removals.remove_pack(design):
            raise InputError(f"There is no pack {design}.")
        tables = removals.tables_with_pack(design)
    say(f"Removed the pack {design}.")
    if tables:
        say("These tables keep a copy of its cards, without the pictures:")
        say("\n".join(tables))


def name(
    text: Annotated[str, typer.Argument(metavar="NAME", help="Exactly as it is shown.")],
    db: Database = None,
) -> None:
    """Take a name from every player, seat and message. The server may keep running."""
    wanted = text.encode(errors="replace").decode().strip()
    with _removals(db) as removals:
        players, tables, unreadable = removals.remove_name(wanted)
    if not (players or tables or unreadable):
        raise InputError("Nobody has that name. Give it exactly as it is shown, with its capitals.")
    say(f"Removed the name from {counted(players, 'player')} and {counted(tables, 'table')}.")
    if unreadable:
        raise InputError(f"It may remain at tables that cannot be read: {', '.join(unreadable)}.")


def _id_in(link: str, kind: str) -> str:
    found = _ID.search(link.strip())
    if not found:
        raise InputError(f"That is neither a {kind}'s link nor its id, of 24 letters and digits.")
    return found[1]


@contextmanager
def _removals(db: str | None) -> Iterator["Removals"]:
    from meadhall.server.service.players.removal import Removals
    from meadhall.server.storage.engine import check_exists, connect, make_engine
    from meadhall.server.storage.tables import TableStore
    from meadhall.tables.errors import Refused

    check_exists(make_engine(database_url(db)))
    engine = connect(database_url(db))
    try:
        yield Removals(TableStore(engine))
    except Refused as refusal:
        raise InputError(str(refusal)) from None
    finally:
        engine.dispose()
