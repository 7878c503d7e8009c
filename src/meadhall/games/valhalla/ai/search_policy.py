"""How the search judges a race, and plays on from it."""

import math
from random import Random
from typing import Final, final

from meadhall.games.valhalla.ai.evaluation import evaluate
from meadhall.games.valhalla.ai.heuristic import appraise, heuristic_action
from meadhall.games.valhalla.model.state import Fleet, ValhallaState
from meadhall.games.valhalla.model.track import GATE
from meadhall.kernel.guide import Guide, by_value, logistic

# Swaps undo an early lead. So the lead that multiplies the odds by e is this much at the finish,
# and grows with the spaces that are left. Both are fitted to the heuristic's games against itself.
_SCALE: Final = 4.5
_FORGETTING: Final = 35.0
# While the race is open, it still prefers to lead.
_PRIDE: Final = 0.05
_FAIR_LEAD: Final = 40.0


@final
class ValhallaGuide(Guide[ValhallaState]):
    def __init__(self) -> None:
        super().__init__(horizon=12, breadth=5)

    def clock(self, state: ValhallaState) -> int:
        """The throws that have been played out."""
        return state.turn - int(state.chance is None)

    def chance(self, state: ValhallaState, seat: int) -> float:
        left = _spaces_left(state.fleets[0]) + _spaces_left(state.fleets[1])
        return logistic(evaluate(state, seat) / (_SCALE * math.exp(left / _FORGETTING)))

    def bonus(self, state: ValhallaState, seat: int) -> float:
        return _PRIDE * logistic(evaluate(state, seat) / _FAIR_LEAD)

    def ranking(self, state: ValhallaState, seat: int, rng: Random) -> list[int]:
        return by_value([(move, appraise(state, seat, move)) for move in state.options(seat)])

    def pick(self, state: ValhallaState, seat: int, rng: Random) -> int:
        return heuristic_action(state, seat)


def _spaces_left(fleet: Fleet) -> int:
    return GATE * fleet.waiting + sum([GATE - space for space in fleet.ships()])
