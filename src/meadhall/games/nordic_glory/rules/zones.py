"""Moves one card between a player's piles and decks, showing it to those who may see (R49)."""

from meadhall.games.nordic_glory.rules import log
from meadhall.games.nordic_glory.rules.state import GloryState
from meadhall.games.nordic_glory.rules.words import BATTLEFIELD, BOTTOM, DISCARD, LOOKING, TOP
from meadhall.kernel.zones import EVERYONE, eyes


def is_shown(state: GloryState, place: int) -> bool:
    """Whether a hidden card is turned up as it goes to this place."""
    return place == BATTLEFIELD or (place == DISCARD and state.rules.open_discards)


def put(state: GloryState, seat: int, card: int, place: int, shown: bool) -> None:
    side, back = state.sides[seat], state.rules.backs[card]
    seen = EVERYONE if shown else eyes(seat)
    if place == TOP:
        side.set_deck(back, side.deck(back).topped(card, seen))
    elif place == BOTTOM:
        side.set_deck(back, side.deck(back).bottomed(card, seen))
    else:
        # A shield bound for the battlefield is held up until its column is chosen.
        pile = LOOKING if place == BATTLEFIELD else place
        side.set_pile(pile, back, side.pile(pile, back).plus(card, seen))


def transfer(state: GloryState, seat: int, card: int, start: int, end: int, picked: bool) -> None:
    """`picked` says that the owner chose this card, rather than giving up all of them."""
    side, back = state.sides[seat], state.rules.backs[card]
    pile = side.pile(start, back)
    shown = start == DISCARD or is_shown(state, end)
    if picked and not shown:
        pile = pile.concealed(seat, state.rules.backs, back)
    known = not picked and card in pile.known(None)
    side.set_pile(start, back, pile.minus(card))
    put(state, seat, card, end, shown or known)
    log.transferred(state, seat, state.rules.cards[card], start, end, shown or known)
