"""Information-set Monte Carlo tree search, for any game that has a `Guide`.

Options differ by far less than luck does, so the root uses paired comparisons. In each trial, the
guide's first choice (the baseline) and every challenger are simulated on the same determinization
with common random numbers, and only the difference is recorded. Sequential halving drops the weaker
challengers as the budget is spent. The baseline is played unless a challenger beats it.
"""

import math
from random import Random
from time import perf_counter
from typing import Any, Final, final

from meadhall.bots.base import Bot, Sight
from meadhall.bots.search.budget import Budget
from meadhall.bots.search.shared_random import CommonRandomNumbers
from meadhall.bots.search.tree import EXPAND_AFTER, Node, Tree
from meadhall.kernel.guide import Guide, by_value
from meadhall.kernel.state import State

# In standard errors: how far a challenger must lead to be played, and trail to be dropped.
_LEAD_TO_PLAY: Final = 0.5
_DEFICIT_TO_DROP: Final = 2.0
_MIN_TRIALS: Final = 8


@final
class Candidate:
    """An option at the root, with the statistics of its gain over the baseline."""

    def __init__(self, option: int) -> None:
        self.option: Final = option
        self.trials = 0
        self._gains = 0.0
        self._squares = 0.0
        self._chances = 0.0

    def record(self, gain: float, chance: float) -> None:
        self.trials += 1
        self._gains += gain
        self._squares += gain * gain
        self._chances += chance

    def gain(self) -> float:
        return self._gains / max(1, self.trials)

    def chance(self) -> float:
        """The baseline's mean chance, or a challenger's mean difference from it."""
        return self._chances / max(1, self.trials)

    def error(self) -> float:
        """The standard error of the gain."""
        if self.trials < 3:
            return 1.0
        spread = max(0.0, self._squares - self._gains * self.gain()) / (self.trials - 1)
        return math.sqrt(spread / self.trials)

    def lower_bound(self) -> float:
        return self.gain() - _LEAD_TO_PLAY * self.error()

    def is_beaten(self) -> bool:
        return self.trials >= _MIN_TRIALS and self.gain() + _DEFICIT_TO_DROP * self.error() <= 0


@final
class Search:
    """The search for one pick. It has only a `Sight`, so it cannot read the true state."""

    def __init__(self, sight: Sight, rng: Random, baseline: int | None = None) -> None:
        self._sight: Final = sight
        self._rng: Final = rng
        self._began: Final = perf_counter()
        guess = sight.sample(rng)
        self._guide: Final[Guide[Any]] = guess.game.guide
        self._horizon: Final = self._guide.clock(guess) + self._guide.horizon
        self._tree: Final = Tree()
        options = self._shortlist(guess, sight.seat)
        if baseline is not None:
            options = [baseline] + [option for option in options if option != baseline]
        self.candidates: Final = [Candidate(option) for option in options]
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
        state, guide, tree, own = guess.clone(), self._guide, self._tree, self._sight.seat
        chosen: list[tuple[Node, int]] = []
        node = tree.visit(tree.root, first)
        state.apply(own, first)
        randomness.rewind()
        while not state.over and (clock := guide.clock(state)) < self._horizon:
            if state.chance is not None:
                outcome = randomness.outcome(state.chance, clock)
                node = tree.visit(node, outcome)
                state.resolve(outcome)
                continue
            seat = own if own in state.waiting else state.waiting[0]
            if node is not None:
                # The legal options identify the seat's hand, which varies by determinization.
                node = tree.visit(node, hash((seat, *state.options(seat))))
            if node is None or node.visits < EXPAND_AFTER:
                node, option = None, guide.pick(state, seat, self._rng)
            else:
                option = node.select(self._shortlist(state, seat))
                node = tree.visit(node, option)
                if node is not None:
                    chosen.append((node, seat))
            state.apply(seat, option)
        for visited, chooser in chosen:
            visited.total += expectation(guide, state, chooser) + guide.bonus(state, chooser)
        self.simulations += 1
        chance = expectation(guide, state, own)
        return chance + guide.bonus(state, own), chance

    def _shortlist(self, state: State, seat: int) -> list[int]:
        return self._guide.ranking(state, seat, self._rng)[: self._guide.breadth]


def expectation(guide: Guide[Any], state: State, seat: int) -> float:
    """The seat's result if the game is over, and otherwise the guide's estimate of it."""
    return guide.chance(state, seat) if state.result is None else state.result[seat]


def _best(candidates: list[Candidate], count: int) -> list[Candidate]:
    return [
        candidates[n]
        for n in by_value([(n, candidate.gain()) for n, candidate in enumerate(candidates)])[:count]
    ]


@final
class SearchBot(Bot):
    """Runs a `Search` for each pick."""

    def __init__(self, budget: Budget, seed: int | str | None = None) -> None:
        super().__init__(seed)
        self._budget: Final = budget
        self.simulations = 0

    def decide(self, sight: Sight) -> int:
        search = Search(sight, self.rng)
        search.run(self._budget)
        self.simulations += search.simulations
        return search.ranked()[0].option
