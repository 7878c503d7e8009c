"""How the Game of Valhalla is learned."""

from meadhall.games.valhalla.ai.featurizer import ValhallaFeaturizer
from meadhall.kernel.learning_settings import LearningSettings, Lookahead

SETTINGS = LearningSettings(
    temperature=0.002,
    lookahead_error=0.004,
    quick=Lookahead(width=4, margin=4.0, picks=2),
    expert=Lookahead(width=6, margin=8.0, picks=2),
    rollout=Lookahead(width=2, margin=1.5, picks=1),
    teacher=Lookahead(width=4, margin=6.0, picks=2),
    horizon=6,
    breadth=3,
    position_share=0.1,
    decision_share=0.02,
    early_games=150,
    trace_decay=0.7,
    value_units=24,
    policy_units=24,
)


def featurizer(game: object) -> ValhallaFeaturizer:
    return ValhallaFeaturizer()
