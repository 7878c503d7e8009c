"""The registry of games. A game is imported only when it is asked for."""

import json
from collections.abc import Mapping, Sequence
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import Any

from meadhall._plugins import Plugins
from meadhall.kernel.capabilities import GameMaster
from meadhall.kernel.errors import InputError, unknown
from meadhall.kernel.game import Game

_REGISTRY = {
    "nordic-glory": ("nordic_glory", "NordicGlory"),
    "valhalla": ("valhalla", "Valhalla"),
    "jack": ("jack", "Jack"),
    "midgard": ("midgard", "Midgard"),
    "helheim": ("helheim", "Helheim"),
}
OWN_GAMES = list(_REGISTRY)


def _check_plugin(name: str, kind: Any) -> None:
    """Try now what the lobby will do, so that a broken game cannot take the lobby with it."""
    if not (isinstance(kind, type) and issubclass(kind, Game)):
        raise TypeError("it is not a subclass of meadhall.Game")
    if kind.id != name:
        raise ValueError(f'its id is "{kind.id}", but must be its entry point\'s name')
    game = _open(kind, None, None, {})
    json.dumps([game.describe(), game.new().view(None)])
    for needed in ("keys", "step_types", "outcome_count", "max_decisions"):
        getattr(game, needed)


_PLUGINS = Plugins[type[Game[Any]]]("meadhall.games", _REGISTRY, _check_plugin)


def game_ids() -> list[str]:
    """Our own games, and then those of plug-ins."""
    return [*OWN_GAMES, *_PLUGINS.working()]


def registration(game: str) -> type[Game[Any]]:
    if game not in _REGISTRY:
        plugin = _PLUGINS.get(game)
        if plugin is None:
            raise InputError(_PLUGINS.failure(game) or unknown("game", game, game_ids()))
        return plugin
    package, name = _REGISTRY[game]
    found: type[Game[Any]] = getattr(import_module(f"{__name__}.{package}.game"), name)
    return found


def players_in(game: str, seats: int) -> int:
    """How many players a table of this many seats has."""
    return seats - registration(game).has(GameMaster)


def load(
    game: str,
    *,
    players: int | None = None,
    pack: str | PathLike[str] | None = None,
    encoding: str | None = None,
    deck_lists: Sequence[str | None] | None = None,
    **options: object,
) -> Game[Any]:
    """A game, ready for `new()`. `pack` is a file or folder to use in place of its own data.

    `encoding` is for those of its files that are not Unicode. Without it, theirs is guessed.
    `deck_lists` has the text of a built deck's list for each seat, or None to keep a seat's deck.
    """
    from meadhall.packs.decks import with_lists  # Late, as it loads pydantic.

    loaded = load_with(game, players, pack, options, encoding)
    return with_lists(loaded, deck_lists) if deck_lists else loaded


def load_with(
    game: str,
    players: int | None,
    pack: str | PathLike[str] | None,
    options: Mapping[str, object],
    encoding: str | None = None,
) -> Game[Any]:
    """`load` for options that came from outside, none of which can then pass for a pack."""
    return _open(
        registration(game), players, None if pack is None else Path(pack), options, encoding
    )


def _open(
    kind: type[Game[Any]],
    players: int | None,
    pack: Path | None,
    options: Mapping[str, object],
    encoding: str | None = None,
) -> Game[Any]:
    from meadhall.packs.loader import open_pack  # Late, as it loads pydantic.

    return open_pack(kind, pack, encoding).load(players, options)
