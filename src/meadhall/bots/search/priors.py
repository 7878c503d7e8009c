"""The interface of a guide that can estimate options before any of them is simulated."""

from random import Random

from meadhall.kernel.guide import Guide
from meadhall.kernel.state import State


class GuideWithPriors(Guide[State]):
    """A guide with first estimates, whose differences have the standard error `prior_error`."""

    def __init__(self, horizon: int, breadth: int, prior_error: float) -> None:
        super().__init__(horizon, breadth)
        self.prior_error = prior_error

    def priors(self, state: State, seat: int, rng: Random, also: int) -> list[tuple[int, float]]:
        """Estimate the options that are worth searching, and `also` unless it is `NO_OPTION`."""
        raise NotImplementedError
