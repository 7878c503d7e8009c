"""The search's evaluation of a position between rounds, and its rollout policy."""

import math
from random import Random
from typing import Final, final

from meadhall.games.midgard.ai.heuristic import heuristic_action, ranked
from meadhall.games.midgard.ai.values import SHIP_VALUE, WORKER_VALUE, Values
from meadhall.games.midgard.model.constants import ALL_GOODS, COLOURS, NONE
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.assignment import Assign
from meadhall.games.midgard.rules.losses import ChooseLoss
from meadhall.games.midgard.rules.odds import Odds
from meadhall.games.midgard.rules.rerolls import Reroll
from meadhall.games.midgard.rules.scoring import (
    ScoreSheet,
    count_measure,
    destiny_glory,
    final_score,
)
from meadhall.games.midgard.rules.setup import PickLeader
from meadhall.kernel.guide import Guide

# In Glory: an unspent Rune's effect.
_RUNE_VALUE: Final = 1.5
# How far apart, in Glory, one round sets equal players.
_ROUND_SPREAD: Final = 3.5
# A point of lead is worth a little even when the game looks decided.
_LEAD_WEIGHT: Final = 0.01


@final
class MidgardSearchPolicy(Guide[MidgardState]):
    """Searches one round ahead, over the placements that the heuristic ranks highest."""

    def __init__(self, odds: Odds) -> None:
        super().__init__(horizon=1, breadth=4)
        self._odds: Final = odds

    def clock(self, state: MidgardState) -> int:
        return state.round

    def chance(self, state: MidgardState, seat: int) -> float:
        """Estimate the seat's chance to win, as a softmax of the projected scores."""
        scores = [projected_score(state, other) for other in range(state.config.seats)]
        spread = round_spread(state)
        odds = [math.exp((score - max(scores)) / spread) for score in scores]
        return odds[seat] / math.fsum(odds)

    def bonus(self, state: MidgardState, seat: int) -> float:
        scores = [projected_score(state, other) for other in range(state.config.seats)]
        return _LEAD_WEIGHT * (scores[seat] - math.fsum(scores) / len(scores))

    def ranking(self, state: MidgardState, seat: int, rng: Random) -> list[int]:
        question, favourite = state.choice(seat), self.pick(state, seat, rng)
        # Fights are planned from exact odds, which a few simulations cannot better.
        if question is None or isinstance(question, (Assign, Reroll, ChooseLoss, PickLeader)):
            return [favourite]
        others = [option for option in state.options(seat) if option != favourite]
        return [favourite] + ranked(state, question, self._odds, others)

    def pick(self, state: MidgardState, seat: int, rng: Random) -> int:
        return heuristic_action(state, seat, self._odds, rng)


def round_spread(state: MidgardState) -> float:
    """How far apart, in Glory, the rounds that are left set equal players."""
    return _ROUND_SPREAD * math.sqrt(state.config.numbers.rounds - state.round + 1)


def projected_score(state: MidgardState, seat: int) -> float:
    """Project the seat's final score, leaving out what the coming rounds bring to everyone."""
    if state.over:
        return float(final_score(state, seat))
    player, sheet, numbers = state.players[seat], ScoreSheet(state, seat), state.config.numbers
    values, rounds = Values(state, seat, state.round - 1), numbers.rounds - state.round + 1
    value = float(sheet.sets + sheet.runes + sheet.ship) + _RUNE_VALUE * player.unspent.bit_count()
    for good in range(ALL_GOODS):
        value += values.holding(good, player.goods[good])
    value += rounds * (WORKER_VALUE * player.workers + SHIP_VALUE * int(player.ship != NONE))
    slain = [count_measure(state, seat, colour) for colour in range(len(COLOURS))]
    value += 0.25 * numbers.set_glory * len([count for count in slain if count > min(slain)])
    progress = state.round / (numbers.rounds + 2)
    for card in player.destinies.cards():
        prior = 0.4 * state.config.cards.destinies[card].sole
        value += progress * destiny_glory(state, seat, card) + (1 - progress) * prior
    return value
