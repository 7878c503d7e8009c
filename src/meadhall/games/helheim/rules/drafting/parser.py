"""Parses a seat's picks into actions, and asks for the next pick."""

from typing import Any, ClassVar, Final, final

from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.drafting.plans import Order, Plan, initial_plan
from meadhall.games.helheim.rules.drafting.verbs import PlanVerb
from meadhall.games.helheim.text import refusals
from meadhall.games.helheim.text.slot_labels import value_label
from meadhall.kernel.actions import Slot
from meadhall.kernel.draft import Draft
from meadhall.kernel.steps import Choice, Reason


@final
class ParsedDraft:
    """A parsed draft: a plan of complete actions, and the one under way, if any."""

    def __init__(
        self, picks: tuple[int, ...], plan: Plan, verb: PlanVerb | None, args: list[int]
    ) -> None:
        self.picks: Final = picks
        self.plan: Final = plan
        self.verb: Final = verb
        self.args: Final = args


class DraftParser:
    """Parses a seat's picks into actions, with the verbs of one phase.

    A draft holds every pick, including those that were made for the seat as the only choice.
    """

    def __init__(self, question: str, verbs: list[PlanVerb]) -> None:
        self.question: Final = question
        self.verbs: Final = verbs

    def actions(self, state: HelheimState, plan: Plan) -> int:
        """Count the actions that the seat has made in this phase."""
        return len(plan.orders)

    def warning(self, state: HelheimState, plan: Plan) -> str:
        """What giving no more orders would cost in Stability, and why."""
        return ""

    def verb(self, option: int) -> PlanVerb | None:
        for verb in self.verbs:
            if verb.option == option:
                return verb
        return None

    def read(self, state: HelheimState, seat: int) -> ParsedDraft:
        """Parse the seat's current draft, through the state's cache."""
        picks = state.draft(seat).picks
        known = state.parsed_drafts[seat] if state.parsed_drafts else None
        if isinstance(known, ParsedDraft) and known.picks is picks:
            return known
        return self._cache(state, self.parse(state, seat, picks))

    def parse(self, state: HelheimState, seat: int, picks: tuple[int, ...]) -> ParsedDraft:
        """Parse these picks from the start, without the cache."""
        parsed = ParsedDraft((), self.new_plan(state, seat), None, [])
        for option in picks:
            parsed = self.parse_next(state, parsed, option)
        return ParsedDraft(picks, parsed.plan, parsed.verb, parsed.args)

    def new_plan(self, state: HelheimState, seat: int) -> Plan:
        """Create the seat's plan before any order."""
        return initial_plan(state, seat)

    def parse_next(self, state: HelheimState, parsed: ParsedDraft, option: int) -> ParsedDraft:
        """Parse one more pick, which may complete an action."""
        verb, plan, picks = parsed.verb, parsed.plan, parsed.picks + (option,)
        args: list[int] = []
        if verb is None:
            verb = self.verb(option)
            assert verb is not None
        else:
            args = parsed.args + [state.keys.value(option)]
        if verb.slot(state, plan, args) is not None:
            return ParsedDraft(picks, plan, verb, args)
        return self.complete(state, ParsedDraft(picks, plan, verb, args), verb)

    def complete(self, state: HelheimState, parsed: ParsedDraft, verb: PlanVerb) -> ParsedDraft:
        """Add a complete action to a copy of the plan."""
        plan = parsed.plan.copy()
        verb.apply(state, plan, parsed.args)
        plan.orders.append(Order(verb.option, parsed.args, len(parsed.picks)))
        return ParsedDraft(parsed.picks, plan, None, [])

    def extended(self, state: HelheimState, seat: int, option: int) -> Draft:
        """Return the draft with this pick, and with every forced pick that follows it."""
        parsed = self.read(state, seat)
        if option == state.keys.ready:
            return Draft(parsed.picks, True)
        while option >= 0:
            parsed = self.parse_next(state, parsed, option)
            option = _forced_pick(state, parsed)
        return Draft(self._cache(state, parsed).picks, False)

    def shortened(self, state: HelheimState, seat: int) -> Draft:
        """Return the draft after an undo: without its last asked pick, or its last action."""
        parsed = self.read(state, seat)
        orders, picks = parsed.plan.orders, parsed.picks
        if parsed.verb is None:
            return Draft(picks[: orders[-2].picks if len(orders) > 1 else 0], False)
        picks = picks[:-1]
        while _forced_pick(state, self.parse(state, seat, picks)) >= 0:
            picks = picks[:-1]
        return Draft(picks, False)

    def without(self, state: HelheimState, seat: int, entry: str) -> Draft | None:
        """Return the draft without one entry, or None if it has no such entry.

        An entry is `order:N`, counted from 0; the action under way comes last.

        The later orders stay, but for those that cannot be given without it.
        """
        parsed = self.read(state, seat)
        ends = [0] + [order.picks for order in parsed.plan.orders]
        entries = [f"order:{n}" for n in range(len(ends) - int(parsed.verb is None))]
        if entry not in entries:
            return None
        index, trial = entries.index(entry), state.copy_position()
        trial.drafts = state.drafts
        kept = parsed.picks[: ends[index]]
        for later in range(index + 1, len(ends) - 1):
            kept = self._replay_order(
                trial, seat, kept, parsed.picks[ends[later] : ends[later + 1]]
            )
        return Draft(kept, False)

    def _replay_order(
        self, trial: HelheimState, seat: int, kept: tuple[int, ...], order: tuple[int, ...]
    ) -> tuple[int, ...]:
        """Append an order's picks to `kept`, if they still make a complete, legal order."""
        trial.set_draft(seat, Draft(kept, False))
        for option in order:
            if PickOrderPart(seat, self).refusal(trial, option) is not None:
                return kept
            parsed = self.parse_next(trial, self.read(trial, seat), option)
            trial.set_draft(seat, Draft(self._cache(trial, parsed).picks, False))
        return kept + order if self.read(trial, seat).verb is None else kept

    def _cache(self, state: HelheimState, parsed: ParsedDraft) -> ParsedDraft:
        if not state.parsed_drafts:
            state.parsed_drafts = [None] * state.config.seats
        state.parsed_drafts[parsed.plan.seat] = parsed
        return parsed


def _forced_pick(state: HelheimState, parsed: ParsedDraft) -> int:
    """Return the next pick of an action that is under way, if it is the only legal one; or -1."""
    verb = parsed.verb
    slot = None if verb is None else verb.slot(state, parsed.plan, parsed.args)
    if verb is None or slot is None:
        return -1
    value = verb.only_value(state, parsed.plan, parsed.args, slot)
    return value if value < 0 else state.keys.of(slot.domain, value)


@final
class PickOrderPart(Choice[HelheimState]):
    """Asks for one pick: a verb or `ready`, or else the next value of the action under way."""

    NAME: ClassVar[str] = "action"

    def __init__(self, seat: int, parser: DraftParser) -> None:
        super().__init__(seat)
        self.parser: Final = parser

    def candidates(self, state: HelheimState) -> list[int]:
        parsed = self.parser.read(state, self.seat)
        if parsed.verb is None:
            return [verb.option for verb in self.parser.verbs] + [state.keys.ready]
        slot = _open_slot(state, parsed, parsed.verb)
        first = state.keys.domains[slot.domain].first
        values = parsed.verb.values(state, parsed.plan, parsed.args, slot)
        return [first + value for value in values] + [state.keys.cancel]

    def refusal(self, state: HelheimState, option: int) -> Reason | None:
        parsed = self.parser.read(state, self.seat)
        verb, plan = parsed.verb, parsed.plan
        if verb is None:
            return None if option == state.keys.ready else self._cannot_begin(state, plan, option)
        if option == state.keys.cancel:
            # What others do in Diplomacy can leave an action with no way to be finished.
            is_stuck = state.phase == constants.DIPLOMACY and _is_stuck(state, parsed, verb)
            return None if is_stuck else refusals.UNFINISHED
        slot = _open_slot(state, parsed, verb)
        domain = state.keys.domains[slot.domain]
        if not domain.has(option):
            return refusals.UNFINISHED if 0 <= option <= state.keys.ready else refusals.NOT_NOW
        return verb.why_not(state, plan, parsed.args, slot, domain.index(option))

    def _cannot_begin(self, state: HelheimState, plan: Plan, option: int) -> Reason | None:
        verb = self.parser.verb(option)
        if verb is None:
            return refusals.WRONG_PHASE if 0 <= option < len(keys.VERBS) else refusals.NOT_NOW
        if self.parser.actions(state, plan) >= state.config.numbers.actions:
            return refusals.TOO_MANY_ACTIONS
        reason = verb.why_unavailable(state, plan)
        if reason is None and verb.completable_after:
            return verb.dead_end(state, plan, [])
        return reason

    def question(self, state: HelheimState) -> str:
        parsed = self.parser.read(state, self.seat)
        if parsed.verb is None:
            return self.parser.question
        return f"{parsed.verb.LABEL}: {_open_slot(state, parsed, parsed.verb).question}"

    def label(self, state: HelheimState, option: int) -> str:
        name, warning = self._name(state, option), self._warning(state, option)
        return f"{name} ({warning})" if warning else name

    def move_label(self, state: HelheimState, option: int) -> str:
        if option in (state.keys.ready, state.keys.cancel):
            return ""
        parsed = self.parser.read(state, self.seat)
        verb, plan = parsed.verb or self.parser.verb(option), parsed.plan
        assert verb is not None
        args = [] if parsed.verb is None else parsed.args + [state.keys.value(option)]
        slot = verb.slot(state, plan, args)
        while slot is not None:
            forced = verb.only_value(state, plan, args, slot)
            if forced < 0:
                return ""
            args = args + [forced]
            slot = verb.slot(state, plan, args)
        summary, warning = verb.summary(state, plan, args), verb.warning(state, plan, args)
        return f"{summary} ({warning})" if warning else summary

    def preview(self, state: HelheimState, option: int) -> dict[str, Any]:
        """Return the two parts of the label, and the kind of warning that the verb can have."""
        verb = self.parser.read(state, self.seat).verb or self.parser.verb(option)
        return {
            "name": self._name(state, option),
            "warning": self._warning(state, option),
            "risk": verb.RISK if verb is not None and verb.RISK else None,
        }

    def _name(self, state: HelheimState, option: int) -> str:
        parsed = self.parser.read(state, self.seat)
        verb, plan = parsed.verb, parsed.plan
        if option == state.keys.ready:
            return "Ready"
        if option == state.keys.cancel:
            return "Drop this action, which can no longer be finished"
        if verb is None:
            begun = self.parser.verb(option)
            assert begun is not None
            return begun.describe(state, plan, []) if not begun.slots else begun.LABEL
        slot = _open_slot(state, parsed, verb)
        args = parsed.args + [state.keys.value(option)]
        is_described = slot.domain in (keys.OFFER, keys.CARD, keys.SEND)
        return (
            verb.describe(state, plan, args) if is_described else value_label(state, slot, args[-1])
        )

    def _warning(self, state: HelheimState, option: int) -> str:
        """Return the warning that this pick would add to those of the picks before it."""
        parsed = self.parser.read(state, self.seat)
        verb, plan = parsed.verb, parsed.plan
        if option == state.keys.ready:
            return self.parser.warning(state, plan)
        if verb is None or option == state.keys.cancel:
            return ""
        warning = verb.warning(state, plan, parsed.args + [state.keys.value(option)])
        return warning if warning and warning != verb.warning(state, plan, parsed.args) else ""


def _open_slot(state: HelheimState, parsed: ParsedDraft, verb: PlanVerb) -> Slot:
    slot = verb.slot(state, parsed.plan, parsed.args)
    assert slot is not None
    return slot


def _is_stuck(state: HelheimState, parsed: ParsedDraft, verb: PlanVerb) -> bool:
    return verb.dead_end(state, parsed.plan, parsed.args) is not None
