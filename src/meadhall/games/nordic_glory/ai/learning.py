"""How Nordic Glory is learned."""

from functools import lru_cache

from meadhall.games.nordic_glory.ai.card_traits import card_traits
from meadhall.games.nordic_glory.ai.featurizer import GloryFeaturizer
from meadhall.games.nordic_glory.model.config import Config
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.kernel.card_columns import CardColumns
from meadhall.kernel.learning_settings import LearningSettings, Lookahead

# The options' features say what these lead to, so making the options would add little.
_PLAIN_QUESTIONS = frozenset({"movement", "runes"})

SETTINGS = LearningSettings(
    temperature=0.002,
    lookahead_error=0.008,
    sample_weight=0.8,
    quick=Lookahead(width=4, margin=12.0, skipped=_PLAIN_QUESTIONS),
    # Most of the expert's strength comes from comparing pairs of moves, in its rollouts too.
    expert=Lookahead(width=7, margin=16.0, picks=2, moves=1),
    rollout=Lookahead(width=4, margin=12.0, picks=1, moves=1),
    teacher=Lookahead(width=5, margin=8.0, picks=1),
    horizon=1,
    breadth=4,
    position_share=0.08,
    decision_share=0.04,
    weight_spread=0.04,
    early_games=120,
    trace_decay=0.75,
    # Options differ by so little that a hidden layer's errors outweigh what it adds.
    value_units=0,
    policy_units=8,
)


def featurizer(game: LoadedGame) -> GloryFeaturizer:
    return _for_config(game.config)


@lru_cache(maxsize=8)
def _for_config(config: Config) -> GloryFeaturizer:
    """Games that differ only in their decks share one."""
    return GloryFeaturizer(CardColumns((card.id, card_traits(card)) for card in config.cards))
