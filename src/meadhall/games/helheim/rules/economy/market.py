"""The market (§5), which is open in Diplomacy, Supply and Mobilization."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import keys
from meadhall.games.helheim.model.constants import (
    FOOD,
    GOLD,
    GOLD_PER_RESOURCE,
    LUXURY,
    LUXURY_PER_GOLD,
    SUPPLY,
    only,
)
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.drafting.plans import Plan
from meadhall.games.helheim.rules.drafting.verbs import PlanVerb, count_slot, outside, up_to
from meadhall.games.helheim.text import labels, refusals
from meadhall.kernel.actions import Slot
from meadhall.kernel.steps import Reason

_GOOD: Final = Slot("good", keys.GOOD, "which resource?", refusals.NOT_SOLD)
_COUNT: Final = count_slot("count", "how many?")


def shortfall(plan: Plan) -> int:
    """How many units there is no Food for."""
    return max(0, len(plan.armies) + len(plan.ships) - plan.stock[FOOD])


def affordable(plan: Plan) -> int:
    """How many resources the Gold would buy."""
    return plan.stock[GOLD] // GOLD_PER_RESOURCE


def _closed(state: HelheimState, plan: Plan) -> Reason | None:
    """Refuse the market in Supply to a power that has enough Food (R24)."""
    return refusals.NOT_SHORT if state.phase == SUPPLY and not shortfall(plan) else None


@final
class Buy(PlanVerb):
    """Buys a resource with Gold."""

    KEY: ClassVar[str] = "buy"
    LABEL: ClassVar[str] = "Buy resources"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return _closed(state, plan) if affordable(plan) else refusals.CANNOT_PAY[GOLD]

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        return list(range(GOLD)) if slot is _GOOD else up_to(1, affordable(plan))

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        if slot is _GOOD:
            return None if value < GOLD else refusals.NOT_SOLD
        return outside(value, 1, affordable(plan))

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        plan.stock[GOLD] -= args[1] * GOLD_PER_RESOURCE
        plan.stock[args[0]] += args[1]

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"Buy {labels.goods(only(args[0], args[1]))} for {args[1] * GOLD_PER_RESOURCE} Gold"


@final
class Convert(PlanVerb):
    """Converts Luxury into Gold."""

    KEY: ClassVar[str] = "convert"
    LABEL: ClassVar[str] = "Convert Luxury"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        has_enough = plan.stock[LUXURY] >= LUXURY_PER_GOLD
        return _closed(state, plan) if has_enough else refusals.CANNOT_PAY[LUXURY]

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        return up_to(1, plan.stock[LUXURY] // LUXURY_PER_GOLD)

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        return outside(value, 1, plan.stock[LUXURY] // LUXURY_PER_GOLD)

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        plan.stock[LUXURY] -= args[0] * LUXURY_PER_GOLD
        plan.stock[GOLD] += args[0]

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"Convert {args[0] * LUXURY_PER_GOLD} Luxury into {args[0]} Gold"


BUY: Final = Buy([_GOOD, _COUNT], 0)
CONVERT: Final = Convert([count_slot("count", "into how much Gold?")], 0)
