"""A prior over hidden deck lists: it draws cards that make a legal deck with those already seen."""

from random import Random
from typing import Final, final

from meadhall.kernel.bitsets import has
from meadhall.kernel.chance import below

# The group of a card that a limit does not apply to.
UNLIMITED: Final = 0
_NO_LIMIT: Final = 1_000_000


@final
class Prior:
    """The cards that one deck may hold, and the limits on them.

    Each card is in two groups, such as its colour and its rarity, and a deck holds at most
    `limits[group]` cards of a group. `groups` has the pair for each card. Apart from `UNLIMITED`,
    no group is the first of one pair and the second of another.
    """

    def __init__(self, groups: dict[int, tuple[int, int]], limits: dict[int, int]) -> None:
        self._groups: Final = groups
        self._cards: Final = sorted(groups)
        self._limits: Final = [
            limits.get(group, _NO_LIMIT) for group in range(max([UNLIMITED, *limits]) + 1)
        ]

    def narrowed(self, possible: int) -> "Prior":
        """The same limits, over only the cards of this bitset."""
        groups = {card: self._groups[card] for card in self._cards if has(possible, card)}
        return Prior(groups, dict(enumerate(self._limits)))

    def draw(self, count: int, known: list[int], rng: Random) -> list[int]:
        """Draw cards to join the `known` ones, each evenly from those that the limits still allow.

        If no legal deck has that many, as in a position that was laid out, the rest are any cards.
        """
        room = self._limits.copy()
        for card in known:
            if card in self._groups:
                self._use(room, card, 1)
        drawn: list[int] = []
        candidates = self._cards.copy()
        while len(drawn) < count and candidates:
            index = below(len(candidates), rng)
            first, second = self._groups[candidates[index]]
            if room[first] > 0 and room[second] > 0:
                drawn.append(candidates[index])
                room[first] -= 1
                room[second] -= 1
            else:
                candidates[index] = candidates[-1]
                candidates.pop()
        while len(drawn) < count and self._add_by_exchange(drawn, room, set()):
            pass
        while len(drawn) < count:
            drawn.append(self._cards[below(len(self._cards), rng)])
        return drawn

    def _add_by_exchange(self, drawn: list[int], room: list[int], tried: set[int]) -> bool:
        """Add one more card after a dead end, by exchanging drawn ones. Returns whether it could.

        This is the search for an augmenting path in a bipartite matching. `tried` holds the second
        groups that it has visited.
        """
        for card in self._cards:
            first, second = self._groups[card]
            if room[first] <= 0 or second in tried:
                continue
            if room[second] > 0:
                drawn.append(card)
                self._use(room, card, 1)
                return True
            tried.add(second)
            for index in range(len(drawn)):
                other = drawn[index]
                if self._groups[other][1] == second:
                    self._exchange(drawn, room, index, card)
                    if self._add_by_exchange(drawn, room, tried):
                        return True
                    self._exchange(drawn, room, index, other)
        return False

    def _exchange(self, drawn: list[int], room: list[int], index: int, card: int) -> None:
        self._use(room, drawn[index], -1)
        self._use(room, card, 1)
        drawn[index] = card

    def _use(self, room: list[int], card: int, copies: int) -> None:
        first, second = self._groups[card]
        room[first] -= copies
        room[second] -= copies


def surplus(cards: list[int], others: list[int]) -> list[int]:
    """The multiset difference: the cards that are left once each of `others` has matched one."""
    left = cards.copy()
    for card in others:
        if card in left:
            left.remove(card)
    return left
