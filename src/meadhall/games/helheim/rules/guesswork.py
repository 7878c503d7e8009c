"""What a viewer's guesses have to go on: its Intel Cards, and a generator."""

from random import Random
from typing import Final, final

from meadhall.games.helheim.rules import words
from meadhall.games.helheim.rules.pieces import Card
from meadhall.games.helheim.rules.state import HelheimState
from meadhall.games.helheim.rules.words import NONE
from meadhall.kernel.chance import below


@final
class Guesser:
    """`viewer` is NONE for a spectator."""

    def __init__(self, state: HelheimState, viewer: int, rng: Random) -> None:
        self.viewer: Final = viewer
        self.cards: Final[tuple[Card, ...]] = () if viewer == NONE else state.powers[viewer].cards
        self._news: Final = [card for card in self.cards if _is_news(card, state.round)]
        self._rng: Final = rng

    def between(self, least: int, most: int) -> int:
        return least + below(most - least + 1, self._rng)

    def pick(self, values: list[int]) -> int:
        return values[below(len(values), self._rng)]

    def take(self, pool: list[int]) -> int:
        return pool.pop(below(len(pool), self._rng))

    def news(self, kind: int, subject: int) -> Card | None:
        """A card drawn since units last moved, of this kind, on this subject or (NONE) on any."""
        for card in self._news:
            if card.kind == kind and subject in (NONE, card.subject):
                return card
        return None


def _is_news(card: Card, this_round: int) -> bool:
    """Between setup and the first round, only the mark can change."""
    return card.round == this_round or (this_round == 1 and card.kind != words.OMEN)
