"""Helheim's verbs (§13), each of which adds an action to a seat's plan."""

from typing import ClassVar, Final

from meadhall.games.helheim.model import keys
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.drafting.plans import Plan
from meadhall.games.helheim.text import refusals
from meadhall.kernel.actions import Slot, Verb
from meadhall.kernel.steps import Reason

# What a verb's warnings are about.
ACT_OF_WAR: Final = "act-of-war"
BREACH: Final = "breach"


class PlanVerb(Verb[HelheimState, Plan]):
    """An order, which changes only the plan, or an act of diplomacy, which changes the state.

    Some orders need no `apply`: that they are among the plan's `orders` is enough.
    """

    # One of the kinds above, if the verb ever has a `warning`.
    RISK: ClassVar[str] = ""

    def __init__(self, slots: list[Slot], completable_after: int) -> None:
        super().__init__(slots, completable_after)
        self.option: Final = keys.VERBS.index(self.KEY)

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        return list(range(state.keys.domains[slot.domain].size))

    def summary(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        """Word a complete action for a hint or an analysis, where no question comes before it."""
        return self.describe(state, plan, args)

    def warning(self, state: HelheimState, plan: Plan, args: list[int]) -> str:
        """Word the Act of War or breach that these values, complete or not, would lead to."""
        return ""


def count_slot(name: str, question: str) -> Slot:
    return Slot(name, keys.COUNT, question, refusals.EMPTY_GROUP)


def up_to(least: int, most: int) -> list[int]:
    """List the counts on offer: `least` to `most`, but no more than a prompt may list."""
    return list(range(least, min(most, least + keys.MOST_CHOICES - 1) + 1))


def outside(value: int, least: int, most: int) -> Reason | None:
    """Refuse a count that `up_to` would not list."""
    is_listed = least <= value <= most and value < least + keys.MOST_CHOICES
    return None if is_listed else refusals.OUT_OF_RANGE
