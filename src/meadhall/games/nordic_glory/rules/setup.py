"""Setup (§3): the opening shields, the hands and the first player."""

from typing import Any, ClassVar, Final, final

from meadhall.games.nordic_glory.model.config import Config, Numbers
from meadhall.games.nordic_glory.model.constants import (
    BATTLEFIELD,
    HAND,
    RITUAL_DECK,
    SHIELD_DECK,
)
from meadhall.games.nordic_glory.model.side import Side
from meadhall.games.nordic_glory.model.spots import SPOTS
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.draw import DrawCards
from meadhall.games.nordic_glory.rules.turn import NextTurn
from meadhall.games.nordic_glory.text import log
from meadhall.kernel.chance import Chance
from meadhall.kernel.game import Game
from meadhall.kernel.steps import Fate, Rule, Step

_COIN: Final = Chance("first-player", None, (0, 1), ("first:0", "first:1"))


def new_state(game: Game[GloryState], config: Config, sides: list[Side]) -> GloryState:
    """Start a game between these sides. It waits for the first card of the deal."""
    state = GloryState(game, [], config, sides, [None] * SPOTS)
    state.refresh_masks()
    state.schedule(_setup_steps(config.numbers))
    state.advance()
    return state


def _setup_steps(numbers: Numbers) -> list[Step[Any]]:
    steps: list[Step[Any]] = []
    for seat in range(2):
        steps.append(DrawCards(seat, SHIELD_DECK, numbers.opening_shields, BATTLEFIELD))
    for seat in range(2):
        steps.append(DrawCards(seat, RITUAL_DECK, numbers.hand_rituals, HAND))
        steps.append(DrawCards(seat, SHIELD_DECK, numbers.hand_shields, HAND))
        steps.append(LogOpeningCards(seat))
    return steps + [TossForFirst()]


@final
class LogOpeningCards(Rule[GloryState]):
    """Logs a side's opening shields and hand at once, rather than card by card."""

    NAME: ClassVar[str] = "dealt"

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat

    def fields(self) -> tuple[object, ...]:
        return (self.seat,)

    def run(self, state: GloryState) -> None:
        log.dealt(state, self.seat)


@final
class TossForFirst(Fate[GloryState]):
    """Picks the first player of turn 1 at random."""

    NAME: ClassVar[str] = "toss"

    def request(self, state: GloryState) -> Chance | None:
        return _COIN

    def resolve(self, state: GloryState, outcome: int) -> None:
        state.first = outcome
        state.push(NextTurn())
