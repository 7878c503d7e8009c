"""Sufficient statistics in whole numbers, which merge exactly in any order and on any machine."""

from collections.abc import Iterable, Sequence
from math import fsum
from operator import add
from typing import NamedTuple

from pydantic import BaseModel

from meadhall.lab.stats.samples import SCALE as SCALE
from meadhall.lab.stats.samples import Sample as Sample

_LARGEST = 2**63 - 1


class Moments(BaseModel):
    """The count, sums and sums of products of some samples: enough for means and covariances."""

    rows: int
    sums: list[int]
    products: list[list[int]]

    @classmethod
    def of(cls, rows: Sequence[Sample]) -> "Moments":
        return cls.of_flat(len(rows[0]), [number for row in rows for number in row])

    @classmethod
    def of_flat(cls, width: int, numbers: Sequence[int]) -> "Moments":
        """`of`, for samples of this length whose numbers follow each other in one list."""
        import numpy as np  # Late, since the server starts without it.

        table = np.array(numbers).reshape(-1, width)
        if table.dtype != np.int64 or int(abs(table).max()) ** 2 * len(table) > _LARGEST:
            # Python's own integers cannot overflow.
            table = np.array(numbers, dtype=object).reshape(-1, width) + 0
        square = (table.T @ table).tolist()
        products = [row[: index + 1] for index, row in enumerate(square)]
        return cls(rows=len(table), sums=table.sum(axis=0).tolist(), products=products)

    def merge(self, other: "Moments") -> None:
        self.rows += other.rows
        self.sums = [*map(add, self.sums, other.sums)]
        pairs = zip(self.products, other.products, strict=True)
        self.products = [[*map(add, ours, theirs)] for ours, theirs in pairs]

    def product(self, one: int, other: int) -> int:
        return self.products[max(one, other)][min(one, other)]

    def square(self, weights: Sequence[float], columns: Sequence[int] = ()) -> float:
        """The sum, over the samples, of the square of each one's weighted sum.

        The weights are for these `columns`, or else for the first ones.
        """
        terms = list(zip(columns or range(len(weights)), weights, strict=True))
        # The built-in sum would round differently on Python 3.11 and on later versions.
        return max(0.0, fsum(a * b * self.product(i, j) for i, a in terms for j, b in terms))


class Example(NamedTuple):
    """One game, kept so that a report can link to it."""

    number: int
    # Its picks and outcomes of chance. A bot with a budget in seconds would not repeat them.
    inputs: list[int]
    # What it is an example of, such as a side and a card that it played, and if known, when.
    shows: list[tuple[str, str]]
    turns: list[int]


class Tally(BaseModel):
    """The accumulated statistics of some games. Only its list of crashes grows with them."""

    games: int = 0
    # By topic, and then by item.
    topics: dict[str, dict[str, Moments]] = {}
    # For each error, the numbers of the games that it ended.
    crashes: dict[str, list[int]] = {}
    # The confirming games, on fresh seeds. Its count of games includes this tally's.
    fresh: "Tally | None" = None
    # The games of the study that reviews these, likewise counted on from the confirming games.
    review: "Tally | None" = None
    # Each game that was the first to show something.
    examples: list[Example] = []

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
        self.keep(later.examples)

    def keep(self, examples: Iterable[Example]) -> None:
        """Keep those of these later games that show something new."""
        shown = {each for example in self.examples for each in example.shows}
        for example in examples:
            if not shown.issuperset(example.shows):
                shown.update(example.shows)
                self.examples.append(example)

    def reviewing_games(self) -> int:
        return self.review.games - (self.fresh or self).games if self.review else 0

    def confirming_games(self) -> int:
        return self.fresh.games - self.games if self.fresh else 0

    def crashed(self) -> int:
        return sum(map(len, self.crashes.values()))
