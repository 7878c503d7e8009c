"""How the search judges a battlefield, and plays on from it."""

from random import Random
from typing import Final, final

from meadhall.games.nordic_glory.ai.candidates import contenders
from meadhall.games.nordic_glory.ai.evaluation import evaluate
from meadhall.games.nordic_glory.ai.heuristic import DEPTH, appraise, heuristic_action
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.kernel.guide import Guide, by_value, logistic

# The lead that multiplies the odds by e, as fitted to the heuristic's games against itself.
_SCALE: Final = 60.0


@final
class GlorySearchPolicy(Guide[GloryState]):
    def __init__(self) -> None:
        super().__init__(horizon=1, breadth=5)

    def clock(self, state: GloryState) -> int:
        return state.turn

    def chance(self, state: GloryState, seat: int) -> float:
        return logistic(evaluate(state, seat) / _SCALE)

    def ranking(self, state: GloryState, seat: int, rng: Random) -> list[int]:
        favourite = heuristic_action(state, seat, rng)
        others = [option for option in contenders(state, seat) if option != favourite]
        return [favourite] + by_value([(o, appraise(state, seat, o, rng, DEPTH)) for o in others])

    def pick(self, state: GloryState, seat: int, rng: Random) -> int:
        return heuristic_action(state, seat, rng, depth=1)
