"""Signing and breaking agreements (§6)."""

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import (
    ALLIANCE,
    NAP,
    NEUTRAL,
    NONE,
    PASSAGE,
    TRADE,
    TRIBUTE,
)
from meadhall.games.helheim.model.pieces import Agreement
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.text import log, refusals
from meadhall.kernel.bitsets import has, members
from meadhall.kernel.steps import Reason


def kind_of(terms: int) -> int:
    if terms < constants.ASK_PASSAGE:
        return terms
    return PASSAGE if terms == constants.ASK_PASSAGE else TRIBUTE


def named(state: HelheimState, seat: int, terms: int, partner: int) -> Agreement | None:
    """The seat's standing agreement that it would call by these terms."""
    giver, taker = (seat, partner) if terms < constants.ASK_PASSAGE else (partner, seat)
    deal = state.agreement(kind_of(terms), giver, taker)
    return None if deal is None or (deal.kind == TRIBUTE and deal.first != giver) else deal


def pair_refusal(state: HelheimState, kind: int, first: int, second: int) -> Reason | None:
    """Why two parties cannot have an agreement of this kind, on grounds that both know."""
    if state.agreement(kind, first, second) is not None:
        return refusals.HAS_THAT_AGREEMENT
    if kind in (TRADE, PASSAGE) and state.is_hostile(first, second):
        return refusals.AT_WAR
    if kind == ALLIANCE:
        if state.rules.gm in (first, second):
            return refusals.CIARO_HAS_NO_ALLIES
        most = max(state.powers[first].allies.bit_count(), state.powers[second].allies.bit_count())
        if most >= state.rules.numbers.alliances:
            return refusals.TOO_MANY_ALLIES
    return None


def trade_refusal(state: HelheimState, seat: int, partner: int) -> Reason | None:
    """Why this seat cannot take on another trade, which only it knows."""
    trades = 0
    for deal in state.agreements:
        trades += int(deal.kind == TRADE and deal.binds(seat))
    if trades >= state.rules.numbers.trades:
        return refusals.TOO_MANY_TRADES
    is_repeat = partner >= NEUTRAL and state.powers[seat].dealings.has_traded_with_neutral
    return refusals.ONE_NEUTRAL_TRADE if is_repeat else None


def own_refusal(state: HelheimState, seat: int, deal: Agreement) -> Reason | None:
    """Why this party or broker cannot sign, which only it knows."""
    power = state.powers[seat]
    if seat == deal.broker:
        is_in_turmoil = power.stability <= state.rules.numbers.turmoil and seat != state.rules.gm
        return refusals.CANNOT_BROKER if power.dealings.has_brokered or is_in_turmoil else None
    if deal.broker != NONE and power.dealings.was_brokered:
        return refusals.BROKERED_ONCE
    return trade_refusal(state, seat, deal.partner(seat)) if deal.kind == TRADE else None


def sign(state: HelheimState, deal: Agreement) -> None:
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
            state.powers[party].dealings.enter(constants.BROKERED, constants.BROKERED_GAIN)
    log.signed(state, deal)


def penalty_due(state: HelheimState, seat: int, deals: list[Agreement]) -> int:
    """What breaking these agreements, all with one partner, would cost in Stability (R26).

    A breaker pays only its largest penalty toward one partner in a round.
    """
    if not deals:
        return 0
    partner, penalties = deals[0].partner(seat), state.powers[seat].dealings.penalties
    paid = max([0] + [cost for party, cost in penalties if party == partner])
    return max([paid] + [state.rules.agreements[deal.kind].penalty for deal in deals]) - paid


def breach(state: HelheimState, deal: Agreement, breakers: int) -> None:
    state.end_agreement(deal)
    log.broken(state, deal, breakers)
    for seat in members(breakers):
        dealings, due = state.powers[seat].dealings, penalty_due(state, seat, [deal])
        if due:
            dealings.penalties += ((deal.partner(seat), state.rules.agreements[deal.kind].penalty),)
            dealings.enter(constants.BREACHED, -due)
        log.breach_charged(state, seat, due)
    if deal.broker != NONE:
        state.powers[deal.broker].dealings.enter(constants.LIABLE, -constants.BROKER_LOSS)
        log.breach_charged(state, deal.broker, constants.BROKER_LOSS)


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
