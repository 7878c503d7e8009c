"""Keeps loaded games, so that a process checks each pack once and builds each game once."""

import json
import threading
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, Self

from cachetools import Cache, LRUCache

from meadhall.kernel.game import Game, GameLoader
from meadhall.kernel.pack import PackFiles

PACKS_KEPT = 64
GAMES_KEPT = 2_000
# A game that shares its pack's parts takes tens of kilobytes. Any other counts as this many.
_UNSHARED_WEIGHT = 30


class GameRecipe(NamedTuple):
    """All that is needed to load a game, except its base pack, which `base` is the hash of."""

    kind: type[Game[Any]]
    base: str
    additions: str  # JSON.
    players: int
    options: str  # JSON.

    @classmethod
    def of(cls, game: Game[Any]) -> Self:
        parts = game.pack_parts()
        additions, options = json.dumps(parts.additions), json.dumps(game.options)
        return cls(type(game), parts.base_fingerprint, additions, game.players, options)


class _Entry(NamedTuple):
    game: Game[Any]
    pack: Hashable

    def weight(self) -> int:
        return 1 if self.game.shares_pack else _UNSHARED_WEIGHT


class GameCache:
    """The most recently used games, and the loaders of their packs. Any thread may use it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._loaders: LRUCache[Hashable, GameLoader] = LRUCache(PACKS_KEPT)
        self._games: LRUCache[Hashable, _Entry] = LRUCache(GAMES_KEPT, _Entry.weight)

    def get(self, key: Hashable) -> Game[Any] | None:
        """The game that was loaded under this key, if it is still kept."""
        with self._lock:
            entry = self._games.get(key)
            if entry is None:
                return None
            self._loaders.get(entry.pack)  # Marks the pack as used too.
            return entry.game

    def load(
        self, key: Hashable, recipe: GameRecipe, read_base: Callable[[], PackFiles]
    ) -> Game[Any]:
        """Load a game and keep it. `read_base` is called only for a pack that is not kept."""
        pack = recipe.kind, recipe.base
        with self._lock:
            loader = self._loaders.get(pack)
        loader = loader or recipe.kind.loader(read_base())
        game = loader(json.loads(recipe.additions), recipe.players, json.loads(recipe.options))
        with self._lock:
            if pack not in self._loaders and len(self._loaders) == PACKS_KEPT:
                self._drop_oldest_pack()
            self._loaders[pack], self._games[key] = loader, _Entry(game, pack)
        return game

    def _drop_oldest_pack(self) -> None:
        """Drop a pack together with its games, which would otherwise keep it in memory."""
        pack, _ = self._loaders.popitem()
        for key in [*self._games]:
            # The base class's method reads an entry without counting as a use of it.
            if Cache.__getitem__(self._games, key).pack == pack:
                del self._games[key]
