"""Stores the pack and the options that a table is played with, and loads its game from them."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from meadhall.kernel.game import Game
from meadhall.kernel.pack import PackFiles, digest
from meadhall.server.game_cache import GameCache, GameRecipe
from meadhall.server.storage import schema as db
from meadhall.server.storage.database import Database, WriteConflict

_IS_NAMED = db.packs.c.fingerprint == sa.bindparam("pack")
_DATA = sa.select(db.packs.c.data).where(_IS_NAMED)
_ADDITIONS = sa.select(db.packs.c.base, db.packs.c.data).where(
    _IS_NAMED, db.packs.c.base.is_not(None)
)
_STORED = sa.select(db.packs.c.fingerprint).where(
    db.packs.c.fingerprint.in_([sa.bindparam("pack"), sa.bindparam("base")])
)
_INSERT = db.packs.insert()


class GameStore:
    """Reads and writes the games of tables. Every method blocks, and any thread may call it.

    A pack is stored once. What a table adds to it, such as built decks, has a small row of its own.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache = GameCache()

    def add(self, game: Game[Any]) -> dict[str, Any]:
        """Store a game's pack, in transactions of its own. Returns its table's columns."""
        parts = game.pack_parts()
        base = parts.base_fingerprint
        pack = digest([base, parts.additions]) if parts.additions else base
        with self._database.transaction() as connection:
            stored = set(connection.scalars(_STORED, {"pack": pack, "base": base}))
        if base not in stored:
            self._insert(base, None, parts.base)
        if pack not in stored | {base}:
            self._insert(pack, base, parts.additions)
        options = json.dumps(game.options)
        return {"game": game.id, "pack": pack, "players": game.players, "options": options}

    def _insert(self, fingerprint: str, base: str | None, files: PackFiles) -> None:
        row = {"fingerprint": fingerprint, "base": base, "data": json.dumps(files)}
        # After a conflict, another request has stored the same content.
        with suppress(WriteConflict), self._database.writing() as connection:
            connection.execute(_INSERT, row)

    def with_base_pack(
        self, game: Game[Any], players: int | None, options: Mapping[str, object]
    ) -> Game[Any]:
        """Load another game of a table's pack, without what the table added, such as its decks."""
        parts, count = game.pack_parts(), players or game.player_counts[0]
        recipe = GameRecipe(type(game), parts.base_fingerprint, "{}", count, json.dumps(options))
        return self._cache.get(recipe) or self._cache.load(recipe, recipe, lambda: parts.base)

    def load(self, connection: sa.Connection, kind: type[Game[Any]], row: sa.Row[Any]) -> Game[Any]:
        """Load a table's game, with the copy of the pack that was stored when it began."""
        key = row.game, row.pack, row.players, row.options
        if (game := self._cache.get(key)) is not None:
            return game
        added = connection.execute(_ADDITIONS, {"pack": row.pack}).first()
        base, additions = added or (row.pack, "{}")
        recipe = GameRecipe(kind, base, additions, row.players, row.options)
        return self._cache.load(
            key, recipe, lambda: json.loads(connection.scalar(_DATA, {"pack": base}) or "")
        )
