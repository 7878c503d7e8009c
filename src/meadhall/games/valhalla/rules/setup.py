"""Setting up: two fleets that wait to enter the track."""

from meadhall.games.valhalla.model.config import Config
from meadhall.games.valhalla.model.constants import SHIPS
from meadhall.games.valhalla.model.state import Fleet, ValhallaState
from meadhall.games.valhalla.rules.turn import THROW
from meadhall.kernel.game import Game


def new_state(game: Game[ValhallaState], config: Config) -> ValhallaState:
    """Start a game, with every ship waiting and Red about to throw."""
    state = ValhallaState(game, [THROW], config, [Fleet(SHIPS, 0, (), 0, 0) for _ in range(2)])
    state.advance()
    return state
