"""The evidence that a determinization must agree with, and its source of randomness."""

from random import Random
from typing import Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.model.pieces import Card
from meadhall.games.helheim.model.state import HelheimState
from meadhall.kernel.chance import below

_ON_FORCES: Final = [constants.MUSTER, constants.SAILS, constants.HOST]


@final
class Evidence:
    """A viewer's Intel Cards, and random draws. `viewer` is NONE for a spectator."""

    def __init__(self, state: HelheimState, viewer: int, rng: Random) -> None:
        self.viewer: Final = viewer
        self.cards: Final[tuple[Card, ...]] = () if viewer == NONE else state.powers[viewer].cards
        # From the orders to the end of Combat, this round's cards on forces are out of date.
        self.have_units_moved: Final = state.phase >= constants.MOBILIZATION and not state.waiting
        stale = _ON_FORCES if self.have_units_moved else []
        self._fresh_cards: Final = [
            card for card in self.cards if _is_fresh(card, state.round) and card.kind not in stale
        ]
        self._rng: Final = rng

    def between(self, least: int, most: int) -> int:
        return least + below(most - least + 1, self._rng)

    def pick(self, values: list[int]) -> int:
        return values[below(len(values), self._rng)]

    def take(self, pool: list[int]) -> int:
        """Remove a random value from the pool, and return it."""
        return pool.pop(below(len(pool), self._rng))

    def shuffled(self, values: list[int]) -> list[int]:
        pool = values.copy()
        return [self.take(pool) for _ in values]

    def fresh_card(self, kind: int, subject: int) -> Card | None:
        """Find a card of this kind that is still true, on this subject or (NONE) on any."""
        for card in self._fresh_cards:
            if card.kind == kind and subject in (NONE, card.subject):
                return card
        return None


def _is_fresh(card: Card, this_round: int) -> bool:
    """Whether a card is recent enough to be true.

    Between setup and round 1 only the mark changes.
    """
    return card.round == this_round or (this_round == 1 and card.kind != constants.OMEN)
