"""Forecasts what a Destiny will score. It never counts a rival's pile of enemies.

The constants are rounded from logistic regressions on the heuristic's own games.
"""

import math
from typing import Final

from meadhall.games.midgard.model.constants import DESTINED, DESTINIES, MOST_WARRIORS
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.scoring import count_measure
from meadhall.kernel.guide import logistic

# These go by what a Destiny counts: colours, kinds of enemy, and then holdings.
# The log-odds of scoring when level with the best of three rivals. Goods can be hoarded at the end.
_LEVEL_ODDS: Final = [-0.2, -0.2, -0.2, 0.2, 0.2, -0.5, 0.8, 0.8, 0.8, 0.8, -0.7, -0.7]
# What a lead of one adds to that in the last round. Goods come and go, so a lead says little.
_LEAD_ODDS: Final = [2.0, 2.0, 2.0, 2.0, 2.0, 2.0, 0.2, 0.2, 0.2, 0.2, 0.7, 2.0]
# How many such enemies the best rival slays in a round.
_RIVAL_PACE: Final = [0.28, 0.28, 0.28, 0.39, 0.63, 0.15]
# The log-odds that are gained for each seat under four, and lost for each other Destiny to pursue.
_EMPTY_SEAT_ODDS: Final = 0.5
_DISTRACTION_ODDS: Final = 0.12


def forecast(state: MidgardState, seat: int, card: int, more: int = 0) -> float:
    """Return the Glory to expect from a Destiny at the end, given `more` of what it counts."""
    destiny, held = state.config.cards.destinies[card], state.players[seat].destinies
    measure, seats = destiny.measure, state.config.seats
    if measure < MOST_WARRIORS:
        to_beat = _RIVAL_PACE[measure] * (state.round - 1)
    else:
        rivals = [count_measure(state, rival, measure) for rival in range(seats) if rival != seat]
        to_beat = float(max(rivals))
    lead = count_measure(state, seat, measure) + more - to_beat
    rounds = max(1, state.config.numbers.rounds - state.round + 1)
    odds = _LEVEL_ODDS[measure] + _LEAD_ODDS[measure] * lead / math.sqrt(rounds)
    odds += _EMPTY_SEAT_ODDS * (4 - seats)
    odds -= _DISTRACTION_ODDS * (held.count() - int(held.has(card)))
    return destiny.sole * logistic(odds)


def forecast_draw(state: MidgardState, seat: int) -> float:
    """Return the Glory to expect from the best of the Destinies that the Sage would offer."""
    cards = state.decks[DESTINIES].cards()
    values = sorted([forecast(state, seat, card) for card in cards], reverse=True)
    drawn = 1 + state.power(seat, DESTINED)
    expected, undecided = 0.0, 1.0
    for rank, value in enumerate(values):
        # The chance that this card is kept: it is drawn, and no better one is.
        kept = undecided * min(1.0, drawn / (len(values) - rank))
        expected += kept * value
        undecided -= kept
    return expected
