"""Orders for ships, and for the armies that they carry (§7, §8)."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import keys
from meadhall.games.helheim.model.constants import ARMY_KINDS, CARRACK, GALLEY, NONE, WARSHIP
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.orders.build import BUILD_PORT
from meadhall.games.helheim.rules.orders.land import has_leave, trespass
from meadhall.games.helheim.rules.orders.plans import Plan, Troop, Vessel, distinct
from meadhall.games.helheim.rules.orders.unit_groups import ARMY_SLOTS, SHIP_SLOTS, GroupOrder
from meadhall.games.helheim.rules.orders.verbs import ACT_OF_WAR, PlanVerb
from meadhall.games.helheim.text import labels, refusals
from meadhall.kernel.actions import Slot
from meadhall.kernel.bitsets import has, members
from meadhall.kernel.steps import Reason

_FLEET: Final = Slot("from", keys.PLACE, "which fleet?", refusals.NO_SHIPS)
BLOCKADERS: Final = 2


def class_of(vessel: Vessel) -> int:
    """Its place among `SHIP_SLOTS`."""
    return vessel.ship.kind - GALLEY + (3 if vessel.load else 0)


def movable(plan: Plan, berth: int) -> list[int]:
    counts = [0] * len(SHIP_SLOTS)
    for vessel in plan.vessels:
        if vessel.at == berth and vessel.can_move:
            counts[class_of(vessel)] += 1
    return counts


class Voyage(GroupOrder):
    """A move of ships, with their cargo, from one berth to the next."""

    STARTS_AT_SEA: ClassVar[bool] = True
    RISK: ClassVar[str] = ACT_OF_WAR

    def goals(self, state: HelheimState, plan: Plan, start: int) -> list[int]:
        raise NotImplementedError

    def places(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        if args:
            return self.goals(state, plan, args[0])
        return distinct([vessel.at for vessel in plan.vessels if vessel.can_move])

    def place_refusal(
        self, state: HelheimState, plan: Plan, args: list[int], place: int
    ) -> Reason | None:
        if args:
            return None if place in self.goals(state, plan, args[0]) else self.slots[1].no_answer
        can_start = state.atlas.is_zone(place) == self.STARTS_AT_SEA and any(movable(plan, place))
        return None if can_start else refusals.NO_SHIPS

    def available(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        return movable(plan, args[0])

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        """Damaged ships are the first to dock, and the last to go anywhere else."""
        wanted, is_docking = args[2:], not state.atlas.is_zone(args[1])
        is_sailing = self.STARTS_AT_SEA and not is_docking
        plan.points -= int(is_sailing)
        for damaged in (is_docking, not is_docking):
            for index, vessel in enumerate(plan.vessels):
                is_free = (
                    vessel.at == args[0] and vessel.can_move and vessel.ship.damaged == damaged
                )
                if is_free and wanted[class_of(vessel)]:
                    wanted[class_of(vessel)] -= 1
                    moved = plan.vessel(index)
                    moved.at, moved.path = args[1], vessel.path + (args[1],)
                    moved.has_sailed |= is_sailing

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        ships = labels.units([0, 0, 0] + [args[2 + kind] + args[5 + kind] for kind in range(3)])
        way = f"from {labels.place(state, args[0])} to {labels.place(state, args[1])}"
        return f"{self.LABEL} {ships} {way}"

    def warning(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        is_entry = len(args) > 1 and state.atlas.is_zone(args[1])
        return trespass(state, plan, args[1]) if is_entry else ""


@final
class Sail(Voyage):
    KEY: ClassVar[str] = "sail"
    LABEL: ClassVar[str] = "Sail"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return plan.lacks_points()

    def goals(self, state: HelheimState, plan: Plan, start: int) -> list[int]:
        return state.atlas.links[start]


@final
class Dock(Voyage):
    KEY: ClassVar[str] = "dock"
    LABEL: ClassVar[str] = "Dock"

    def goals(self, state: HelheimState, plan: Plan, start: int) -> list[int]:
        return [
            state.atlas.port(land)
            for land in members(state.atlas.shores[start])
            if plan.count(BUILD_PORT.option, land)
            or (state.is_shelter(plan.seat, land) and has_leave(state, plan, land))
        ]


@final
class PutOut(Voyage):
    KEY: ClassVar[str] = "put-out"
    LABEL: ClassVar[str] = "Put out"
    STARTS_AT_SEA: ClassVar[bool] = False

    def goals(self, state: HelheimState, plan: Plan, start: int) -> list[int]:
        return [state.atlas.zone_of(start)]


def free_room(state: HelheimState, vessel: Vessel, berth: int) -> int:
    """How many more armies it could take on here."""
    if vessel.at != berth or vessel.has_sailed or not (vessel.can_move or vessel.ship.fresh):
        return 0
    return max(0, state.rules.units[vessel.ship.kind].carries - vessel.load)


def _can_embark(troop: Troop, land: int) -> bool:
    return troop.is_idle and troop.at == land


@final
class Embark(GroupOrder):
    KEY: ClassVar[str] = "embark"
    LABEL: ClassVar[str] = "Embark armies"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return plan.lacks_points() if plan.vessels else refusals.NO_ROOM_ABOARD

    def places(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        if args:
            return [state.atlas.coast[args[0]], state.atlas.port(args[0])]
        return distinct([troop.at for troop in plan.troops if troop.is_idle and troop.at >= 0])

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
        return refusals.NO_ROOM_ABOARD if state.atlas.coast[place] == NONE else None

    def available(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        kinds = [troop.army.kind for troop in plan.troops if _can_embark(troop, args[0])]
        return [kinds.count(kind) for kind in range(ARMY_KINDS)]

    def room(self, state: HelheimState, plan: Plan, args: list[int]) -> int:
        return sum([free_room(state, vessel, args[1]) for vessel in plan.vessels])

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        plan.points -= 1
        wanted = args[2:]
        for index, troop in enumerate(plan.troops):
            if _can_embark(troop, args[0]) and wanted[troop.army.kind]:
                wanted[troop.army.kind] -= 1
                moved = plan.troop(index)
                moved.at, moved.is_idle, moved.can_march = NONE, False, False
                moved.vessel = self._carrier(state, plan, args[1])
                plan.vessel(moved.vessel).load += 1

    def _carrier(self, state: HelheimState, plan: Plan, berth: int) -> int:
        """Carracks fill first, and a ship that can sail before one that is new."""
        order = [CARRACK, WARSHIP, GALLEY]
        ranked = [
            (order.index(vessel.ship.kind) + 3 * int(vessel.ship.fresh), index)
            for index, vessel in enumerate(plan.vessels)
            if free_room(state, vessel, berth)
        ]
        return min(ranked)[1]

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        way = f"from {labels.place(state, args[0])} onto ships in {labels.place(state, args[1])}"
        return f"Embark {labels.units(args[2:])} {way}"


@final
class Land(GroupOrder):
    KEY: ClassVar[str] = "land"
    LABEL: ClassVar[str] = "Land armies"
    RISK: ClassVar[str] = ACT_OF_WAR

    def price(self, state: HelheimState, plan: Plan, coast: int) -> int:
        """R2."""
        is_hostile = state.world.control[coast] != NONE and not has_leave(state, plan, coast)
        return int(is_hostile or state.rules.landing_always_1ap)

    def _landable(self, state: HelheimState, plan: Plan, zone: int, coast: int) -> list[int]:
        """Their places in the plan. A Galley's prize crew lands only among friends."""
        found: list[int] = []
        for index, troop in enumerate(plan.troops):
            vessel = None if troop.vessel == NONE else plan.vessels[troop.vessel]
            if vessel is None or vessel.at != zone or not vessel.can_move:
                continue
            if vessel.ship.kind != GALLEY or has_leave(state, plan, coast):
                found.append(index)
        return found

    def places(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        if args:
            return members(state.atlas.shores[args[0]])
        return distinct([vessel.at for vessel in plan.vessels if vessel.load])

    def place_refusal(
        self, state: HelheimState, plan: Plan, args: list[int], place: int
    ) -> Reason | None:
        if not args:
            if not state.atlas.is_zone(place):
                return refusals.NO_CARGO
            return refusals.ONE_LANDING if plan.count(self.option, place) else None
        if not has(state.atlas.shores[args[0]], place):
            return refusals.NOT_ITS_COAST
        if not self._landable(state, plan, args[0], place):
            return refusals.NO_CARGO
        return refusals.NO_POINTS if self.price(state, plan, place) > plan.points else None

    def available(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        kinds = [plan.troops[n].army.kind for n in self._landable(state, plan, args[0], args[1])]
        return [kinds.count(kind) for kind in range(ARMY_KINDS)]

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        plan.points -= self.price(state, plan, args[1])
        wanted = args[2:]
        for index in self._landable(state, plan, args[0], args[1]):
            kind = plan.troops[index].army.kind
            if wanted[kind]:
                wanted[kind] -= 1
                troop = plan.troop(index)
                troop.goal, troop.is_idle = args[1], False
                plan.vessel(troop.vessel).can_move = False

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"Land {labels.units(args[2:])} in {labels.place(state, args[1])}"

    def warning(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return trespass(state, plan, args[1]) if len(args) > 1 else ""


class ZoneOrder(PlanVerb):
    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        return state.atlas.zones if plan.vessels else []

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"{self.LABEL}: {labels.place(state, args[0])}"


@final
class Blockade(ZoneOrder):
    KEY: ClassVar[str] = "blockade"
    LABEL: ClassVar[str] = "Blockade a zone"

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return plan.lacks_points()

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        ships = [vessel for vessel in plan.vessels if vessel.at == value and not vessel.ship.fresh]
        if not state.atlas.is_zone(value) or len(ships) < BLOCKADERS:
            return refusals.TOO_FEW_SHIPS
        # Ships that relieve a blockade must declare their own.
        stayers = [vessel for vessel in ships if vessel.start == value]
        is_relief = len(stayers) < min(BLOCKADERS, len(state.world.fleet(value, plan.seat)))
        is_kept = has(state.world.blockaders[value], plan.seat) and not is_relief
        return refusals.ALREADY_BLOCKADING if is_kept or plan.count(self.option, value) else None

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        plan.points -= 1


@final
class Lift(ZoneOrder):
    KEY: ClassVar[str] = "lift"
    LABEL: ClassVar[str] = "Lift a blockade"

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        is_own = state.atlas.is_zone(value) and has(state.world.blockaders[value], plan.seat)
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
