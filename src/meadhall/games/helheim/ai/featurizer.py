"""Describes Shadow of Helheim to a learned model. Its policy picks among the heuristics."""

from random import Random
from typing import Final, final

from meadhall.games.helheim.ai.heuristic import heuristic_action, ranked_orders
from meadhall.games.helheim.ai.position_features import PositionFeatures
from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.state import HelheimState
from meadhall.kernel.learning import PRIOR, Featurizer, Sink

_MOST_ORDERS: Final = 4
# The policy's logits for one place in the heuristics' own order, before any training.
_LOGITS_A_PLACE: Final = 1.0
_OF_AN_ORDER: Final = ["chosen", "round", "lands", "iron", "food", "at war", "picks made"]


@final
class HelheimFeaturizer(Featurizer[HelheimState]):
    def __init__(self, heuristics: list[str]) -> None:
        super().__init__()
        self._positions: Final = PositionFeatures(self.position_columns)
        self._orders: Final = [self.option_columns.block(name, _OF_AN_ORDER) for name in heuristics]

    def position(self, state: HelheimState, seat: int, sink: Sink) -> None:
        self._positions.describe(state, seat, sink)

    def options(
        self, state: HelheimState, seat: int, legal: list[int], rng: Random, sink: Sink
    ) -> None:
        """Describe a nation's possible orders. Any other pick is left to the heuristic.

        A treaty pays only after the round's end, so a lookahead could not judge it.
        """
        if state.phase != constants.MOBILIZATION or seat == state.config.gm:
            sink.begin(heuristic_action(state, seat))
            return
        power = state.powers[seat]
        for place, (pick, heuristic) in enumerate(ranked_orders(state, seat, _MOST_ORDERS)):
            sink.begin(pick)
            sink.add(PRIOR, -_LOGITS_A_PLACE * place)
            if heuristic == constants.NONE:
                continue
            first = self._orders[heuristic]
            sink.add(first, 1.0)  # chosen
            sink.add(first + 1, state.round / 7 - 1)  # round
            sink.add(first + 2, power.lands.bit_count() / 6 - 1)  # lands
            sink.add(first + 3, min(power.stock[constants.IRON], 10) / 5 - 1)  # iron
            sink.add(first + 4, min(power.stock[constants.FOOD], 12) / 6 - 1)  # food
            sink.add(first + 5, float(power.hostile != 0))  # at war
            sink.add(first + 6, min(len(state.draft(seat).picks), 20) / 10)  # picks made

    def is_settled(self, state: HelheimState) -> bool:
        """Never: within a round, orders are given whose results are not known."""
        return False
