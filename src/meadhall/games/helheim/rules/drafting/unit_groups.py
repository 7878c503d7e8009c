"""Orders that end by counting out a group of units, kind by kind."""

from typing import Final

from meadhall.games.helheim.model import keys
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.drafting.plans import Plan
from meadhall.games.helheim.rules.drafting.verbs import PlanVerb, count_slot, outside, up_to
from meadhall.games.helheim.text import refusals
from meadhall.kernel.actions import Slot
from meadhall.kernel.steps import Reason

ARMY_SLOTS: Final = [
    count_slot("infantry", "how many Infantry?"),
    count_slot("cavalry", "how many Cavalry?"),
    count_slot("siege", "how many Siege Trains?"),
]
# A ship that carries armies is told apart from an empty one of its kind.
SHIP_SLOTS: Final = [
    count_slot("galley", "how many empty Galleys?"),
    count_slot("carrack", "how many empty Carracks?"),
    count_slot("warship", "how many empty Warships?"),
    count_slot("loaded-galley", "how many Galleys with a prize crew?"),
    count_slot("loaded-carrack", "how many loaded Carracks?"),
    count_slot("loaded-warship", "how many loaded Warships?"),
]


class GroupOrder(PlanVerb):
    """An order for a group of units. Its values are where it is, where it goes, and the counts."""

    def places(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        """List the candidates for the origin or, once `args` has that, for the destination."""
        raise NotImplementedError

    def place_refusal(
        self, state: HelheimState, plan: Plan, args: list[int], place: int
    ) -> Reason | None:
        raise NotImplementedError

    def available(self, state: HelheimState, plan: Plan, args: list[int]) -> list[int]:
        """How many of each kind could go."""
        raise NotImplementedError

    def room(self, state: HelheimState, plan: Plan, args: list[int]) -> int:
        """How many could go in all."""
        return keys.MOST_NUMBER

    def _most(self, state: HelheimState, plan: Plan, args: list[int], counts: list[int]) -> int:
        return min(counts[len(args) - 2], self.room(state, plan, args) - sum(args[2:]))

    def values(self, state: HelheimState, plan: Plan, args: list[int], slot: Slot) -> list[int]:
        if len(args) < 2:
            return self.places(state, plan, args)
        return up_to(0, self._most(state, plan, args, self.available(state, plan, args)))

    def refusal(
        self, state: HelheimState, plan: Plan, args: list[int], slot: Slot, value: int
    ) -> Reason | None:
        if len(args) < 2:
            return self.place_refusal(state, plan, args, value)
        counts = self.available(state, plan, args)
        if not value and not any(args[2:]) and not any(counts[len(args) - 1 :]):
            return refusals.EMPTY_GROUP
        return outside(value, 0, self._most(state, plan, args, counts))
