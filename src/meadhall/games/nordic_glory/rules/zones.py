"""Moves cards between piles and decks, showing them to those who may see (R49, R62).

`seen` is a bitset of viewers. What both seats have seen counts as seen by everyone.
"""

from typing import Final

from meadhall.games.nordic_glory.model.constants import (
    BATTLEFIELD,
    BOTTOM,
    DISCARD,
    FACE_DOWN,
    HAND,
    IN_DECK,
    LOOKING,
    NONE,
    ON_JARL,
    SHIELD_DECK,
    TOP,
)
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.hidden_lists import remember_seen
from meadhall.games.nordic_glory.rules.shuffling import note_left_hand, note_taken, shuffle
from meadhall.games.nordic_glory.text import log
from meadhall.kernel.hidden.zones import (
    EVERYONE,
    Deck,
    Pile,
    card_of,
    seen_by,
    viewer_bit,
)

_BOTH_SEATS: Final = viewer_bit(0) | viewer_bit(1)


def widened(seen: int) -> int:
    return EVERYONE if seen & _BOTH_SEATS == _BOTH_SEATS else seen


def is_shown(state: GloryState, place: int) -> bool:
    """Whether a hidden card is turned up as it goes to this place."""
    return place in (BATTLEFIELD, ON_JARL) or (place == DISCARD and state.config.open_discards)


def seen_at(state: GloryState, seat: int, place: int, seen: int) -> int:
    """Who knows a card once it has reached one of the seat's places."""
    if is_shown(state, place):
        return EVERYONE
    return widened(seen | viewer_bit(seat)) if place in (HAND, DISCARD) else widened(seen)


def put(state: GloryState, seat: int, card: int, place: int, shown: bool) -> None:
    """Add a card to one of the seat's piles or decks. `shown` is whether everyone sees it."""
    put_seen(state, seat, card, place, EVERYONE if shown else viewer_bit(seat))


def put_seen(state: GloryState, seat: int, card: int, place: int, seen: int) -> None:
    side, back = state.sides[seat], state.config.backs[card]
    if place == TOP:
        side.set_deck(back, side.deck(back).topped(card, seen))
    elif place == BOTTOM:
        side.set_deck(back, side.deck(back).bottomed(card, seen))
    elif place == IN_DECK:
        side.set_deck(back, side.deck(back).topped(card, seen))
        shuffle(state, seat, back)
    elif place == ON_JARL:
        state.add_element(seat, state.config.cards[card].element, 1)
    else:
        if place == FACE_DOWN:
            side.not_face_down = ()
        # A shield bound for the battlefield is held up until its column is chosen.
        pile = LOOKING if place == BATTLEFIELD else place
        side.set_pile(pile, back, side.pile(pile, back).plus(card, seen))


def shown_to(state: GloryState, pile: Pile, seen: int) -> Pile:
    """A pile once these viewers have looked through it."""
    held = pile.shown(seen, None).held
    if state.journal is not None:
        for one in pile.held:
            state.journal.count_reveal(widened(seen_by(one) | seen) & ~one)
    return Pile(tuple(sorted([one | widened(seen_by(one)) for one in held])))


def reveal(state: GloryState, seat: int, place: int) -> None:
    """Show everyone a hand, the seen cards or a Valhalla."""
    side = state.sides[seat]
    pile = side.pile(place, SHIELD_DECK).shown(EVERYONE, state.journal)
    side.set_pile(place, SHIELD_DECK, pile)
    log.revealed(state, seat, pile)


def transfer(
    state: GloryState, owner: int, card: int, start: int, end: int, picker: int, shown: bool
) -> None:
    """Move a card that a seat picked. One that goes to a hand or into play goes to the picker's."""
    side, backs = state.sides[owner], state.config.backs
    receiver = picker if end in (HAND, BATTLEFIELD, ON_JARL) else owner
    is_open = shown or start == DISCARD or (picker != owner and (start != LOOKING or end == HAND))
    seen = seen_at(state, receiver, end, EVERYONE if is_open else viewer_bit(picker))
    if start != IN_DECK and seen != EVERYONE:
        remember_seen(state, owner)
        pile = side.pile(start, backs[card]).concealed(picker, backs, backs[card])
        side.set_pile(start, backs[card], pile)
    _take(state, owner, card, start, end, seen)
    put_seen(state, receiver, card, end, seen)
    if receiver != owner:
        side.taken_away += (card,)
    if receiver != owner and state.config.scripts[card].answered:
        taker = state.sides[receiver]
        taker.answers = tuple(sorted({*taker.answers, card}))
        state.refresh_masks()
    log.transferred(state, picker, owner, state.config.cards[card], start, end, seen)


def transfer_all(state: GloryState, seat: int, back: int, start: int, end: int) -> None:
    """Move every card with this back, or with either if it is NONE.

    They go by back, known cards first. A pile's own order would hint at the hidden cards' names.
    """
    side = state.sides[seat]
    pile = side.pile(start, SHIELD_DECK)
    if pile.count() == 0:
        return
    backs = state.config.backs
    order = sorted([(backs[card_of(held)], -seen_by(held), card_of(held)) for held in pile.held])
    for its_back, negated_seen, card in order:
        if back in (NONE, its_back):
            seen = seen_at(state, seat, end, EVERYONE if start == DISCARD else -negated_seen)
            _take(state, seat, card, start, end, seen)
            put_seen(state, seat, card, end, seen)
            log.transferred(state, seat, seat, state.config.cards[card], start, end, seen)


def _take(state: GloryState, seat: int, card: int, start: int, end: int, seen: int) -> None:
    side, back = state.sides[seat], state.config.backs[card]
    if start == IN_DECK:
        deck = side.deck(back)  # What the search has already put on top stays there.
        rest = Deck((), deck.pool, ()).after_drawing(card, seen, state.journal)
        side.set_deck(back, Deck(deck.top, rest.pool, deck.bottom))
        note_taken(state, seat, card, end, seen)
    else:
        side.set_pile(start, back, side.pile(start, back).minus(card, seen, state.journal))
        if start == HAND and side.maybe_drawn:
            note_left_hand(state, seat, card, seen)
