"""Zones: piles, decks and rows whose cards record who has seen them.

A card is its number in the pack, so two copies are alike and neither can be tracked. Zones are
immutable, so copies of a state share them. A method that shows a card takes the viewers who see it
and the state's journal, and counts a reveal for each viewer to whom the card is new.
"""

from random import Random
from typing import Final, final

from meadhall.kernel.bitsets import has
from meadhall.kernel.chance import below
from meadhall.kernel.hidden.prior import Prior, surplus

# A held card is one integer: the card, then a bit for each seat and one for spectators.
_VIEWERS: Final = 12
EVERYONE: Final = (1 << _VIEWERS) - 1
NOBODY: Final = 0


def viewer_bit(viewer: int | None) -> int:
    """The bit that says that this seat, or a spectator, has seen a card."""
    return 1 << (_VIEWERS - 1 if viewer is None else viewer)


class RevealCounter:
    """Counts the times that each viewer is shown something new. A reveal closes undo."""

    def __init__(self) -> None:
        self._audiences: Final[list[int]] = []

    def count_reveal(self, viewers: int) -> None:
        """Count one for each of these viewers, who are given as bits."""
        self._audiences.append(viewers)

    def reveals(self, viewer: int | None) -> int:
        return len([viewers for viewers in self._audiences if viewers & viewer_bit(viewer)])


def held_card(card: int, seen: int) -> int:
    """Combine a card and the viewers who have seen it into the one integer that a zone stores."""
    return card << _VIEWERS | seen


def card_of(held: int) -> int:
    return held >> _VIEWERS


def seen_by(held: int) -> int:
    return held & EVERYONE


def without(cards: tuple[int, ...], index: int) -> tuple[int, ...]:
    return cards[:index] + cards[index + 1 :]


@final
class Pile:
    """Cards whose order means nothing, such as a hand. They are kept sorted."""

    def __init__(self, held: tuple[int, ...]) -> None:
        self.held: Final = held

    def count(self) -> int:
        return len(self.held)

    def cards(self) -> list[int]:
        return [card_of(one) for one in self.held]

    def distinct(self) -> list[int]:
        cards: list[int] = []
        last = -1
        for one in self.held:
            if card_of(one) != last:
                last = card_of(one)
                cards.append(last)
        return cards

    def has(self, card: int) -> bool:
        for one in self.held:
            if card_of(one) == card:
                return True
        return False

    def known(self, viewer: int | None) -> list[int]:
        return [card_of(one) for one in self.held if one & viewer_bit(viewer)]

    def plus(self, card: int, seen: int) -> "Pile":
        held, new = self.held, held_card(card, seen)
        index = 0
        while index < len(held) and held[index] < new:
            index += 1
        return Pile(held[:index] + (new,) + held[index:])

    def minus(self, card: int, seen: int, counter: RevealCounter | None) -> "Pile":
        """Take a card out, in sight of the viewers in `seen`.

        The most widely seen copy goes, so that what stays gives no hint of a second one.
        """
        index = len(self.held) - 1
        while index >= 0:
            if card_of(self.held[index]) == card:
                if counter is not None:
                    counter.count_reveal(seen & ~self.held[index])
                return Pile(without(self.held, index))
            index -= 1
        raise LookupError(f"card {card} is not in the pile")

    def shown(self, seen: int, counter: RevealCounter | None) -> "Pile":
        """Show every card to the viewers in `seen`."""
        if counter is not None:
            for one in self.held:
                counter.count_reveal(seen & ~one)
        return Pile(tuple(sorted([one | seen for one in self.held])))

    def concealed(self, owner: int, backs: tuple[int, ...], back: int) -> "Pile":
        """Make the other viewers forget the cards with this back, before one leaves in secret.

        Otherwise a card that they had seen would show, by staying or going, which one left.
        """
        held = [
            held_card(card_of(one), viewer_bit(owner)) if backs[card_of(one)] == back else one
            for one in self.held
        ]
        return Pile(tuple(sorted(held)))


EMPTY_PILE: Final = Pile(())


@final
class Deck:
    """A draw pile: cards put on top, then a shuffled pool, then cards put beneath.

    The pool has no order. Chance picks from it at each draw.
    """

    def __init__(
        self, top: tuple[int, ...], pool: tuple[int, ...], bottom: tuple[int, ...]
    ) -> None:
        self.top: Final = top
        self.pool: Final = pool
        self.bottom: Final = bottom

    def count(self) -> int:
        return len(self.top) + len(self.pool) + len(self.bottom)

    def cards(self) -> list[int]:
        return [card_of(one) for one in self.top + self.bottom] + list(self.pool)

    def next_cards(self) -> tuple[int, ...]:
        """The cards that a draw may give, all equally likely."""
        if self.top:
            return (card_of(self.top[0]),)
        if self.pool or not self.bottom:
            return self.pool
        return (card_of(self.bottom[0]),)

    def next_is_known(self, viewer: int | None) -> bool:
        return self.next_seen_by() & viewer_bit(viewer) != 0

    def next_seen_by(self) -> int:
        run = self.top if self.top or self.pool else self.bottom
        return seen_by(run[0]) if len(run) > 0 else NOBODY

    def after_drawing(self, card: int, seen: int, counter: RevealCounter | None) -> "Deck":
        """Take the next card off, in sight of the viewers in `seen`."""
        if counter is not None:
            counter.count_reveal(seen & ~self.next_seen_by())
        if self.top:
            return Deck(self.top[1:], self.pool, self.bottom)
        if self.pool:
            return Deck(self.top, without(self.pool, self.pool.index(card)), self.bottom)
        return Deck(self.top, self.pool, self.bottom[1:])

    def topped(self, card: int, seen: int) -> "Deck":
        return Deck((held_card(card, seen),) + self.top, self.pool, self.bottom)

    def bottomed(self, card: int, seen: int) -> "Deck":
        return Deck(self.top, self.pool, self.bottom + (held_card(card, seen),))


def shuffled(cards: list[int]) -> Deck:
    return Deck((), tuple(sorted(cards)), ())


def faces(held: tuple[int, ...], viewer: int | None) -> list[int | None]:
    """An ordered run of cards as one viewer sees it: None for a card face down."""
    return [card_of(one) if one & viewer_bit(viewer) else None for one in held]


VACANT: Final = -1


@final
class CardRow:
    """Cards in fixed places, each held or `VACANT`. A seat that peeks at one goes on knowing it."""

    def __init__(self, places: tuple[int, ...]) -> None:
        self.places: Final = places

    def held(self) -> tuple[int, ...]:
        return tuple([one for one in self.places if one != VACANT])

    def is_vacant(self, place: int) -> bool:
        return self.places[place] == VACANT

    def card(self, place: int) -> int:
        return card_of(self.places[place])

    def is_known(self, place: int, viewer: int | None) -> bool:
        return self.places[place] != VACANT and self.places[place] & viewer_bit(viewer) != 0

    def replacing(self, place: int, held: int) -> "CardRow":
        return CardRow(self.places[:place] + (held,) + self.places[place + 1 :])

    def shown(self, place: int, seen: int, counter: RevealCounter | None) -> "CardRow":
        """Show one card to the viewers in `seen`."""
        if counter is not None:
            counter.count_reveal(seen & ~self.places[place])
        return self.replacing(place, self.places[place] | seen)


@final
class Redeal:
    """Determinizes zones: deals again the cards that one viewer has not seen.

    `backs` gives each card's back, which is public, so a card is only exchanged for one with the
    same back. The result does not depend on where the unseen cards really were, so two positions
    that look alike give the same deal from the same generator.
    """

    def __init__(
        self,
        viewer: int | None,
        rng: Random,
        backs: tuple[int, ...],
        piles: list[Pile],
        decks: list[Deck],
        rows: tuple[CardRow, ...] = (),
    ) -> None:
        self._viewer_bit: Final = viewer_bit(viewer)
        self._rng: Final = rng
        self._backs: Final = backs
        self._unseen_by_back: Final[dict[int, list[int]]] = {}
        unseen: list[int] = []
        for pile in piles:
            unseen.extend(self._hidden(pile.held))
        for row in rows:
            unseen.extend(self._hidden(row.held()))
        for deck in decks:
            unseen.extend(self._hidden(deck.top + deck.bottom))
            unseen.extend(deck.pool)
        for card in sorted(unseen):
            self._unseen_by_back.setdefault(backs[card], []).append(card)

    def guess_unseen(self, priors: tuple[Prior, ...], seen: list[int], certain: list[int]) -> None:
        """Draw the unseen cards from a prior for each back, where the deck list is itself hidden.

        Call it before dealing. `seen` are the list's other cards, and `certain` those that must be
        among the unseen ones. Of the true cards, only their number with each back is kept.
        """
        for back in sorted(self._unseen_by_back):
            count = len(self._unseen_by_back[back])
            cards = [card for card in certain if self._backs[card] == back][:count]
            cards += priors[back].draw(count - len(cards), seen + cards, self._rng)
            self._unseen_by_back[back] = sorted(cards)

    def pile(self, pile: Pile) -> Pile:
        """Deal one of the piles. Deal them all before any deck."""
        held = [one for one in pile.held if one & self._viewer_bit]
        if len(held) == len(pile.held):
            return pile
        places = [
            held_card(self._backs[card_of(one)], seen_by(one))
            for one in pile.held
            if not one & self._viewer_bit
        ]
        held.extend(
            [held_card(self._take(card_of(place)), seen_by(place)) for place in sorted(places)]
        )
        return Pile(tuple(sorted(held)))

    def pile_among(self, pile: Pile, possible: int, spared: list[int]) -> Pile:
        """Deal a pile that is known to hold only cards of the bitset `possible`. Deal it first.

        The `spared` cards are used only if no other fits.
        """
        held = [one for one in pile.held if one & self._viewer_bit]
        for seen in sorted([seen_by(one) for one in pile.held if not one & self._viewer_bit]):
            unseen = [card for cards in self._unseen_by_back.values() for card in cards]
            fitting = [card for card in unseen if has(possible, card)]
            fitting = surplus(fitting, spared) or fitting
            card = fitting[below(len(fitting), self._rng)]
            self._unseen_by_back[self._backs[card]].remove(card)
            held.append(held_card(card, seen))
        return Pile(tuple(sorted(held)))

    def withdraw(self, card: int) -> bool:
        """Keep a card out of the deal, for the caller to place. False if no such card is unseen."""
        unseen = self._unseen_by_back.get(self._backs[card], [])
        if card not in unseen:
            return False
        unseen.remove(card)
        return True

    def row(self, row: CardRow) -> CardRow:
        """Deal one of the rows. Deal them all before any deck."""
        return CardRow(tuple([one if one == VACANT else self._one(one) for one in row.places]))

    def deck(self, deck: Deck) -> Deck:
        """Deal one of the decks, whose cards must all have one back."""
        top, bottom = self._run(deck.top), self._run(deck.bottom)
        if not deck.pool:
            return Deck(top, (), bottom)
        back = self._backs[deck.pool[0]]
        cards = self._unseen_by_back[back]
        if len(cards) == len(deck.pool):
            return Deck(top, tuple(cards), bottom)
        return Deck(top, tuple(sorted([self._take(back) for _ in deck.pool])), bottom)

    def _hidden(self, held: tuple[int, ...]) -> list[int]:
        return [card_of(one) for one in held if not one & self._viewer_bit]

    def _run(self, held: tuple[int, ...]) -> tuple[int, ...]:
        return tuple([self._one(one) for one in held])

    def _one(self, held: int) -> int:
        if held & self._viewer_bit:
            return held
        return held_card(self._take(self._backs[card_of(held)]), seen_by(held))

    def _take(self, back: int) -> int:
        cards = self._unseen_by_back[back]
        return cards.pop(below(len(cards), self._rng))
