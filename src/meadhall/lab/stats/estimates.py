"""From sums to estimates with intervals. Games are independent; things within one game are not."""

import math
from dataclasses import dataclass
from typing import Any

from meadhall._on_demand import require
from meadhall.lab.stats.moments import Moments

LEVEL = 0.95
POWER = 0.8


def _quantile(level: float, games: int) -> float:
    """Student's t, for an interval with two ends."""
    require("scipy")
    from scipy.special import stdtrit  # Workers only add up, and start sooner without SciPy.

    return float(stdtrit(max(1, games - 1), (1 + level) / 2))


@dataclass(frozen=True)
class Estimate:
    """`count` is how many things it is of, and `games` how many games those came from."""

    value: float
    error: float
    count: float
    games: int

    def interval(self, tests: int = 1) -> tuple[float, float]:
        """With several `tests`, it is widened so that all of them hold together (Bonferroni)."""
        half_width = self.error * _quantile(1 - (1 - LEVEL) / tests, self.games)
        return self.value - half_width, self.value + half_width

    def differs_from(self, value: float, tests: int = 1) -> bool:
        low, high = self.interval(tests)
        return not low <= value <= high

    def half_width(self) -> float:
        low, high = self.interval()
        return (high - low) / 2

    def games_to_show(self, difference: float) -> int:
        """How many games would most likely tell a true difference of this size from none."""
        errors = _quantile(LEVEL, 10**6) + _quantile(2 * POWER - 1, 10**6)
        games = self.count * (errors * self.error / difference) ** 2
        return int(float(f"{max(1.0, games):.2g}"))

    def as_json(self) -> dict[str, Any]:
        """With one game there is no interval."""
        low, high = (round(end, 5) if math.isfinite(end) else None for end in self.interval())
        count = int(self.count) if self.count == int(self.count) else self.count
        return {"value": round(self.value, 5), "low": low, "high": high, "count": count}


class Proportion(Estimate):
    def interval(self, tests: int = 1) -> tuple[float, float]:
        """Clopper and Pearson's, for as many independent trials as would vary this much.

        That is Korn and Graubard's method. It stays within 0 and 1, and holds for rare things.
        """
        require("scipy")
        from scipy.special import betaincinv

        share, tail = self.value, (1 - LEVEL) / tests / 2
        spread = share * (1 - share)
        has_variance = spread > 0 and 0 < self.error < math.inf
        trials = min(self.count, spread / self.error**2 if has_variance else self.games)
        hits, misses = share * trials, (1 - share) * trials
        low = float(betaincinv(hits, misses + 1, tail)) if hits > 0 else 0.0
        return low, float(betaincinv(hits + 1, misses, 1 - tail)) if misses > 0 else 1.0


class Difference(Estimate):
    """Of two proportions."""

    def interval(self, tests: int = 1) -> tuple[float, float]:
        low, high = super().interval(tests)
        return max(-1.0, low), min(1.0, high)


def standard_error(squares: float, games: int) -> float:
    """A standard error, from the sum of the squares of each game's pull on the estimate."""
    return math.sqrt(squares * games / (games - 1)) if games > 1 else math.inf


def ratio(kind: type[Estimate], moments: Moments, scale: int) -> Estimate:
    """Of rows of a part and a whole."""
    parts, wholes = moments.sums
    squares = moments.square([1 / wholes, -parts / wholes**2])
    return kind(parts / wholes, standard_error(squares, moments.rows), wholes / scale, moments.rows)


def sparse_ratio(kind: type[Estimate], item: Moments, topic: Moments, scale: int) -> Estimate:
    """A ratio for an item that has no row in games without it. `topic` has every game's whole."""
    products = [item.products[0], [item.product(0, 1), topic.product(0, 0)]]
    whole = Moments(rows=topic.rows, sums=[item.sums[0], topic.sums[0]], products=products)
    return ratio(kind, whole, scale)


def share(hits: float, trials: int) -> Estimate | None:
    """Of trials that are each a game of their own."""
    return Proportion(hits / trials, 0.0, trials, trials) if trials else None
