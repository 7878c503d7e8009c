"""The game's part of the search bot: evaluation, move ordering and the rollout policy."""

import math
from random import Random
from typing import Generic, TypeVar

from meadhall.kernel.chance import below
from meadhall.kernel.mypyc_hints import mypyc_attr
from meadhall.kernel.state_protocol import StateProtocol

S = TypeVar("S", bound=StateProtocol)


@mypyc_attr(allow_interpreted_subclasses=True)
class Guide(Generic[S]):
    """A game's search policy. The default tries every option and plays at random to the end.

    Each method is given a determinization, and must not change it.
    """

    def __init__(self, horizon: int = 1, breadth: int = 64) -> None:
        # A simulation stops when the clock has gone on by `horizon`.
        self.horizon = horizon
        # The most options that are compared at one pick.
        self.breadth = breadth

    def clock(self, state: S) -> int:
        """Return the turn or round number. It must advance only where `chance` is reliable."""
        return 0

    def chance(self, state: S, seat: int) -> float:
        """Evaluate an unfinished game: the seat's expected result, from 0 to 1."""
        seats: int = state.game.seats
        return 1 / seats

    def bonus(self, state: S, seat: int) -> float:
        """Return a reward to add to the seat's result, on the same scale. The game may be over."""
        return 0.0

    def ranking(self, state: S, seat: int, rng: Random) -> list[int]:
        """List the options that are worth searching, the most promising first."""
        return state.options(seat)

    def pick(self, state: S, seat: int, rng: Random) -> int:
        """Choose an option quickly. This is the rollout policy."""
        options = state.options(seat)
        return options[below(len(options), rng)]


def logistic(lead: float) -> float:
    """Map a lead of any size to a probability."""
    return 0.5 + 0.5 * math.tanh(lead / 2)


def by_value(values: list[tuple[int, float]]) -> list[int]:
    """List the options of (option, value) pairs by falling value. Ties keep their order."""
    order = sorted([(-pair[1], index) for index, pair in enumerate(values)])
    return [values[index][0] for _, index in order]
