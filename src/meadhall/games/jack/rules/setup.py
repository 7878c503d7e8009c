"""Setting up (§2): the draw pile and the deal."""

from meadhall.games.jack.model.config import Config
from meadhall.games.jack.model.constants import GRAIDON, JACK, NONE
from meadhall.games.jack.model.keys import Keys
from meadhall.games.jack.model.state import JackState, Side
from meadhall.games.jack.rules.piles import Draw
from meadhall.games.jack.rules.turn import NEXT_TURN
from meadhall.kernel.game import Game
from meadhall.kernel.hidden.shared_deck import EMPTY_HAND, SharedDeck


def new_state(game: Game[JackState], config: Config, option_keys: Keys) -> JackState:
    """Start a game. It waits for the first card of the deal."""
    jack, graidon = Side(EMPTY_HAND, 0, 0, NONE), Side(EMPTY_HAND, 0, 0, NONE)
    draw_pile, hand = SharedDeck(tuple(range(len(config.cards))), ()), config.numbers.hand
    state = JackState(game, [], config, option_keys, jack, graidon, [], draw_pile)
    state.schedule([Draw(JACK, hand), Draw(GRAIDON, hand), NEXT_TURN])
    state.advance()
    return state
