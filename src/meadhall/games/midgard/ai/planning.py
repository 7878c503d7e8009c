"""Shares a seat's warriors and Food among its fights and ships."""

from typing import Final, final

from meadhall.games.midgard.ai.odds import Odds
from meadhall.games.midgard.ai.values import Worth
from meadhall.games.midgard.model.constants import (
    ALL_GOODS,
    AXE,
    CARGO,
    FIRST_SHORE,
    FOOD,
    NO_CREW,
    NONE,
    SPEAR,
    SWORD,
    SWORDMAIDEN,
    WARRIORS,
    Goods,
    changed,
    warriors_in,
)
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.voyages import unfed
from meadhall.kernel.bitsets import has

# What a warrior must add to one fight to be kept from the fights that are still to be planned.
_RENT: Final = 1.1
# How often a Journey that has not been seen costs a ship something.
_ROUGH_SEAS: Final = 0.5


def win_chance(state: MidgardState, odds: Odds, post: int, crew: Goods) -> float:
    """The chance that this crew slays the post's enemy, after hunger and bans."""
    stand = state.posts[post]
    enemy, edge = state.enemy(stand.enemy), state.power(stand.seat, SWORDMAIDEN)
    able = tuple([0 if has(enemy.bans, kind) else crew[kind] for kind in range(WARRIORS)])
    if post >= FIRST_SHORE:
        able = odds.thinned(able, edge, unfed(state, post, able + (crew[FOOD],)))
    return odds.fight(able, edge, enemy.attack, enemy.defense).win


@final
class Target:
    """A post that a seat holds or thinks of taking. `capacity` is that of its ship, if any."""

    def __init__(self, worth: Worth, post: int, capacity: int) -> None:
        state = worth.state
        self.post: Final = post
        self.capacity: Final = capacity
        self.enemy: Final = state.enemy(state.posts[post].enemy)
        self.prize: Final = worth.prize(post, state.posts[post].enemy)
        shore = post - FIRST_SHORE
        self.feeds: Final = state.board.numbers.warriors_fed[shore] if shore >= 0 else 0
        # The chance of losing something on the way, and how many things.
        self.risk, self.toll = (_ROUGH_SEAS if shore >= 0 else 0.0), 1
        if shore >= 0 and state.journeys.is_known(shore, worth.seat):
            journey = state.board.cards.journeys[state.journeys.card(shore)]
            fought = 0 if journey.enemy == NONE else state.enemy(journey.enemy).attack
            self.risk, self.toll = 1.0, journey.food + journey.warriors + journey.items + fought


@final
class Plan:
    """`value` is that of the prizes hoped for, and of all that the seat would then hold."""

    def __init__(self, crews: dict[int, Goods], at_home: int, value: float) -> None:
        self.crews: Final = crews
        self.at_home: Final = at_home
        self.value: Final = value


@final
class Planner:
    def __init__(self, state: MidgardState, seat: int, odds: Odds) -> None:
        self.odds: Final = odds
        self.worth: Final = Worth(state, seat)
        self.edge: Final = state.power(seat, SWORDMAIDEN)
        self.goods: Final = tuple(state.players[seat].goods)
        self.targets: Final[list[Target]] = []
        for post, stand in enumerate(state.posts):
            if stand.seat == seat and stand.enemy != NONE:
                capacity = 0 if stand.ship == NONE else state.board.cards.ships[stand.ship].capacity
                self.targets.append(Target(self.worth, post, capacity))
        self._warrior: Final = self.worth.one_more(SWORD)

    def plan(self, goods: Goods, targets: list[Target]) -> Plan:
        """The richest prize has first call on the warriors."""
        order = sorted([(-target.prize, index) for index, target in enumerate(targets)])
        crews: dict[int, Goods] = {}
        left, value = goods[:CARGO], 0.0
        for rank, (_, index) in enumerate(order):
            rent = _RENT if rank < len(order) - 1 else 0.02
            crew, gain = self._best_crew(targets[index], left, rent)
            crews[targets[index].post] = crew
            left = tuple([left[cargo] - crew[cargo] for cargo in range(CARGO)])
            value += gain
        for good in range(ALL_GOODS):
            value += self.worth.holding(good, left[FOOD] if good == FOOD else goods[good])
        return Plan(crews, warriors_in(left), value)

    def _best_crew(self, target: Target, left: Goods, rent: float) -> tuple[Goods, float]:
        able = [0 if has(target.enemy.bans, kind) else left[kind] for kind in range(WARRIORS)]
        best, best_gain, best_score = NO_CREW, 0.0, 0.0
        for swords in range(able[SWORD] + 1):
            for spears in range(able[SPEAR] + 1):
                for axes in range(able[AXE] + 1):
                    for food in _rations(target, swords + spears + axes, left[FOOD]):
                        crew: Goods = (swords, spears, axes, food)
                        gain = self._gain(target, crew)
                        eaten = self.worth.holding(FOOD, left[FOOD] - food)
                        eaten -= self.worth.holding(FOOD, left[FOOD])
                        score = gain + eaten - rent * warriors_in(crew)
                        if score > best_score:
                            best, best_gain, best_score = crew, gain, score
        return best, best_gain

    def _gain(self, target: Target, crew: Goods) -> float:
        gain = (1 - target.risk) * self._outcome(target, crew, 0)
        if target.risk:
            spare = (crew[FOOD] * target.feeds - warriors_in(crew)) // target.feeds
            gain += target.risk * self._outcome(target, crew, max(0, target.toll - spare))
        return gain

    def _outcome(self, target: Target, crew: Goods, lost_at_sea: int) -> float:
        landed = crew
        for _ in range(min(lost_at_sea, warriors_in(crew))):
            landed = changed(
                landed, SWORD if landed[SWORD] else SPEAR if landed[SPEAR] else AXE, -1
            )
        prospect = self.odds.fight(landed, self.edge, target.enemy.attack, target.enemy.defense)
        return (
            prospect.win * target.prize - (warriors_in(crew) - prospect.survivors) * self._warrior
        )


def _rations(target: Target, warriors: int, food: int) -> range:
    """The amounts of Food worth loading: enough for everyone, and perhaps one to lose."""
    if not target.feeds:
        return range(1)
    needed = (warriors + target.feeds - 1) // target.feeds
    return range(needed, min(needed + 1, food, target.capacity - warriors) + 1)
