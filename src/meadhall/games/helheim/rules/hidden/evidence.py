"""What a viewer's guesses have to go on: its Intel Cards, and a generator."""

from random import Random
from typing import Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.model.pieces import Card
from meadhall.games.helheim.model.state import HelheimState
from meadhall.kernel.chance import below

_ON_FORCES: Final = [constants.MUSTER, constants.SAILS, constants.HOST]


@final
class Guesser:
    """`viewer` is NONE for a spectator."""

    def __init__(self, state: HelheimState, viewer: int, rng: Random) -> None:
        self.viewer: Final = viewer
        self.cards: Final[tuple[Card, ...]] = () if viewer == NONE else state.powers[viewer].cards
        # From the orders to the end of Combat, this round's cards on forces are out of date.
        self.have_units_moved: Final = state.phase >= constants.MOBILIZATION and not state.waiting
        stale = _ON_FORCES if self.have_units_moved else []
        self._news: Final = [
            card for card in self.cards if _is_news(card, state.round) and card.kind not in stale
        ]
        self._rng: Final = rng

    def between(self, least: int, most: int) -> int:
        return least + below(most - least + 1, self._rng)

    def pick(self, values: list[int]) -> int:
        return values[below(len(values), self._rng)]

    def take(self, pool: list[int]) -> int:
        return pool.pop(below(len(pool), self._rng))

    def shuffled(self, values: list[int]) -> list[int]:
        pool = values.copy()
        return [self.take(pool) for _ in values]

    def news(self, kind: int, subject: int) -> Card | None:
        """A card drawn since units last moved, of this kind, on this subject or (NONE) on any."""
        for card in self._news:
            if card.kind == kind and subject in (NONE, card.subject):
                return card
        return None


def _is_news(card: Card, this_round: int) -> bool:
    """Between setup and the first round, only the mark can change."""
    return card.round == this_round or (this_round == 1 and card.kind != constants.OMEN)
