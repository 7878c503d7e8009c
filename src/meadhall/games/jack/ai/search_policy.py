"""The search bot's evaluation, move ordering and rollout policy."""

from random import Random
from typing import final

from meadhall.games.jack.ai.evaluation import CHANCE_SCALE, evaluate
from meadhall.games.jack.ai.heuristic import BEAM, heuristic_action, ranked_moves
from meadhall.games.jack.model.state import JackState
from meadhall.games.jack.rules.turn import Turn
from meadhall.kernel.guide import Guide, by_value, logistic


@final
class JackSearchPolicy(Guide[JackState]):
    def __init__(self) -> None:
        super().__init__(horizon=2, breadth=5)

    def clock(self, state: JackState) -> int:
        return state.turn

    def chance(self, state: JackState, seat: int) -> float:
        return logistic(evaluate(state, seat) / CHANCE_SCALE)

    def ranking(self, state: JackState, seat: int, rng: Random) -> list[int]:
        if isinstance(state.steps[-1], Turn):
            return by_value(ranked_moves(state, seat, BEAM))
        best = heuristic_action(state, seat)
        return [best] + [option for option in state.options(seat) if option != best]

    def pick(self, state: JackState, seat: int, rng: Random) -> int:
        return heuristic_action(state, seat, beam=0)
