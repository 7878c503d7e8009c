"""Describes Jack O' the Green to a learned model."""

from random import Random
from typing import Final, final

from meadhall.games.jack.ai.option_features import OptionFeatures
from meadhall.games.jack.ai.position_features import PositionFeatures
from meadhall.games.jack.model.config import Config
from meadhall.games.jack.model.state import JackState
from meadhall.games.jack.rules.defence import ReactionWindow
from meadhall.games.jack.rules.turn import Turn
from meadhall.kernel.card_columns import CardColumns
from meadhall.kernel.learning import NO_OPTION, Featurizer, Sink


@final
class JackFeaturizer(Featurizer[JackState]):
    def __init__(self, config: Config, cards: CardColumns) -> None:
        super().__init__()
        self._positions: Final = PositionFeatures(config, self.position_columns, cards)
        self._options: Final = OptionFeatures(self.option_columns, cards)

    def position(self, state: JackState, seat: int, sink: Sink) -> None:
        self._positions.describe(state, seat, sink)

    def options(
        self, state: JackState, seat: int, legal: list[int], rng: Random, sink: Sink
    ) -> None:
        self._options.describe(state, seat, legal, sink)

    def is_settled(self, state: JackState) -> bool:
        return isinstance(state.steps[-1], Turn)

    def passive_option(self, state: JackState) -> int:
        step = state.steps[-1]
        if isinstance(step, Turn):
            return state.keys.end
        return state.keys.let_pass if isinstance(step, ReactionWindow) else NO_OPTION

    def needs_sample(self, state: JackState, seat: int) -> bool:
        return False
