"""Escorts and interceptions (§8), which are chosen together and in secret."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import keys
from meadhall.games.helheim.model.constants import CARRACK, GOLD, NEUTRAL, TRADE
from meadhall.games.helheim.model.pieces import Agreement
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules import treaties
from meadhall.games.helheim.rules.drafting.parser import DraftParser
from meadhall.games.helheim.rules.drafting.phase import OrderPhase
from meadhall.games.helheim.rules.drafting.plans import Plan, distinct
from meadhall.games.helheim.rules.drafting.verbs import BREACH, PlanVerb
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.rules.territory import evict_ships
from meadhall.games.helheim.text import labels, log, refusals
from meadhall.kernel.actions import Slot
from meadhall.kernel.chance import Chance, die
from meadhall.kernel.phrases import listed
from meadhall.kernel.steps import Fate, Reason, Rule

_FIRST: Final = Slot("first", keys.NATION, "whose convoy?", refusals.NO_CONVOY)
_SECOND: Final = Slot("second", keys.NATION, "to whom?", refusals.NO_CONVOY)
_ZONE: Final = Slot("zone", keys.PLACE, "with the fleet in which zone?", refusals.NO_CONVOY)
_INTERCEPTS_ON: Final = 3


class ConvoyVerb(PlanVerb):
    """An order about a convoy, which is named by its two parties in their order."""

    def convoy(self, state: HelheimState, plan: Plan, first: int, second: int) -> Agreement | None:
        for agreement in trade_routes.convoys(state, plan.seat):
            if state.nation(agreement.first) == first and state.nation(agreement.second) == second:
                return agreement
        return None

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        if slot is _ZONE:
            return state.map.zones
        passing = trade_routes.convoys(state, plan.seat)
        return distinct([state.nation(d.first if slot is _FIRST else d.second) for d in passing])

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        if slot is _FIRST:
            return None
        agreement = self.convoy(state, plan, args[0], value if slot is _SECOND else args[1])
        if agreement is None:
            return refusals.NO_CONVOY
        return None if slot is _SECOND else self.fleet_refusal(state, plan, agreement, value)

    def fleet_refusal(
        self, state: HelheimState, plan: Plan, agreement: Agreement, zone: int
    ) -> Reason | None:
        raise NotImplementedError

    def used(self, plan: Plan, zone: int) -> int:
        """Count the plan's orders of this verb that use the fleet in `zone`."""
        return len([args for args in plan.given(self.option) if args[2] == zone])

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        parties = listed([state.map.nations[nation].name for nation in args[:2]])
        return f"{self.LABEL} of {parties}, in {labels.place(state, args[2])}"


@final
class Escort(ConvoyVerb):
    """Has a Carrack on a convoy's route protect it for this round."""

    KEY: ClassVar[str] = "escort"
    LABEL: ClassVar[str] = "Escort a convoy"

    def fleet_refusal(
        self, state: HelheimState, plan: Plan, agreement: Agreement, zone: int
    ) -> Reason | None:
        if zone not in agreement.zones:
            return refusals.NO_ESCORT
        carracks = [ship for ship in state.world.fleet(zone, plan.seat) if ship.kind == CARRACK]
        return None if len(carracks) > self.used(plan, zone) else refusals.NO_ESCORT


@final
class Intercept(ConvoyVerb):
    """Has a fleet on a convoy's route try to take it."""

    KEY: ClassVar[str] = "intercept"
    LABEL: ClassVar[str] = "Intercept a convoy"
    RISK: ClassVar[str] = BREACH

    def fleet_refusal(
        self, state: HelheimState, plan: Plan, agreement: Agreement, zone: int
    ) -> Reason | None:
        if agreement.binds(plan.seat):
            return refusals.OWN_CONVOY
        has_fleet = zone in agreement.zones and len(state.world.fleet(zone, plan.seat)) > 0
        return None if has_fleet and not self.used(plan, zone) else refusals.NO_INTERCEPTOR

    def warning(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        parties = [state.party(nation) for nation in args[:2]]
        broken = [treaties.broken_by(state, plan.seat, party, False) for party in parties]
        titles = [
            labels.title(state, agreement) for agreements in broken for agreement in agreements
        ]
        cost: int = sum(
            [treaties.penalty_due(state, plan.seat, agreements) for agreements in broken]
        )
        return f"breaks {listed(titles)}, which costs {labels.stability(cost)}" if titles else ""


ESCORT: Final = Escort([_FIRST, _SECOND, _ZONE], 3)
INTERCEPT: Final = Intercept([_FIRST, _SECOND, _ZONE], 3)
_VERBS: Final[list[PlanVerb]] = [ESCORT, INTERCEPT]


def default_escorts(state: HelheimState, seat: int) -> list[list[int]]:
    """List the default escorts (§13): the seat's trades in signing order, while Carracks last."""
    passing, escorts = trade_routes.convoys(state, seat), []
    used: list[int] = []
    for agreement in state.agreements:
        if agreement.binds(seat) and agreement in passing:
            for zone in agreement.zones:
                kinds = [ship.kind for ship in state.world.fleet(zone, seat)]
                if kinds.count(CARRACK) > used.count(zone):
                    used.append(zone)
                    escorts.append(
                        [state.nation(agreement.first), state.nation(agreement.second), zone]
                    )
                    break
    return escorts


@final
class _ConvoysParser(DraftParser):
    def new_plan(self, state: HelheimState, seat: int) -> Plan:
        return Plan(seat, state.powers[seat].stock.copy(), 0)


_PARSER: Final = _ConvoysParser(
    "Escort or intercept the convoys that pass your fleets, if any do.", _VERBS
)


@final
class Convoys(OrderPhase):
    """The secret choice of escorts and interceptions.

    Every seat is asked, since being passed over would show that it has no fleet on a route.
    """

    NAME: ClassVar[str] = "convoys"
    LOG_PHRASES: ClassVar[tuple[str, str]] = ("", "")

    def parser(self) -> DraftParser:
        return _PARSER

    def settle(self, state: HelheimState, plans: list[Plan]) -> None:
        escorted: list[list[int]] = []
        for seat in state.alive():
            chosen = plans[seat].given(ESCORT.option)
            escorts = chosen if seat in self.seats else default_escorts(state, seat)
            escorted.extend([args[:2] for args in escorts])
        victims = [0] * state.config.seats
        for seat in state.alive():
            for args in plans[seat].given(INTERCEPT.option):
                first, second = state.party(args[0]), state.party(args[1])
                victims[seat] |= 1 << first | (0 if second >= NEUTRAL else 1 << second)
                state.attempts += ((seat, first, second, args[:2] in escorted),)
        treaties.break_for(state, victims, False)
        evict_ships(state)
        state.push(NextInterception())


def _targeted_trade(state: HelheimState) -> Agreement:
    """Return the trade that the next interception is aimed at."""
    _, first, second, _ = state.attempts[0]
    agreement = state.agreement(TRADE, first, second)
    assert agreement is not None
    return agreement


@final
class NextInterception(Rule[HelheimState]):
    """Takes the next interception: an escort stops it, and otherwise it is rolled."""

    NAME: ClassVar[str] = "next-attempt"

    def run(self, state: HelheimState) -> None:
        if not state.attempts:
            return
        state.push(self)
        seat, _, _, is_escorted = state.attempts[0]
        if is_escorted:
            log.interception(state, seat, _targeted_trade(state), ["it has an escort"], False)
            state.attempts = state.attempts[1:]
        else:
            state.push(InterceptionRoll())


@final
class InterceptionRoll(Fate[HelheimState]):
    """Rolls one interception."""

    NAME: ClassVar[str] = "attempt"

    def request(self, state: HelheimState) -> Chance | None:
        return die("interception", state.attempts[0][0], 6)

    def resolve(self, state: HelheimState, outcome: int) -> None:
        seat, agreement = state.attempts[0][0], _targeted_trade(state)
        state.attempts = state.attempts[1:]
        state.count_reveal()
        if outcome < _INTERCEPTS_ON:
            log.interception(
                state, seat, agreement, ["it rolls ", [outcome], ", and misses"], False
            )
            return
        state.powers[seat].stock[GOLD] += 1
        state.end_agreement(agreement)
        taking: log.Parts = ["it rolls ", [outcome], ", takes it, and gains 1 Gold"]
        log.interception(state, seat, agreement, taking, True)
        late = [each for each in state.attempts if agreement.joins(each[1], each[2])]
        state.attempts = tuple([each for each in state.attempts if each not in late])
        for each in late:
            log.interception(state, each[0], agreement, ["another fleet was first"], False)
