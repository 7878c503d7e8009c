"""The bots that do not search."""

from typing import Final, final

from meadhall.bots.base import Bot, Sight
from meadhall.kernel.capabilities import Caretaking
from meadhall.kernel.chance import below

# The share of the novice's picks that are the heuristic's.
_NOVICE_CARE: Final = 0.2


@final
class RandomBot(Bot):
    """Picks uniformly among the legal options."""

    def decide(self, sight: Sight) -> int:
        return sight.options[below(len(sight.options), self.rng)]


@final
class HeuristicBot(Bot):
    """Applies the game's heuristic to one determinization."""

    def decide(self, sight: Sight) -> int:
        guess = sight.sample(self.rng)
        return guess.game.heuristic_action(guess, sight.seat, self.rng)


@final
class NoviceBot(Bot):
    """Plays the heuristic now and then, and otherwise any option in the guide's ranking."""

    def decide(self, sight: Sight) -> int:
        guess = sight.sample(self.rng)
        if self.rng.random() < _NOVICE_CARE:
            return guess.game.heuristic_action(guess, sight.seat, self.rng)
        ranking = guess.game.guide.ranking(guess, sight.seat, self.rng)
        return ranking[below(len(ranking), self.rng)]


@final
class CaretakerBot(Bot):
    """Plays for an absent player, as passively as the game allows."""

    def decide(self, sight: Sight) -> int:
        guess = sight.sample(self.rng)
        caretaking = guess.game.capability(Caretaking)
        if caretaking is None:
            return guess.game.heuristic_action(guess, sight.seat, self.rng)
        return caretaking.default_action(guess, sight.seat)
