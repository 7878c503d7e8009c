"""How the search judges the war between rounds, and plays a round out."""

from random import Random
from typing import Final, final

from meadhall.games.helheim.ai.heuristic import heuristic_action, wishes
from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.stability import prestige
from meadhall.kernel.guide import Guide, logistic

# Territories that Ĉiaro gains in a round, and how far from that one round may fall.
_PACE: Final = 0.9
_SWING: Final = 0.7
# Survivors all win, so among them it is Prestige that counts, and the armies that will bring more.
_PRESTIGE: Final = 0.02
_ARMY: Final = 0.015


@final
class HelheimGuide(Guide[HelheimState]):
    def __init__(self) -> None:
        super().__init__(horizon=1, breadth=3)

    def clock(self, state: HelheimState) -> int:
        return state.round

    def chance(self, state: HelheimState, seat: int) -> float:
        gm, rounds = state.rules.gm, max(1, state.plot[constants.LAST_ROUND] - state.round + 1)
        reach = state.powers[gm].lands.bit_count() + _PACE * rounds
        conquest = logistic((reach - state.plot[constants.TARGET]) / (_SWING * rounds**0.5))
        return conquest if seat == gm else 0.0 if state.powers[seat].is_out else 1 - conquest

    def bonus(self, state: HelheimState, seat: int) -> float:
        if seat == state.rules.gm or state.powers[seat].is_out:
            return 0.0
        armies = sum([state.world.garrison(land, seat) for land in range(state.atlas.size)])
        return _PRESTIGE * prestige(state, seat) + _ARMY * armies * int(not state.over)

    def ranking(self, state: HelheimState, seat: int, rng: Random) -> list[int]:
        """What a treaty is worth shows only after the horizon, so orders alone are searched."""
        return wishes(state, seat, self.breadth if state.phase == constants.MOBILIZATION else 1)

    def pick(self, state: HelheimState, seat: int, rng: Random) -> int:
        return heuristic_action(state, seat)
