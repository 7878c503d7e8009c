"""The search at a person's service: hints, and verdicts on the moves that they made."""

from random import Random
from typing import Final, final

from meadhall.bots.base import Sight
from meadhall.bots.search.bot import Search
from meadhall.bots.search.budget import Budget

# A move is called a mistake only if it is this many standard errors worse than another.
_PROOF: Final = 2.0


@final
class Estimate:
    """The result that a seat can expect after an option, from 0 to 1."""

    def __init__(self, option: int, chance: float) -> None:
        self.option: Final = option
        self.chance: Final = min(1.0, max(0.0, chance))


def best_few(sight: Sight, budget: Budget, rng: Random) -> list[Estimate]:
    """The options that are worth a look, from the one that the search bot would take."""
    search = Search(sight, rng)
    search.survey(budget)
    return [Estimate(line.option, search.chance(line)) for line in search.standings()]


def second_guess(
    sight: Sight, played: int, budget: Budget, rng: Random
) -> tuple[Estimate, Estimate] | None:
    """The move that was made and a clearly better one, if the seat could have known of any."""
    search = Search(sight, rng, played)
    search.run(budget)
    best = search.standings()[0]
    if best.gain() <= _PROOF * best.error():
        return None
    made = search.lines[0]
    return Estimate(played, search.chance(made)), Estimate(best.option, search.chance(best))
