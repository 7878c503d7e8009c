"""A flat Monte Carlo search over determinizations, for any game that has a `Guide`. It has no tree.

Options differ by far less than luck does, so it uses paired comparisons. In each trial, the guide's
first choice (the baseline) and every challenger are simulated on the same determinization with
common random numbers, and only the difference is recorded. Sequential halving drops the weaker
challengers as the budget is spent. The baseline is played unless a challenger beats it.
"""

from random import Random
from time import perf_counter
from typing import Any, Final, final

from meadhall.bots.base import Bot, Sight
from meadhall.bots.search.budget import Budget
from meadhall.bots.search.candidate import Candidate
from meadhall.bots.search.priors import GuideWithPriors
from meadhall.bots.search.shared_random import CommonRandomNumbers
from meadhall.kernel.game import Game
from meadhall.kernel.guide import Guide, by_value
from meadhall.kernel.learning import NO_OPTION
from meadhall.kernel.state import State


@final
class Search:
    """The search for one pick. It has only a `Sight`, so it cannot read the true state."""

    def __init__(
        self, sight: Sight, guide: Guide[Any], rng: Random, baseline: int = NO_OPTION
    ) -> None:
        self._sight: Final = sight
        self._guide: Final = guide
        self._rng: Final = rng
        self._began: Final = perf_counter()
        guess = sight.sample(rng)
        self._horizon: Final = guide.clock(guess) + guide.horizon
        self.candidates: Final = _candidates(guide, guess, sight.seat, baseline, rng)
        self.simulations = 0

    def run(self, budget: Budget) -> None:
        """Run sequential halving until the budget is spent or no challenger is left."""
        baseline, challengers = self.candidates[0], self.candidates[1:]
        initial_count, halvings = len(challengers), len(challengers).bit_length()
        while challengers and (spent := budget.spent(self.simulations, self._began)) < 1:
            if baseline.trials >= 3:
                challengers = _best(challengers, max(1, initial_count >> int(spent * halvings)))
            self._trial(challengers, budget)
            challengers = [candidate for candidate in challengers if not candidate.is_beaten()]

    def run_evenly(self, budget: Budget) -> None:
        """Give every candidate the same number of trials, and the baseline at least one."""
        self._trial(self.candidates[1:], budget)
        while budget.spent(self.simulations, self._began) < 1:
            self._trial(self.candidates[1:], budget)

    def ranked(self) -> list[Candidate]:
        """List the candidates from the best down, without any that had no trial."""
        merits = [
            (n, candidate.lower_bound())
            for n, candidate in enumerate(self.candidates)
            if n and candidate.trials
        ]
        return [self.candidates[n] for n in by_value([(0, 0.0)] + merits)]

    def chance(self, candidate: Candidate) -> float:
        baseline = self.candidates[0]
        return candidate.chance() + (0.0 if candidate is baseline else baseline.chance())

    def _trial(self, challengers: list[Candidate], budget: Budget) -> None:
        guess, randomness = self._sight.sample(self._rng), CommonRandomNumbers(self._rng)
        baseline_value, baseline_chance = self._simulate(
            guess, self.candidates[0].option, randomness
        )
        self.candidates[0].record(0.0, baseline_chance)
        for candidate in challengers:
            if budget.spent(self.simulations, self._began) < 1:
                value, chance = self._simulate(guess, candidate.option, randomness)
                candidate.record(value - baseline_value, chance - baseline_chance)

    def _simulate(
        self, guess: State, first: int, randomness: CommonRandomNumbers
    ) -> tuple[float, float]:
        """Play `first` and on to the horizon. Return the seat's value there, and its chance."""
        state, guide, own = guess.clone(), self._guide, self._sight.seat
        state.apply(own, first)
        randomness.rewind()
        while not state.over and (clock := guide.clock(state)) < self._horizon:
            if state.chance is not None:
                state.resolve(randomness.outcome(state.chance, clock))
            else:
                seat = own if own in state.waiting else state.waiting[0]
                state.apply(seat, guide.pick(state, seat, self._rng))
        self.simulations += 1
        chance = expectation(guide, state, own)
        return chance + guide.bonus(state, own), chance


def _candidates(
    guide: Guide[Any], guess: State, seat: int, baseline: int, rng: Random
) -> list[Candidate]:
    """The options to compare. The first is the baseline, which by default is the guide's best."""
    if not isinstance(guide, GuideWithPriors):
        ranking = guide.ranking(guess, seat, rng)[: guide.breadth]
        return [Candidate(option) for option in _led_by(baseline, ranking)]
    priors = guide.priors(guess, seat, rng, baseline)
    options, worths = _led_by(baseline, by_value(priors)[: guide.breadth]), dict(priors)
    return [Candidate(one, worths[one] - worths[options[0]], guide.prior_error) for one in options]


def _led_by(first: int, options: list[int]) -> list[int]:
    return options if first == NO_OPTION else [first] + [one for one in options if one != first]


def expectation(guide: Guide[Any], state: State, seat: int) -> float:
    """The seat's result if the game is over, and otherwise the guide's estimate of it."""
    return guide.chance(state, seat) if state.result is None else state.result[seat]


def _best(candidates: list[Candidate], count: int) -> list[Candidate]:
    return [
        candidates[n]
        for n in by_value([(n, candidate.gain()) for n, candidate in enumerate(candidates)])[:count]
    ]


class SearchBot(Bot):
    """Runs a `Search` for each pick."""

    def __init__(self, budget: Budget, seed: int | str | None = None) -> None:
        super().__init__(seed)
        self._budget: Final = budget
        self.simulations = 0

    def guide_for(self, game: Game[Any]) -> Guide[Any]:
        return game.guide

    def decide(self, sight: Sight) -> int:
        search = Search(sight, self.guide_for(sight.game()), self.rng)
        search.run(self._budget)
        self.simulations += search.simulations
        return search.ranked()[0].option
