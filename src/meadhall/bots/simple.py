"""The bots that do not search."""

from typing import final

from meadhall.bots.base import Bot, Sight
from meadhall.kernel.capabilities import Caretaking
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
        return guess.game.heuristic_action(guess, sight.seat, self.rng)


@final
class NoviceBot(Bot):
    """Half the time, it takes any of the moves that look reasonable."""

    def decide(self, sight: Sight) -> int:
        guess = sight.sample(self.rng)
        if self.rng.random() < 0.5:
            return guess.game.heuristic_action(guess, sight.seat, self.rng)
        ranking = guess.game.guide.ranking(guess, sight.seat, self.rng)
        return ranking[below(len(ranking), self.rng)]


@final
class CaretakerBot(Bot):
    """Minds a seat for a player who is away, and commits them to as little as the game allows."""

    def decide(self, sight: Sight) -> int:
        guess = sight.sample(self.rng)
        caretaking = guess.game.capability(Caretaking)
        if caretaking is None:
            return guess.game.heuristic_action(guess, sight.seat, self.rng)
        return caretaking.default_action(guess, sight.seat)
