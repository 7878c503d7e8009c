"""Keeps loaded games, so that a process checks each pack once and builds each game once."""

import json
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, Self

from meadhall.kernel.game import Game, GameLoader
from meadhall.kernel.pack import PackFiles

PACKS_KEPT = 64
# Games that share their pack's parts take tens of kilobytes each, and others may take megabytes.
SHARING_GAMES_KEPT = 2_000
OTHER_GAMES_KEPT = 64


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
    pack: tuple[type, str]


class GameCache:
    """The most recently used games, and the loaders of their packs. Any thread may use it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._loaders = OrderedDict[tuple[type, str], GameLoader]()
        self._sharing = OrderedDict[Hashable, _Entry]()
        self._others = OrderedDict[Hashable, _Entry]()

    def get(self, key: Hashable) -> Game[Any] | None:
        """The game that was loaded under this key, if it is still kept."""
        with self._lock:
            for games in (self._sharing, self._others):
                if key in games:
                    games.move_to_end(key)
                    self._loaders.move_to_end(games[key].pack)
                    return games[key].game
        return None

    def load(
        self, key: Hashable, recipe: GameRecipe, read_base: Callable[[], PackFiles]
    ) -> Game[Any]:
        """Load a game and keep it. `read_base` is called only for a pack that is not kept."""
        kind, pack = recipe.kind, (recipe.kind, recipe.base)
        loader = self._loaders.get(pack) or kind.loader(read_base())
        game = loader(json.loads(recipe.additions), recipe.players, json.loads(recipe.options))
        games = self._sharing if kind.shares_pack else self._others
        with self._lock:
            games[key] = _Entry(game, pack)
            self._loaders.setdefault(pack, loader)
            self._loaders.move_to_end(pack)
            if len(games) > (SHARING_GAMES_KEPT if kind.shares_pack else OTHER_GAMES_KEPT):
                games.popitem(last=False)
            if len(self._loaders) > PACKS_KEPT:
                self._drop_oldest_pack()
        return game

    def _drop_oldest_pack(self) -> None:
        """Drop a pack together with its games, which would otherwise keep it in memory."""
        pack, _ = self._loaders.popitem(last=False)
        for games in (self._sharing, self._others):
            for key in [key for key, entry in games.items() if entry.pack == pack]:
                del games[key]
