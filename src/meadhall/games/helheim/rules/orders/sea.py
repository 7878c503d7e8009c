"""Orders for ships, and for the armies that they carry (§7, §8)."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import keys
from meadhall.games.helheim.model.constants import ARMY_KINDS, CARRACK, GALLEY, NONE, WARSHIP
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.drafting.plans import ArmyPlan, Plan, ShipPlan, distinct
from meadhall.games.helheim.rules.drafting.unit_groups import ARMY_SLOTS, SHIP_SLOTS, GroupOrder
from meadhall.games.helheim.rules.drafting.verbs import ACT_OF_WAR, PlanVerb
from meadhall.games.helheim.rules.orders.build import BUILD_PORT
from meadhall.games.helheim.rules.orders.land import entry_warning, has_permission
from meadhall.games.helheim.text import labels, refusals
from meadhall.kernel.actions import Slot
from meadhall.kernel.bitsets import has, members
from meadhall.kernel.steps import Reason

_FLEET: Final = Slot("from", keys.PLACE, "which fleet?", refusals.NO_SHIPS)
BLOCKADERS: Final = 2


def _slot_index(ship_plan: ShipPlan) -> int:
    """Return the index in `SHIP_SLOTS` that counts this ship."""
    return ship_plan.ship.kind - GALLEY + (3 if ship_plan.load else 0)


def movable(plan: Plan, berth: int) -> list[int]:
    """Count the ships here that can still move, by their index in `SHIP_SLOTS`."""
    counts = [0] * len(SHIP_SLOTS)
    for ship_plan in plan.ships:
        if ship_plan.at == berth and ship_plan.can_move:
            counts[_slot_index(ship_plan)] += 1
    return counts


class ShipMove(GroupOrder):
    """A move of ships, with their cargo, from one berth to the next."""

    STARTS_AT_SEA: ClassVar[bool] = True
    RISK: ClassVar[str] = ACT_OF_WAR

    def goals(self, state: HelheimState, plan: Plan, start: int) -> list[int]:
        """List the berths that this order can reach from `start`."""
        raise NotImplementedError

    def places(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        if args:
            return self.goals(state, plan, args[0])
        return distinct([ship_plan.at for ship_plan in plan.ships if ship_plan.can_move])

    def place_refusal(
        self, state: HelheimState, plan: Plan, args: list[int], place: int
    ) -> Reason | None:
        if args:
            return None if place in self.goals(state, plan, args[0]) else self.slots[1].no_answer
        can_start = state.map.is_zone(place) == self.STARTS_AT_SEA and any(movable(plan, place))
        return None if can_start else refusals.NO_SHIPS

    def available(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        return movable(plan, args[0])

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        """Move the ships. Damaged ones are the first to dock, and the last to go elsewhere."""
        wanted, is_docking = args[2:], not state.map.is_zone(args[1])
        is_sailing = self.STARTS_AT_SEA and not is_docking
        plan.points -= int(is_sailing)
        for damaged in (is_docking, not is_docking):
            for index, ship_plan in enumerate(plan.ships):
                is_free = (
                    ship_plan.at == args[0]
                    and ship_plan.can_move
                    and ship_plan.ship.damaged == damaged
                )
                if is_free and wanted[_slot_index(ship_plan)]:
                    wanted[_slot_index(ship_plan)] -= 1
                    moved = plan.edit_ship(index)
                    moved.at, moved.path = args[1], ship_plan.path + (args[1],)
                    moved.has_sailed |= is_sailing

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        ships = labels.units([0, 0, 0] + [args[2 + kind] + args[5 + kind] for kind in range(3)])
        way = f"from {labels.place(state, args[0])} to {labels.place(state, args[1])}"
        return f"{self.LABEL} {ships} {way}"

    def warning(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        is_entry = len(args) > 1 and state.map.is_zone(args[1])
        return entry_warning(state, plan, args[1]) if is_entry else ""


@final
class Sail(ShipMove):
    """Moves ships to a neighbouring zone."""

    KEY: ClassVar[str] = "sail"
    LABEL: ClassVar[str] = "Sail"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return plan.lacks_points()

    def goals(self, state: HelheimState, plan: Plan, start: int) -> list[int]:
        return state.map.links[start]


@final
class Dock(ShipMove):
    """Moves ships from a zone into a friendly Port on it."""

    KEY: ClassVar[str] = "dock"
    LABEL: ClassVar[str] = "Dock"

    def goals(self, state: HelheimState, plan: Plan, start: int) -> list[int]:
        return [
            state.map.port(land)
            for land in members(state.map.shores[start])
            if plan.count(BUILD_PORT.option, land)
            or (state.is_shelter(plan.seat, land) and has_permission(state, plan, land))
        ]


@final
class PutOut(ShipMove):
    """Moves ships from a Port into its zone."""

    KEY: ClassVar[str] = "put-out"
    LABEL: ClassVar[str] = "Put out"
    STARTS_AT_SEA: ClassVar[bool] = False

    def goals(self, state: HelheimState, plan: Plan, start: int) -> list[int]:
        return [state.map.zone_of(start)]


def free_room(state: HelheimState, ship_plan: ShipPlan, berth: int) -> int:
    """How many more armies it could take on here."""
    if (
        ship_plan.at != berth
        or ship_plan.has_sailed
        or not (ship_plan.can_move or ship_plan.ship.fresh)
    ):
        return 0
    return max(0, state.config.units[ship_plan.ship.kind].carries - ship_plan.load)


def _can_embark(army_plan: ArmyPlan, land: int) -> bool:
    return army_plan.is_idle and army_plan.at == land


@final
class Embark(GroupOrder):
    """Puts armies that have not moved aboard ships that have not sailed."""

    KEY: ClassVar[str] = "embark"
    LABEL: ClassVar[str] = "Embark armies"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return plan.lacks_points() if plan.ships else refusals.NO_ROOM_ABOARD

    def places(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        if args:
            return [state.map.coast[args[0]], state.map.port(args[0])]
        return distinct(
            [army_plan.at for army_plan in plan.armies if army_plan.is_idle and army_plan.at >= 0]
        )

    def place_refusal(
        self, state: HelheimState, plan: Plan, args: list[int], place: int
    ) -> Reason | None:
        if args:
            is_near = place in self.places(state, plan, args)
            return (
                None
                if is_near and self.room(state, plan, args + [place])
                else refusals.NO_ROOM_ABOARD
            )
        if not any(self.available(state, plan, [place])):
            return refusals.NO_ARMIES
        return refusals.NO_ROOM_ABOARD if state.map.coast[place] == NONE else None

    def available(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        kinds = [
            army_plan.army.kind for army_plan in plan.armies if _can_embark(army_plan, args[0])
        ]
        return [kinds.count(kind) for kind in range(ARMY_KINDS)]

    def room(self, state: HelheimState, plan: Plan, args: list[int]) -> int:
        return sum([free_room(state, ship_plan, args[1]) for ship_plan in plan.ships])

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        plan.points -= 1
        wanted = args[2:]
        for index, army_plan in enumerate(plan.armies):
            if _can_embark(army_plan, args[0]) and wanted[army_plan.army.kind]:
                wanted[army_plan.army.kind] -= 1
                moved = plan.edit_army(index)
                moved.at, moved.is_idle, moved.can_march = NONE, False, False
                moved.carrier = self._carrier(state, plan, args[1])
                plan.edit_ship(moved.carrier).load += 1

    def _carrier(self, state: HelheimState, plan: Plan, berth: int) -> int:
        """Choose the ship for an army: Carracks first, and one that can sail before a new one."""
        order = [CARRACK, WARSHIP, GALLEY]
        ranked = [
            (order.index(ship_plan.ship.kind) + 3 * int(ship_plan.ship.fresh), index)
            for index, ship_plan in enumerate(plan.ships)
            if free_room(state, ship_plan, berth)
        ]
        return min(ranked)[1]

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        way = f"from {labels.place(state, args[0])} onto ships in {labels.place(state, args[1])}"
        return f"Embark {labels.units(args[2:])} {way}"


@final
class Land(GroupOrder):
    """Puts armies ashore, and ends their ships' move."""

    KEY: ClassVar[str] = "land"
    LABEL: ClassVar[str] = "Land armies"
    RISK: ClassVar[str] = ACT_OF_WAR

    def price(self, state: HelheimState, plan: Plan, coast: int) -> int:
        """Return the Action Points that a landing on this coast costs (R2)."""
        is_hostile = state.world.control[coast] != NONE and not has_permission(state, plan, coast)
        return int(is_hostile or state.config.landing_always_1ap)

    def _landable(self, state: HelheimState, plan: Plan, zone: int, coast: int) -> list[int]:
        """List the indexes in the plan of the armies that can land.

        Their places in the plan. A Galley's prize crew lands only among friends.
        """
        found: list[int] = []
        for index, army_plan in enumerate(plan.armies):
            ship_plan = None if army_plan.carrier == NONE else plan.ships[army_plan.carrier]
            if ship_plan is None or ship_plan.at != zone or not ship_plan.can_move:
                continue
            if ship_plan.ship.kind != GALLEY or has_permission(state, plan, coast):
                found.append(index)
        return found

    def places(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        if args:
            return members(state.map.shores[args[0]])
        return distinct([ship_plan.at for ship_plan in plan.ships if ship_plan.load])

    def place_refusal(
        self, state: HelheimState, plan: Plan, args: list[int], place: int
    ) -> Reason | None:
        if not args:
            if not state.map.is_zone(place):
                return refusals.NO_CARGO
            return refusals.ONE_LANDING if plan.count(self.option, place) else None
        if not has(state.map.shores[args[0]], place):
            return refusals.NOT_ITS_COAST
        if not self._landable(state, plan, args[0], place):
            return refusals.NO_CARGO
        return refusals.NO_POINTS if self.price(state, plan, place) > plan.points else None

    def available(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        kinds = [plan.armies[n].army.kind for n in self._landable(state, plan, args[0], args[1])]
        return [kinds.count(kind) for kind in range(ARMY_KINDS)]

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        plan.points -= self.price(state, plan, args[1])
        wanted = args[2:]
        for index in self._landable(state, plan, args[0], args[1]):
            kind = plan.armies[index].army.kind
            if wanted[kind]:
                wanted[kind] -= 1
                army_plan = plan.edit_army(index)
                army_plan.goal, army_plan.is_idle = args[1], False
                plan.edit_ship(army_plan.carrier).can_move = False

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"Land {labels.units(args[2:])} in {labels.place(state, args[1])}"

    def warning(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return entry_warning(state, plan, args[1]) if len(args) > 1 else ""


class ZoneOrder(PlanVerb):
    """An order whose only value is a zone."""

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        return state.map.zones if plan.ships else []

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"{self.LABEL}: {labels.place(state, args[0])}"


@final
class Blockade(ZoneOrder):
    """Starts a blockade of a zone where the seat has enough ships."""

    KEY: ClassVar[str] = "blockade"
    LABEL: ClassVar[str] = "Blockade a zone"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return plan.lacks_points()

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        ships = [
            ship_plan
            for ship_plan in plan.ships
            if ship_plan.at == value and not ship_plan.ship.fresh
        ]
        if not state.map.is_zone(value) or len(ships) < BLOCKADERS:
            return refusals.TOO_FEW_SHIPS
        # Ships that relieve a blockade must declare their own.
        stayers = [ship_plan for ship_plan in ships if ship_plan.start == value]
        is_relief = len(stayers) < min(BLOCKADERS, len(state.world.fleet(value, plan.seat)))
        is_kept = has(state.world.blockaders[value], plan.seat) and not is_relief
        return refusals.ALREADY_BLOCKADING if is_kept or plan.count(self.option, value) else None

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        plan.points -= 1


@final
class Lift(ZoneOrder):
    """Ends one of the seat's blockades."""

    KEY: ClassVar[str] = "lift"
    LABEL: ClassVar[str] = "Lift a blockade"

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        is_own = state.map.is_zone(value) and has(state.world.blockaders[value], plan.seat)
        return None if is_own and not plan.count(self.option, value) else refusals.NOT_BLOCKADING


def _to(question: str, no_answer: Reason) -> Slot:
    return Slot("to", keys.PLACE, question, no_answer)


_COAST: Final = Slot("from", keys.PLACE, "from which coast?", refusals.NO_ARMIES)
_CARRIERS: Final = Slot("from", keys.PLACE, "from which fleet?", refusals.NO_CARGO)
SAIL: Final = Sail([_FLEET, _to("to which zone?", refusals.NOT_ADJACENT)] + SHIP_SLOTS, 2)
DOCK: Final = Dock([_FLEET, _to("in which Port?", refusals.NO_SHELTER)] + SHIP_SLOTS, 2)
PUT_OUT: Final = PutOut([_FLEET, _to("into which zone?", refusals.NOT_ADJACENT)] + SHIP_SLOTS, 2)
EMBARK: Final = Embark([_COAST, _to("onto which ships?", refusals.NO_ROOM_ABOARD)] + ARMY_SLOTS, 2)
LAND: Final = Land([_CARRIERS, _to("on which coast?", refusals.NOT_ITS_COAST)] + ARMY_SLOTS, 2)
BLOCKADE: Final = Blockade([Slot("at", keys.PLACE, "which?", refusals.TOO_FEW_SHIPS)], 1)
LIFT: Final = Lift([Slot("at", keys.PLACE, "which?", refusals.NOT_BLOCKADING)], 1)
