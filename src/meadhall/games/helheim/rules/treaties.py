"""Offering, signing and breaking agreements (§6)."""

from meadhall.games.helheim.rules import log, reasons, routes, words
from meadhall.games.helheim.rules.pieces import Agreement, Offer
from meadhall.games.helheim.rules.state import HelheimState
from meadhall.games.helheim.rules.words import ALLIANCE, NAP, NEUTRAL, NONE, PASSAGE, TRADE, TRIBUTE
from meadhall.kernel.bitsets import has, members
from meadhall.kernel.sealed import Draft
from meadhall.kernel.steps import Reason


def kind_of(terms: int) -> int:
    if terms < words.ASK_PASSAGE:
        return terms
    return PASSAGE if terms == words.ASK_PASSAGE else TRIBUTE


def named(state: HelheimState, seat: int, terms: int, partner: int) -> Agreement | None:
    """The seat's standing agreement that it would call by these terms."""
    giver, taker = (seat, partner) if terms < words.ASK_PASSAGE else (partner, seat)
    deal = state.agreement(kind_of(terms), giver, taker)
    return None if deal is None or (deal.kind == TRIBUTE and deal.first != giver) else deal


def pair_refusal(state: HelheimState, kind: int, first: int, second: int) -> Reason | None:
    """Why two parties cannot have an agreement of this kind, on grounds that both know."""
    if state.agreement(kind, first, second) is not None:
        return reasons.HAS_THAT_AGREEMENT
    if kind in (TRADE, PASSAGE) and state.is_hostile(first, second):
        return reasons.AT_WAR
    if kind == ALLIANCE:
        if state.rules.gm in (first, second):
            return reasons.CIARO_HAS_NO_ALLIES
        most = max(state.powers[first].allies.bit_count(), state.powers[second].allies.bit_count())
        if most >= state.rules.numbers.alliances:
            return reasons.TOO_MANY_ALLIES
    return None


def trade_refusal(state: HelheimState, seat: int, partner: int) -> Reason | None:
    """Why this seat cannot take on another trade, which only it knows."""
    trades = 0
    for deal in state.agreements:
        trades += int(deal.kind == TRADE and deal.binds(seat))
    if trades >= state.rules.numbers.trades:
        return reasons.TOO_MANY_TRADES
    is_repeat = partner >= NEUTRAL and state.powers[seat].dealings.has_traded_with_neutral
    return reasons.ONE_NEUTRAL_TRADE if is_repeat else None


def own_refusal(state: HelheimState, seat: int, deal: Agreement) -> Reason | None:
    """Why this party or broker cannot sign, which only it knows."""
    power = state.powers[seat]
    if seat == deal.broker:
        is_in_turmoil = power.stability <= state.rules.numbers.turmoil and seat != state.rules.gm
        return reasons.CANNOT_BROKER if power.dealings.has_brokered or is_in_turmoil else None
    if deal.broker != NONE and power.dealings.was_brokered:
        return reasons.BROKERED_ONCE
    return trade_refusal(state, seat, deal.partner(seat)) if deal.kind == TRADE else None


def _can_be_signed(state: HelheimState, deal: Agreement) -> bool:
    if pair_refusal(state, deal.kind, deal.first, deal.second) is not None:
        return False
    if deal.second >= NEUTRAL and has(state.busy_neutrals, deal.second - NEUTRAL):
        return False
    if deal.broker != NONE and not state.powers[deal.broker].is_merchant:
        return False
    for party in (deal.first, deal.second, deal.broker):
        if 0 <= party < NEUTRAL and own_refusal(state, party, deal) is not None:
            return False
    return deal.kind != TRADE or routes.is_open(state, deal)


def make_offer(
    state: HelheimState, seat: int, terms: int, deal: Agreement, dissolves: bool
) -> None:
    partner, awaited = deal.partner(seat), 0
    state.powers[seat].dealings.approaches += ((terms, partner),)
    if partner < NEUTRAL:
        awaited = 1 << partner
    elif state.gm_speaks and seat != state.rules.gm:
        awaited = 1 << state.rules.gm
    if deal.broker != NONE and not dissolves:
        awaited |= 1 << deal.broker
    numbers = [0] * state.rules.seats
    for hearer in members(awaited | 1 << seat):
        state.powers[hearer].dealings.inbox += 1
        numbers[hearer] = state.powers[hearer].dealings.inbox
    offer = Offer(seat, deal, dissolves, awaited, tuple(numbers))
    if awaited:
        state.offers += (offer,)
    for hearer in members(awaited):
        state.set_draft(hearer, Draft(state.draft(hearer).picks, False))
    log.offer_moved(state, offer, seat, "proposes")
    if not awaited:
        _conclude(state, offer)


def drop_offer(state: HelheimState, offer: Offer) -> None:
    state.offers = tuple([other for other in state.offers if other is not offer])


def accept(state: HelheimState, seat: int, offer: Offer) -> None:
    rest = Offer(
        offer.proposer, offer.deal, offer.dissolves, offer.awaited ^ 1 << seat, offer.numbers
    )
    state.offers = tuple([rest if other is offer else other for other in state.offers])
    if rest.awaited:
        log.offer_moved(state, rest, seat, "accepts")
    else:
        drop_offer(state, rest)
        _conclude(state, rest)


def _conclude(state: HelheimState, offer: Offer) -> None:
    deal = offer.deal
    if offer.dissolves:
        standing = state.agreement(deal.kind, deal.first, deal.second)
        assert standing is not None
        end(state, standing)
        log.ended(state, standing, "is dissolved")
    elif _can_be_signed(state, deal):
        _sign(state, deal)
    else:
        log.offer_failed(state, offer)


def _sign(state: HelheimState, deal: Agreement) -> None:
    state.set_agreements(list(state.agreements) + [deal])
    if deal.second >= NEUTRAL:
        state.busy_neutrals |= 1 << (deal.second - NEUTRAL)
        state.powers[deal.first].dealings.has_traded_with_neutral = True
    if deal.kind in (NAP, ALLIANCE):
        state.powers[deal.first].hostile &= ~(1 << deal.second)
        state.powers[deal.second].hostile &= ~(1 << deal.first)
    if deal.broker != NONE:
        state.powers[deal.broker].dealings.has_brokered = True
        for party in (deal.first, deal.second):
            state.powers[party].dealings.was_brokered = True
            state.powers[party].dealings.enter(words.BROKERED, 1)
    log.signed(state, deal)


def end(state: HelheimState, deal: Agreement) -> None:
    """Without blame (R16). An offer to dissolve it goes with it."""
    state.end_agreement(deal)
    for offer in state.offers:
        if (
            offer.dissolves
            and state.agreement(offer.deal.kind, offer.deal.first, offer.deal.second) is None
        ):
            drop_offer(state, offer)


def breach(state: HelheimState, deal: Agreement, breakers: int) -> None:
    """Each breaker pays only its largest penalty toward one partner in a round."""
    end(state, deal)
    penalty = state.rules.agreements[deal.kind].penalty
    for seat in members(breakers):
        dealings, partner = state.powers[seat].dealings, deal.partner(seat)
        paid = max([0] + [cost for party, cost in dealings.penalties if party == partner])
        if penalty > paid:
            dealings.penalties += ((partner, penalty),)
            dealings.enter(words.BREACHED, paid - penalty)
    if deal.broker != NONE:
        state.powers[deal.broker].dealings.enter(words.LIABLE, -1)
    log.broken(state, deal, breakers)


def broken_by(state: HelheimState, seat: int, victim: int, is_war: bool) -> list[Agreement]:
    """What an aggression would break. A trade survives one that is short of war."""
    between = [deal for deal in state.agreements if deal.joins(seat, victim)]
    return [deal for deal in between if is_war or deal.kind != TRADE]


def break_for(state: HelheimState, victims: list[int], is_war: bool) -> None:
    """`victims` has a set of seats for each aggressor. They all act at once (R11)."""
    for deal in state.agreements:
        if deal.second >= NEUTRAL or (deal.kind == TRADE and not is_war):
            continue
        breakers = int(has(victims[deal.first], deal.second)) << deal.first
        breakers |= int(has(victims[deal.second], deal.first)) << deal.second
        if breakers:
            breach(state, deal, breakers)


def open_hostilities(state: HelheimState, victims: list[int]) -> None:
    for seat, power in enumerate(state.powers):
        power.dealings.opened |= victims[seat] & ~power.hostile
    for seat, power in enumerate(state.powers):
        power.hostile |= victims[seat]
        for victim in members(victims[seat]):
            state.powers[victim].hostile |= 1 << seat
    break_for(state, victims, True)
