"""Describes Nordic Glory to a learned model."""

from random import Random
from typing import Final, final

from meadhall.games.nordic_glory.ai.option_features import OptionFeatures
from meadhall.games.nordic_glory.ai.position_features import PositionFeatures
from meadhall.games.nordic_glory.cards.effects.picking import PickTrollSlot
from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.answers import ResponseWindow
from meadhall.games.nordic_glory.rules.battle import RollDice
from meadhall.games.nordic_glory.rules.draw import ChooseDeck
from meadhall.games.nordic_glory.rules.movement import Movement
from meadhall.games.nordic_glory.rules.rituals import Rituals
from meadhall.games.nordic_glory.rules.runes import RollRune, UseRunes
from meadhall.kernel.card_columns import CardColumns
from meadhall.kernel.learning import NO_OPTION, Featurizer, Sink


@final
class GloryFeaturizer(Featurizer[GloryState]):
    def __init__(self, cards: CardColumns) -> None:
        super().__init__()
        self._positions: Final = PositionFeatures(self.position_columns, cards)
        self._options: Final = OptionFeatures(self.option_columns, cards)

    def position(self, state: GloryState, seat: int, sink: Sink) -> None:
        self._positions.describe(state, seat, sink)

    def options(
        self, state: GloryState, seat: int, legal: list[int], rng: Random, sink: Sink
    ) -> None:
        self._options.describe(state, seat, legal, rng, sink)

    def is_settled(self, state: GloryState) -> bool:
        """Whether the turn's own next step is due, and no battle die has been rolled yet."""
        step = state.steps[-1]
        if isinstance(step, RollDice):
            return not state.sides[0].dice and not state.sides[1].dice and not state.rerolled
        if isinstance(step, RollRune):
            return not step.is_again
        return isinstance(step, (Movement, Rituals, ChooseDeck, UseRunes))

    def passive_option(self, state: GloryState) -> int:
        step = state.steps[-1]
        if isinstance(step, ResponseWindow):
            return keys.DONE if step.refusal(state, keys.DONE) is None else NO_OPTION
        return keys.DONE if isinstance(step, (Movement, Rituals, UseRunes)) else NO_OPTION

    def needs_sample(self, state: GloryState, seat: int) -> bool:
        """Whether a troll's slots will be tried out, which could set off a hidden card."""
        return isinstance(state.steps[-1], PickTrollSlot)
