"""Finds the game that a command is about, where the command names none."""

from pathlib import Path
from typing import Any

from meadhall.games import game_ids, load_with, registration
from meadhall.kernel.game import Game


def game_with(extra: str, pack: Path | None, encoding: str | None) -> Game[Any]:
    """The first game that offers this extra."""
    game = next(game for game in game_ids() if registration(game).extra(extra))
    return load_with(game, None, pack, {}, encoding)
