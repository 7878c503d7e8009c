"""Shares a seat's warriors and Food among its fights and ships."""

from typing import Final, final

from meadhall.games.midgard.ai.values import Values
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
from meadhall.games.midgard.rules.odds import Odds
from meadhall.kernel.bitsets import has

# The value that a warrior must add to one fight, to be worth keeping from the later ones.
_OPPORTUNITY_COST: Final = 1.1
# How often a Journey that has not been seen costs a ship something.
_JOURNEY_RISK: Final = 0.5


@final
class Target:
    """A post that a seat holds or considers. `capacity` is that of its ship, if any."""

    def __init__(self, values: Values, post: int, capacity: int) -> None:
        state = values.state
        self.post: Final = post
        self.capacity: Final = capacity
        self.enemy: Final = state.enemy(state.posts[post].enemy)
        self.prize: Final = values.prize(post, state.posts[post].enemy)
        shore = post - FIRST_SHORE
        self.feeds: Final = state.config.numbers.warriors_fed[shore] if shore >= 0 else 0
        # The chance of losing something on the way, and how many things.
        self.risk, self.journey_loss = (_JOURNEY_RISK if shore >= 0 else 0.0), 1
        if shore >= 0 and state.journeys.is_known(shore, values.seat):
            journey = state.config.cards.journeys[state.journeys.card(shore)]
            fought = 0 if journey.enemy == NONE else state.enemy(journey.enemy).attack
            self.risk, self.journey_loss = (
                1.0,
                journey.food + journey.warriors + journey.items + fought,
            )


@final
class Allocation:
    """The crew for each post.

    `value` is that of the expected prizes and of the goods that remain.
    """

    def __init__(self, crews: dict[int, Goods], at_home: int, value: float) -> None:
        self.crews: Final = crews
        self.at_home: Final = at_home
        self.value: Final = value


@final
class Planner:
    """Allocates a seat's warriors and Food greedily."""

    def __init__(self, state: MidgardState, seat: int, odds: Odds) -> None:
        self.odds: Final = odds
        self.values: Final = Values(state, seat)
        self.sword_bonus: Final = state.power(seat, SWORDMAIDEN)
        self.goods: Final = tuple(state.players[seat].goods)
        self.targets: Final[list[Target]] = []
        for post, post_state in enumerate(state.posts):
            if post_state.seat == seat and post_state.enemy != NONE:
                capacity = (
                    0
                    if post_state.ship == NONE
                    else state.config.cards.ships[post_state.ship].capacity
                )
                self.targets.append(Target(self.values, post, capacity))
        self._warrior: Final = self.values.one_more(SWORD)

    def plan(self, goods: Goods, targets: list[Target]) -> Allocation:
        """Give each target its best crew from what is left, the richest prize first."""
        order = sorted([(-target.prize, index) for index, target in enumerate(targets)])
        crews: dict[int, Goods] = {}
        left, value = goods[:CARGO], 0.0
        for rank, (_, index) in enumerate(order):
            opportunity_cost = _OPPORTUNITY_COST if rank < len(order) - 1 else 0.02
            crew, gain = self._best_crew(targets[index], left, opportunity_cost)
            crews[targets[index].post] = crew
            left = tuple([left[cargo] - crew[cargo] for cargo in range(CARGO)])
            value += gain
        for good in range(ALL_GOODS):
            value += self.values.holding(good, left[FOOD] if good == FOOD else goods[good])
        return Allocation(crews, warriors_in(left), value)

    def _best_crew(
        self, target: Target, left: Goods, opportunity_cost: float
    ) -> tuple[Goods, float]:
        able = [0 if has(target.enemy.bans, kind) else left[kind] for kind in range(WARRIORS)]
        best, best_gain, best_score = NO_CREW, 0.0, 0.0
        for swords in range(able[SWORD] + 1):
            for spears in range(able[SPEAR] + 1):
                for axes in range(able[AXE] + 1):
                    for food in _rations(target, swords + spears + axes, left[FOOD]):
                        crew: Goods = (swords, spears, axes, food)
                        gain = self._gain(target, crew)
                        eaten = self.values.holding(FOOD, left[FOOD] - food)
                        eaten -= self.values.holding(FOOD, left[FOOD])
                        score = gain + eaten - opportunity_cost * warriors_in(crew)
                        if score > best_score:
                            best, best_gain, best_score = crew, gain, score
        return best, best_gain

    def _gain(self, target: Target, crew: Goods) -> float:
        gain = (1 - target.risk) * self._outcome(target, crew, 0)
        if target.risk:
            spare = (crew[FOOD] * target.feeds - warriors_in(crew)) // target.feeds
            gain += target.risk * self._outcome(target, crew, max(0, target.journey_loss - spare))
        return gain

    def _outcome(self, target: Target, crew: Goods, lost_at_sea: int) -> float:
        landed = crew
        for _ in range(min(lost_at_sea, warriors_in(crew))):
            landed = changed(
                landed, SWORD if landed[SWORD] else SPEAR if landed[SPEAR] else AXE, -1
            )
        fight_odds = self.odds.fight(
            landed, self.sword_bonus, target.enemy.attack, target.enemy.defense
        )
        return (
            fight_odds.win * target.prize
            - (warriors_in(crew) - fight_odds.survivors) * self._warrior
        )


def _rations(target: Target, warriors: int, food: int) -> range:
    """Return the amounts of Food worth loading: enough for everyone, and perhaps one to lose."""
    if not target.feeds:
        return range(1)
    needed = (warriors + target.feeds - 1) // target.feeds
    return range(needed, min(needed + 1, food, target.capacity - warriors) + 1)
