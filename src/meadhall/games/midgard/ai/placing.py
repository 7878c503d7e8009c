"""Estimates what each location, and each choice within one, would add to a seat's plan."""

from typing import Final, final

from meadhall.games.midgard.ai.destinies import forecast_draw
from meadhall.games.midgard.ai.planning import Planner, Target
from meadhall.games.midgard.ai.values import SHIP_VALUE, WORKER_VALUE
from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.cards import Location
from meadhall.games.midgard.model.constants import (
    ALL_GOODS,
    COIN,
    FIRST_SHORE,
    FOOD,
    NONE,
    NOTHING,
    WARRIORS,
    WOOD,
    Goods,
    only,
    warriors_in,
)
from meadhall.games.midgard.model.keys import SWAPS
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.goods import cannot_pay
from meadhall.games.midgard.rules.harbour import is_on_sale
from meadhall.games.midgard.rules.odds import Odds
from meadhall.games.midgard.rules.village import merchant_price, worker_price

# In Glory: a Rune's effect, and a round's use of the marker.
_RUNE_VALUE: Final = 1.8
_MARKER_VALUE: Final = 0.9
# The part of a Destiny's Glory that is left after what its pursuit costs.
_DESTINY_NET: Final = 0.8
# Another player may take an enemy first, whereas goods can mostly be had elsewhere.
_FIGHT_PREMIUM: Final = 1.15


@final
class MoveEvaluator:
    """Values a move in Glory, as the change that it makes to the seat's best allocation."""

    def __init__(self, state: MidgardState, seat: int, odds: Odds) -> None:
        self._state: Final = state
        self._seat: Final = seat
        self._planner: Final = Planner(state, seat, odds)
        self._plan: Final = self._planner.plan(self._planner.goods, self._planner.targets)
        self._rounds_left: Final = self._planner.values.rounds_left

    def exchange(self, cost: Goods, goods_gained: Goods) -> float:
        """Value paying `cost` for `goods_gained`, within the seat's room for warriors."""
        planner = self._planner
        goods = [planner.goods[good] - cost[good] + goods_gained[good] for good in range(ALL_GOODS)]
        room = self._state.config.numbers.warrior_limit - warriors_in(planner.goods)
        for kind in range(WARRIORS - 1, -1, -1):
            kept = min(goods_gained[kind], room)
            goods[kind], room = planner.goods[kind] + kept, room - kept
        return planner.plan(tuple(goods), planner.targets).value - self._plan.value

    def purchase(self, cost: Goods, goods_gained: Goods) -> float:
        """Value an exchange with the supply, which may be out of dice."""
        supply = self._state.supply
        dice = tuple([min(goods_gained[kind], supply[kind]) for kind in range(WARRIORS)])
        return self.exchange(cost, dice + goods_gained[WARRIORS:])

    def swap(self, index: int) -> float:
        given, taken = SWAPS[index]
        return self.exchange(only(given, 1), only(taken, 1)) if self._planner.goods[given] else 0.0

    def fight(self, post: int, capacity: int) -> float:
        planner = self._planner
        targets = planner.targets + [Target(planner.values, post, capacity)]
        return (planner.plan(planner.goods, targets).value - self._plan.value) * _FIGHT_PREMIUM

    def voyage(self, ship: int, shore: int) -> float:
        return self.fight(FIRST_SHORE + shore, self._state.config.cards.ships[ship].capacity)

    def building(self, ship: int) -> float:
        card = self._state.config.cards.ships[ship]
        return self.exchange(card.cost, NOTHING) + card.glory + SHIP_VALUE * self._rounds_left

    def rune(self, card: int) -> float:
        """Value a Rune. NONE is the top of the deck."""
        return _RUNE_VALUE + (2 if card == NONE else self._state.config.cards.runes[card].glory)

    def visit(self, location: Location) -> float:
        """Value a visit to a location that is open to the seat."""
        state, seat, kind = self._state, self._seat, location.kind
        if kind == constants.CRAFTER:
            return self.exchange(NOTHING, only(location.subject, state.crafted[location.subject]))
        if kind == constants.LONGHOUSE:
            marker = _MARKER_VALUE * min(1, self._rounds_left) * (-1 if state.marker == seat else 1)
            return self._best_trade(location) + marker
        if kind == constants.RUNESMITH:
            best = max([self.rune(card) for card in state.rune_spaces])
            return self.exchange(only(WOOD, state.config.numbers.rune_price), NOTHING) + best
        if kind == constants.SAGE:
            return _DESTINY_NET * forecast_draw(state, seat)
        if kind == constants.MARKET:
            return 1.5 * max([self.swap(index) for index in range(len(SWAPS))])
        if kind == constants.MERCHANT:
            goods_gained = state.config.cards.merchants[state.merchants[-1]].goods
            return self.purchase(only(COIN, merchant_price(state, seat)), goods_gained)
        if kind == constants.HUTS:
            cost = self.exchange(only(COIN, worker_price(state)), NOTHING)
            return cost + WORKER_VALUE * (self._rounds_left + 1)
        if kind == constants.SHIPWRIGHT:
            return self._best_building()
        if kind == constants.PUBLIC_SHIP:
            fee = self.exchange(state.config.cards.ships[location.subject].cost, NOTHING)
            return fee + self._best_voyage(location.subject)
        if kind == constants.OWN_SHIP:
            return self._best_voyage(state.players[seat].ship)
        if kind == constants.FIGHT:
            return self.fight(location.subject, 0)
        if kind == constants.HUNT:
            # Food that is hunted comes too late for this round's ships.
            values, held = self._planner.values, self._planner.goods[FOOD]
            caught = min(self._plan.at_home * 4 // 5, state.config.numbers.hunt_limit)
            return values.holding(FOOD, held + caught) - values.holding(FOOD, held)
        return self._best_trade(location)

    def _best_trade(self, location: Location) -> float:
        trades = [t for t in location.trades if cannot_pay(self._state, self._seat, t.pay) is None]
        return max([self.purchase(trade.pay, trade.gain) for trade in trades])

    def _best_building(self) -> float:
        state, best = self._state, 0.0
        for ship in state.config.private_ships:
            cost = state.config.cards.ships[ship].cost
            if is_on_sale(state, ship) and cannot_pay(state, self._seat, cost) is None:
                best = max(best, self.building(ship))
        return best

    def _best_voyage(self, ship: int) -> float:
        posts, shores = self._state.posts, range(self._state.config.numbers.shores)
        return max([self.voyage(ship, n) for n in shores if posts[FIRST_SHORE + n].seat == NONE])
