"""The `quick` and `expert` bots. In a game that cannot learn, they are `heuristic` and `search`."""

from typing import TYPE_CHECKING, Any, Final, final

from meadhall.bots.base import Bot, Sight
from meadhall.bots.learned.guide import LearnedGuide
from meadhall.bots.search.bot import SearchBot
from meadhall.bots.search.budget import Budget
from meadhall.kernel.game import Game
from meadhall.kernel.guide import Guide

if TYPE_CHECKING:
    from meadhall.bots.learned.model import Model


def best_guide(game: Game[Any], model: "Model | None" = None) -> Guide[Any]:
    """The guide of a model, by default the shipped one. A game that cannot learn gives its own."""
    from meadhall.bots.learned.binding import bind  # Importing the package loads no library.

    bound = bind(game, model)
    return game.guide if bound is None else LearnedGuide(bound, game.guide)


@final
class ExpertBot(SearchBot):
    """Searches with a model's value, priors and rollout policy."""

    def __init__(self, budget: Budget, model: "Model | None", seed: int | str | None) -> None:
        super().__init__(budget, seed)
        self._model: Final = model

    def guide_for(self, game: Game[Any]) -> Guide[Any]:
        return best_guide(game, self._model)


@final
class QuickBot(Bot):
    """Plays a model's policy, and looks one move ahead where that is in doubt."""

    def __init__(self, model: "Model | None", seed: int | str | None) -> None:
        super().__init__(seed)
        self._model: Final = model
        self._game: object = None
        self._guide: Guide[Any] | None = None

    def decide(self, sight: Sight) -> int:
        game = sight.game()
        if game is not self._game:
            self._guide, self._game = best_guide(game, self._model), game
        guide = self._guide
        if isinstance(guide, LearnedGuide):
            return guide.player.decide(sight, guide.settings.quick, self.rng)
        return game.heuristic_action(sight.sample(self.rng), sight.seat, self.rng)
