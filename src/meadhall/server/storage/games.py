"""Stores the pack and the options that a table is played with, and loads its game from them."""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from meadhall.kernel.game import Game
from meadhall.server.storage import schema as db
from meadhall.server.storage.database import Database, WriteConflict

_GAMES_CACHED = 64


class GameStore:
    """Reads and writes the games of tables. Every method blocks, and any thread may call it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._games: dict[tuple[str, str, int, str], Game[Any]] = {}
        self._packs: set[str] = set()

    def add(self, game: Game[Any]) -> dict[str, Any]:
        """Store a game's pack, in a transaction of its own. Returns its table's columns."""
        if game.fingerprint not in self._packs:
            pack = {"fingerprint": game.fingerprint, "data": json.dumps(game.pack)}
            with suppress(WriteConflict), self._database.writing() as connection:
                connection.execute(db.packs.insert(), pack)
            self._packs.add(game.fingerprint)
        columns = {"game": game.id, "pack": game.fingerprint, "players": game.players}
        return columns | {"options": json.dumps(game.options)}

    def load(self, connection: sa.Connection, kind: type[Game[Any]], row: sa.Row[Any]) -> Game[Any]:
        """Load a table's game, with the copy of the pack that was stored when it began."""
        key = row.game, row.pack, row.players, row.options
        if (game := self._games.get(key)) is None:
            pack = connection.scalar(sa.select(db.packs.c.data).filter_by(fingerprint=row.pack))
            game = kind.load_stored(json.loads(pack or ""), row.players, json.loads(row.options))
            if len(self._games) >= _GAMES_CACHED:
                self._games.clear()
            self._games[key] = game
        return game
