"""How the search judges a battle line, and plays on from it."""

from random import Random
from typing import final

from meadhall.games.jack.rules.state import JackState
from meadhall.games.jack.rules.turn import Turn
from meadhall.games.jack.strategy.advice import BEAM, advise, plans
from meadhall.games.jack.strategy.evaluation import evaluate
from meadhall.kernel.guide import Guide, by_value, logistic


@final
class JackGuide(Guide[JackState]):
    def __init__(self) -> None:
        super().__init__(horizon=2, breadth=5)
        self.scale = 12.0
        self.beam = 0

    def clock(self, state: JackState) -> int:
        return state.turn

    def chance(self, state: JackState, seat: int) -> float:
        return logistic(evaluate(state, seat) / self.scale)

    def ranking(self, state: JackState, seat: int, rng: Random) -> list[int]:
        if isinstance(state.steps[-1], Turn):
            return by_value(plans(state, seat, BEAM))
        favourite = advise(state, seat)
        return [favourite] + [option for option in state.options(seat) if option != favourite]

    def pick(self, state: JackState, seat: int, rng: Random) -> int:
        return advise(state, seat, self.beam)
