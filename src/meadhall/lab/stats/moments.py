"""Sufficient statistics in whole numbers, which merge exactly in any order and on any machine."""

from collections.abc import Iterable, Sequence
from math import fsum
from operator import add, mul

from pydantic import BaseModel

# Counts and scores are multiplied by this, so that a half point is a whole number.
SCALE = 2

# The numbers that one game contributes to a statistic.
Sample = tuple[int, ...]


class Moments(BaseModel):
    """The count, sums and sums of products of some samples: enough for means and covariances."""

    rows: int
    sums: list[int]
    products: list[list[int]]

    @classmethod
    def of(cls, rows: Sequence[Sample]) -> "Moments":
        columns = list(zip(*rows, strict=True))
        products = [
            [sum(map(mul, column, other)) for other in columns[: index + 1]]
            for index, column in enumerate(columns)
        ]
        return cls.model_construct(rows=len(rows), sums=[*map(sum, columns)], products=products)

    def merge(self, other: "Moments") -> None:
        self.rows += other.rows
        self.sums = [*map(add, self.sums, other.sums)]
        pairs = zip(self.products, other.products, strict=True)
        self.products = [[*map(add, ours, theirs)] for ours, theirs in pairs]

    def product(self, one: int, other: int) -> int:
        return self.products[max(one, other)][min(one, other)]

    def square(self, weights: Sequence[float]) -> float:
        """The sum, over the samples, of the square of each one's weighted sum."""
        terms = list(enumerate(weights))
        # The built-in sum would round differently on Python 3.11 and on later versions.
        return max(0.0, fsum(a * b * self.product(i, j) for i, a in terms for j, b in terms))


class Tally(BaseModel):
    """The accumulated statistics of some games. Only its list of crashes grows with them."""

    games: int = 0
    # By topic, and then by item.
    topics: dict[str, dict[str, Moments]] = {}
    # For each error, the numbers of the games that it ended.
    crashes: dict[str, list[int]] = {}
    # The confirming games, on fresh seeds. Its count of games includes this tally's.
    fresh: "Tally | None" = None

    def add(self, topic: str, item: str, moments: Moments) -> None:
        items = self.topics.setdefault(topic, {})
        if item in items:
            items[item].merge(moments)
        else:
            items[item] = moments

    def crash(self, error: str, numbers: Iterable[int]) -> None:
        self.crashes.setdefault(error, []).extend(numbers)

    def merge(self, later: "Tally") -> None:
        """Add the games of `later`, which must not be used afterwards."""
        self.games += later.games
        for topic, items in later.topics.items():
            for item, moments in items.items():
                self.add(topic, item, moments)
        for error, numbers in later.crashes.items():
            self.crash(error, numbers)

    def confirming_games(self) -> int:
        return self.fresh.games - self.games if self.fresh else 0

    def crashed(self) -> int:
        return sum(map(len, self.crashes.values()))
