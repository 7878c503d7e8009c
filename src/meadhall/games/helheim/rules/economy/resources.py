"""Production, tributes and trades (§5, §6)."""

from typing import ClassVar, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import ALL_GOODS, GOLD, NEUTRAL, TRADE, TRIBUTE
from meadhall.games.helheim.model.pieces import Agreement
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.diplomacy import treaties
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.text import labels, log
from meadhall.kernel.bitsets import members
from meadhall.kernel.steps import Rule


def production(state: HelheimState, seat: int) -> constants.Goods:
    total = [0] * ALL_GOODS
    yields = [state.yield_of(land) for land in members(state.powers[seat].lands)]
    if seat == state.rules.gm:
        yields.append(state.rules.ciaro.stages[state.stage()].income)
    for goods in yields:
        for good in range(ALL_GOODS):
            total[good] += goods[good]
    return tuple(total)


@final
class Produce(Rule[HelheimState]):
    NAME: ClassVar[str] = "produce"

    def run(self, state: HelheimState) -> None:
        for seat in sorted(state.alive()):
            income = production(state, seat)
            for good in range(ALL_GOODS):
                state.powers[seat].stock[good] += income[good]
            log.collected(state, seat, income)


@final
class Deliver(Rule[HelheimState]):
    """One at a time, in signing order, and all or nothing."""

    NAME: ClassVar[str] = "deliver"

    def run(self, state: HelheimState) -> None:
        for deal in state.agreements:
            if deal.kind == TRIBUTE and _hand_over(state, deal):
                log.delivery(state, deal, f"is paid: {labels.goods(deal.goods[0])}")
        for deal in state.agreements:
            if deal.kind != TRADE:
                continue
            if not trade_routes.is_open(state, deal):
                log.delivery(state, deal, "has no route this round")
            elif trade_routes.is_cut_off(state, deal):
                log.delivery(state, deal, "is held up by a blockade")
            elif _hand_over(state, deal):
                _reward(state, deal)


def _powers_in(deal: Agreement) -> list[int]:
    return [party for party in (deal.first, deal.second) if party < NEUTRAL]


def _hand_over(state: HelheimState, deal: Agreement) -> bool:
    """Whoever lacks the goods breaks the agreement (R17). A neutral never does."""
    short = 0
    for seat in _powers_in(deal):
        for good in range(ALL_GOODS):
            if state.powers[seat].stock[good] < deal.given_by(seat)[good]:
                short |= 1 << seat
    if short:
        treaties.breach(state, deal, short)
        return False
    for seat in _powers_in(deal):
        given, taken = deal.given_by(seat), deal.given_by(deal.partner(seat))
        for good in range(ALL_GOODS):
            state.powers[seat].stock[good] += taken[good] - given[good]
    return True


def _reward(state: HelheimState, deal: Agreement) -> None:
    for seat in _powers_in(deal):
        power = state.powers[seat]
        power.dealings.enter(constants.TRADED, constants.DELIVERY_GAIN)
        power.stock[GOLD] += int(power.is_merchant)
    log.delivered(state, deal)
