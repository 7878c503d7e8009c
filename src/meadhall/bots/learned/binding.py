"""Lays a model out for a loaded game, once for each pack."""

from functools import lru_cache
from typing import Any

from meadhall.bots.learned.model import Model, shipped
from meadhall.bots.learned.network import Network
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.learning import Featurizer
from meadhall.kernel.learning_settings import Learning, LearningSettings


class BoundModel:
    """A model's networks for one featurizer. Bots and threads may share it."""

    def __init__(
        self, model: Model, featurizer: Featurizer[Any], settings: LearningSettings
    ) -> None:
        self.featurizer = featurizer
        self.settings = settings
        self.value = Network(model.value, featurizer.position_columns)
        self.bonus = Network(model.bonus, featurizer.position_columns)
        self.policy = Network(model.policy, featurizer.option_columns)


_bound = lru_cache(maxsize=16)(BoundModel)


def bind(game: Game[Any], model: Model | None) -> BoundModel | None:
    """Lay out a model, by default the shipped one. None means that the game cannot learn."""
    if model is not None and model.game != game.id:
        raise InputError(f'That model is for "{model.game:.60}", and not for {game.title}.')
    if game.featurizer is None:
        return None
    return _bound(model or shipped(game), game.featurizer, game.require(Learning).SETTINGS)
