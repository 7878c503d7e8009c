"""Hints and mistake-finding for people, made with the expert's search."""

from random import Random
from typing import Final, final

from meadhall.bots.base import Sight
from meadhall.bots.learned.bots import best_guide
from meadhall.bots.search.bot import Search
from meadhall.bots.search.budget import Budget

# A move is called a mistake only if it is this many standard errors worse than another.
_MISTAKE_MARGIN: Final = 2.0


@final
class OptionValue:
    """The result that a seat can expect after an option, from 0 to 1."""

    def __init__(self, option: int, chance: float) -> None:
        self.option: Final = option
        self.chance: Final = min(1.0, max(0.0, chance))


def top_options(sight: Sight, budget: Budget, rng: Random) -> list[OptionValue]:
    """Estimate each candidate option, and list them from the best down."""
    search = Search(sight, best_guide(sight.game()), rng)
    search.run_evenly(budget)
    return [
        OptionValue(candidate.option, search.chance(candidate)) for candidate in search.ranked()
    ]


def find_mistake(
    sight: Sight, played: int, budget: Budget, rng: Random
) -> tuple[OptionValue, OptionValue] | None:
    """Estimate the played option and a clearly better one, or return None if there is none."""
    search = Search(sight, best_guide(sight.game()), rng, played)
    search.run(budget)
    best = search.ranked()[0]
    if best.gain() <= _MISTAKE_MARGIN * best.error():
        return None
    made = search.candidates[0]
    return OptionValue(played, search.chance(made)), OptionValue(best.option, search.chance(best))
