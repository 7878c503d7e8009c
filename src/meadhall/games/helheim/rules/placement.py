"""The Game Master's changes to Ĉiaro's secrets and starting armies, during setup (R31)."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.constants import AGENDA, PLOT
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.drafting.parser import DraftParser
from meadhall.games.helheim.rules.drafting.phase import OrderPhase
from meadhall.games.helheim.rules.drafting.plans import Plan
from meadhall.games.helheim.rules.drafting.unit_groups import ARMY_SLOTS, GroupOrder
from meadhall.games.helheim.rules.drafting.verbs import PlanVerb, count_slot
from meadhall.games.helheim.rules.orders.build import is_own
from meadhall.games.helheim.text import labels, refusals
from meadhall.kernel.actions import Slot
from meadhall.kernel.bitsets import members, set_of
from meadhall.kernel.steps import Reason

_SECRET: Final = Slot("secret", keys.SECRET, "which part?", refusals.NOT_NOW)
_AGENDA: Final = Slot("value", keys.AGENDA, "to what?", refusals.NOT_NOW)
_NUMBER: Final = count_slot("value", "to what?")


@final
class ChangePlot(PlanVerb):
    """Changes one of Ĉiaro's secrets, within its range."""

    KEY: ClassVar[str] = "plot"
    LABEL: ClassVar[str] = "Change the agenda or the clock"

    def slot(self, state: HelheimState, plan: Plan, args: list[int]) -> Slot | None:
        if len(args) == 1:
            return _AGENDA if args[0] == AGENDA else _NUMBER
        return None if args else _SECRET

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        return list(state.config.ciaro.plots[args[0]]) if args else list(range(len(PLOT)))

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        return None if value in self.values(state, plan, args, slot) else refusals.OUT_OF_RANGE

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        value = constants.AGENDAS[args[1]].capitalize() if args[0] == AGENDA else str(args[1])
        return f"Set the {PLOT[args[0]].replace('_', ' ')} to {value}"


@final
class Deploy(GroupOrder):
    """Moves Ĉiaro's starting armies between its territories."""

    KEY: ClassVar[str] = "deploy"
    LABEL: ClassVar[str] = "Move armies"

    def places(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        return members(state.powers[plan.seat].lands & ~set_of(args))

    def place_refusal(
        self, state: HelheimState, plan: Plan, args: list[int], place: int
    ) -> Reason | None:
        if not is_own(state, plan, place) or place in args:
            return refusals.NOT_YOUR_LAND
        return None if args or plan.garrison(place) > 1 else refusals.ONE_MUST_STAY

    def available(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        return plan.marchers(args[0])

    def room(self, state: HelheimState, plan: Plan, args: list[int]) -> int:
        return plan.garrison(args[0]) - 1

    def apply(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        wanted = args[2:]
        for index, army_plan in enumerate(plan.armies):
            if army_plan.at == args[0] and wanted[army_plan.army.kind]:
                wanted[army_plan.army.kind] -= 1
                plan.edit_army(index).at = args[1]

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        way = f"from {labels.place(state, args[0])} to {labels.place(state, args[1])}"
        return f"Move {labels.units(args[2:])} {way}"


_CHANGE_PLOT: Final = ChangePlot([_SECRET, _NUMBER], 0)
_FROM: Final = Slot("from", keys.PLACE, "from where?", refusals.ONE_MUST_STAY)
_TO: Final = Slot("to", keys.PLACE, "to where?", refusals.NOT_YOUR_LAND)
_VERBS: Final[list[PlanVerb]] = [_CHANGE_PLOT, Deploy([_FROM, _TO] + ARMY_SLOTS, 2)]
_PARSER: Final = DraftParser(
    "Ĉiaro's secrets are rolled and its armies placed. Change any, or not.", _VERBS
)


@final
class Placement(OrderPhase):
    """The phase in which the Game Master may change Ĉiaro's secrets and starting armies (R31)."""

    NAME: ClassVar[str] = "placement"

    def parser(self) -> DraftParser:
        return _PARSER

    def settle(self, state: HelheimState, plans: list[Plan]) -> None:
        plan, plot = plans[state.config.gm], list(state.plot)
        for args in plan.given(_CHANGE_PLOT.option):
            plot[args[0]] = args[1]
        state.plot = tuple(plot)
        for land in members(state.powers[plan.seat].lands):
            state.world.set_armies(
                land, [army_plan.army for army_plan in plan.armies if army_plan.at == land]
            )
