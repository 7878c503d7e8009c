"""Keeps what others have learnt of a hidden deck list, for their determinizations (R49)."""

from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.kernel.duel import opponent
from meadhall.kernel.hidden.prior import surplus
from meadhall.kernel.hidden.zones import viewer_bit


def remember_seen(state: GloryState, seat: int) -> None:
    """Note the seat's cards that others can see. Call it before any of those is hidden again.

    A viewer who loses track of a card still knows that the list holds it.
    """
    remember_seen_by(state, seat, opponent(seat))
    remember_seen_by(state, seat, None)


def remember_seen_by(state: GloryState, seat: int, viewer: int | None) -> None:
    """Like `remember_seen`, for one viewer."""
    if state.config.priors[seat] and viewer != seat:
        side = state.sides[seat]
        for card in surplus(state.seen_cards(seat, viewer), side.remembered.known(viewer)):
            side.remembered = side.remembered.plus(card, viewer_bit(viewer))
