"""Orders that recruit, build, repair and disband (§7)."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.constants import ALL_UNITS, GALLEY, NONE, STONE, TIMBER
from meadhall.games.helheim.model.pieces import Army, Ship
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.drafting.plans import GONE, ArmyPlan, Plan, ShipPlan, distinct
from meadhall.games.helheim.rules.drafting.verbs import PlanVerb, count_slot, outside, up_to
from meadhall.games.helheim.text import labels, refusals
from meadhall.kernel.actions import Slot
from meadhall.kernel.bitsets import has, members
from meadhall.kernel.steps import Reason

_LAND: Final = Slot("at", keys.PLACE, "where?", refusals.NOT_YOUR_LAND)
_UNIT: Final = Slot("unit", keys.UNIT, "which kind?", refusals.NO_UNITS)
_COUNT: Final = count_slot("count", "how many?")
_SHIPYARD: Final = Slot("at", keys.PLACE, "at which Port?", refusals.NO_SHIPYARD)
_BERTH: Final = Slot("to", keys.PLACE, "starting where?", refusals.NO_SHIPYARD)


def is_own(state: HelheimState, plan: Plan, place: int) -> bool:
    """Whether a place is a territory that the plan's seat controls."""
    return state.map.is_land(place) and state.world.control[place] == plan.seat


@final
class Recruit(PlanVerb):
    """Raises an army, or for Ĉiaro several Infantry, in a territory."""

    KEY: ClassVar[str] = "recruit"
    LABEL: ClassVar[str] = "Recruit"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return plan.lacks_points()

    def _most(self, state: HelheimState, plan: Plan, kind: int) -> int:
        is_levy = plan.seat == state.config.gm and kind == constants.INFANTRY
        return state.config.ciaro.levy if is_levy else 1

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        if slot is _LAND:
            return members(state.powers[plan.seat].lands)
        return list(range(GALLEY)) if slot is _UNIT else up_to(1, self._most(state, plan, args[1]))

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        if slot is _LAND:
            return None if is_own(state, plan, value) else refusals.NOT_YOUR_LAND
        if slot is _UNIT:
            is_army = value < GALLEY
            return (
                plan.cannot_pay(state.config.units[value].cost, 1)
                if is_army
                else refusals.NOT_AN_ARMY
            )
        reason = outside(value, 1, self._most(state, plan, args[1]))
        return (
            plan.cannot_pay(state.config.units[args[1]].cost, value) if reason is None else reason
        )

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        plan.points -= constants.POINTS_PER_UNIT
        plan.pay(state.config.units[args[1]].cost, args[2])
        for _ in range(args[2]):
            army_plan = ArmyPlan(Army(plan.seat, args[1]), args[0], NONE)
            army_plan.is_idle = army_plan.can_march = False
            plan.armies.append(army_plan)

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"Recruit {labels.unit(args[1], args[2])} in {labels.place(state, args[0])}"


@final
class BuildShip(PlanVerb):
    """Builds a ship at a Port that already stood."""

    KEY: ClassVar[str] = "build-ship"
    LABEL: ClassVar[str] = "Build a ship"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return plan.lacks_points()

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        if slot is _SHIPYARD:
            return members(state.powers[plan.seat].lands & state.world.ports)
        if slot is _UNIT:
            return list(range(GALLEY, ALL_UNITS))
        return [state.map.coast[args[0]], state.map.port(args[0])]

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        if slot is _UNIT:
            is_ship = value >= GALLEY
            return (
                plan.cannot_pay(state.config.units[value].cost, 1)
                if is_ship
                else refusals.NOT_A_SHIP
            )
        return None if value in self.values(state, plan, args, slot) else refusals.NO_SHIPYARD

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        plan.points -= constants.POINTS_PER_UNIT
        plan.pay(state.config.units[args[1]].cost, 1)
        ship = Ship(plan.seat, args[1])
        ship.fresh = True
        plan.ships.append(ShipPlan(ship, args[2]))

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"Build {labels.unit(args[1], 1)}, to start in {labels.place(state, args[2])}"


class Building(PlanVerb):
    """An order that spends Stone on a building in one territory."""

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        has_stone = plan.stock[STONE] >= state.config.numbers.building_stone
        return None if has_stone else refusals.CANNOT_PAY[STONE]

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        return members(state.powers[plan.seat].lands)

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        return (
            self.site_refusal(state, plan, value) if is_own(state, plan, value) else slot.no_answer
        )

    def site_refusal(self, state: HelheimState, plan: Plan, land: int) -> Reason | None:
        raise NotImplementedError

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        plan.stock[STONE] -= state.config.numbers.building_stone

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"{self.LABEL} in {labels.place(state, args[0])}"


@final
class Fortify(Building):
    """Builds a Fort, or makes a Fort a Citadel."""

    KEY: ClassVar[str] = "fortify"
    LABEL: ClassVar[str] = "Build a Fort or Citadel"

    def site_refusal(self, state: HelheimState, plan: Plan, land: int) -> Reason | None:
        walls = state.world.walls[land] + plan.count(self.option, land)
        return refusals.HAS_CITADEL if walls >= constants.CITADEL else None


@final
class BuildPort(Building):
    """Builds a Port on a coast."""

    KEY: ClassVar[str] = "build-port"
    LABEL: ClassVar[str] = "Build a Port"

    def site_refusal(self, state: HelheimState, plan: Plan, land: int) -> Reason | None:
        has_port = has(state.world.ports, land) or plan.count(self.option, land) > 0
        return refusals.NO_ROOM_FOR_PORT if has_port or state.map.coast[land] == NONE else None


@final
class Repair(PlanVerb):
    """Repairs a ship.

    Repairs come before any ship moves, so it must have begun the phase in the Port.
    """

    KEY: ClassVar[str] = "repair"
    LABEL: ClassVar[str] = "Repair a ship"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        has_timber = plan.stock[TIMBER] >= state.config.numbers.repair_timber
        return None if has_timber else refusals.CANNOT_PAY[TIMBER]

    def _damaged(self, state: HelheimState, plan: Plan, port: int, kind: int) -> int:
        """Find the index in the plan of a damaged ship that can be repaired, or NONE."""
        if port >= state.map.first_port and is_own(state, plan, state.map.port_land(port)):
            for index, ship_plan in enumerate(plan.ships):
                ship = ship_plan.ship
                if (
                    ship_plan.start == port
                    and ship_plan.at != GONE
                    and ship.damaged
                    and ship.kind == kind
                ):
                    return index
        return NONE

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        if slot is _UNIT:
            return list(range(GALLEY, ALL_UNITS))
        return distinct([ship_plan.start for ship_plan in plan.ships if ship_plan.ship.damaged])

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        is_fine = slot is not _UNIT or self._damaged(state, plan, args[0], value) != NONE
        return None if is_fine else refusals.NOTHING_DAMAGED

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        plan.stock[TIMBER] -= state.config.numbers.repair_timber
        ship_plan = plan.edit_ship(self._damaged(state, plan, args[0], args[1]))
        ship_plan.ship = ship_plan.ship.copy()
        ship_plan.ship.damaged = False

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"Repair {labels.unit(args[1], 1)} in {labels.place(state, args[0])}"


@final
class Disband(PlanVerb):
    """Removes units. A ship must be empty, and an army aboard is disbanded where its ship began."""

    KEY: ClassVar[str] = "disband"
    LABEL: ClassVar[str] = "Disband units"

    def _idle(self, plan: Plan, place: int, kind: int) -> list[int]:
        """List the indexes in the plan of the units without orders, the unfed or damaged first."""
        found: list[int] = []
        if kind >= GALLEY:
            for index, ship_plan in enumerate(plan.ships):
                is_idle = ship_plan.can_move and not ship_plan.path and not ship_plan.load
                if is_idle and ship_plan.at == place and ship_plan.ship.kind == kind:
                    found.append(index)
        else:
            for index, army_plan in enumerate(plan.armies):
                if (
                    army_plan.is_idle
                    and army_plan.army.kind == kind
                    and _start_of(plan, army_plan) == place
                ):
                    found.append(index)
        return found[::-1]

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        if slot is _UNIT:
            return list(range(ALL_UNITS))
        if slot is _COUNT:
            return up_to(1, len(self._idle(plan, args[0], args[1])))
        starts = [
            army_plan.start
            for army_plan in plan.armies
            if army_plan.is_idle and army_plan.start != NONE
        ]
        return distinct(starts + [ship_plan.start for ship_plan in plan.ships])

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        if slot is _COUNT:
            return outside(value, 1, len(self._idle(plan, args[0], args[1])))
        return refusals.NO_UNITS if slot is _UNIT and not self._idle(plan, args[0], value) else None

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        for index in self._idle(plan, args[0], args[1])[: args[2]]:
            if args[1] >= GALLEY:
                ship_plan = plan.edit_ship(index)
                ship_plan.at, ship_plan.can_move = GONE, False
                continue
            army_plan = plan.edit_army(index)
            if army_plan.carrier != NONE:
                plan.edit_ship(army_plan.carrier).load -= 1
            army_plan.at, army_plan.carrier, army_plan.is_idle, army_plan.can_march = (
                GONE,
                NONE,
                False,
                False,
            )

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"Disband {labels.unit(args[1], args[2])} in {labels.place(state, args[0])}"


def _start_of(plan: Plan, army_plan: ArmyPlan) -> int:
    return army_plan.start if army_plan.carrier == NONE else plan.ships[army_plan.carrier].start


RECRUIT: Final = Recruit([_LAND, _UNIT, _COUNT], 2)
BUILD_SHIP: Final = BuildShip([_SHIPYARD, _UNIT, _BERTH], 2)
FORTIFY: Final = Fortify([_LAND], 1)
BUILD_PORT: Final = BuildPort([_LAND], 1)
REPAIR: Final = Repair(
    [Slot("at", keys.PLACE, "in which Port?", refusals.NOTHING_DAMAGED), _UNIT], 2
)
DISBAND: Final = Disband([Slot("at", keys.PLACE, "where?", refusals.NO_UNITS), _UNIT, _COUNT], 2)
