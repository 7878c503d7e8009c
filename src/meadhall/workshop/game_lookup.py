"""Finds the game that a command is about, where the command names none."""

from pathlib import Path
from typing import Any

from meadhall.games import game_ids, load_with, registration
from meadhall.kernel.game import Game


def game_with(protocol: type, pack: Path | None, encoding: str | None) -> Game[Any]:
    """The first game that has this capability."""
    game = next(game for game in game_ids() if registration(game).has(protocol))
    return load_with(game, None, pack, {}, encoding)
