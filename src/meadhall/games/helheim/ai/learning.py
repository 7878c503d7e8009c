"""How Shadow of Helheim is learned."""

from meadhall.games.helheim.ai.featurizer import HelheimFeaturizer
from meadhall.games.helheim.ai.heuristic import ORDER_HEURISTICS
from meadhall.kernel.learning_settings import LearningSettings, Lookahead

# A position is valued only between rounds, so an option's rating is a rollout of the round. The
# policy has to run several heuristics for each pick, and so the expert's rollouts do without it.
SETTINGS = LearningSettings(
    temperature=0.01,
    lookahead_error=0.02,
    rollout=None,
    teacher=Lookahead(width=3),
    horizon=1,
    breadth=3,
    position_share=1.0,
    decision_share=0.03,
    trace_decay=0.7,
    weight_spread=0.25,
    has_one_winner=False,
    learns_bonus=True,
)


def featurizer(game: object) -> HelheimFeaturizer:
    return HelheimFeaturizer([heuristic.__name__ for heuristic in ORDER_HEURISTICS])
