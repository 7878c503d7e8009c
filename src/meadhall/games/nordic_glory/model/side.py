"""One player's Jarl, decks and piles, and how they are dealt again for a viewer."""

from random import Random
from typing import Final, final

from meadhall.games.nordic_glory.model.config import Card, Config
from meadhall.games.nordic_glory.model.constants import (
    FACE_DOWN,
    HAND,
    LOOKING,
    NONE,
    RITUAL_DECK,
    SHIELD_DECK,
)
from meadhall.kernel.bitsets import set_of
from meadhall.kernel.chance import below
from meadhall.kernel.hidden.zones import (
    EMPTY_PILE,
    Deck,
    Pile,
    Redeal,
    card_of,
    held_card,
    seen_by,
    viewer_bit,
    without,
)

ABILITIES: Final = 3


@final
class Side:
    """One player's Jarl, and the cards that are not on the battlefield.

    `looking` holds cards that a ritual has taken off a deck, and `playing` the ritual that is under
    way. `unlocked` is the highest ability that any element has unlocked. `remembered` has, for
    each viewer, the cards of a hidden list that it had seen when it last lost track of some.
    """

    def __init__(self, jarl: Card, shield_deck: Deck, ritual_deck: Deck) -> None:
        self.jarl: Final = jarl
        self.defense = jarl.defense
        # How many Element cards lie on the Jarl, for each of the glossary's elements.
        self.elements: tuple[int, ...] = ()
        self.unlocked = 0
        self.shield_deck = shield_deck
        self.ritual_deck = ritual_deck
        self.hand = EMPTY_PILE
        self.looking = EMPTY_PILE
        self.valhalla = EMPTY_PILE
        self.discard = EMPTY_PILE
        self.face_down = EMPTY_PILE
        # The `looking` pile of each card that another has interrupted, outermost first.
        self.set_aside: tuple[Pile, ...] = ()
        # For each viewer apart, the cards that it saw go into a deck's pool and must be there.
        self.shuffled_in = EMPTY_PILE
        # Such cards once hidden draws have followed, which are in that pool or in the hand. A row
        # has the number of those draws, the card and the viewer's bit.
        self.maybe_drawn: tuple[tuple[int, int, int], ...] = ()
        # The cards that everyone knows are not face down, as their moment passed (R56).
        self.not_face_down: tuple[int, ...] = ()
        # The answers that everyone must reckon this side to have (R56).
        self.answers: tuple[int, ...] = ()
        self.playing = NONE
        self.remembered = EMPTY_PILE
        # The cards of this side that have gone over to the enemy's piles, which everyone saw.
        self.taken_away: tuple[int, ...] = ()
        self.dice: tuple[int, ...] = ()

    def copy(self) -> "Side":
        clone = Side(self.jarl, self.shield_deck, self.ritual_deck)
        clone.defense = self.defense
        clone.elements = self.elements
        clone.unlocked = self.unlocked
        clone.hand = self.hand
        clone.looking = self.looking
        clone.valhalla = self.valhalla
        clone.discard = self.discard
        clone.face_down = self.face_down
        clone.set_aside = self.set_aside
        clone.shuffled_in = self.shuffled_in
        clone.maybe_drawn = self.maybe_drawn
        clone.not_face_down = self.not_face_down
        clone.answers = self.answers
        clone.playing = self.playing
        clone.remembered = self.remembered
        clone.taken_away = self.taken_away
        clone.dice = self.dice
        return clone

    def deck(self, back: int) -> Deck:
        return self.shield_deck if back == SHIELD_DECK else self.ritual_deck

    def set_deck(self, back: int, deck: Deck) -> None:
        if back == SHIELD_DECK:
            self.shield_deck = deck
        else:
            self.ritual_deck = deck

    def pile(self, place: int, back: int) -> Pile:
        """The pile at a place. `back` decides between Valhalla and the Ritual Discard."""
        if place == HAND:
            return self.hand
        if place == LOOKING:
            return self.looking
        if place == FACE_DOWN:
            return self.face_down
        return self.valhalla if back == SHIELD_DECK else self.discard

    def set_pile(self, place: int, back: int, pile: Pile) -> None:
        if place == HAND:
            self.hand = pile
        elif place == LOOKING:
            self.looking = pile
        elif place == FACE_DOWN:
            self.face_down = pile
        elif back == SHIELD_DECK:
            self.valhalla = pile
        else:
            self.discard = pile

    def piles(self) -> list[Pile]:
        piles = [self.hand, self.looking, self.valhalla, self.discard, self.face_down]
        return piles + list(self.set_aside)

    def unknown_decks(self, viewer: int | None) -> list[Deck]:
        """The two decks, without the cards that a viewer knows to be in their pools."""
        known = self.shuffled_in.known(viewer)
        return [_less(self.shield_deck, known), _less(self.ritual_deck, known)]

    def possible_face_down(self, config: Config) -> int:
        """The bitset of the cards that an unseen face-down card may be."""
        return config.face_down_cards & ~set_of(list(self.not_face_down))

    def redeal(self, viewer: int | None, deal: Redeal, config: Config, rng: Random) -> None:
        """Deal again the cards that a viewer has not seen."""
        decks, bit = self.unknown_decks(viewer), viewer_bit(viewer)
        self.maybe_drawn = tuple([row for row in self.maybe_drawn if row[2] == bit])
        self.shuffled_in = notes_of(viewer, self.shuffled_in)
        if self.face_down.count() > 0:
            spared = [row[1] for row in self.maybe_drawn]
            possible = self.possible_face_down(config)
            self.face_down = deal.pile_among(self.face_down, possible, spared)
        in_hand: list[int] = []
        in_pools = self.shuffled_in.cards()
        for draws, card, _ in self.maybe_drawn:
            back = config.backs[card]
            deck, slots = decks[back], _hidden_slots(self.hand, bit, back, config)
            drawn = len([held for held in in_hand if config.backs[card_of(held)] == back])
            room = max(0, min(draws - drawn, len(slots)))
            if room + len(deck.pool) == 0 or not deal.withdraw(card):
                continue
            # The card takes a place of the hand or of the pool, which then is not dealt.
            if below(room + len(deck.pool), rng) < room:
                in_hand.append(held_card(card, seen_by(slots[0])))
                self.hand = Pile(without(self.hand.held, self.hand.held.index(slots[0])))
            else:
                in_pools.append(card)
                decks[back] = Deck(deck.top, deck.pool[1:], deck.bottom)
        self.hand = deal.pile(self.hand)
        self.looking = deal.pile(self.looking)
        self.valhalla = deal.pile(self.valhalla)
        self.discard = deal.pile(self.discard)
        self.set_aside = tuple([deal.pile(pile) for pile in self.set_aside])
        self.shield_deck = deal.deck(decks[SHIELD_DECK])
        self.ritual_deck = deal.deck(decks[RITUAL_DECK])
        for held in in_hand:
            self.hand = self.hand.plus(card_of(held), seen_by(held))
        for card in in_pools:
            deck = self.deck(config.backs[card])
            pool = tuple(sorted(deck.pool + (card,)))
            self.set_deck(config.backs[card], Deck(deck.top, pool, deck.bottom))

    def add_element(self, element: int, count: int) -> None:
        counts = list(self.elements)
        counts[element] += count
        self.elements = tuple(counts)
        self.unlocked = min(ABILITIES, max(counts))


def notes_of(viewer: int | None, notes: Pile) -> Pile:
    """One viewer's part of a pile of notes. What the others know is no part of its sample."""
    if not notes.held:
        return notes
    return Pile(tuple([held_card(card, viewer_bit(viewer)) for card in notes.known(viewer)]))


def _hidden_slots(pile: Pile, bit: int, back: int, config: Config) -> list[int]:
    """The held cards with one back that a viewer has not seen, in order of who has."""
    hidden = [held for held in pile.held if held & bit == 0 and config.backs[card_of(held)] == back]
    return sorted(hidden, key=seen_by)


def _less(deck: Deck, cards: list[int]) -> Deck:
    """A deck without those of these cards that its pool holds."""
    pool = deck.pool
    for card in cards:
        if card in pool:
            pool = without(pool, pool.index(card))
    return Deck(deck.top, pool, deck.bottom)
