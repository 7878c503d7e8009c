"""Stores the results of finished games, and the ratings that follow from them."""

import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import sqlalchemy as sa

from meadhall.server.storage import schema as db
from meadhall.server.storage.database import Database, DuplicateRow, WriteConflict

_SEATS = db.player_seats.c


class Rating(NamedTuple):
    """An estimate of skill with its standard deviation, and the rated games behind it."""

    mu: float
    sigma: float
    games: int = 0
    wins: int = 0


class HeldSeat(NamedTuple):
    """A seat that a player holds or has held. The fields are columns of `player_seats`."""

    seat: int
    player_id: str
    token: str
    joined_at: int
    started: float
    played: float | None


class RatingChange(NamedTuple):
    before: Rating
    after: Rating


# Gives the changes by holder, from the stored ratings of those holders who have one.
Rate = Callable[[Mapping[str, Rating]], Mapping[str, RatingChange]]


class GameResult(NamedTuple):
    """What is stored for a finished game."""

    table_id: str
    game: str
    # The length of its history.
    length: int
    # The score of each seat that a player holds or has held.
    scores: Mapping[HeldSeat, float]
    # Why it is unrated, or else the players and bots who are rated.
    unrated: str | None
    holders: Collection[str]


class ResultStore:
    """Reads and writes results and ratings. Every method blocks."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def mark_unrated(self, table_id: str, reason: str) -> None:
        """Note a reason not to rate a game, unless there is one already."""
        with suppress(DuplicateRow), self._database.writing() as connection:
            connection.execute(db.unrated.insert(), {"table_id": table_id, "reason": reason})

    def unrated_mark(self, table_id: str) -> str | None:
        query = sa.select(db.unrated.c.reason).filter_by(table_id=table_id)
        with self._database.transaction() as connection:
            reason: str | None = connection.scalar(query)
        return reason

    def uncounted(self, **where: str) -> list[str]:
        """The finished tables with a player's seat that has no result. `where` narrows them."""
        query = sa.select(_SEATS.table_id).filter_by(played=None, **where).distinct()
        query = query.join(db.tables).where(db.tables.c.active.is_(None))
        with self._database.transaction() as connection:
            return list(connection.scalars(query))

    def seats_at(self, table_id: str) -> list[HeldSeat]:
        """The seats that players have held at a table, in the order in which they joined."""
        query = sa.select(*_SEATS[HeldSeat._fields]).filter_by(table_id=table_id)
        with self._database.transaction() as connection:
            rows = connection.execute(query.order_by("joined_at", "started"))
            return [HeldSeat(*row) for row in rows]

    def count(self, result: GameResult, rate: Rate) -> None:
        """Store a result with its ratings atomically. If it has one, only add any new players.

        Raises `WriteConflict` if another server gets there first, or a player has changed.
        """
        table_id, now = result.table_id, time.time()
        with self._database.transaction() as connection:
            stored = connection.execute(db.results.select().filter_by(table_id=table_id)).first()
        with self._database.writing() as connection:
            if stored is None:
                row = {"table_id": table_id, "unrated": result.unrated}
                connection.execute(db.results.insert(), row)
            for seat, score in result.scores.items():
                # A game that was over before the player had a key is dated by its start.
                played = now if seat.joined_at < result.length else seat.started
                if seat.played is None:
                    _update_seat(connection, table_id, seat, played=played, score=score)
            if stored is None and result.unrated is None:
                _apply_ratings(connection, result, rate)

    def history(
        self, player_id: str, start: int, count: int, game: str | None, table_id: str | None
    ) -> list[sa.Row[Any]]:
        """List a player's finished games, newest first. Records that they opened are left out."""
        query = (
            sa.select(db.player_seats, db.results.c.unrated)
            .select_from(db.player_seats.join(db.tables).join(db.results))
            .where(_SEATS.player_id == player_id, _SEATS.played.is_not(None))
        )
        if game:
            query = query.where(db.tables.c.game == game)
        if table_id:
            query = query.where(_SEATS.table_id == table_id)
        records = sa.select(db.unrated.c.table_id).filter_by(reason="record")
        query = query.where(_SEATS.table_id.not_in(records))
        # Somebody who held several seats is listed once.
        other = db.player_seats.alias()
        is_same = (other.c.table_id == _SEATS.table_id) & (other.c.player_id == player_id)
        query = query.where(~sa.exists().where(is_same, other.c.seat < _SEATS.seat))
        query = query.order_by(_SEATS.played.desc(), _SEATS.table_id).offset(start).limit(count)
        with self._database.transaction() as connection:
            return list(connection.execute(query))

    def ratings_of(self, holder: str) -> dict[str, Rating]:
        """The ratings of a player or a bot, by game."""
        with self._database.transaction() as connection:
            return read_ratings(connection, holder)

    def ratings_in(self, game: str, holders: Collection[str]) -> dict[str, Rating]:
        """The ratings in one game, by holder."""
        with self._database.transaction() as connection:
            return _ratings_in(connection, game, holders)

    def leaders(self, game: str, min_games: int, count: int) -> dict[str, tuple[str, Rating]]:
        """The names and ratings, by id, of the best of the players who have chosen to be shown."""
        ratings, players = db.ratings.c, db.players.c
        query = (
            sa.select(db.ratings, players.name)
            .join(db.players, players.id == ratings.holder)
            .where(ratings.game == game, ratings.games >= min_games)
            .where(players.is_ranked, players.name.is_not(None))
            .order_by(ratings.mu.desc())
            .limit(count)
        )
        with self._database.transaction() as connection:
            return {row.holder: (row.name, _rating(row)) for row in connection.execute(query)}


def read_ratings(connection: sa.Connection, holder: str) -> dict[str, Rating]:
    rows = connection.execute(db.ratings.select().filter_by(holder=holder))
    return {row.game: _rating(row) for row in rows}


def write_rating(connection: sa.Connection, holder: str, game: str, rating: Rating) -> None:
    update = db.ratings.update().filter_by(holder=holder, game=game).values(rating._asdict())
    if not connection.execute(update).rowcount:
        connection.execute(db.ratings.insert(), {"holder": holder, "game": game} | rating._asdict())


def _apply_ratings(connection: sa.Connection, result: GameResult, rate: Rate) -> None:
    changes = rate(_ratings_in(connection, result.game, result.holders))
    # Always in one order, so that two servers cannot deadlock.
    for holder in sorted(changes):
        write_rating(connection, holder, result.game, changes[holder].after)
    for seat in result.scores:
        if change := changes.get(seat.player_id):
            shown = {"rating_before": change.before.mu, "rating_after": change.after.mu}
            _update_seat(connection, result.table_id, seat, **shown)


def _update_seat(connection: sa.Connection, table_id: str, held: HeldSeat, **values: float) -> None:
    key = {"table_id": table_id, "seat": held.seat, "player_id": held.player_id}
    if not connection.execute(db.player_seats.update().filter_by(**key).values(values)).rowcount:
        raise WriteConflict  # Its player has been merged or deleted.


def _ratings_in(
    connection: sa.Connection, game: str, holders: Collection[str]
) -> dict[str, Rating]:
    query = db.ratings.select().filter_by(game=game).where(db.ratings.c.holder.in_(holders))
    return {row.holder: _rating(row) for row in connection.execute(query)}


def _rating(row: sa.Row[Any]) -> Rating:
    return Rating(row.mu, row.sigma, row.games, row.wins)
