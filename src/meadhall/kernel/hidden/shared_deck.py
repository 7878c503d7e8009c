"""A draw pile that several hands share, and what onlookers can tell about those hands.

Each of its cards is unique, so a set of them is a bitset.
Like the other zones, these never change: copies of a state share them.
"""

from random import Random
from typing import Final, final

from meadhall.kernel.bitsets import has, members, set_of
from meadhall.kernel.chance import below
from meadhall.kernel.hidden.zones import EVERYONE, RevealCounter, viewer_bit, without


@final
class SharedDeck:
    """A shuffled pile that takes cards back in full view. Each such return opens a new era."""

    def __init__(self, pool: tuple[int, ...], returns: tuple[int, ...]) -> None:
        self.pool: Final = pool
        self.returns: Final = returns

    def count(self) -> int:
        return len(self.pool)

    def era(self) -> int:
        return len(self.returns)

    def arrival(self, card: int) -> int:
        """The era in which the card last came into the stock. No earlier draw can have been it."""
        era = len(self.returns)
        while era > 0 and not has(self.returns[era - 1], card):
            era -= 1
        return era

    def after_drawing(self, card: int, seat: int, counter: RevealCounter | None) -> "SharedDeck":
        """Take a card out, which only this seat sees."""
        if counter is not None:
            counter.count_reveal(viewer_bit(seat))
        pool, index = self.pool, 0
        while pool[index] != card:
            index += 1
        return SharedDeck(without(pool, index), self.returns)

    def shuffled_with(self, cards: int) -> "SharedDeck":
        return SharedDeck(tuple(members(set_of(list(self.pool)) | cards)), self.returns + (cards,))


@final
class Hand:
    """Cards from a `SharedDeck`, which leave face up.

    Everyone knows the set `shown`, and `draws`: the era of each draw behind the other cards.
    """

    def __init__(self, cards: int, count: int, shown: int, draws: tuple[int, ...]) -> None:
        self.cards: Final = cards
        self.count: Final = count
        self.shown: Final = shown
        self.draws: Final = draws

    def has(self, card: int) -> bool:
        return has(self.cards, card)

    def plus_drawn(self, card: int, stock: SharedDeck) -> "Hand":
        draws = self.draws + (stock.era(),)
        return Hand(self.cards | 1 << card, self.count + 1, self.shown, draws)

    def plus_shown(self, card: int) -> "Hand":
        return Hand(self.cards | 1 << card, self.count + 1, self.shown | 1 << card, self.draws)

    def minus(
        self, card: int, stock: SharedDeck, owner: int, counter: RevealCounter | None
    ) -> "Hand":
        """Take a card out face up, and strike off the oldest draw that could have been it.

        Others cannot tell which draw it was, and this choice rules out no hand that is possible.
        """
        cards = self.cards ^ 1 << card
        if has(self.shown, card):
            return Hand(cards, self.count - 1, self.shown ^ 1 << card, self.draws)
        if counter is not None:
            counter.count_reveal(EVERYONE ^ viewer_bit(owner))
        draws, arrival, index = self.draws, stock.arrival(card), 0
        while True:
            era: int = draws[index]
            if era >= arrival:
                return Hand(cards, self.count - 1, self.shown, without(draws, index))
            index += 1


EMPTY_HAND: Final = Hand(0, 0, 0, ())


def redeal_hands(
    stock: SharedDeck, hands: list[Hand], rng: Random
) -> tuple[SharedDeck, list[Hand]]:
    """Deal again the stock and the hands that a viewer cannot see, by repeating their draws.

    Nothing here depends on where the unseen cards really lay.
    """
    unseen = set_of(list(stock.pool))
    for hand in hands:
        unseen |= hand.cards ^ hand.shown
    left, dealt = members(unseen), [hand.shown for hand in hands]
    # The oldest draws have the fewest cards to choose from, so they go first.
    for era, owner in sorted([(era, n) for n, hand in enumerate(hands) for era in hand.draws]):
        possible = [card for card in left if stock.arrival(card) <= era]
        card = possible[below(len(possible), rng)]
        left.remove(card)
        dealt[owner] |= 1 << card
    guesses = [Hand(dealt[n], hand.count, hand.shown, hand.draws) for n, hand in enumerate(hands)]
    return SharedDeck(tuple(left), stock.returns), guesses
