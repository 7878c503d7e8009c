"""The search bot's evaluation, move ordering and rollout policy."""

from random import Random
from typing import Final, final

from meadhall.games.valhalla.ai.evaluation import chance_scale, evaluate, spaces_left
from meadhall.games.valhalla.ai.heuristic import heuristic_action, option_value
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.kernel.guide import Guide, by_value, logistic

# Early on every win chance is near a half, so a small bonus makes the search prefer to lead.
_LEAD_BONUS: Final = 0.05
_LEAD_SCALE: Final = 40.0


@final
class ValhallaSearchPolicy(Guide[ValhallaState]):
    def __init__(self) -> None:
        super().__init__(horizon=12, breadth=5)

    def clock(self, state: ValhallaState) -> int:
        """The throws that have been played out."""
        return state.turn - int(state.chance is None)

    def chance(self, state: ValhallaState, seat: int) -> float:
        left = spaces_left(state.fleets[0]) + spaces_left(state.fleets[1])
        return logistic(evaluate(state, seat) / chance_scale(left))

    def bonus(self, state: ValhallaState, seat: int) -> float:
        return _LEAD_BONUS * logistic(evaluate(state, seat) / _LEAD_SCALE)

    def ranking(self, state: ValhallaState, seat: int, rng: Random) -> list[int]:
        return by_value([(move, option_value(state, seat, move)) for move in state.options(seat)])

    def pick(self, state: ValhallaState, seat: int, rng: Random) -> int:
        return heuristic_action(state, seat)
