"""Stores players, with the seats and packs that they hold. A player's id is their key's hash."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import sqlalchemy as sa

from meadhall.server.storage import schema as db
from meadhall.server.storage.database import Database, WriteConflict
from meadhall.server.storage.results import Rating, read_ratings, write_rating


class PlayerRow(NamedTuple):
    """A row of `players`. Revision 0 is a player who has not been stored yet."""

    id: str
    revision: int = 0
    name: str | None = None
    is_ranked: bool = False
    keyring: bytes | None = None

    @property
    def is_deleted(self) -> bool:
        return self.revision > 0 and self.keyring is None


class NewSeat(NamedTuple):
    """A seat whose token a player has shown. The fields are columns of `player_seats`."""

    table_id: str
    seat: int
    token: str
    joined_at: int
    started: float
    checked: int
    known_turn: str | None


@dataclass
class Holdings:
    """The seats that a player has shown, and the hashes of their edit keys by pack."""

    seats: list[NewSeat] = field(default_factory=list)
    packs: dict[str, str] = field(default_factory=dict)


class PlayerStore:
    """Reads and writes players. Every method blocks, and a write may raise `WriteConflict`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, player_id: str) -> PlayerRow:
        with self._database.transaction() as connection:
            row = connection.execute(db.players.select().filter_by(id=player_id)).first()
        return PlayerRow(**row._asdict()) if row else PlayerRow(player_id)

    def save(self, row: PlayerRow, holdings: Holdings) -> None:
        """Store a changed row, with any new seats and packs."""
        with self._database.writing() as connection:
            _write(connection, row)
            _add_holdings(connection, row.id, holdings)

    def merge(
        self,
        old: PlayerRow,
        new: PlayerRow,
        holdings: Holdings,
        combine: Callable[[Rating, Rating], Rating],
    ) -> None:
        """Store both changed rows, and give all that belongs to the first to the second."""
        with self._database.writing() as connection:
            for row in sorted([old, new]):
                _write(connection, row)
            _merge_seats(connection, old.id, new.id)
            held = sa.select(db.player_packs.c.design_id).filter_by(player_id=new.id)
            is_held = db.player_packs.c.design_id.in_(held.correlate(None))
            connection.execute(db.player_packs.delete().filter_by(player_id=old.id).where(is_held))
            for part in (db.player_seats, db.player_packs, db.devices):
                moved = part.update().filter_by(player_id=old.id).values(player_id=new.id)
                connection.execute(moved)
            # Where both had a row, the one that was kept may have a secret that no longer works.
            _add_holdings(connection, new.id, holdings)
            theirs = read_ratings(connection, new.id)
            for game, rating in read_ratings(connection, old.id).items():
                merged = combine(rating, theirs[game]) if game in theirs else rating
                write_rating(connection, new.id, game, merged)
            connection.execute(db.ratings.delete().filter_by(holder=old.id))

    def delete(self, row: PlayerRow) -> None:
        """Delete a player. An empty row remains, so that their other devices learn of it."""
        with self._database.writing() as connection:
            _write(connection, PlayerRow(row.id, row.revision))
            for part in (db.player_seats, db.player_packs, db.devices):
                connection.execute(part.delete().filter_by(player_id=row.id))
            connection.execute(db.ratings.delete().filter_by(holder=row.id))

    def clear_name(self, name: str) -> int:
        """Take a name from every player who has it. Returns how many did."""
        cleared = {"name": None, "is_ranked": False, "revision": db.players.c.revision + 1}
        with self._database.writing() as connection:
            update = db.players.update().filter_by(name=name).values(cleared)
            return connection.execute(update).rowcount

    def seats_of(self, player_id: str) -> dict[str, dict[int, str]]:
        """The hashes of the tokens that a player has shown, by table and seat."""
        seats: dict[str, dict[int, str]] = {}
        with self._database.transaction() as connection:
            for row in connection.execute(db.player_seats.select().filter_by(player_id=player_id)):
                seats.setdefault(row.table_id, {})[row.seat] = row.token
        return seats

    def packs_held_alone(self, player_id: str) -> list[str]:
        """The packs whose present edit key this player has, and no other."""
        holders = db.player_packs.c
        own = sa.select(holders.design_id).filter_by(player_id=player_id).correlate(None)
        query = (
            sa.select(holders.design_id)
            .join(db.designs)
            .where(holders.key == db.designs.c.key, holders.design_id.in_(own))
            .group_by(holders.design_id)
            .having(sa.func.count() == 1, sa.func.min(holders.player_id) == player_id)
        )
        with self._database.transaction() as connection:
            return list(connection.scalars(query))


def _write(connection: sa.Connection, row: PlayerRow) -> None:
    """Store a row's next revision. This comes first in a transaction, and so serves as its lock."""
    values = row._asdict() | {"revision": row.revision + 1}
    if row.revision == 0:
        connection.execute(db.players.insert(), values)
        return
    update = db.players.update().filter_by(id=values.pop("id"), revision=row.revision)
    if not connection.execute(update.values(values)).rowcount:
        raise WriteConflict


def _add_holdings(connection: sa.Connection, player_id: str, holdings: Holdings) -> None:
    for seat in holdings.seats:
        where = {"table_id": seat.table_id, "seat": seat.seat, "player_id": player_id}
        first = seat._asdict() | {"quiet_until": 0}
        _upsert(connection, db.player_seats, where, {"token": seat.token}, first)
    for design, key in holdings.packs.items():
        where = {"design_id": design, "player_id": player_id}
        _upsert(connection, db.player_packs, where, {"key": key}, {})


def _upsert(
    connection: sa.Connection,
    table: sa.Table,
    key: dict[str, Any],
    changed: dict[str, Any],
    first: dict[str, Any],
) -> None:
    """Update a row or else insert it, with `first` for its other columns."""
    if not connection.execute(table.update().filter_by(**key).values(changed)).rowcount:
        connection.execute(table.insert(), first | key | changed)


def _merge_seats(connection: sa.Connection, old: str, new: str) -> None:
    """Where both players have a row for one seat, keep only that of the first to join."""
    seats = db.player_seats
    query = seats.select().where(seats.c.player_id.in_([old, new]))
    kept = set()
    for row in connection.execute(query.order_by("joined_at", "started")).all():
        if (row.table_id, row.seat) in kept:
            key = {"table_id": row.table_id, "seat": row.seat, "player_id": row.player_id}
            connection.execute(seats.delete().filter_by(**key))
        kept.add((row.table_id, row.seat))
