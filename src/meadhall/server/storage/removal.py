"""Deletes tables and packs, and rewrites chat. Every function blocks."""

import json
import re
from collections.abc import Callable, Collection

import sqlalchemy as sa
from pydantic_core import to_json

from meadhall.server.storage import schema as db
from meadhall.server.storage.database import Database
from meadhall.tables.channels import ChatMessage

# Finds the stored pack that a table was opened with, even in a row that is damaged.
_DESIGN = re.compile(r'"pack":"([0-9a-f]{24})\.')


def delete_table(database: Database, table_id: str) -> bool:
    """Delete a table with all its rows. Returns whether it existed.

    Its built decks and its copy of a deleted pack go too, unless another table needs them.
    """
    # Raising the revision first locks the row, so that no move is added meanwhile.
    lock = db.tables.update().filter_by(id=table_id).values(revision=db.tables.c.revision + 1)
    with database.writing() as connection:
        if not connection.execute(lock).rowcount:
            return False
        query = sa.select(db.tables.c.pack, db.tables.c.contents, db.packs.c.base).join(db.packs)
        pack, contents, base = connection.execute(query.where(db.tables.c.id == table_id)).one()
        for part in (db.moves, db.chat):
            connection.execute(part.delete().filter_by(table_id=table_id))
        connection.execute(db.tables.delete().filter_by(id=table_id))
        if base is not None:
            _delete_copies(connection, [pack])
        design = _DESIGN.search(contents)
        if design and not connection.execute(db.designs.select().filter_by(id=design[1])).first():
            _delete_copies(connection, [base or pack])
    return True


def delete_pack(database: Database, design: str) -> bool:
    """Delete a stored pack, and the pictures that only it uses. Returns whether it existed."""
    lock = db.designs.update().filter_by(id=design).values(key="")
    with database.writing() as connection:
        if not connection.execute(lock).rowcount:
            return False
        fingerprints = sa.select(db.versions.c.fingerprint).filter_by(design_id=design)
        _delete_copies(connection, connection.scalars(fingerprints).all())
        pictures = _pictures(connection, design_id=design)
        for part in (db.uploads, db.versions):
            connection.execute(part.delete().filter_by(design_id=design))
        connection.execute(db.designs.delete().filter_by(id=design))
        if pictures:  # Finding which of them other packs use reads every pack.
            for digest in pictures - _pictures(connection):
                connection.execute(db.pictures.delete().filter_by(digest=digest))
    return True


def _delete_copies(connection: sa.Connection, fingerprints: Collection[str]) -> None:
    """Delete those of these copies of packs that no table needs."""
    if fingerprints:
        other, own = db.packs.alias(), db.packs.c.fingerprint
        is_played = sa.exists().where(db.tables.c.pack == own)
        is_base = sa.exists().where(other.c.base == own)
        connection.execute(db.packs.delete().where(own.in_(fingerprints), ~is_played, ~is_base))


def _pictures(connection: sa.Connection, **where: str) -> set[str]:
    """The digests of the pictures that packs use."""
    return {
        digest
        for part in (db.versions, db.uploads)
        for artwork in connection.scalars(sa.select(part.c.artwork).filter_by(**where).distinct())
        for digest in json.loads(artwork).values()
    }


def tables_with_pack(database: Database, design: str) -> list[str]:
    """The tables that were opened with a stored pack. This reads every table."""
    query = sa.select(db.tables.c.id).where(db.tables.c.contents.contains(f'"pack":"{design}.'))
    with database.transaction() as connection:
        return sorted(connection.scalars(query))


def tables_with_name(database: Database, name: str) -> list[str]:
    """The tables whose seats or chat may have this name. This reads every table."""
    field = f'"name":{to_json(name).decode()}'
    seats = sa.select(db.tables.c.id).where(db.tables.c.contents.contains(field, autoescape=True))
    chat = sa.select(db.chat.c.table_id).where(db.chat.c.remark.contains(field, autoescape=True))
    with database.transaction() as connection:
        return sorted(connection.scalars(sa.union(seats, chat)))


def rewrite_chat(
    database: Database, table_id: str, rewrite: Callable[[ChatMessage], ChatMessage]
) -> bool:
    """Replace each of a table's messages with what `rewrite` gives. Returns whether any changed."""
    with database.transaction() as connection:
        rows = connection.execute(db.chat.select().filter_by(table_id=table_id)).all()
    messages = {row.number: ChatMessage.model_validate_json(row.remark) for row in rows}
    changed = {number: new for number, old in messages.items() if (new := rewrite(old)) != old}
    if changed:
        with database.writing() as connection:
            for number, message in changed.items():
                update = db.chat.update().filter_by(table_id=table_id, number=number)
                connection.execute(update.values(remark=message.model_dump_json()))
    return bool(changed)
