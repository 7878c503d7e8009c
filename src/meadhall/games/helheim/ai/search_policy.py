"""The search's evaluation of a position between rounds, and its rollout policy."""

import math
from random import Random
from typing import Final, final

from meadhall.games.helheim.ai.heuristic import heuristic_action, ranked_picks
from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.victory import prestige
from meadhall.kernel.guide import Guide, logistic

# Territories that Ĉiaro gains in a round, and the spread of that gain.
_GROWTH: Final = 0.9
_GROWTH_SPREAD: Final = 0.7
# Survivors all win, so among them it is Prestige that counts, and the armies that will bring more.
_PRESTIGE_WEIGHT: Final = 0.02
_ARMY_WEIGHT: Final = 0.015


@final
class HelheimSearchPolicy(Guide[HelheimState]):
    """Searches one round ahead, over the orders that the heuristics rank highest."""

    def __init__(self) -> None:
        super().__init__(horizon=1, breadth=3)

    def clock(self, state: HelheimState) -> int:
        return state.round

    def chance(self, state: HelheimState, seat: int) -> float:
        """Estimate the seat's chance to win, from whether Ĉiaro's growth reaches its target."""
        conquest = logistic(conquest_logit(state))
        if seat == state.config.gm:
            return conquest
        return 0.0 if state.powers[seat].is_out else 1 - conquest

    def bonus(self, state: HelheimState, seat: int) -> float:
        """Return a small bonus for Prestige and armies, which ranks the surviving players."""
        if seat == state.config.gm or state.powers[seat].is_out:
            return 0.0
        armies = sum([state.world.garrison(land, seat) for land in range(state.map.size)])
        return _PRESTIGE_WEIGHT * prestige(state, seat) + _ARMY_WEIGHT * armies * int(
            not state.over
        )

    def ranking(self, state: HelheimState, seat: int, rng: Random) -> list[int]:
        """List the picks to search. Only orders branch, as a treaty pays after the horizon."""
        return ranked_picks(
            state, seat, self.breadth if state.phase == constants.MOBILIZATION else 1
        )

    def pick(self, state: HelheimState, seat: int, rng: Random) -> int:
        return heuristic_action(state, seat)


def conquest_logit(state: HelheimState) -> float:
    """The logit of the chance that Ĉiaro's growth reaches its target in time."""
    rounds = max(1, state.plot[constants.LAST_ROUND] - state.round + 1)
    reach = state.powers[state.config.gm].lands.bit_count() + _GROWTH * rounds
    return (reach - state.plot[constants.TARGET]) / (_GROWTH_SPREAD * math.sqrt(rounds))
