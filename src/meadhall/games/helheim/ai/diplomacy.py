"""A heuristic nation's diplomacy: it answers offers on their merits, trades, and finds allies."""

import math
from collections.abc import Callable
from typing import Final

from meadhall.games.helheim.ai.bystanders import is_bystander
from meadhall.games.helheim.ai.context import BotContext, Intent
from meadhall.games.helheim.ai.land import is_alarmed, is_outmatched
from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import ALL_GOODS, FOOD, GOLD, IRON, NEUTRAL, NONE, TRADE
from meadhall.games.helheim.model.keys import NO_MORE
from meadhall.games.helheim.model.pieces import Agreement, Offer
from meadhall.games.helheim.rules import treaties
from meadhall.games.helheim.rules.diplomacy.actions import DISSOLVE, GIFT, RENOUNCE, SHARE
from meadhall.games.helheim.rules.diplomacy.proposals import PROPOSE
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.kernel.bitsets import has, members

# By good: how much of it a nation likes to have in store, and what one is worth until it does.
_TARGET_STOCK: Final = [6, 6, 4, 5, 2, 99]
_VALUES: Final = [1.0, 1.3, 0.7, 0.6, 0.6, 1.1]
_SURPLUS_VALUE: Final = 0.3
# A delivery also brings Stability.
_DELIVERY_VALUE: Final = 0.5


def _forecast(context: BotContext, good: int) -> int:
    """Forecast the seat's stock of a good after this round's deliveries and feeding."""
    amount = context.power.stock[good] + context.income[good]
    for agreement in context.state.agreements:
        if agreement.binds(context.seat):
            amount += (
                agreement.given_by(agreement.partner(context.seat))[good]
                - agreement.given_by(context.seat)[good]
            )
    return amount - (context.upkeep if good == FOOD else 0)


def _value(context: BotContext, good: int) -> float:
    return _VALUES[good] if _forecast(context, good) < _TARGET_STOCK[good] else _SURPLUS_VALUE


def _can_afford(context: BotContext, agreement: Agreement) -> bool:
    """Whether the seat expects to have what it owes in every round of an agreement."""
    rounds, given = agreement.last_round - context.state.round + 1, agreement.given_by(context.seat)
    for good in range(ALL_GOODS):
        flow = context.income[good] - (context.upkeep if good == FOOD else 0)
        if given[good] and _forecast(context, good) + (rounds - 1) * flow < rounds * given[good]:
            return False
    return True


def _should_accept(context: BotContext, offer: Offer) -> bool:
    """Whether the seat gains by accepting an offer."""
    agreement, seat = offer.agreement, context.seat
    if offer.dissolves:
        return agreement.kind == TRADE or (
            agreement.kind == constants.TRIBUTE and agreement.first == seat
        )
    if agreement.broker == seat:
        return not agreement.binds(context.gm)
    if agreement.kind == TRADE:
        given, taken = agreement.given_by(seat), agreement.given_by(agreement.partner(seat))
        gain = math.fsum(
            [(taken[good] - given[good]) * _value(context, good) for good in range(ALL_GOODS)]
        )
        return gain + _DELIVERY_VALUE * int(context.power.stability < 9) > 0 and _can_afford(
            context, agreement
        )
    if agreement.kind == constants.TRIBUTE:
        is_ransom = (
            agreement.second == context.gm
            and is_outmatched(context)
            and _can_afford(context, agreement)
        )
        return agreement.second == seat or is_ransom
    if agreement.binds(context.gm):
        return agreement.kind == constants.NAP and is_outmatched(context)
    return not is_bystander(context, agreement.partner(seat))


def answer_offer(context: BotContext) -> Intent | None:
    """Accept or decline the oldest offer that waits for the seat."""
    for offer in context.offers():
        return context.reply(offer, _should_accept(context, offer))
    return None


def end_bad_agreements(context: BotContext) -> Intent | None:
    """Dissolve a trade that cannot be paid, and stop paying Ĉiaro once it can be fought."""
    state, seat = context.state, context.seat
    for agreement in state.agreements:
        partner = agreement.partner(seat)
        if (
            agreement.kind == TRADE
            and agreement.binds(seat)
            and not context.has_proposed(TRADE, partner)
        ):
            given = agreement.given_by(seat)
            if any([given[good] and _forecast(context, good) < 0 for good in range(ALL_GOODS)]):  # noqa: C419
                return context.if_legal(DISSOLVE, [state.nation(partner), TRADE])
    can_resist = is_alarmed(context) and not is_outmatched(context)
    return (
        context.if_legal(RENOUNCE, [state.nation(context.gm), constants.TRIBUTE])
        if can_resist
        else None
    )


def _propose(context: BotContext, terms: int, party: int, details: list[int]) -> Intent | None:
    """Propose these terms once a round, with a broker if the seat needs Stability."""
    state = context.state
    if context.has_proposed(terms, party):
        return None
    opening = [terms, state.nation(party)] + details
    # A broker brings Stability, but is one more party that could decline.
    is_first = not context.power.this_round.proposals
    for broker in state.alive() if context.power.stability < 6 and is_first else []:
        if state.powers[broker].is_merchant and broker != context.gm:
            brokered = context.if_legal(PROPOSE, opening + [state.nation(broker), 0])
            if brokered is not None:
                return brokered
    return context.if_legal(PROPOSE, opening + [state.keys.nobody, 0])


def propose_pacts(context: BotContext) -> Intent | None:
    """Propose an alliance to each neighbour but a bystander, or else a passage or a NAP."""
    state, around = context.state, context.map.around(context.map.around(context.power.lands))
    for other in state.alive():
        if other in (context.seat, context.gm) or has(context.power.allies, other):
            continue
        if not state.powers[other].lands & around or context.has_proposed(
            constants.ALLIANCE, other
        ):
            continue
        if is_bystander(context, other):
            continue
        intent = _propose(
            context,
            constants.ALLIANCE,
            other,
            [state.config.agreements[constants.ALLIANCE].longest],
        )
        if intent is None and context.gap(other, context.gm) < context.gap(
            context.seat, context.gm
        ):
            intent = _propose(
                context,
                constants.ASK_PASSAGE,
                other,
                [state.config.agreements[constants.PASSAGE].longest],
            )
        intent = intent or _propose(
            context, constants.NAP, other, [state.config.agreements[constants.NAP].longest]
        )
        if intent is not None:
            return intent
    return None


def _routes(context: BotContext, party: int) -> list[list[int]]:
    """List the routes to try for a trade. A seat with ships tries the sea first."""
    state, distance = context.state, context.map.distance
    own, theirs = trade_routes.coasts(state, context.seat), trade_routes.coasts(state, party)
    crossings = sorted([(distance[start][end], start, end) for start in own for end in theirs])
    by_sea = [[constants.BY_SEA, start, end] for _, start, end in crossings[:1]]
    if trade_routes.is_blockaded(state, context.seat) or trade_routes.is_blockaded(state, party):
        by_sea = []
    overland = [[constants.BY_LAND], [constants.BY_TIMBER]]
    return by_sea + overland if context.plan.ships else overland + by_sea


def trade(context: BotContext) -> Intent | None:
    """Offer a surplus for Food or Iron: to a neutral that sells it, and to one power."""
    state, tried = (
        context.state,
        [party for terms, party in context.power.this_round.proposals if terms == TRADE],
    )
    if len(tried) > 1 or treaties.trade_refusal(state, context.seat, NONE) is not None:
        return None
    wanted = FOOD if _forecast(context, FOOD) < 2 else IRON
    spares = [
        (_TARGET_STOCK[good] - _forecast(context, good), good)
        for good in range(GOLD)
        if good != wanted
    ]
    want, good = min(spares)
    if want > -1 or _forecast(context, good) < 2:
        return None
    sellers = [
        n for n in range(len(context.map.nations)) if trade_routes.export_of(state, n) == wanted
    ]
    order = state.alive()
    turn = order.index(context.seat)
    powers = [seat for seat in order[turn + 1 :] + order[:turn] if seat != context.gm]
    is_neutrals_turn = not tried and not context.power.this_round.has_traded_with_neutral
    has_tried_power = len(tried) > 0 and tried[0] < NEUTRAL
    for party in [NEUTRAL + n for n in sellers if is_neutrals_turn] + (
        [] if has_tried_power else powers
    ):
        rounds = 1 if party >= NEUTRAL or context.income[good] < 2 else 2
        swap = [good, 2, NO_MORE, wanted, 2 if party >= NEUTRAL else 1, NO_MORE, rounds]
        for route in _routes(context, party):
            intent = _propose(context, TRADE, party, route + swap)
            if intent is not None:
                return intent
    return None


def support_allies(context: BotContext) -> Intent | None:
    """Give Gold to an ally who is fighting Ĉiaro, and share new cards on Ĉiaro with every ally."""
    state, power, this_round = context.state, context.power, context.power.this_round
    for ally in members(power.allies):
        is_rear = not has(power.hostile, context.gm) and state.is_hostile(ally, context.gm)
        if is_rear and power.stock[GOLD] > 4 and not this_round.gifted:
            return context.if_legal(GIFT, [state.nation(ally), 2])
    for number, card in enumerate(power.cards, 1):
        is_fresh = card.round == state.round and card.kind in (constants.HOST, constants.OMEN)
        for ally in members(power.allies & ~this_round.shared_with) if is_fresh else []:
            return context.if_legal(SHARE, [number, state.nation(ally)])
    return None


DIPLOMACY_HEURISTICS: Final[list[Callable[[BotContext], Intent | None]]] = [
    answer_offer,
    end_bad_agreements,
    propose_pacts,
    trade,
    support_allies,
]
