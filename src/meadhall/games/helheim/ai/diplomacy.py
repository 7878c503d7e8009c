"""A heuristic nation's diplomacy: it answers offers on their merits, trades, and finds allies."""

import math
from collections.abc import Callable
from typing import Final

from meadhall.games.helheim.ai.context import Intent, Mind
from meadhall.games.helheim.ai.land import is_alarmed, is_outmatched
from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import ALL_GOODS, FOOD, GOLD, IRON, NEUTRAL, NONE, TRADE
from meadhall.games.helheim.model.keys import NO_MORE
from meadhall.games.helheim.model.pieces import Agreement, Offer
from meadhall.games.helheim.rules.diplomacy import treaties
from meadhall.games.helheim.rules.diplomacy.phase import DISSOLVE, GIFT, RENOUNCE, SHARE
from meadhall.games.helheim.rules.diplomacy.proposals import PROPOSE
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.kernel.bitsets import has, members

# By good: how much of it a nation likes to have in store, and what one is worth until it does.
_STORE: Final = [6, 6, 4, 5, 2, 99]
_WORTH: Final = [1.0, 1.3, 0.7, 0.6, 0.6, 1.1]
_SURPLUS_WORTH: Final = 0.3
# A delivery also brings Stability.
_GOODWILL: Final = 0.5


def _outlook(mind: Mind, good: int) -> int:
    """How much of a good the seat will have after this round's deliveries and meals."""
    amount = mind.power.stock[good] + mind.income[good]
    for deal in mind.state.agreements:
        if deal.binds(mind.seat):
            amount += deal.given_by(deal.partner(mind.seat))[good] - deal.given_by(mind.seat)[good]
    return amount - (mind.upkeep if good == FOOD else 0)


def _worth(mind: Mind, good: int) -> float:
    return _WORTH[good] if _outlook(mind, good) < _STORE[good] else _SURPLUS_WORTH


def _can_afford(mind: Mind, deal: Agreement) -> bool:
    rounds, given = deal.last_round - mind.state.round + 1, deal.given_by(mind.seat)
    for good in range(ALL_GOODS):
        flow = mind.income[good] - (mind.upkeep if good == FOOD else 0)
        if given[good] and _outlook(mind, good) + (rounds - 1) * flow < rounds * given[good]:
            return False
    return True


def _is_welcome(mind: Mind, offer: Offer) -> bool:
    deal, seat = offer.deal, mind.seat
    if offer.dissolves:
        return deal.kind == TRADE or (deal.kind == constants.TRIBUTE and deal.first == seat)
    if deal.broker == seat:
        return not deal.binds(mind.gm)
    if deal.kind == TRADE:
        given, taken = deal.given_by(seat), deal.given_by(deal.partner(seat))
        gain = math.fsum(
            [(taken[good] - given[good]) * _worth(mind, good) for good in range(ALL_GOODS)]
        )
        return gain + _GOODWILL * int(mind.power.stability < 9) > 0 and _can_afford(mind, deal)
    if deal.kind == constants.TRIBUTE:
        is_ransom = deal.second == mind.gm and is_outmatched(mind) and _can_afford(mind, deal)
        return deal.second == seat or is_ransom
    return not deal.binds(mind.gm) or (deal.kind == constants.NAP and is_outmatched(mind))


def answer(mind: Mind) -> Intent | None:
    for offer in mind.offers():
        return mind.reply(offer, _is_welcome(mind, offer))
    return None


def tidy(mind: Mind) -> Intent | None:
    """Dissolve a trade that cannot be paid, and stop paying Ĉiaro once it can be fought."""
    state, seat = mind.state, mind.seat
    for deal in state.agreements:
        partner = deal.partner(seat)
        if deal.kind == TRADE and deal.binds(seat) and not mind.has_approached(TRADE, partner):
            given = deal.given_by(seat)
            if any([given[good] and _outlook(mind, good) < 0 for good in range(ALL_GOODS)]):  # noqa: C419
                return mind.wish(DISSOLVE, [state.nation(partner), TRADE])
    is_defiant = is_alarmed(mind) and not is_outmatched(mind)
    return mind.wish(RENOUNCE, [state.nation(mind.gm), constants.TRIBUTE]) if is_defiant else None


def _propose(mind: Mind, terms: int, party: int, details: list[int]) -> Intent | None:
    state = mind.state
    if mind.has_approached(terms, party):
        return None
    opening = [terms, state.nation(party)] + details
    # A broker steadies a nation, but makes one more who could say no.
    is_first = not mind.power.dealings.approaches
    for broker in state.alive() if mind.power.stability < 6 and is_first else []:
        if state.powers[broker].is_merchant and broker != mind.gm:
            brokered = mind.wish(PROPOSE, opening + [state.nation(broker), 0])
            if brokered is not None:
                return brokered
    return mind.wish(PROPOSE, opening + [state.keys.nobody, 0])


def befriend(mind: Mind) -> Intent | None:
    """With each neighbour: an alliance if there is room, or else a NAP and a way through."""
    state, around = mind.state, mind.atlas.around(mind.atlas.around(mind.power.lands))
    for other in state.alive():
        if other in (mind.seat, mind.gm) or has(mind.power.allies, other):
            continue
        if not state.powers[other].lands & around or mind.has_approached(constants.ALLIANCE, other):
            continue
        intent = _propose(
            mind, constants.ALLIANCE, other, [state.rules.agreements[constants.ALLIANCE].longest]
        )
        if intent is None and mind.gap(other, mind.gm) < mind.gap(mind.seat, mind.gm):
            intent = _propose(
                mind,
                constants.ASK_PASSAGE,
                other,
                [state.rules.agreements[constants.PASSAGE].longest],
            )
        intent = intent or _propose(
            mind, constants.NAP, other, [state.rules.agreements[constants.NAP].longest]
        )
        if intent is not None:
            return intent
    return None


def _routes(mind: Mind, party: int) -> list[list[int]]:
    """The sea is tried first by those who have ships, or are far apart."""
    state, distance = mind.state, mind.atlas.distance
    own, theirs = trade_routes.coasts(state, mind.seat), trade_routes.coasts(state, party)
    crossings = sorted([(distance[start][end], start, end) for start in own for end in theirs])
    by_sea = [[constants.BY_SEA, start, end] for _, start, end in crossings[:1]]
    if trade_routes.is_blockaded(state, mind.seat) or trade_routes.is_blockaded(state, party):
        by_sea = []
    overland = [[constants.BY_LAND], [constants.BY_TIMBER]]
    return by_sea + overland if mind.plan.vessels else overland + by_sea


def trade(mind: Mind) -> Intent | None:
    """Offer a surplus for Food or Iron: to a neutral that sells it, and to one power."""
    state, tried = (
        mind.state,
        [party for terms, party in mind.power.dealings.approaches if terms == TRADE],
    )
    if len(tried) > 1 or treaties.trade_refusal(state, mind.seat, NONE) is not None:
        return None
    wanted = FOOD if _outlook(mind, FOOD) < 2 else IRON
    spares = [(_STORE[good] - _outlook(mind, good), good) for good in range(GOLD) if good != wanted]
    want, good = min(spares)
    if want > -1 or _outlook(mind, good) < 2:
        return None
    sellers = [
        n for n in range(len(mind.atlas.nations)) if trade_routes.export_of(state, n) == wanted
    ]
    order = state.alive()
    turn = order.index(mind.seat)
    powers = [seat for seat in order[turn + 1 :] + order[:turn] if seat != mind.gm]
    is_neutrals_turn = not tried and not mind.power.dealings.has_traded_with_neutral
    has_tried_power = len(tried) > 0 and tried[0] < NEUTRAL
    for party in [NEUTRAL + n for n in sellers if is_neutrals_turn] + (
        [] if has_tried_power else powers
    ):
        rounds = 1 if party >= NEUTRAL or mind.income[good] < 2 else 2
        swap = [good, 2, NO_MORE, wanted, 2 if party >= NEUTRAL else 1, NO_MORE, rounds]
        for route in _routes(mind, party):
            intent = _propose(mind, TRADE, party, route + swap)
            if intent is not None:
                return intent
    return None


def support(mind: Mind) -> Intent | None:
    """Gold for an ally who is fighting Ĉiaro, and news of Ĉiaro for every ally."""
    state, power, dealings = mind.state, mind.power, mind.power.dealings
    for ally in members(power.allies):
        is_rear = not has(power.hostile, mind.gm) and state.is_hostile(ally, mind.gm)
        if is_rear and power.stock[GOLD] > 4 and not dealings.gifted:
            return mind.wish(GIFT, [state.nation(ally), 2])
    for number, card in enumerate(power.cards, 1):
        is_news = card.round == state.round and card.kind in (constants.HOST, constants.OMEN)
        for ally in members(power.allies & ~dealings.briefed) if is_news else []:
            return mind.wish(SHARE, [number, state.nation(ally)])
    return None


ENVOYS: Final[list[Callable[[Mind], Intent | None]]] = [answer, tidy, befriend, trade, support]
