"""Moves cards between a player's piles and decks, showing them to those who may see (R49)."""

from meadhall.games.nordic_glory.model.constants import (
    BATTLEFIELD,
    BOTTOM,
    DISCARD,
    LOOKING,
    NONE,
    RITUAL_DECK,
    SHIELD_DECK,
    TOP,
)
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.hidden_lists import remember_seen
from meadhall.games.nordic_glory.text import log
from meadhall.kernel.hidden.zones import EVERYONE, card_of, viewer_bit


def is_shown(state: GloryState, place: int) -> bool:
    """Whether a hidden card is turned up as it goes to this place."""
    return place == BATTLEFIELD or (place == DISCARD and state.config.open_discards)


def put(state: GloryState, seat: int, card: int, place: int, shown: bool) -> None:
    """Add a card to one of the seat's piles or decks. `shown` is whether everyone sees it."""
    side, back = state.sides[seat], state.config.backs[card]
    seen = EVERYONE if shown else viewer_bit(seat)
    if place == TOP:
        side.set_deck(back, side.deck(back).topped(card, seen))
    elif place == BOTTOM:
        side.set_deck(back, side.deck(back).bottomed(card, seen))
    else:
        # A shield bound for the battlefield is held up until its column is chosen.
        pile = LOOKING if place == BATTLEFIELD else place
        side.set_pile(pile, back, side.pile(pile, back).plus(card, seen))


def transfer(state: GloryState, seat: int, card: int, start: int, end: int) -> None:
    """Move a card that its owner picked."""
    side, back = state.sides[seat], state.config.backs[card]
    shown = start == DISCARD or is_shown(state, end)
    if not shown:
        remember_seen(state, seat)
        side.set_pile(start, back, side.pile(start, back).concealed(seat, state.config.backs, back))
    _move_card(state, seat, card, start, end, shown)


def transfer_all(state: GloryState, seat: int, back: int, start: int, end: int) -> None:
    """Move every card with this back, or with either if it is NONE.

    They go by back, known cards first. A pile's own order would hint at the hidden cards' names.
    """
    pile = state.sides[seat].pile(start, SHIELD_DECK)
    if pile.count() == 0:
        return
    shown = start == DISCARD or is_shown(state, end)
    known = pile.known(None)
    hidden = [card_of(held) for held in pile.held if not held & viewer_bit(None)]
    for wanted in [SHIELD_DECK, RITUAL_DECK] if back == NONE else [back]:
        for index, card in enumerate(known + hidden):
            if state.config.backs[card] == wanted:
                _move_card(state, seat, card, start, end, shown or index < len(known))


def _move_card(state: GloryState, seat: int, card: int, start: int, end: int, shown: bool) -> None:
    side, back = state.sides[seat], state.config.backs[card]
    seen = EVERYONE if shown else viewer_bit(seat)
    side.set_pile(start, back, side.pile(start, back).minus(card, seen, state.journal))
    put(state, seat, card, end, shown)
    log.transferred(state, seat, state.config.cards[card], start, end, shown)
