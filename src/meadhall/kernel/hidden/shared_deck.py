"""A draw pile that several hands share, and what other viewers can deduce about those hands.

Each of its cards is unique, so a set of them is a bitset. Like the other zones, these are
immutable, so copies of a state share them.
"""

from random import Random
from typing import Final, final

from meadhall.kernel.bitsets import has, members, set_of
from meadhall.kernel.chance import below
from meadhall.kernel.hidden.zones import EVERYONE, RevealCounter, viewer_bit, without


@final
class SharedDeck:
    """A shuffled pile. `returns` has the public set of cards that each reshuffle put back."""

    def __init__(self, pool: tuple[int, ...], returns: tuple[int, ...]) -> None:
        self.pool: Final = pool
        self.returns: Final = returns

    def count(self) -> int:
        return len(self.pool)

    def shuffle_count(self) -> int:
        return len(self.returns)

    def last_returned(self, card: int) -> int:
        """The shuffle that last put the card back, or 0. No earlier draw can have been it."""
        shuffle_count = len(self.returns)
        while shuffle_count > 0 and not has(self.returns[shuffle_count - 1], card):
            shuffle_count -= 1
        return shuffle_count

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

    Two facts are public: the set `shown`, and `draws`, the deck's shuffle count at each hidden
    draw.
    """

    def __init__(self, cards: int, count: int, shown: int, draws: tuple[int, ...]) -> None:
        self.cards: Final = cards
        self.count: Final = count
        self.shown: Final = shown
        self.draws: Final = draws

    def has(self, card: int) -> bool:
        return has(self.cards, card)

    def plus_drawn(self, card: int, deck: SharedDeck) -> "Hand":
        draws = self.draws + (deck.shuffle_count(),)
        return Hand(self.cards | 1 << card, self.count + 1, self.shown, draws)

    def plus_shown(self, card: int) -> "Hand":
        return Hand(self.cards | 1 << card, self.count + 1, self.shown | 1 << card, self.draws)

    def minus(
        self, card: int, deck: SharedDeck, owner: int, counter: RevealCounter | None
    ) -> "Hand":
        """Take a card out face up, and drop the oldest draw that could have been it.

        Others cannot know which draw it was, and this choice rules out no hand that is possible.
        """
        cards = self.cards ^ 1 << card
        if has(self.shown, card):
            return Hand(cards, self.count - 1, self.shown ^ 1 << card, self.draws)
        if counter is not None:
            counter.count_reveal(EVERYONE ^ viewer_bit(owner))
        draws, last_returned, index = self.draws, deck.last_returned(card), 0
        while True:
            shuffle_count: int = draws[index]
            if shuffle_count >= last_returned:
                return Hand(cards, self.count - 1, self.shown, without(draws, index))
            index += 1


EMPTY_HAND: Final = Hand(0, 0, 0, ())


def redeal_hands(deck: SharedDeck, hands: list[Hand], rng: Random) -> tuple[SharedDeck, list[Hand]]:
    """Determinize the deck and the hands that a viewer cannot see, by repeating their draws.

    The result does not depend on where the unseen cards really were.
    """
    unseen = set_of(list(deck.pool))
    for hand in hands:
        unseen |= hand.cards ^ hand.shown
    left, dealt = members(unseen), [hand.shown for hand in hands]
    # The oldest draws have the fewest cards to choose from, so they go first.
    for shuffle_count, owner in sorted(
        [(shuffle_count, n) for n, hand in enumerate(hands) for shuffle_count in hand.draws]
    ):
        possible = [card for card in left if deck.last_returned(card) <= shuffle_count]
        card = possible[below(len(possible), rng)]
        left.remove(card)
        dealt[owner] |= 1 << card
    guesses = [Hand(dealt[n], hand.count, hand.shown, hand.draws) for n, hand in enumerate(hands)]
    return SharedDeck(tuple(left), deck.returns), guesses
