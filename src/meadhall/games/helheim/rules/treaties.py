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
    """Return the kind of agreement that one of `constants.TERMS` stands for."""
    if terms < constants.ASK_PASSAGE:
        return terms
    return PASSAGE if terms == constants.ASK_PASSAGE else TRIBUTE


def named(state: HelheimState, seat: int, terms: int, partner: int) -> Agreement | None:
    """Find the agreement with this partner that the seat would call by these terms."""
    giver, taker = (seat, partner) if terms < constants.ASK_PASSAGE else (partner, seat)
    agreement = state.agreement(kind_of(terms), giver, taker)
    return (
        None
        if agreement is None or (agreement.kind == TRIBUTE and agreement.first != giver)
        else agreement
    )


def pair_refusal(state: HelheimState, kind: int, first: int, second: int) -> Reason | None:
    """Why two parties cannot have an agreement of this kind, on grounds that both know."""
    if state.agreement(kind, first, second) is not None:
        return refusals.HAS_THAT_AGREEMENT
    if kind in (TRADE, PASSAGE) and state.is_hostile(first, second):
        return refusals.AT_WAR
    if kind == ALLIANCE:
        if state.config.gm in (first, second):
            return refusals.CIARO_HAS_NO_ALLIES
        most = max(state.powers[first].allies.bit_count(), state.powers[second].allies.bit_count())
        if most >= state.config.numbers.alliances:
            return refusals.TOO_MANY_ALLIES
    return None


def trade_refusal(state: HelheimState, seat: int, partner: int) -> Reason | None:
    """Why this seat cannot take on another trade, which only it knows."""
    trades = 0
    for agreement in state.agreements:
        trades += int(agreement.kind == TRADE and agreement.binds(seat))
    if trades >= state.config.numbers.trades:
        return refusals.TOO_MANY_TRADES
    is_repeat = partner >= NEUTRAL and state.powers[seat].this_round.has_traded_with_neutral
    return refusals.ONE_NEUTRAL_TRADE if is_repeat else None


def own_refusal(state: HelheimState, seat: int, agreement: Agreement) -> Reason | None:
    """Why this party or broker cannot sign, which only it knows."""
    power = state.powers[seat]
    if seat == agreement.broker:
        is_in_turmoil = power.stability <= state.config.numbers.turmoil and seat != state.config.gm
        return refusals.CANNOT_BROKER if power.this_round.has_brokered or is_in_turmoil else None
    if agreement.broker != NONE and power.this_round.was_brokered:
        return refusals.BROKERED_ONCE
    return trade_refusal(state, seat, agreement.partner(seat)) if agreement.kind == TRADE else None


def sign(state: HelheimState, agreement: Agreement) -> None:
    """Put an agreement into force."""
    state.set_agreements(list(state.agreements) + [agreement])
    if agreement.second >= NEUTRAL:
        state.busy_neutrals |= 1 << (agreement.second - NEUTRAL)
        state.powers[agreement.first].this_round.has_traded_with_neutral = True
    if agreement.kind in (NAP, ALLIANCE):
        state.powers[agreement.first].hostile &= ~(1 << agreement.second)
        state.powers[agreement.second].hostile &= ~(1 << agreement.first)
    if agreement.broker != NONE:
        state.powers[agreement.broker].this_round.has_brokered = True
        for party in (agreement.first, agreement.second):
            state.powers[party].this_round.was_brokered = True
            state.powers[party].this_round.add_to_ledger(
                constants.BROKERED, constants.BROKERED_GAIN
            )
    log.signed(state, agreement)


def penalty_due(state: HelheimState, seat: int, agreements: list[Agreement]) -> int:
    """What breaking these agreements, all with one partner, would cost in Stability (R26).

    A breaker pays only its largest penalty toward one partner in a round.
    """
    if not agreements:
        return 0
    partner, penalties = agreements[0].partner(seat), state.powers[seat].this_round.penalties
    paid = max([0] + [cost for party, cost in penalties if party == partner])
    return (
        max([paid] + [state.config.agreements[agreement.kind].penalty for agreement in agreements])
        - paid
    )


def breach(state: HelheimState, agreement: Agreement, breakers: int) -> None:
    """End an agreement, and charge its breakers and its broker."""
    state.end_agreement(agreement)
    log.broken(state, agreement, breakers)
    for seat in members(breakers):
        this_round, due = state.powers[seat].this_round, penalty_due(state, seat, [agreement])
        if due:
            this_round.penalties += (
                (agreement.partner(seat), state.config.agreements[agreement.kind].penalty),
            )
            this_round.add_to_ledger(constants.BREACHED, -due)
        log.breach_charged(state, seat, due)
    if agreement.broker != NONE:
        state.powers[agreement.broker].this_round.add_to_ledger(
            constants.LIABLE, -constants.BROKER_LOSS
        )
        log.breach_charged(state, agreement.broker, constants.BROKER_LOSS)


def broken_by(state: HelheimState, seat: int, victim: int, is_war: bool) -> list[Agreement]:
    """List the agreements that an aggression would break. A trade survives one short of war."""
    between = [agreement for agreement in state.agreements if agreement.joins(seat, victim)]
    return [agreement for agreement in between if is_war or agreement.kind != TRADE]


def break_for(state: HelheimState, victims: list[int], is_war: bool) -> None:
    """Break the agreements between aggressors and their victims, all at once (R11).

    `victims` has a set of seats for each aggressor.
    """
    for agreement in state.agreements:
        if agreement.second >= NEUTRAL or (agreement.kind == TRADE and not is_war):
            continue
        breakers = int(has(victims[agreement.first], agreement.second)) << agreement.first
        breakers |= int(has(victims[agreement.second], agreement.first)) << agreement.second
        if breakers:
            breach(state, agreement, breakers)


def open_hostilities(state: HelheimState, victims: list[int]) -> None:
    """Make each aggressor and its victims hostile, and break their agreements."""
    for seat, power in enumerate(state.powers):
        power.this_round.new_enemies |= victims[seat] & ~power.hostile
    for seat, power in enumerate(state.powers):
        power.hostile |= victims[seat]
        for victim in members(victims[seat]):
            state.powers[victim].hostile |= 1 << seat
    break_for(state, victims, True)
