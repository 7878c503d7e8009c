"""Making and accepting offers (§6), and dropping those that can no longer be signed (R25)."""

from typing import Final, final

from meadhall.games.helheim.model import keys
from meadhall.games.helheim.model.constants import NEUTRAL, NONE, TRADE
from meadhall.games.helheim.model.pieces import Agreement, Offer
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules import treaties
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.text import log, refusals
from meadhall.kernel.bitsets import has, members
from meadhall.kernel.draft import EMPTY_DRAFT, Draft
from meadhall.kernel.steps import Reason

_EVERYONE: Final = -1
_ANSWERS: Final = (keys.VERBS.index("accept"), keys.VERBS.index("decline"))
_WITHDRAW: Final = keys.VERBS.index("withdraw")


@final
class Obstacle:
    """Why an offer cannot be signed, and the set of seats that may know it."""

    def __init__(self, reason: Reason, informed: int) -> None:
        self.reason: Final = reason
        self.informed: Final = informed


def make(state: HelheimState, seat: int, terms: int, agreement: Agreement, dissolves: bool) -> None:
    """Send an offer to those who must accept it, or conclude it at once if nobody must."""
    partner, awaited = agreement.partner(seat), 0
    state.powers[seat].this_round.proposals += ((terms, partner),)
    if partner < NEUTRAL:
        awaited = 1 << partner
    elif state.gm_speaks and seat != state.config.gm:
        awaited = 1 << state.config.gm
    if agreement.broker != NONE and not dissolves:
        awaited |= 1 << agreement.broker
    numbers = [0] * state.config.seats
    for recipient in members(awaited | 1 << seat):
        state.powers[recipient].this_round.offers_seen += 1
        numbers[recipient] = state.powers[recipient].this_round.offers_seen
    offer = Offer(seat, agreement, dissolves, awaited, tuple(numbers))
    if awaited:
        state.offers += (offer,)
    for recipient in members(awaited):
        state.set_draft(recipient, Draft(state.draft(recipient).picks, False))
    log.offer_moved(state, offer, seat, "proposes")
    if awaited:
        state.offers = state.offers[:-1] + (_lapse_privately(state, offer),)
    else:
        _conclude(state, offer)


def _lapse_privately(state: HelheimState, offer: Offer) -> Offer:
    """Return the offer, lapsed only for those who cannot sign it for a secret reason.

    To the others it stays unanswered, or else proposing would be a way to learn that secret.
    """
    if offer.dissolves or offer.agreement.second >= NEUTRAL:
        return offer
    numbers = list(offer.numbers)
    for seat in members(offer.awaited):
        reason = treaties.own_refusal(state, seat, offer.agreement)
        if reason is not None:
            log.offer_lapsed(state, offer, reason, 1 << seat)
            numbers[seat] = 0
    return Offer(offer.proposer, offer.agreement, False, offer.awaited, tuple(numbers))


def drop(state: HelheimState, offer: Offer) -> None:
    """Remove an offer, and clear the draft of any seat that may have been about to pick it."""
    state.offers = tuple([other for other in state.offers if other is not offer])
    for seat, number in enumerate(offer.numbers):
        picks = state.draft(seat).picks
        if number and picks:
            is_answering = picks[0] in _ANSWERS and has(offer.awaited, seat)
            if is_answering or (picks[0] == _WITHDRAW and seat == offer.proposer):
                state.set_draft(seat, EMPTY_DRAFT)


def accept(state: HelheimState, seat: int, offer: Offer) -> None:
    """Record one seat's acceptance, and conclude the offer if it was the last."""
    rest = Offer(
        offer.proposer, offer.agreement, offer.dissolves, offer.awaited ^ 1 << seat, offer.numbers
    )
    state.offers = tuple([rest if other is offer else other for other in state.offers])
    if rest.awaited:
        log.offer_moved(state, rest, seat, "accepts")
    else:
        drop(state, rest)
        _conclude(state, rest)


def _conclude(state: HelheimState, offer: Offer) -> None:
    agreement, obstacle = offer.agreement, _obstacle(state, offer)
    if obstacle is not None:
        _lapse(state, offer, obstacle)
    elif offer.dissolves:
        standing = state.agreement(agreement.kind, agreement.first, agreement.second)
        assert standing is not None
        state.end_agreement(standing)
        log.ended(state, standing, "is dissolved")
    else:
        treaties.sign(state, agreement)


def lapse_unsignable(state: HelheimState) -> None:
    """Drop the offers that can no longer be signed. Call it after whatever could cause that."""
    for offer in state.offers:
        obstacle = _obstacle(state, offer)
        if obstacle is not None:
            _lapse(state, offer, obstacle)


def lapse_all(state: HelheimState) -> None:
    for offer in state.offers:
        _lapse(state, offer, Obstacle(refusals.UNANSWERED, _EVERYONE))


def _lapse(state: HelheimState, offer: Offer, obstacle: Obstacle) -> None:
    drop(state, offer)
    log.offer_lapsed(state, offer, obstacle.reason, obstacle.informed)
    log.offer_lapsed_for_a_secret(state, offer, obstacle.informed)


def _obstacle(state: HelheimState, offer: Offer) -> Obstacle | None:
    agreement = offer.agreement
    if offer.dissolves:
        stands = state.agreement(agreement.kind, agreement.first, agreement.second) is not None
        return None if stands else Obstacle(refusals.ALREADY_ENDED, _EVERYONE)
    reason = treaties.pair_refusal(state, agreement.kind, agreement.first, agreement.second)
    if reason is not None:
        # A broker is not told of the parties' other private agreements.
        is_open = agreement.is_public() or agreement.broker == NONE
        return Obstacle(
            reason, _EVERYONE if is_open else 1 << agreement.first | 1 << agreement.second
        )
    reason = _shared_refusal(state, agreement)
    if reason is not None:
        return Obstacle(reason, _EVERYONE)
    for party in (agreement.first, agreement.second, agreement.broker):
        if 0 <= party < NEUTRAL and offer.numbers[party]:
            reason = treaties.own_refusal(state, party, agreement)
            if reason is not None:
                return Obstacle(reason, 1 << party)
    return None


def _shared_refusal(state: HelheimState, agreement: Agreement) -> Reason | None:
    """Why it cannot be signed, on grounds that all who have a part in it may know."""
    if agreement.second >= NEUTRAL and has(state.busy_neutrals, agreement.second - NEUTRAL):
        return refusals.NEUTRAL_HAS_TRADED
    if agreement.broker != NONE and not state.powers[agreement.broker].is_merchant:
        return refusals.NOT_A_BROKER
    return (
        refusals.NO_ROUTE
        if agreement.kind == TRADE and not trade_routes.is_open(state, agreement)
        else None
    )
