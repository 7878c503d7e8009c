"""The search bot's evaluation, move ordering and rollout policy."""

from random import Random
from typing import final

from meadhall.games.nordic_glory.ai.candidates import distinct_options
from meadhall.games.nordic_glory.ai.evaluation import CHANCE_SCALE, evaluate
from meadhall.games.nordic_glory.ai.heuristic import DEPTH, heuristic_action, option_value
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.kernel.guide import Guide, by_value, logistic


@final
class GlorySearchPolicy(Guide[GloryState]):
    def __init__(self) -> None:
        super().__init__(horizon=1, breadth=5)

    def clock(self, state: GloryState) -> int:
        return state.turn

    def chance(self, state: GloryState, seat: int) -> float:
        return logistic(evaluate(state, seat) / CHANCE_SCALE)

    def ranking(self, state: GloryState, seat: int, rng: Random) -> list[int]:
        best = heuristic_action(state, seat, rng)
        others = [option for option in distinct_options(state, seat) if option != best]
        return [best] + by_value([(o, option_value(state, seat, o, rng, DEPTH)) for o in others])

    def pick(self, state: GloryState, seat: int, rng: Random) -> int:
        return heuristic_action(state, seat, rng, depth=1)
