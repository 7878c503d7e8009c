"""Starts a game from a position that is given as text, if the game has `Positions`."""

from os import PathLike
from pathlib import Path
from typing import Any

from meadhall.kernel.capabilities import Positions
from meadhall.kernel.errors import IllegalMove, InputError
from meadhall.kernel.game import Game
from meadhall.kernel.state import State


def position(game: Game[Any], file: str | PathLike[str], encoding: str | None = None) -> State:
    """Read a position's file, and return the state that it describes, ready to be played on."""
    state: State = game.new()
    # A wheel is compiled where `import meadhall` has no other library, and this needs one.
    from meadhall.packs.short_texts import MAX_POSITION, read_short_text

    lay_out(state, read_short_text(Path(file), encoding, MAX_POSITION))
    return state


def lay_out(state: State, text: str) -> None:
    """Set up a new state as the text describes."""
    game = state.game
    positions = game.capability(Positions)
    if positions is None:
        raise InputError(f"{game.title} cannot be started from a position.")
    if game.encode(state) != game.encode(game.new()):
        raise IllegalMove("A position can be laid out only before the game begins.")
    positions.lay_out(state, text)
