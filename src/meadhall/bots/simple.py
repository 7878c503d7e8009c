"""The bots that do not search."""

from typing import final

from meadhall.bots.base import Bot, Sight
from meadhall.kernel.chance import below


@final
class RandomBot(Bot):
    def decide(self, sight: Sight) -> int:
        return sight.options[below(len(sight.options), self.rng)]


@final
class HeuristicBot(Bot):
    """Follows the game's own advice, given on one guess at the hidden cards."""

    def decide(self, sight: Sight) -> int:
        guess = sight.sample(self.rng)
        return guess.game.advise(guess, sight.seat, self.rng)


@final
class CaretakerBot(Bot):
    """Minds a seat for a player who is away, and commits them to as little as the game allows."""

    def decide(self, sight: Sight) -> int:
        guess = sight.sample(self.rng)
        return guess.game.hold(guess, sight.seat, self.rng)
