"""Stores which tables are in the open lobby."""

import time
from typing import NamedTuple

import sqlalchemy as sa

from meadhall.server.storage import schema as db
from meadhall.server.storage.database import Database

_COLUMNS = db.listings.c


class ListingRow(NamedTuple):
    """A row of `listings`."""

    table_id: str
    seats: int
    listed: float
    expires: float


class ListingStore:
    """Reads and writes listings. Every method blocks, and a write may raise `WriteConflict`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, listing: ListingRow) -> None:
        """List a table, in place of any earlier listing of it. Expired ones are dropped."""
        is_replaced = (_COLUMNS.table_id == listing.table_id) | (_COLUMNS.expires < time.time())
        with self._database.writing() as connection:
            connection.execute(db.listings.delete().where(is_replaced))
            connection.execute(db.listings.insert(), listing._asdict())

    def update(self, table_id: str, seats: int, expires: float) -> None:
        """Change a listing, unless it has been removed."""
        update = db.listings.update().filter_by(table_id=table_id)
        with self._database.writing() as connection:
            connection.execute(update.values(seats=seats, expires=expires))

    def remove(self, table_id: str) -> None:
        with self._database.writing() as connection:
            connection.execute(db.listings.delete().filter_by(table_id=table_id))

    def find(self, table_id: str) -> ListingRow | None:
        query = db.listings.select().filter_by(table_id=table_id)
        with self._database.transaction() as connection:
            row = connection.execute(query.where(_COLUMNS.expires > time.time())).first()
        return ListingRow(*row) if row else None

    def newest(self, count: int) -> list[ListingRow]:
        """The listings of unfinished tables, those with open seats first."""
        query = (
            sa.select(db.listings)
            .join(db.tables)
            .where(_COLUMNS.expires > time.time(), db.tables.c.active.is_not(None))
            .order_by(_COLUMNS.seats == 0, _COLUMNS.listed.desc())
            .limit(count)
        )
        with self._database.transaction() as connection:
            return [ListingRow(*row) for row in connection.execute(query)]
