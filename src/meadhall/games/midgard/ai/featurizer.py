"""Describes Champions of Midgard to a learned model."""

from random import Random
from typing import Final, final

from meadhall.games.midgard.ai.option_features import OptionFeatures
from meadhall.games.midgard.ai.position_features import PositionFeatures
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.odds import Odds
from meadhall.kernel.card_columns import CardColumns
from meadhall.kernel.learning import Featurizer, Sink


@final
class MidgardFeaturizer(Featurizer[MidgardState]):
    def __init__(self, odds: Odds, locations: CardColumns, runes: CardColumns) -> None:
        super().__init__()
        self._positions: Final = PositionFeatures(self.position_columns)
        self._options: Final = OptionFeatures(self.option_columns, odds, locations, runes)

    def position(self, state: MidgardState, seat: int, sink: Sink) -> None:
        self._positions.describe(state, seat, sink)

    def options(
        self, state: MidgardState, seat: int, legal: list[int], rng: Random, sink: Sink
    ) -> None:
        self._options.describe(state, seat, legal, rng, sink)

    def is_settled(self, state: MidgardState) -> bool:
        """Never: within a round, workers and crews are out whose returns are not known."""
        return False
