"""The flags that choose a game, its pack, options and decks, and the code that loads it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from meadhall.games import load_with
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.packs.decks import with_decks

GameName = Annotated[str, typer.Argument(metavar="GAME", help="See `meadhall games`.")]
Pack = Annotated[Path | None, typer.Option(help="A workbook or folder of cards to use.")]
Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Of your files that are not Unicode. Default: a guess."),
]
Options = Annotated[
    list[str] | None, typer.Option("--option", "-o", metavar="NAME=VALUE", help="Repeatable.")
]
Decks = Annotated[str | None, typer.Option(help="For each seat, a deck's id or a deck list file.")]


def load_game(
    game: str,
    players: int | None,
    pack: Path | None,
    typed: Sequence[str],
    decks: str | None,
    encoding: str | None,
) -> Game[Any]:
    """Load a game as the flags describe it. `typed` has its options, each as NAME=VALUE."""
    loaded = with_options(load_with(game, players, pack, {}, encoding), typed)
    return with_decks(loaded, split(decks), encoding) if decks else loaded


def with_options(game: Game[Any], typed: Sequence[str]) -> Game[Any]:
    """Load a game again with these options, each given as NAME=VALUE."""
    offered = {option.name: option for option in game.offered}
    options: dict[str, object] = {}
    for setting in typed:
        name, equals, text = setting.partition("=")
        if not equals:
            raise InputError(f'Write an option as NAME=VALUE, not "{setting}".')
        options[name] = offered[name].parse(text) if name in offered else text
    return game.load(game.pack, game.players, game.options | options) if options else game


def split(listed: str) -> list[str]:
    """Split a flag's value at its commas."""
    return [item.strip() for item in listed.split(",")]
