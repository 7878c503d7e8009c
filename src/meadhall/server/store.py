"""Keeps tables in the database. Nothing of a table stays in memory between requests."""

import hashlib
import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from meadhall.games import registration
from meadhall.kernel.game import Game
from meadhall.match.match import HUMAN, Match, Progress
from meadhall.match.moves import Move
from meadhall.server import database as db


class NoSuchTable(LookupError):
    pass


class DamagedTable(Exception):
    pass


class Overtaken(Exception):
    """Another request changed the table after this one had read it."""


@dataclass
class Table:
    id: str
    match: Match
    revision: int
    token_hashes: list[str | None]
    # Every move so far, if they were asked for.
    history: list[Move]

    def seat_of(self, token: str) -> int | None:
        hashed = _hash(token)
        return self.token_hashes.index(hashed) if hashed in self.token_hashes else None


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._game = lru_cache(maxsize=64)(self._load_game)

    def create(self, match: Match) -> tuple[str, list[str | None]]:
        """Store a new table. Returns its id and its people's tokens, which are not kept."""
        game, table_id, now = match.state.game, secrets.token_hex(12), datetime.now(UTC)
        tokens = [secrets.token_urlsafe(32) if who == HUMAN else None for who in match.players]
        with suppress(sa.exc.IntegrityError), self._engine.begin() as connection:
            connection.execute(
                db.packs.insert().values(fingerprint=game.fingerprint, data=game.pack)
            )
        setup = {"game": game.id, "pack": game.fingerprint, "players": game.players}
        row = setup | {"id": table_id, "options": game.options, "revision": 0, "created": now}
        seats = [
            {
                "table_id": table_id,
                "seat": seat,
                "player": who,
                "token_hash": token and _hash(token),
            }
            for seat, (who, token) in enumerate(zip(match.players, tokens, strict=True))
        ]
        with self._engine.begin() as connection:
            connection.execute(db.tables.insert().values(row | _changing(match)))
            connection.execute(db.seats.insert(), seats)
            _append_moves(connection, table_id, match)
        return table_id, tokens

    def load(self, table_id: str, *, history: bool = False) -> Table:
        seats_query = db.seats.select().where(db.seats.c.table_id == table_id).order_by("seat")
        moves_query = db.moves.select().where(db.moves.c.table_id == table_id).order_by("number")
        with _reading():
            with self._engine.begin() as connection:
                row = connection.execute(db.tables.select().filter_by(id=table_id)).one_or_none()
                seats = connection.execute(seats_query).all()
                moves = connection.execute(moves_query).all() if history else []
            if row is None:
                raise NoSuchTable(table_id)
            game = self._game(row.game, row.pack, row.players, json.dumps(row.options))
            players, progress = (
                [seat.player for seat in seats],
                Progress.model_validate(row.progress),
            )
            match = Match(game.decode(row.position), players, progress)
            past = [Move.model_validate(stored.move) for stored in moves]
        return Table(table_id, match, row.revision, [seat.token_hash for seat in seats], past)

    def save(self, table: Table) -> None:
        """Store a move and all that followed it, or nothing at all."""
        match = table.match
        update = db.tables.update().filter_by(id=table.id, revision=table.revision)
        undone = (db.moves.c.table_id == table.id) & (db.moves.c.number > match.first)
        with self._engine.begin() as connection:
            changes = _changing(match) | {"revision": table.revision + 1}
            if connection.execute(update.values(changes)).rowcount != 1:
                raise Overtaken
            connection.execute(db.moves.delete().where(undone))
            _append_moves(connection, table.id, match)

    def _load_game(self, game: str, fingerprint: str, players: int, options: str) -> Game[Any]:
        """A table keeps the cards that it started with, whatever has happened to their files."""
        query = sa.select(db.packs.c.data).filter_by(fingerprint=fingerprint)
        with self._engine.begin() as connection:
            pack = connection.execute(query).scalar_one()
        return registration(game).load(pack, players, json.loads(options))


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise DamagedTable(str(error)) from error


def _changing(match: Match) -> dict[str, Any]:
    progress = match.progress.model_dump()
    return {"position": match.snapshot(), "progress": progress, "updated": datetime.now(UTC)}


def _append_moves(connection: sa.Connection, table_id: str, match: Match) -> None:
    rows = [
        {"table_id": table_id, "number": number, "move": move.model_dump(exclude_defaults=True)}
        for number, move in enumerate(match.moves, match.first + 1)
    ]
    if rows:
        connection.execute(db.moves.insert(), rows)
