"""How the search judges the standings between rounds, and plays a round out."""

import math
from random import Random
from typing import Final, final

from meadhall.games.midgard.ai.heuristic import heuristic_action, ranked
from meadhall.games.midgard.ai.odds import Odds
from meadhall.games.midgard.ai.values import SHIP_ROUND, WORKER_ROUND, Worth
from meadhall.games.midgard.model.constants import ALL_GOODS, COLOURS, NONE
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.assignment import Assign
from meadhall.games.midgard.rules.losses import Lose
from meadhall.games.midgard.rules.rerolls import Reroll
from meadhall.games.midgard.rules.scoring import Sheet, destiny_glory, final_score, measured
from meadhall.games.midgard.rules.setup import PickLeader
from meadhall.kernel.guide import Guide

# In Glory: an unspent Rune's effect.
_EFFECT: Final = 1.5
# How far apart, in Glory, one round sets equal players.
_SWING: Final = 3.5
# A point of lead is worth a little even when the game looks decided.
_POINT: Final = 0.01


@final
class MidgardGuide(Guide[MidgardState]):
    def __init__(self, odds: Odds) -> None:
        super().__init__(horizon=1, breadth=4)
        self._odds: Final = odds

    def clock(self, state: MidgardState) -> int:
        return state.round

    def chance(self, state: MidgardState, seat: int) -> float:
        scores = [_outlook(state, other) for other in range(state.board.seats)]
        spread = _SWING * math.sqrt(state.board.numbers.rounds - state.round + 1)
        odds = [math.exp((score - max(scores)) / spread) for score in scores]
        return odds[seat] / math.fsum(odds)

    def bonus(self, state: MidgardState, seat: int) -> float:
        scores = [_outlook(state, other) for other in range(state.board.seats)]
        return _POINT * (scores[seat] - math.fsum(scores) / len(scores))

    def ranking(self, state: MidgardState, seat: int, rng: Random) -> list[int]:
        question, favourite = state.choice(seat), self.pick(state, seat, rng)
        # Fights are planned from exact odds, which a few simulations cannot better.
        if question is None or isinstance(question, (Assign, Reroll, Lose, PickLeader)):
            return [favourite]
        others = [option for option in state.options(seat) if option != favourite]
        return [favourite] + ranked(state, question, self._odds, others)

    def pick(self, state: MidgardState, seat: int, rng: Random) -> int:
        return heuristic_action(state, seat, self._odds, rng)


def _outlook(state: MidgardState, seat: int) -> float:
    """The seat's final score, short of what the coming rounds bring to everyone."""
    if state.over:
        return float(final_score(state, seat))
    player, sheet, numbers = state.players[seat], Sheet(state, seat), state.board.numbers
    worth, rounds = Worth(state, seat, state.round - 1), numbers.rounds - state.round + 1
    value = float(sheet.sets + sheet.runes + sheet.ship) + _EFFECT * player.unspent.bit_count()
    for good in range(ALL_GOODS):
        value += worth.holding(good, player.goods[good])
    value += rounds * (WORKER_ROUND * player.workers + SHIP_ROUND * int(player.ship != NONE))
    slain = [measured(state, seat, colour) for colour in range(len(COLOURS))]
    value += 0.25 * numbers.set_glory * len([count for count in slain if count > min(slain)])
    settled = state.round / (numbers.rounds + 2)
    for card in player.destinies.cards():
        hope = 0.4 * state.board.cards.destinies[card].sole
        value += settled * destiny_glory(state, seat, card) + (1 - settled) * hope
    return value
