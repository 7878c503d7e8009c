"""How the search judges a race, and plays on from it."""

from random import Random
from typing import final

from meadhall.games.valhalla.rules.state import ValhallaState
from meadhall.games.valhalla.strategy.advice import advise, appraise
from meadhall.games.valhalla.strategy.evaluation import evaluate
from meadhall.kernel.guide import Guide, by_value, logistic


@final
class ValhallaGuide(Guide[ValhallaState]):
    def __init__(self) -> None:
        super().__init__(horizon=12, breadth=5)
        self.scale = 40.0

    def clock(self, state: ValhallaState) -> int:
        """The throws that have been played out."""
        return state.turn - int(state.chance is None)

    def chance(self, state: ValhallaState, seat: int) -> float:
        return logistic(evaluate(state, seat) / self.scale)

    def ranking(self, state: ValhallaState, seat: int, rng: Random) -> list[int]:
        return by_value([(move, appraise(state, seat, move)) for move in state.options(seat)])

    def pick(self, state: ValhallaState, seat: int, rng: Random) -> int:
        return advise(state, seat)
