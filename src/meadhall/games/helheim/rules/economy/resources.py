"""Production, tributes and trades (§5, §6)."""

from typing import ClassVar, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import ALL_GOODS, GOLD, NEUTRAL, TRADE, TRIBUTE
from meadhall.games.helheim.model.pieces import Agreement
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules import treaties
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.text import labels, log
from meadhall.kernel.bitsets import members
from meadhall.kernel.steps import Rule


def production(state: HelheimState, seat: int) -> constants.Goods:
    """Return all that a power collects in a round."""
    total = [0] * ALL_GOODS
    yields = [state.yield_of(land) for land in members(state.powers[seat].lands)]
    if seat == state.config.gm:
        yields.append(state.config.ciaro.stages[state.stage()].income)
    for goods in yields:
        for good in range(ALL_GOODS):
            total[good] += goods[good]
    return tuple(total)


def expected_income(state: HelheimState, seat: int) -> constants.Goods:
    """Return a power's production, which for Ĉiaro is nothing until its plot is set."""
    is_planned = seat != state.config.gm or len(state.plot) == len(constants.PLOT)
    return production(state, seat) if is_planned else constants.NOTHING


def upkeep(state: HelheimState, seat: int) -> int:
    """Count a power's units, each of which eats a Food."""
    units = 0
    for land in range(len(state.world.armies)):
        units += state.world.garrison(land, seat)
    for ships in state.world.ships:
        for ship in ships:
            if ship.seat == seat:
                units += 1 + len(ship.cargo)
    return units


@final
class Produce(Rule[HelheimState]):
    """Gives each power its production."""

    NAME: ClassVar[str] = "produce"

    def run(self, state: HelheimState) -> None:
        for seat in sorted(state.alive()):
            income = production(state, seat)
            for good in range(ALL_GOODS):
                state.powers[seat].stock[good] += income[good]
            log.collected(state, seat, income)


@final
class Deliver(Rule[HelheimState]):
    """Pays the tributes and then delivers the trades, each in signing order and all or nothing."""

    NAME: ClassVar[str] = "deliver"

    def run(self, state: HelheimState) -> None:
        for agreement in state.agreements:
            if agreement.kind == TRIBUTE and _hand_over(state, agreement):
                log.delivery(state, agreement, f"is paid: {labels.goods(agreement.goods[0])}")
        for agreement in state.agreements:
            if agreement.kind != TRADE:
                continue
            if not trade_routes.is_open(state, agreement):
                log.delivery(state, agreement, "has no route this round")
            elif trade_routes.is_cut_off(state, agreement):
                log.delivery(state, agreement, "is held up by a blockade")
            elif _hand_over(state, agreement):
                _reward(state, agreement)


def _powers_in(agreement: Agreement) -> list[int]:
    return [party for party in (agreement.first, agreement.second) if party < NEUTRAL]


def _hand_over(state: HelheimState, agreement: Agreement) -> bool:
    """Exchange an agreement's goods, and return whether that was possible.

    Whoever lacks the goods breaks the agreement (R17). A neutral never does.
    """
    short = 0
    for seat in _powers_in(agreement):
        for good in range(ALL_GOODS):
            if state.powers[seat].stock[good] < agreement.given_by(seat)[good]:
                short |= 1 << seat
    if short:
        treaties.breach(state, agreement, short)
        return False
    for seat in _powers_in(agreement):
        given, taken = agreement.given_by(seat), agreement.given_by(agreement.partner(seat))
        for good in range(ALL_GOODS):
            state.powers[seat].stock[good] += taken[good] - given[good]
    return True


def _reward(state: HelheimState, agreement: Agreement) -> None:
    """Give the parties their Stability and Gold for a delivered trade."""
    for seat in _powers_in(agreement):
        power = state.powers[seat]
        power.this_round.add_to_ledger(constants.TRADED, constants.DELIVERY_GAIN)
        power.stock[GOLD] += int(power.is_merchant)
    log.delivered(state, agreement)
