"""What a game tells the search: how to judge a position, and how to play on from it."""

import math
from random import Random
from typing import Generic, TypeVar

from meadhall.kernel.chance import below
from meadhall.kernel.native import mypyc_attr
from meadhall.kernel.state import State

S = TypeVar("S", bound=State)


@mypyc_attr(allow_interpreted_subclasses=True)
class Guide(Generic[S]):
    """Each method is given a resample, and leaves it as it was.

    As it stands, this tries every option and plays at random to the end, which suits any game.
    """

    def __init__(self, horizon: int = 1, breadth: int = 64) -> None:
        # A simulation stops when the clock has gone on by `horizon`.
        self.horizon = horizon
        # The most options that are compared at one pick.
        self.breadth = breadth

    def clock(self, state: S) -> int:
        """The turn or round. It must move on at a moment when `chance` can judge fairly."""
        return 0

    def chance(self, state: S, seat: int) -> float:
        """The result that the seat can expect, from 0 to 1, in a game that is not over."""
        return 1 / state.game.seats

    def ambition(self, state: S, seat: int) -> float:
        """What the seat cares for besides its result, on the same scale. The game may be over."""
        return 0.0

    def ranking(self, state: S, seat: int, rng: Random) -> list[int]:
        """The options that are worth a look, the most promising first."""
        return state.options(seat)

    def pick(self, state: S, seat: int, rng: Random) -> int:
        """The rollout policy."""
        options = state.options(seat)
        return options[below(len(options), rng)]


def logistic(lead: float) -> float:
    return 0.5 + 0.5 * math.tanh(lead / 2)


def by_value(values: list[tuple[int, float]]) -> list[int]:
    """Options from the most valuable down, and equals in the order given."""
    order = sorted([(-pair[1], index) for index, pair in enumerate(values)])
    return [values[index][0] for _, index in order]
