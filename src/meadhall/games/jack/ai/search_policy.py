"""How the search judges a battle line, and plays on from it."""

from random import Random
from typing import Final, final

from meadhall.games.jack.ai.evaluation import evaluate
from meadhall.games.jack.ai.heuristic import BEAM, heuristic_action, plans
from meadhall.games.jack.model.state import JackState
from meadhall.games.jack.rules.turn import Turn
from meadhall.kernel.guide import Guide, by_value, logistic

# The lead that multiplies the odds by e, as fitted to the heuristic's games against itself.
_SCALE: Final = 20.0


@final
class JackGuide(Guide[JackState]):
    def __init__(self) -> None:
        super().__init__(horizon=2, breadth=5)

    def clock(self, state: JackState) -> int:
        return state.turn

    def chance(self, state: JackState, seat: int) -> float:
        return logistic(evaluate(state, seat) / _SCALE)

    def ranking(self, state: JackState, seat: int, rng: Random) -> list[int]:
        if isinstance(state.steps[-1], Turn):
            return by_value(plans(state, seat, BEAM))
        favourite = heuristic_action(state, seat)
        return [favourite] + [option for option in state.options(seat) if option != favourite]

    def pick(self, state: JackState, seat: int, rng: Random) -> int:
        return heuristic_action(state, seat, beam=0)
