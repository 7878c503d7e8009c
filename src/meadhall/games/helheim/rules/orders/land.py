"""Marches, declarations of war and stances (§7, §8)."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.constants import CAVALRY, NONE
from meadhall.games.helheim.model.pieces import Agreement
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules import treaties
from meadhall.games.helheim.rules.diplomacy.proposals import not_a_partner, partners
from meadhall.games.helheim.rules.drafting.plans import Plan, distinct
from meadhall.games.helheim.rules.drafting.unit_groups import ARMY_SLOTS, GroupOrder
from meadhall.games.helheim.rules.drafting.verbs import ACT_OF_WAR, BREACH, PlanVerb
from meadhall.games.helheim.text import labels, refusals
from meadhall.kernel.actions import Slot
from meadhall.kernel.bitsets import has
from meadhall.kernel.phrases import listed
from meadhall.kernel.steps import Reason

_FROM: Final = Slot("from", keys.PLACE, "from where?", refusals.NO_ARMIES)
_TO: Final = Slot("to", keys.PLACE, "to where?", refusals.NOT_ADJACENT)
_AT: Final = Slot("at", keys.PLACE, "for which place?", refusals.NO_FORCE)


@final
class DeclareWar(PlanVerb):
    """Makes another power hostile, and breaks every agreement with it."""

    KEY: ClassVar[str] = "declare-war"
    LABEL: ClassVar[str] = "Declare war"
    RISK: ClassVar[str] = BREACH

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        return partners(state, plan.seat)

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        reason = not_a_partner(state, plan.seat, value)
        if reason is not None:
            return reason
        victim = state.party(value)
        if state.is_hostile(plan.seat, victim) or plan.count(self.option, value):
            return refusals.ALREADY_HOSTILE
        can_pay = self._surcharge(state, plan, victim) <= plan.points
        return None if can_pay else refusals.LANDING_TURNS_HOSTILE

    def _surcharge(self, state: HelheimState, plan: Plan, victim: int) -> int:
        """Count the landings that were free as friendly ones, and would now cost AP (R2)."""
        if state.config.landing_always_1ap or not has(state.powers[plan.seat].hosts, victim):
            return 0
        coasts = distinct([army_plan.goal for army_plan in plan.armies if army_plan.goal != NONE])
        return len([coast for coast in coasts if state.world.control[coast] == victim])

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        plan.points -= self._surcharge(state, plan, state.party(args[0]))

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return f"Declare war on {state.map.nations[args[0]].name}"

    def warning(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        broken = treaties.broken_by(state, plan.seat, state.party(args[0]), True) if args else []
        if not broken:
            return ""
        costs = [labels.stability(treaties.penalty_due(state, plan.seat, broken))]
        surcharge = self._surcharge(state, plan, state.party(args[0]))
        if surcharge:
            costs.append(f"{surcharge} AP for landing on a hostile coast")
        return f"{_breaks(state, broken)}, which costs {listed(costs)}"


DECLARE_WAR: Final = DeclareWar([Slot("on", keys.NATION, "on whom?", refusals.NOT_A_PARTNER)], 1)


def has_permission(state: HelheimState, plan: Plan, place: int) -> bool:
    """Whether the seat will have permission to be here, given its own declarations of war."""
    host = state.world.control[place]
    if not state.is_welcome(plan.seat, place):
        return False
    return host == plan.seat or not plan.count(DECLARE_WAR.option, state.powers[host].nation)


def entry_warning(state: HelheimState, plan: Plan, place: int) -> str:
    """Return the warning for entering this territory or zone, or "" if it is no Act of War."""
    host, game_map = state.world.control[place], state.map
    has_coast = (
        game_map.is_zone(place) and game_map.shores[place] & state.powers[plan.seat].lands != 0
    )
    if host == NONE or has_coast or has_permission(state, plan, place):
        return ""
    return _act_of_war(state, plan.seat, host)


def _act_of_war(state: HelheimState, seat: int, victim: int) -> str:
    """Return the warning for entering this power's land or waters."""
    broken = treaties.broken_by(state, seat, victim, True)
    cost = constants.ACT_OF_WAR_LOSS + treaties.penalty_due(state, seat, broken)
    breach = f"{_breaks(state, broken)} and " if broken else ""
    price = f"costs {cost} Stability, once for this round's attacks on that power"
    return f"an Act of War against {state.name(victim)}, which {breach}{price}"


def _breaks(state: HelheimState, agreements: list[Agreement]) -> str:
    return f"breaks {listed([labels.title(state, agreement) for agreement in agreements])}"


def overstay_warning(state: HelheimState, plan: Plan) -> str:
    """Return the warning for armies that would stay in a territory without permission (R10)."""
    stays = distinct(
        [army_plan.at for army_plan in plan.armies if army_plan.at >= 0 and not army_plan.path]
    )
    warnings = [
        f"staying in {labels.place(state, land)} is {entry_warning(state, plan, land)}"
        for land in stays
        if state.world.control[land] != NONE and not state.is_welcome(plan.seat, land)
    ]
    return "; ".join(warnings)


@final
class March(GroupOrder):
    """Moves a group of armies to a neighbouring territory."""

    KEY: ClassVar[str] = "march"
    LABEL: ClassVar[str] = "March"
    RISK: ClassVar[str] = ACT_OF_WAR

    def why_unavailable(self, state: HelheimState, plan: Plan) -> Reason | None:
        return plan.lacks_points()

    def places(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        if args:
            return state.map.links[args[0]]
        return distinct([army_plan.at for army_plan in plan.armies if army_plan.can_march])

    def place_refusal(
        self, state: HelheimState, plan: Plan, args: list[int], place: int
    ) -> Reason | None:
        if args:
            return None if place in state.map.links[args[0]] else refusals.NOT_ADJACENT
        return None if any(plan.marchers(place)) else refusals.NO_ARMIES

    def available(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        return plan.marchers(args[0])

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        """Move the group. Cavalry that have already marched go first, and then the fed."""
        plan.points -= 1
        wanted, may_ride_on = args[2:], has_permission(state, plan, args[1])
        for has_marched in (True, False):
            for index, army_plan in enumerate(plan.armies):
                is_free = (
                    army_plan.at == args[0]
                    and army_plan.can_march
                    and bool(army_plan.path) == has_marched
                )
                if is_free and wanted[army_plan.army.kind]:
                    wanted[army_plan.army.kind] -= 1
                    moved = plan.edit_army(index)
                    moved.at, moved.path, moved.is_idle = (
                        args[1],
                        army_plan.path + (args[1],),
                        False,
                    )
                    moved.can_march = (
                        may_ride_on and army_plan.army.kind == CAVALRY and not has_marched
                    )

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        way = f"from {labels.place(state, args[0])} to {labels.place(state, args[1])}"
        return f"March {labels.units(args[2:])} {way}"

    def warning(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return entry_warning(state, plan, args[1]) if len(args) > 1 else ""


@final
class Stance(PlanVerb):
    """Sets when the seat's units in one place retreat, for this round."""

    KEY: ClassVar[str] = "stance"
    LABEL: ClassVar[str] = "Set a stance"

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        if slot is not _AT:
            return list(range(2 * len(constants.STANCES)))
        places = [
            army_plan.at if army_plan.goal == NONE else army_plan.goal for army_plan in plan.armies
        ]
        places.extend([ship_plan.at for ship_plan in plan.ships])
        return distinct([place for place in places if 0 <= place < state.map.first_port])

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        if slot is not _AT:
            is_naval = value >= constants.NO_BOARDING
            return refusals.LAND_STANCE if is_naval and state.map.is_land(args[0]) else None
        if state.map.is_zone(value):
            for ship_plan in plan.ships:
                if ship_plan.at == value:
                    return None
        return None if plan.garrison(value) else refusals.NO_FORCE

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        stance = constants.STANCES[args[1] % 3] + (
            ", no boarding" * (args[1] >= constants.NO_BOARDING)
        )
        return f"Stance in {labels.place(state, args[0])}: {stance}"


MARCH: Final = March([_FROM, _TO] + ARMY_SLOTS, 1)
STANCE: Final = Stance([_AT, Slot("stance", keys.STANCE, "which?", refusals.NO_FORCE)], 1)
