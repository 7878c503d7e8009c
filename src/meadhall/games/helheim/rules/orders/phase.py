"""The steps in which all the powers are asked at once, each to give actions until it is ready."""

from random import Random
from typing import Any, ClassVar, Final, final

from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.orders.plans import Order, Plan, muster
from meadhall.games.helheim.rules.orders.verbs import PlanVerb, Reading
from meadhall.games.helheim.text import labels, refusals
from meadhall.kernel.actions import Slot
from meadhall.kernel.draft import Draft
from meadhall.kernel.phrases import capital
from meadhall.kernel.simultaneous import Sealed, Simultaneous
from meadhall.kernel.steps import Choice, Reason

OTHERS_DECIDE: Final = "The other powers are deciding."
_TERMS: Final = [
    *("A trade", "A non-aggression pact", "An alliance", "Passage through your land"),
    *("A tribute that you pay", "Passage through their land", "A tribute that they pay"),
]
_ROUTES: Final = ["By land", "By sea", "By the Timber route"]
_STANCES: Final = [
    "Hold: never retreat",
    "Cautious: retreat when outnumbered",
    "Probe: retreat after one volley",
]


class DraftParser:
    """The verbs of one phase, and how a seat's picks are read as actions.

    A draft holds every pick, including those that were made for the seat as the only choice.
    """

    def __init__(self, question: str, verbs: list[PlanVerb]) -> None:
        self.question: Final = question
        self.verbs: Final = verbs

    def actions(self, state: HelheimState, plan: Plan) -> int:
        return len(plan.orders)

    def warning(self, state: HelheimState, plan: Plan) -> str:
        """What giving no more orders would cost in Stability, and why."""
        return ""

    def verb(self, option: int) -> PlanVerb | None:
        for verb in self.verbs:
            if verb.option == option:
                return verb
        return None

    def read(self, state: HelheimState, seat: int) -> Reading:
        picks = state.draft(seat).picks
        known = state.readings[seat] if state.readings else None
        if known is not None and known.picks is picks:
            return known
        return self._remember(state, self.parse(state, seat, picks))

    def parse(self, state: HelheimState, seat: int, picks: tuple[int, ...]) -> Reading:
        reading = Reading((), self.blank_plan(state, seat), None, [])
        for option in picks:
            reading = self.following(state, reading, option)
        return Reading(picks, reading.plan, reading.verb, reading.args)

    def blank_plan(self, state: HelheimState, seat: int) -> Plan:
        return muster(state, seat)

    def following(self, state: HelheimState, reading: Reading, option: int) -> Reading:
        """The reading after one more pick, which may make an action whole."""
        verb, plan, picks = reading.verb, reading.plan, reading.picks + (option,)
        args: list[int] = []
        if verb is None:
            verb = self.verb(option)
            assert verb is not None
        else:
            args = reading.args + [state.keys.value(option)]
        if verb.slot(state, plan, args) is not None:
            return Reading(picks, plan, verb, args)
        return self.complete(state, Reading(picks, plan, verb, args), verb)

    def complete(self, state: HelheimState, whole: Reading, verb: PlanVerb) -> Reading:
        plan = whole.plan.copy()
        verb.apply(state, plan, whole.args)
        plan.orders.append(Order(verb.option, whole.args, len(whole.picks)))
        return Reading(whole.picks, plan, None, [])

    def extended(self, state: HelheimState, seat: int, option: int) -> Draft:
        reading = self.read(state, seat)
        if option == state.keys.ready:
            return Draft(reading.picks, True)
        while option >= 0:
            reading = self.following(state, reading, option)
            option = _forced(state, reading)
        return Draft(self._remember(state, reading).picks, False)

    def shortened(self, state: HelheimState, seat: int) -> Draft:
        """Back to the last question that was asked; from a whole action, to before its verb."""
        reading = self.read(state, seat)
        orders, picks = reading.plan.orders, reading.picks
        if reading.verb is None:
            return Draft(picks[: orders[-2].picks if len(orders) > 1 else 0], False)
        picks = picks[:-1]
        while _forced(state, self.parse(state, seat, picks)) >= 0:
            picks = picks[:-1]
        return Draft(picks, False)

    def without(self, state: HelheimState, seat: int, entry: str) -> Draft | None:
        """An entry is `order:N`, counted from 0; the action under way comes last.

        The later orders stay, but for those that cannot be given without it.
        """
        reading = self.read(state, seat)
        ends = [0] + [order.picks for order in reading.plan.orders]
        entries = [f"order:{n}" for n in range(len(ends) - int(reading.verb is None))]
        if entry not in entries:
            return None
        index, trial = entries.index(entry), state.copy_position()
        trial.drafts = state.drafts
        kept = reading.picks[: ends[index]]
        for later in range(index + 1, len(ends) - 1):
            kept = self._repeated(trial, seat, kept, reading.picks[ends[later] : ends[later + 1]])
        return Draft(kept, False)

    def _repeated(
        self, trial: HelheimState, seat: int, kept: tuple[int, ...], order: tuple[int, ...]
    ) -> tuple[int, ...]:
        """`kept` and then the picks of this order, if they still make a whole, legal one."""
        trial.set_draft(seat, Draft(kept, False))
        for option in order:
            if Speak(seat, self).refusal(trial, option) is not None:
                return kept
            reading = self.following(trial, self.read(trial, seat), option)
            trial.set_draft(seat, Draft(self._remember(trial, reading).picks, False))
        return kept + order if self.read(trial, seat).verb is None else kept

    def _remember(self, state: HelheimState, reading: Reading) -> Reading:
        if not state.readings:
            state.readings = [None] * state.rules.seats
        state.readings[reading.plan.seat] = reading
        return reading


class OrderPhase(Sealed[HelheimState]):
    """A phase in which every power gives its orders in secret."""

    LOG_PHRASES: ClassVar[tuple[str, str]] = ("is ready", "is no longer ready")

    def parser(self) -> DraftParser:
        raise NotImplementedError

    def settle(self, state: HelheimState, plans: list[Plan]) -> None:
        """Carry out the plans, which are listed by seat."""
        raise NotImplementedError

    def ask(self, seat: int) -> Choice[HelheimState]:
        return Speak(seat, self.parser())

    def notice(self, state: HelheimState) -> dict[str, Any]:
        return {"seat": None, "kind": self.NAME, "text": OTHERS_DECIDE}

    def extended(self, state: HelheimState, seat: int, option: int) -> Draft:
        return self.parser().extended(state, seat, option)

    def shortened(self, state: HelheimState, seat: int) -> Draft:
        return self.parser().shortened(state, seat)

    def without(self, state: HelheimState, seat: int, entry: str) -> Draft | None:
        return self.parser().without(state, seat, entry)

    def completed_picks(self, state: HelheimState, seat: int) -> int:
        orders = self.parser().read(state, seat).plan.orders
        return orders[-1].picks if orders else 0

    def guess(self, state: HelheimState, seat: int, rng: Random) -> Draft:
        return Draft((), True)

    def reveal(self, state: HelheimState, drafts: tuple[Draft, ...]) -> None:
        state.drafts = drafts
        plans = [self.parser().read(state, seat).plan for seat in range(len(drafts))]
        state.drafts, state.readings = (), []
        state.count_reveal()  # Even a seat that ordered alone learns what came of its orders.
        self.settle(state, plans)


def parser_for(state: HelheimState, seat: int) -> DraftParser | None:
    """The parser of the open phase, if the seat takes part in one."""
    step = state.steps[-1] if state.drafts else None
    if not isinstance(step, Simultaneous) or seat not in step.seats:
        return None
    choice = step.ask(seat)
    assert isinstance(choice, Speak)
    return choice.parser


def _forced(state: HelheimState, reading: Reading) -> int:
    """The next pick of an action that is under way, if it is the only one; or -1."""
    verb = reading.verb
    slot = None if verb is None else verb.slot(state, reading.plan, reading.args)
    if verb is None or slot is None:
        return -1
    value = verb.only_value(state, reading.plan, reading.args, slot)
    return value if value < 0 else state.keys.of(slot.domain, value)


@final
class Speak(Choice[HelheimState]):
    """One pick: a verb or `ready`, or else the next value of the action under way."""

    NAME: ClassVar[str] = "action"

    def __init__(self, seat: int, parser: DraftParser) -> None:
        super().__init__(seat)
        self.parser: Final = parser

    def candidates(self, state: HelheimState) -> list[int]:
        reading = self.parser.read(state, self.seat)
        if reading.verb is None:
            return [verb.option for verb in self.parser.verbs] + [state.keys.ready]
        slot = _open_slot(state, reading, reading.verb)
        first = state.keys.domains[slot.domain].first
        values = reading.verb.values(state, reading.plan, reading.args, slot)
        return [first + value for value in values] + [state.keys.cancel]

    def refusal(self, state: HelheimState, option: int) -> Reason | None:
        reading = self.parser.read(state, self.seat)
        verb, plan = reading.verb, reading.plan
        if verb is None:
            return None if option == state.keys.ready else self._cannot_begin(state, plan, option)
        if option == state.keys.cancel:
            # What others do in Diplomacy can leave an action with no way to be finished.
            is_stuck = state.phase == constants.DIPLOMACY and _is_stuck(state, reading, verb)
            return None if is_stuck else refusals.UNFINISHED
        slot = _open_slot(state, reading, verb)
        domain = state.keys.domains[slot.domain]
        if not domain.has(option):
            return refusals.UNFINISHED if 0 <= option <= state.keys.ready else refusals.NOT_NOW
        return verb.why_not(state, plan, reading.args, slot, domain.index(option))

    def _cannot_begin(self, state: HelheimState, plan: Plan, option: int) -> Reason | None:
        verb = self.parser.verb(option)
        if verb is None:
            return refusals.WRONG_PHASE if 0 <= option < len(keys.VERBS) else refusals.NOT_NOW
        if self.parser.actions(state, plan) >= state.rules.numbers.actions:
            return refusals.TOO_MANY_ACTIONS
        reason = verb.why_unavailable(state, plan)
        if reason is None and verb.completable_after:
            return verb.dead_end(state, plan, [])
        return reason

    def question(self, state: HelheimState) -> str:
        reading = self.parser.read(state, self.seat)
        if reading.verb is None:
            return self.parser.question
        return f"{reading.verb.LABEL}: {_open_slot(state, reading, reading.verb).question}"

    def label(self, state: HelheimState, option: int) -> str:
        name, warning = self._name(state, option), self._warning(state, option)
        return f"{name} ({warning})" if warning else name

    def preview(self, state: HelheimState, option: int) -> dict[str, Any]:
        """The two parts of the label, and the kind of warning that the option's verb can have."""
        verb = self.parser.read(state, self.seat).verb or self.parser.verb(option)
        return {
            "name": self._name(state, option),
            "warning": self._warning(state, option),
            "risk": verb.RISK if verb is not None and verb.RISK else None,
        }

    def _name(self, state: HelheimState, option: int) -> str:
        reading = self.parser.read(state, self.seat)
        verb, plan = reading.verb, reading.plan
        if option == state.keys.ready:
            return "Ready"
        if option == state.keys.cancel:
            return "Drop this action, which can no longer be finished"
        if verb is None:
            begun = self.parser.verb(option)
            assert begun is not None
            return begun.describe(state, plan, []) if not begun.slots else begun.LABEL
        slot = _open_slot(state, reading, verb)
        args = reading.args + [state.keys.value(option)]
        is_described = slot.domain in (keys.OFFER, keys.CARD, keys.SEND)
        return verb.describe(state, plan, args) if is_described else _word(state, slot, args[-1])

    def _warning(self, state: HelheimState, option: int) -> str:
        """The warning that this pick would add to those of the picks before it."""
        reading = self.parser.read(state, self.seat)
        verb, plan = reading.verb, reading.plan
        if option == state.keys.ready:
            return self.parser.warning(state, plan)
        if verb is None or option == state.keys.cancel:
            return ""
        warning = verb.warning(state, plan, reading.args + [state.keys.value(option)])
        return warning if warning and warning != verb.warning(state, plan, reading.args) else ""


def _open_slot(state: HelheimState, reading: Reading, verb: PlanVerb) -> Slot:
    slot = verb.slot(state, reading.plan, reading.args)
    assert slot is not None
    return slot


def _is_stuck(state: HelheimState, reading: Reading, verb: PlanVerb) -> bool:
    return verb.dead_end(state, reading.plan, reading.args) is not None


def _word(state: HelheimState, slot: Slot, value: int) -> str:
    domain = slot.domain
    if domain == keys.PLACE:
        name = state.atlas.names[value]
        return capital(name)
    if domain == keys.NATION:
        return "Nobody" if value == state.keys.nobody else state.atlas.nations[value].name
    if domain == keys.UNIT:
        cost = labels.goods(state.rules.units[value].cost)
        return f"{labels.UNIT_NAMES[value]} (worth {cost})"
    if domain == keys.GOOD:
        return "Nothing more" if value == keys.NO_MORE else constants.GOODS[value].capitalize()
    if domain == keys.STANCE:
        return _STANCES[value % 3] + ("; no boarding" if value >= constants.NO_BOARDING else "")
    if domain == keys.TERMS:
        return _TERMS[value]
    if domain == keys.ROUTE:
        return _ROUTES[value]
    if domain == keys.SECRET:
        return constants.PLOT[value].replace("_", " ").capitalize()
    return constants.AGENDAS[value].capitalize() if domain == keys.AGENDA else str(value)
