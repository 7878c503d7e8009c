"""What comes between one move of a player and the next in the same phase (R57, R59)."""

from typing import Final

from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.grid import RESETTLE
from meadhall.games.nordic_glory.text import log
from meadhall.kernel.steps import Choice

# Cards can renew an allowance at every move, and a bot that gains by each would never stop.
MOST_MOVES: Final = 100


def ask_again(state: GloryState, prompt: Choice[GloryState], made: int) -> None:
    """Begin a seat's `made`-th move of the phase, and have it asked for another afterwards."""
    state.work = 0
    if made < MOST_MOVES:
        state.push(prompt)
    else:
        log.cut(state, f"{MOST_MOVES} moves in one phase")
    if state.config.has_defense_auras:
        state.push(RESETTLE)
