"""Estimates with confidence intervals. Each game is a cluster: only games are independent."""

import math
from dataclasses import dataclass
from typing import Any

from meadhall._on_demand import require
from meadhall.lab.stats.moments import Moments

LEVEL = 0.95
POWER = 0.8


def _quantile(level: float, games: int) -> float:
    """The critical value of Student's t for a two-sided interval."""
    require("scipy")
    from scipy.special import stdtrit  # Workers never need SciPy, which is slow to import.

    return float(stdtrit(max(1, games - 1), (1 + level) / 2))


@dataclass(frozen=True)
class Estimate:
    """A value and its standard error, from `count` observations in `games` games."""

    value: float
    error: float
    count: float
    games: int

    def interval(self, tests: int = 1) -> tuple[float, float]:
        """The confidence interval, with the Bonferroni correction for this many `tests`."""
        half_width = self.error * _quantile(1 - (1 - LEVEL) / tests, self.games)
        return self.value - half_width, self.value + half_width

    def differs_from(self, value: float, tests: int = 1) -> bool:
        low, high = self.interval(tests)
        return not low <= value <= high

    def half_width(self) -> float:
        low, high = self.interval()
        return (high - low) / 2

    def games_to_show(self, difference: float) -> int:
        """The sample size that detects a true difference of this size, at a power of `POWER`."""
        errors = _quantile(LEVEL, 10**6) + _quantile(2 * POWER - 1, 10**6)
        games = self.count * (errors * self.error / difference) ** 2
        return int(float(f"{max(1.0, games):.2g}"))

    def as_json(self) -> dict[str, Any]:
        """The value, its interval and its count. With one game, the interval's ends are None."""
        low, high = (round(end, 5) if math.isfinite(end) else None for end in self.interval())
        count = int(self.count) if self.count == int(self.count) else self.count
        return {"value": round(self.value, 5), "low": low, "high": high, "count": count}


class Proportion(Estimate):
    """An estimate that lies between 0 and 1."""

    def interval(self, tests: int = 1) -> tuple[float, float]:
        """The Clopper-Pearson interval at the effective sample size (Korn and Graubard's method).

        It stays within 0 and 1, and holds for rare events.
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


class Amount(Estimate):
    """An estimate of something that is never negative."""

    def interval(self, tests: int = 1) -> tuple[float, float]:
        low, high = super().interval(tests)
        return max(0.0, low) if math.isfinite(low) else low, high


class Difference(Estimate):
    """An estimate of the difference between two proportions."""

    def interval(self, tests: int = 1) -> tuple[float, float]:
        low, high = super().interval(tests)
        return max(-1.0, low), min(1.0, high)


def standard_error(squares: float, games: int) -> float:
    """A standard error, from the sum of the squares of each game's influence on the estimate."""
    return math.sqrt(squares * games / (games - 1)) if games > 1 else math.inf


def ratio(kind: type[Estimate], moments: Moments, scale: int) -> Estimate:
    """The ratio estimator, for samples of a numerator and a denominator."""
    parts, wholes = moments.sums
    squares = moments.square([1 / wholes, -parts / wholes**2])
    return kind(parts / wholes, standard_error(squares, moments.rows), wholes / scale, moments.rows)


def sparse_ratio(kind: type[Estimate], item: Moments, topic: Moments, scale: int) -> Estimate:
    """`ratio` for an item that is missing from some games. `topic` has every game's denominator."""
    products = [item.products[0], [item.product(0, 1), topic.product(0, 0)]]
    whole = Moments(rows=topic.rows, sums=[item.sums[0], topic.sums[0]], products=products)
    return ratio(kind, whole, scale)


def share(hits: float, trials: int) -> Estimate | None:
    """The proportion of hits among independent trials, or None without any."""
    return Proportion(hits / trials, 0.0, trials, trials) if trials else None
