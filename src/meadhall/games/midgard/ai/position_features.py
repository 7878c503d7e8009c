"""The features from which a model values the start of a round: a seat's leads over its rivals."""

import math
from typing import Final, final

from meadhall.games.midgard.ai.search_policy import projected_score, round_spread
from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.constants import ALL_GOODS, BLAME, COLOURS, GLORY, GOODS, NONE
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.scoring import count_measure, destiny_glory
from meadhall.kernel.learning import PRIOR, Columns, Sink

_HOLDINGS: Final = [
    *GOODS,
    *["root of food", "root of coins", "blame squared", "workers", "has a ship", "capacity"],
    *["runes", "destinies", "destinies' glory", "colours ahead", "marker", "place in the order"],
    *constants.POWERS,
]
# What a holding is worth depends on whether the last round, one of the two before, or more remain.
_STAGES: Final = 3
_MOST_ROUNDS: Final = 8


@final
class PositionFeatures:
    def __init__(self, columns: Columns) -> None:
        self._leads: Final = [
            columns.block(f"stage {n}, lead in", _HOLDINGS) for n in range(_STAGES)
        ]
        self._prior: Final = columns.counted("rule of thumb, with rounds left", _MOST_ROUNDS + 1)
        self._over_mean: Final = columns.counted(
            "over the mean, with rounds left", _MOST_ROUNDS + 1
        )
        self._seats: Final = columns.counted("seats", len(constants.SEAT_NAMES) + 1)

    def describe(self, state: MidgardState, seat: int, sink: Sink) -> None:
        seats, rounds = state.config.seats, state.config.numbers.rounds - state.round + 1
        sink.add(self._seats + seats, 1.0)
        if state.round == 0:
            sink.add(PRIOR, -math.log(seats - 1))
            return
        scores, spread = [projected_score(state, n) for n in range(seats)], round_spread(state)
        rivals = [n for n in range(seats) if n != seat]
        best = max([scores[rival] for rival in rivals])
        # A rival counts by its chance to be the one to beat.
        odds = [math.exp((scores[rival] - best) / spread) for rival in rivals]
        logit = max(-8.0, min(8.0, (scores[seat] - best) / spread - math.log(sum(odds))))
        sink.add(PRIOR, logit)
        sink.add(self._prior + min(rounds, _MOST_ROUNDS), (logit + math.log(seats - 1)) / 2)
        sink.add(
            self._over_mean + min(rounds, _MOST_ROUNDS), (scores[seat] - sum(scores) / seats) / 10
        )
        leads = _holdings(state, seat)
        for index, rival in enumerate(rivals):
            weight = (odds[index] / sum(odds) + 1 / len(rivals)) / 2
            for kind, amount in enumerate(_holdings(state, rival)):
                leads[kind] -= weight * amount
        first = self._leads[min(_STAGES - 1, rounds // 2)]
        for kind, lead in enumerate(leads):
            sink.add(first + kind, lead)


def _holdings(state: MidgardState, seat: int) -> list[float]:
    """A seat's amount of each of `_HOLDINGS`, scaled to be near 1."""
    player, cards = state.players[seat], state.config.cards
    goods, destinies = player.goods, player.destinies.cards()
    slain = [count_measure(state, seat, colour) for colour in range(len(COLOURS))]
    amounts = [goods[good] / (10 if good == GLORY else 2) for good in range(ALL_GOODS)]
    amounts += [
        math.sqrt(goods[constants.FOOD]),
        math.sqrt(goods[constants.COIN]),
        goods[BLAME] * goods[BLAME] / 10,
        float(player.workers),
        float(player.ship != NONE),
        0.0 if player.ship == NONE else cards.ships[player.ship].capacity / 6,
        float(player.unspent.bit_count()),
        float(len(destinies)),
        sum([destiny_glory(state, seat, card) for card in destinies]) / 5,
        float(len([count for count in slain if count > min(slain)])),
        float(state.marker == seat),
        (seat - state.marker) % state.config.seats / 2,
    ]
    power = cards.leaders[player.leader].power
    return amounts + [float(each == power) for each in range(len(constants.POWERS))]
