"""Setting up (§3): the nations, their forces, and Ĉiaro's secrets."""

from typing import Any, ClassVar, Final, final

from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.config import Outfit
from meadhall.games.helheim.model.constants import AGENDA, NEUTRAL, NONE, PLOT
from meadhall.games.helheim.model.pieces import Army, Ship
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.orders.build import is_own
from meadhall.games.helheim.rules.orders.phase import DraftParser, OrderPhase
from meadhall.games.helheim.rules.orders.plans import Plan
from meadhall.games.helheim.rules.orders.unit_groups import ARMY_SLOTS, GroupOrder
from meadhall.games.helheim.rules.orders.verbs import PlanVerb, count_slot
from meadhall.games.helheim.rules.rounds import DrawCards, DrawInitiative, NextRound
from meadhall.games.helheim.rules.territory import update_holders
from meadhall.games.helheim.text import labels, log, refusals
from meadhall.kernel.actions import Slot
from meadhall.kernel.bitsets import members, set_of
from meadhall.kernel.chance import Chance
from meadhall.kernel.steps import Choice, Fate, Reason, Rule, Step

_NUMBER_KEYS: Final = tuple([f"is:{number}" for number in range(keys.MOST_NUMBER + 1)])


def begin(state: HelheimState) -> None:
    rules = state.rules
    state.initiative = tuple(range(rules.seats))
    state.powers[rules.gm].nation = rules.ciaro.nation
    steps: list[Step[Any]] = []
    if rules.quick_start:
        for seat in range(rules.gm):
            state.powers[seat].nation = rules.quick_nations[seat]
    else:
        steps.extend([DrawInitiative(0), NextPick()])
    if rules.shuffle_yields:
        steps.append(DealYields())
    else:
        state.sources = tuple(range(len(state.atlas.nations)))
    steps.extend([Settle(), RollPlot(), Placement((rules.gm,)), DrawCards(), NextRound()])
    state.schedule(steps)


@final
class NextPick(Rule[HelheimState]):
    NAME: ClassVar[str] = "next-pick"

    def run(self, state: HelheimState) -> None:
        seats = [seat for seat in state.initiative if state.powers[seat].nation == NONE]
        state.schedule([PickNation(seat) for seat in seats])


@final
class PickNation(Choice[HelheimState]):
    NAME: ClassVar[str] = "nation"

    def candidates(self, state: HelheimState) -> list[int]:
        return state.keys.domains[keys.NATION].every()

    def refusal(self, state: HelheimState, option: int) -> Reason | None:
        if not state.keys.domains[keys.NATION].has(option):
            return refusals.NOT_NOW
        nation = state.keys.value(option)
        is_free = nation != state.keys.nobody and state.party(nation) >= NEUTRAL
        return None if is_free else refusals.NATION_TAKEN

    def answer(self, state: HelheimState, option: int) -> None:
        state.powers[self.seat].nation = state.keys.value(option)
        state.count_reveal()
        if state.journal is not None:
            seat_name = state.game.seat_names[self.seat]
            log.announce(state, "nation", self.seat, seat_name + " governs {who}.")

    def question(self, state: HelheimState) -> str:
        return "Pick your nation. It is best if the players are spread over the map."

    def label(self, state: HelheimState, option: int) -> str:
        return state.atlas.nations[state.keys.value(option)].name


@final
class DealYields(Fate[HelheimState]):
    """Each nation in turn gets the printed yields of one. Ĉiaro keeps its own."""

    NAME: ClassVar[str] = "deal-yields"

    def request(self, state: HelheimState) -> Chance | None:
        ciaro, count = state.rules.ciaro.nation, len(state.atlas.nations)
        left = [
            nation for nation in range(count) if nation != ciaro and nation not in state.sources
        ]
        faces = [ciaro] if len(state.sources) == ciaro else left
        return Chance("yields", None, tuple(faces), _NUMBER_KEYS)

    def resolve(self, state: HelheimState, outcome: int) -> None:
        state.sources += (outcome,)
        state.count_reveal()
        if len(state.sources) < len(state.atlas.nations):
            state.push(self)


@final
class Settle(Rule[HelheimState]):
    NAME: ClassVar[str] = "settle"

    def run(self, state: HelheimState) -> None:
        rules, atlas, world = state.rules, state.atlas, state.world
        for nation in atlas.nations:
            world.ports |= int(atlas.coast[nation.home] != NONE) << nation.home
        for seat in range(rules.seats):
            _outfit(state, seat, rules.ciaro.outfit if seat == rules.gm else rules.outfit)
        threatened = atlas.around(state.powers[rules.gm].lands)
        for power in state.powers:
            power.surveyed |= state.powers[rules.gm].lands
            if power.lands & threatened:
                world.walls[atlas.nations[power.nation].home] = constants.FORT
        world.walls[rules.capital] = constants.CITADEL
        update_holders(state)


def _outfit(state: HelheimState, seat: int, outfit: Outfit) -> None:
    power = state.powers[seat]
    lands = state.atlas.nations[power.nation].lands
    power.stock[:] = list(outfit.goods)
    power.stability = state.rules.numbers.stability
    for index, land in enumerate(lands):
        state.set_control(land, seat)
        state.world.set_armies(land, [Army(seat, kind) for kind in outfit.armies[index]])
    if outfit.ships:
        state.world.set_ships(state.atlas.coast[lands[0]], [Ship(seat, k) for k in outfit.ships])


@final
class RollPlot(Fate[HelheimState]):
    NAME: ClassVar[str] = "roll-plot"

    def request(self, state: HelheimState) -> Chance | None:
        faces = state.rules.ciaro.plots[len(state.plot)]
        return Chance(PLOT[len(state.plot)].replace("_", " "), state.rules.gm, faces, _NUMBER_KEYS)

    def resolve(self, state: HelheimState, outcome: int) -> None:
        state.plot += (outcome,)
        state.count_reveal()
        if len(state.plot) < len(PLOT):
            state.push(self)


_SECRET: Final = Slot("secret", keys.SECRET, "which part?", refusals.NOT_NOW)
_AGENDA: Final = Slot("value", keys.AGENDA, "to what?", refusals.NOT_NOW)
_NUMBER: Final = count_slot("value", "to what?")


@final
class Plot(PlanVerb):
    KEY: ClassVar[str] = "plot"
    LABEL: ClassVar[str] = "Change the agenda or the clock"

    def slot(self, state: HelheimState, plan: Plan, args: list[int]) -> Slot | None:
        if len(args) == 1:
            return _AGENDA if args[0] == AGENDA else _NUMBER
        return None if args else _SECRET

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        return list(state.rules.ciaro.plots[args[0]]) if args else list(range(len(PLOT)))

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        return None if value in self.values(state, plan, args, slot) else refusals.OUT_OF_RANGE

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        value = constants.AGENDAS[args[1]].capitalize() if args[0] == AGENDA else str(args[1])
        return f"Set the {PLOT[args[0]].replace('_', ' ')} to {value}"


@final
class Deploy(GroupOrder):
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
        for index, troop in enumerate(plan.troops):
            if troop.at == args[0] and wanted[troop.army.kind]:
                wanted[troop.army.kind] -= 1
                plan.troop(index).at = args[1]

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        way = f"from {labels.place(state, args[0])} to {labels.place(state, args[1])}"
        return f"Move {labels.units(args[2:])} {way}"


_PLOT: Final = Plot([_SECRET, _NUMBER], 0)
_FROM: Final = Slot("from", keys.PLACE, "from where?", refusals.ONE_MUST_STAY)
_TO: Final = Slot("to", keys.PLACE, "to where?", refusals.NOT_YOUR_LAND)
_VERBS: Final[list[PlanVerb]] = [_PLOT, Deploy([_FROM, _TO] + ARMY_SLOTS, 2)]


_PARSER: Final = DraftParser(
    "Ĉiaro's secrets are rolled and its armies placed. Change any, or not.", _VERBS
)


@final
class Placement(OrderPhase):
    """The Game Master may change what has been rolled and placed for Ĉiaro. Then it is fixed."""

    NAME: ClassVar[str] = "placement"

    def parser(self) -> DraftParser:
        return _PARSER

    def settle(self, state: HelheimState, plans: list[Plan]) -> None:
        plan, plot = plans[state.rules.gm], list(state.plot)
        for args in plan.given(_PLOT.option):
            plot[args[0]] = args[1]
        state.plot = tuple(plot)
        for land in members(state.powers[plan.seat].lands):
            state.world.set_armies(land, [troop.army for troop in plan.troops if troop.at == land])
