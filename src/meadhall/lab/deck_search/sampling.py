"""Builds legal decks at random, from a weight for each card."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from random import Random

from meadhall.kernel.errors import InputError
from meadhall.packs.deck_building import DeckLimit, DeckRules

# The copies of each card, by its id.
Deck = Mapping[str, int]
# The logarithm of each card's weight. A card that is left out has 0.
Logits = Mapping[str, float]

_ATTEMPTS = 200
# Each attempt after a dead end scales the logits by this, toward even weights.
_FLATTENING = 0.9
_LARGEST_LOGIT = 50


class DeckSampler:
    """Fills each section with the first copies to arrive that the limits allow.

    A card's copies arrive at the rate of its weight. With random waits, that is weighted sampling
    with replacement. With even waits, it shares out the places in proportion to the weights.
    """

    def __init__(self, rules: DeckRules) -> None:
        self.rules = rules
        self._limits = [*rules.limits, *(DeckLimit(*section) for section in rules.sections)]
        self._limits_of: dict[str, list[int]] = {card: [] for card in rules.names}
        for index, limit in enumerate(self._limits):
            for card in limit.cards:
                self._limits_of[card].append(index)

    def sample(self, logits: Logits, rng: Random, wanted: Iterable[str] = ()) -> Deck:
        """A random legal deck. It has each of the `wanted` cards for which there is room."""
        first = list(wanted)
        for attempt in range(_ATTEMPTS):
            scaled = {card: logit * _FLATTENING**attempt for card, logit in logits.items()}
            # The wanted cards may themselves be what leaves no way to finish.
            start = first if attempt < _ATTEMPTS // 2 else []
            if deck := self._fill(scaled, start, lambda _: -math.log(1 - rng.random())):
                return deck
        raise InputError(
            "No legal deck was found among the cards that are played. A deck may need cards that"
            " are marked Table only."
        )

    def typical(self, logits: Logits, wanted: Iterable[str] = ()) -> Deck:
        """The deck at the middle of the distribution that `sample` draws from."""
        first = list(wanted)
        deck = self._fill(logits, first, lambda copies: 1 if copies else 0.5)
        return deck or self.sample(logits, Random(0), first)

    def _fill(self, logits: Logits, first: list[str], wait: Callable[[int], float]) -> Deck | None:
        """Build a deck, or return None at a dead end. `wait` is given a card's copies so far."""
        room, deck = [limit.most for limit in self._limits], Counter[str]()

        def add(card: str) -> bool:
            if not all(room[limit] for limit in self._limits_of[card]):
                return False
            for limit in self._limits_of[card]:
                room[limit] -= 1
            deck[card] += 1
            return True

        def delay(card: str) -> float:
            logit = max(-_LARGEST_LOGIT, min(_LARGEST_LOGIT, logits.get(card, 0)))
            return wait(deck[card]) * math.exp(-logit)

        for card in first:
            add(card)
        for limit, section in enumerate(self.rules.sections, len(self.rules.limits)):
            arrivals = sorted((delay(card), card) for card in section.cards)
            while room[limit]:
                if not arrivals:
                    return None
                time, card = heapq.heappop(arrivals)
                if add(card):
                    heapq.heappush(arrivals, (time + delay(card), card))
        return dict(sorted(deck.items()))
