"""Feeding (§5). A power that is short of Food may use the market, and say who goes hungry."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.constants import (
    FOOD,
    GOLD,
    GOLD_PER_RESOURCE,
    LUXURY,
    LUXURY_PER_GOLD,
)
from meadhall.games.helheim.model.pieces import Army
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.drafting.parser import DraftParser
from meadhall.games.helheim.rules.drafting.phase import OrderPhase
from meadhall.games.helheim.rules.drafting.plans import Plan, distinct
from meadhall.games.helheim.rules.drafting.verbs import PlanVerb, count_slot, outside, up_to
from meadhall.games.helheim.rules.economy.market import BUY, CONVERT, affordable, shortfall
from meadhall.games.helheim.text import labels, log, refusals
from meadhall.kernel.actions import Slot
from meadhall.kernel.phrases import counted
from meadhall.kernel.steps import Reason

_AT: Final = Slot("at", keys.PLACE, "where?", refusals.NO_MOUTHS)


def provision(plan: Plan) -> None:
    """Convert Luxury and buy Food, as far as is needed (§13)."""
    needed = shortfall(plan)
    lacking = max(0, needed * GOLD_PER_RESOURCE - plan.stock[GOLD])
    sold = min(lacking, plan.stock[LUXURY] // LUXURY_PER_GOLD)
    plan.stock[LUXURY] -= sold * LUXURY_PER_GOLD
    plan.stock[GOLD] += sold
    bought = min(needed, affordable(plan))
    plan.stock[GOLD] -= bought * GOLD_PER_RESOURCE
    plan.stock[FOOD] += bought


@final
class Provision(PlanVerb):
    """Buys the Food that is lacking, in one action."""

    KEY: ClassVar[str] = "provision"
    LABEL: ClassVar[str] = "Buy the Food that is needed, converting Luxury if need be"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        if not shortfall(plan):
            return refusals.NOT_SHORT
        has_means = affordable(plan) or plan.stock[LUXURY] >= LUXURY_PER_GOLD
        return None if has_means else refusals.NOTHING_TO_SELL

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        provision(plan)


def _units_at(plan: Plan, place: int) -> int:
    """Count the plan's units in a place, including cargo."""
    count = plan.garrison(place)
    for ship_plan in plan.ships:
        count += 1 + ship_plan.load if ship_plan.at == place else 0
    return count


@final
class Starve(PlanVerb):
    """Chooses units to leave unfed."""

    KEY: ClassVar[str] = "starve"
    LABEL: ClassVar[str] = "Choose who goes hungry"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return None if shortfall(plan) else refusals.NOT_SHORT

    def _most(self, plan: Plan, place: int) -> int:
        marked = plan.given(self.option)
        here: int = sum([args[1] for args in marked if args[0] == place])
        anywhere: int = sum([args[1] for args in marked])
        return min(_units_at(plan, place) - here, shortfall(plan) - anywhere)

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        if slot is not _AT:
            return up_to(1, self._most(plan, args[0]))
        lands = [army_plan.at for army_plan in plan.armies if army_plan.at >= 0]
        return distinct(lands + [ship_plan.at for ship_plan in plan.ships])

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        if slot is _AT:
            return None if self._most(plan, value) > 0 else refusals.NO_MOUTHS
        return outside(value, 1, self._most(plan, args[0]))

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"Leave {counted(args[1], 'unit')} in {labels.place(state, args[0])} unfed"


PROVISION: Final = Provision([], 0)
STARVE: Final = Starve([_AT, count_slot("count", "how many units?")], 1)
_VERBS: Final[list[PlanVerb]] = [PROVISION, STARVE, BUY, CONVERT]


@final
class _SupplyParser(DraftParser):
    def warning(self, state: HelheimState, plan: Plan) -> str:
        hungry = shortfall(plan)
        if not hungry:
            return ""
        cost = _hunger_loss(state, hungry)
        return f"you have no Food for {counted(hungry, 'unit')}, which costs {cost} Stability"


_PARSER: Final = _SupplyParser(
    "Each army and ship now eats 1 Food. If you are short, see to it.", _VERBS
)


@final
class Supply(OrderPhase):
    """The secret phase in which each power feeds its units.

    Every seat is asked, since being passed over would show that it has Food enough.
    """

    NAME: ClassVar[str] = "supply"
    LOG_PHRASES: ClassVar[tuple[str, str]] = ("", "")

    def parser(self) -> DraftParser:
        return _PARSER

    def settle(self, state: HelheimState, plans: list[Plan]) -> None:
        for seat in sorted(state.alive()):
            plan = plans[seat]
            if seat not in self.seats:
                provision(plan)
            _feed(state, plan)


def _hunger_loss(state: HelheimState, hungry: int) -> int:
    """Return the Stability that so many unfed units cost (R3)."""
    return constants.HUNGER_LOSS * (hungry if state.config.hunger_per_unit else min(1, hungry))


def _feed(state: HelheimState, plan: Plan) -> None:
    """Feed a power's units.

    Those who were chosen go hungry first; then ships, cargo, and armies from the highest id.
    """
    seat, power, hungry = plan.seat, state.powers[plan.seat], shortfall(plan)
    eaten = len(plan.armies) + len(plan.ships) - hungry
    before = tuple(power.stock)
    power.stock[:] = plan.stock
    log.stock_changed(state, seat, before, "resources", "At the market")
    power.stock[FOOD] -= eaten
    if hungry:
        power.this_round.add_to_ledger(constants.HUNGERED, -_hunger_loss(state, hungry))
        left, berths = hungry, list(range(state.map.places - 1, state.map.size - 1, -1))
        for args in plan.given(STARVE.option):
            left -= _starve(state, seat, args[0], min(left, args[1]), True)
        for berth in berths:
            left -= _starve(state, seat, berth, left, False)
        for place in berths + list(range(state.map.size - 1, -1, -1)):
            left -= _starve(state, seat, place, left, True)
    log.fed(state, seat, eaten, hungry, _hunger_loss(state, hungry))


def _starve(state: HelheimState, seat: int, place: int, most: int, with_cargo: bool) -> int:
    """Mark up to `most` of the seat's units here as unfed, and return how many that was."""
    world, left = state.world, most
    if state.map.is_land(place):
        armies = list(world.armies[place])
        left -= _starve_armies(armies, seat, left)
        world.set_armies(place, armies)
        return most - left
    ships = [ship.copy() for ship in world.ships[place]]
    for ship in ships:
        if left and ship.seat == seat and not ship.unfed:
            ship.unfed, left = True, left - 1
    for ship in ships if with_cargo else []:
        cargo = list(ship.cargo)
        left -= _starve_armies(cargo, seat, left)
        ship.cargo = tuple(cargo)
    world.set_ships(place, ships)
    return most - left


def _starve_armies(armies: list[Army], seat: int, most: int) -> int:
    marked = 0
    for index, army in enumerate(armies):
        if marked < most and army.seat == seat and not army.unfed:
            armies[index] = army.settled()
            armies[index].unfed = True
            marked += 1
    return marked
