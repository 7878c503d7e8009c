"""Actions built from small picks (§13): a verb, and then a value for each of its slots."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.rules import keys, reasons
from meadhall.games.helheim.rules.plans import Plan
from meadhall.games.helheim.rules.state import HelheimState
from meadhall.kernel.steps import Reason


@final
class Slot:
    """One question within an action. `lack` says why an action fails that has no answer to it."""

    def __init__(self, name: str, family: int, question: str, lack: Reason) -> None:
        self.name: Final = name
        self.family: Final = family
        self.question: Final = question
        self.lack: Final = lack


class Verb:
    """`args` holds the values picked so far. Every check reads only what the seat may know."""

    KEY: ClassVar[str] = ""
    LABEL: ClassVar[str] = ""
    # Whether its first slot is asked even with one answer, because others would feel the action.
    IS_WEIGHTY: ClassVar[bool] = False

    def __init__(self, slots: list[Slot], sure_after: int) -> None:
        """Once `sure_after` values have been picked, the action can always be completed."""
        self.option: Final = keys.VERBS.index(self.KEY)
        self.slots: Final = slots
        self.sure_after: Final = sure_after

    def barred(self, state: HelheimState, plan: Plan) -> Reason | None:
        """Why it cannot even be begun."""
        return None

    def slot(self, state: HelheimState, plan: Plan, args: list[int]) -> Slot | None:
        """The next question, or None once the action is whole."""
        return self.slots[len(args)] if len(args) < len(self.slots) else None

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        """A cheap list that holds every legal value, and perhaps others."""
        return list(range(state.keys.families[slot.family].size))

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        return None

    def carry_out(self, state: HelheimState, plan: Plan, args: list[int]) -> None:
        """An order changes only the plan. An act of diplomacy changes the state.

        Some orders need nothing here: that they are among the plan's `orders` is enough.
        """

    def describe(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        return self.LABEL

    def warning(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        """The Act of War or breach that these values, whole or not, would lead to."""
        return ""


def why_not(
    state: HelheimState, plan: Plan, verb: Verb, args: list[int], slot: Slot, value: int
) -> Reason | None:
    """A value is legal only if the action can then be completed."""
    reason = verb.refusal(state, plan, args, slot, value)
    if reason is None and len(args) + 1 < verb.sure_after:
        return dead_end(state, plan, verb, args + [value])
    return reason


def dead_end(state: HelheimState, plan: Plan, verb: Verb, args: list[int]) -> Reason | None:
    slot = verb.slot(state, plan, args)
    if slot is None:
        return None
    first: Reason | None = None
    for value in verb.values(state, plan, args, slot):
        reason = why_not(state, plan, verb, args, slot, value)
        if reason is None:
            return None
        if first is None:
            first = reason
    return slot.lack if first is None else first


def only_value(state: HelheimState, plan: Plan, verb: Verb, args: list[int], slot: Slot) -> int:
    """The value of a slot that need not be asked, or -1."""
    if slot.family == keys.SEND or (verb.IS_WEIGHTY and not args):
        return -1
    found = -1
    for value in verb.values(state, plan, args, slot):
        if why_not(state, plan, verb, args, slot, value) is None:
            if found >= 0:
                return -1
            found = value
    return found


@final
class Reading:
    """What a draft means: a plan of whole actions, and then one that is under way, or none."""

    def __init__(
        self, picks: tuple[int, ...], plan: Plan, verb: Verb | None, args: list[int]
    ) -> None:
        self.picks: Final = picks
        self.plan: Final = plan
        self.verb: Final = verb
        self.args: Final = args


def count_slot(name: str, question: str) -> Slot:
    return Slot(name, keys.COUNT, question, reasons.EMPTY_GROUP)


def up_to(least: int, most: int) -> list[int]:
    return list(range(least, min(most, least + keys.MOST_CHOICES - 1) + 1))


def outside(value: int, least: int, most: int) -> Reason | None:
    """The refusal that goes with `up_to`."""
    is_listed = least <= value <= most and value < least + keys.MOST_CHOICES
    return None if is_listed else reasons.OUT_OF_RANGE
