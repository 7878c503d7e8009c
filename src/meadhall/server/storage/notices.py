"""Stores what Web Push needs: the server's key, players' devices, and who has been told what."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import sqlalchemy as sa

from meadhall.server.storage import schema as db
from meadhall.server.storage.database import Database, WriteConflict
from meadhall.tables.seats import hash_of

MAX_DEVICES = 10

_SEATS = db.player_seats.c


class WatchedSeat(NamedTuple):
    """A seat whose player wants notices. The fields are columns of `player_seats`."""

    table_id: str
    seat: int
    player_id: str
    token: str
    known_turn: str | None


class NoticeStore:
    """Reads and writes what notices need. Every method blocks, and may raise `WriteConflict`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def server_key(self, name: str, generate: Callable[[], str]) -> str:
        """Load a key that all servers share. The first to ask for it makes it."""
        query = sa.select(db.server_keys.c.key).filter_by(name=name)
        while True:
            with self._database.transaction() as connection:
                key: str | None = connection.scalar(query)
            if key is not None:
                return key
            with suppress(WriteConflict), self._database.writing() as connection:
                connection.execute(db.server_keys.insert(), {"name": name, "key": generate()})

    # Devices

    def add_device(self, player_id: str, endpoint: str, subscription: str) -> None:
        """Store a device's subscription. Past the limit, the player's oldest is dropped."""
        row = {"id": hash_of(endpoint), "player_id": player_id, "subscription": subscription}
        own = sa.select(db.devices.c.id).filter_by(player_id=player_id)
        with self._database.writing() as connection:
            connection.execute(db.devices.delete().filter_by(id=row["id"]))
            others = list(connection.scalars(own.order_by(db.devices.c.added.desc())))
            surplus = db.devices.c.id.in_(others[MAX_DEVICES - 1 :])
            connection.execute(db.devices.delete().where(surplus))
            connection.execute(db.devices.insert(), row | {"added": time.time()})

    def remove_device(self, player_id: str, endpoint: str) -> None:
        delete = db.devices.delete().filter_by(id=hash_of(endpoint), player_id=player_id)
        with self._database.writing() as connection:
            connection.execute(delete)

    def subscriptions_of(self, player_id: str) -> list[str]:
        query = sa.select(db.devices.c.subscription).filter_by(player_id=player_id)
        with self._database.transaction() as connection:
            return list(connection.scalars(query))

    # Seats

    def unfinished_seats(self, player_id: str) -> list[WatchedSeat]:
        query = sa.select(*_SEATS[WatchedSeat._fields]).filter_by(player_id=player_id, played=None)
        with self._database.transaction() as connection:
            return [WatchedSeat(*row) for row in connection.execute(query)]

    def changed_seats(self, count: int) -> list[WatchedSeat]:
        """The seats whose table has changed while their player, who wants notices, was away."""
        query = (
            sa.select(*_SEATS[WatchedSeat._fields])
            .join(db.tables)
            .where(_SEATS.player_id.in_(sa.select(db.devices.c.player_id)), _SEATS.played.is_(None))
            .where(_SEATS.quiet_until < time.time(), _SEATS.checked != db.tables.c.revision)
            .limit(count)
        )
        with self._database.transaction() as connection:
            return [WatchedSeat(*row) for row in connection.execute(query)]

    def claim(self, seat: WatchedSeat, until: float) -> bool:
        """Take the job of sending a seat's notice. Returns False if it is no longer due."""
        update = _update(seat).filter_by(known_turn=seat.known_turn)
        update = update.where(_SEATS.quiet_until < time.time()).values(quiet_until=until)
        with self._database.writing() as connection:
            return bool(connection.execute(update).rowcount)

    def update(self, seat: WatchedSeat, **values: Any) -> None:
        """Set a seat's `checked`, `known_turn` or `quiet_until`."""
        with self._database.writing() as connection:
            connection.execute(_update(seat).values(values))

    def release(self, seat: WatchedSeat, claimed_until: float, checked: int, turn: str) -> None:
        """End a claim, with the notice sent. A player who has begun to look stays undisturbed."""
        quiet = sa.case((_SEATS.quiet_until == claimed_until, 0), else_=_SEATS.quiet_until)
        self.update(seat, checked=checked, known_turn=turn, quiet_until=quiet)

    def set_quiet(self, player_id: str, table_id: str, until: float, known: dict[int, str]) -> None:
        """Hold back a player's notices at a table until a time, and note the turns they know of."""
        own = db.player_seats.update().filter_by(table_id=table_id, player_id=player_id)
        with self._database.writing() as connection:
            connection.execute(own.values(quiet_until=until))
            for seat, turn in known.items():
                connection.execute(own.filter_by(seat=seat).values(known_turn=turn))


def _update(seat: WatchedSeat) -> sa.Update:
    key = {"table_id": seat.table_id, "seat": seat.seat, "player_id": seat.player_id}
    return db.player_seats.update().filter_by(**key)
