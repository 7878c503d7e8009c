"""Information-set Monte Carlo tree search, for any game that has a `Guide`.

Options differ by far less than luck does. So at the root, every contender is played through the
same guess at the secrets and the same luck as the guide's favourite, and only the difference is
counted. The field is halved as the budget goes, and the favourite is kept unless it is beaten.
"""

import math
from random import Random
from time import perf_counter
from typing import Any, Final, final

from meadhall.bots.base import Bot, Sight
from meadhall.bots.search.budget import Budget
from meadhall.bots.search.shared_random import CommonRandomNumbers
from meadhall.bots.search.tree import RIPE, Node, Tree
from meadhall.kernel.guide import Guide, by_value
from meadhall.kernel.state import State

# In standard errors: how far a rival must lead to be played, and trail to be dropped.
_CAUTION: Final = 0.5
_DISMISSAL: Final = 2.0
_FAIR_HEARING: Final = 8


@final
class Line:
    """An option at the root, and how it has done beside the favourite."""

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
        """For the favourite, its mean chance; for another, the difference from that."""
        return self._chances / max(1, self.trials)

    def error(self) -> float:
        """The standard error of the gain."""
        if self.trials < 3:
            return 1.0
        spread = max(0.0, self._squares - self._gains * self.gain()) / (self.trials - 1)
        return math.sqrt(spread / self.trials)

    def merit(self) -> float:
        return self.gain() - _CAUTION * self.error()

    def is_beaten(self) -> bool:
        return self.trials >= _FAIR_HEARING and self.gain() + _DISMISSAL * self.error() <= 0


@final
class Search:
    """One pick's thinking. The true state is out of its reach: it has only a `Sight`."""

    def __init__(self, sight: Sight, rng: Random, favourite: int | None = None) -> None:
        self._sight: Final = sight
        self._rng: Final = rng
        self._began: Final = perf_counter()
        guess = sight.sample(rng)
        self._guide: Final[Guide[Any]] = guess.game.guide
        self._end: Final = self._guide.clock(guess) + self._guide.horizon
        self._tree: Final = Tree()
        options = self._shortlist(guess, sight.seat)
        if favourite is not None:
            options = [favourite] + [option for option in options if option != favourite]
        self.lines: Final = [Line(option) for option in options]
        self.simulations = 0

    def run(self, budget: Budget) -> None:
        """Stop when the budget is spent, or sooner if the favourite has no rival left."""
        favourite, rivals = self.lines[0], self.lines[1:]
        field, halvings = len(rivals), len(rivals).bit_length()
        while rivals and (spent := budget.spent(self.simulations, self._began)) < 1:
            if favourite.trials >= 3:
                rivals = _leaders(rivals, max(1, field >> int(spent * halvings)))
            self._trial(rivals, budget)
            rivals = [line for line in rivals if not line.is_beaten()]

    def survey(self, budget: Budget) -> None:
        """Give every line the same trials, and the favourite at least one."""
        self._trial(self.lines[1:], budget)
        while budget.spent(self.simulations, self._began) < 1:
            self._trial(self.lines[1:], budget)

    def standings(self) -> list[Line]:
        """From the best down. A rival that the budget left untried is left out."""
        merits = [(n, line.merit()) for n, line in enumerate(self.lines) if n and line.trials]
        return [self.lines[n] for n in by_value([(0, 0.0)] + merits)]

    def chance(self, line: Line) -> float:
        favourite = self.lines[0]
        return line.chance() + (0.0 if line is favourite else favourite.chance())

    def _trial(self, rivals: list[Line], budget: Budget) -> None:
        guess, luck = self._sight.sample(self._rng), CommonRandomNumbers(self._rng)
        par, par_chance = self._simulate(guess, self.lines[0].option, luck)
        self.lines[0].record(0.0, par_chance)
        for line in rivals:
            if budget.spent(self.simulations, self._began) < 1:
                worth, chance = self._simulate(guess, line.option, luck)
                line.record(worth - par, chance - par_chance)

    def _simulate(self, guess: State, first: int, luck: CommonRandomNumbers) -> tuple[float, float]:
        """What a line of play is worth to the seat, and the seat's chance at its end."""
        state, guide, tree, own = guess.clone(), self._guide, self._tree, self._sight.seat
        chosen: list[tuple[Node, int]] = []
        node = tree.visit(tree.root, first)
        state.apply(own, first)
        luck.rewind()
        while not state.over and (clock := guide.clock(state)) < self._end:
            if state.chance is not None:
                outcome = luck.outcome(state.chance, clock)
                node = tree.visit(node, outcome)
                state.resolve(outcome)
                continue
            seat = own if own in state.waiting else state.waiting[0]
            if node is not None:
                # The options stand for what the seat holds, which differs from guess to guess.
                node = tree.visit(node, hash((seat, *state.options(seat))))
            if node is None or node.visits < RIPE:
                node, option = None, guide.pick(state, seat, self._rng)
            else:
                option = node.select(self._shortlist(state, seat))
                node = tree.visit(node, option)
                if node is not None:
                    chosen.append((node, seat))
            state.apply(seat, option)
        for visited, chooser in chosen:
            visited.total += expectation(guide, state, chooser) + guide.ambition(state, chooser)
        self.simulations += 1
        chance = expectation(guide, state, own)
        return chance + guide.ambition(state, own), chance

    def _shortlist(self, state: State, seat: int) -> list[int]:
        return self._guide.ranking(state, seat, self._rng)[: self._guide.breadth]


def expectation(guide: Guide[Any], state: State, seat: int) -> float:
    return guide.chance(state, seat) if state.result is None else state.result[seat]


def _leaders(lines: list[Line], count: int) -> list[Line]:
    return [lines[n] for n in by_value([(n, line.gain()) for n, line in enumerate(lines)])[:count]]


@final
class SearchBot(Bot):
    def __init__(self, budget: Budget, seed: int | str | None = None) -> None:
        super().__init__(seed)
        self._budget: Final = budget
        self.simulations = 0

    def decide(self, sight: Sight) -> int:
        search = Search(sight, self.rng)
        search.run(self._budget)
        self.simulations += search.simulations
        return search.standings()[0].option
