"""Regresses the results of games between random decks on the cards that each side had.

Which cards a side draws depends on how its game goes: a side that is losing shields draws more of
them. So the regressor is a card's exposure: the copies drawn, as predicted from the two things that
chance alone decides. Those are its copies in the deck and its luck, which is the copies drawn less
the number expected. This is two-stage least squares.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from meadhall.lab.run.study import CsvRow
from meadhall.lab.stats.estimates import Difference, Estimate, standard_error

Array = NDArray[np.float64]

# The ridge penalty: the variance of a result, 0.45², over that of a card's effect, 0.04².
_PENALTY = 125.0
_ROW_WIDTH = 5


class Regression:
    """A ridge regression of the first seat's score on the difference of the sides' exposures."""

    def __init__(self, rows: Sequence[Array], sections: Sequence[int]) -> None:
        """Each row is that of a game of `RandomDecks`. `sections` numbers each card's section."""
        self.games, cards = len(rows), len(sections)
        self._scores = np.array([row[0] - 0.5 for row in rows])
        entries = [row[1:].reshape(-1, _ROW_WIDTH) for row in rows]
        games = np.repeat(np.arange(self.games), [*map(len, entries)])
        seats, places, copies, luck, drawn = np.concatenate(entries).T
        at = seats.astype(int), games, places.astype(int)
        # Both are by seat, game and card.
        self._exposure = np.zeros((2, self.games, cards))
        self._had = np.zeros((2, self.games, cards), dtype=bool)
        self._exposure[at] = _exposures(np.array(sections)[at[2]], copies, luck, drawn)
        self._had[at] = drawn
        self._exposure -= self._exposure.mean(axis=(0, 1))
        self._design = self._exposure[0] - self._exposure[1]
        self._inverse = np.linalg.inv(self._design.T @ self._design + _PENALTY * np.eye(cards))
        self.effects: Array = self._inverse @ self._design.T @ self._scores

    @cached_property
    def _residuals(self) -> Array:
        residuals: Array = self._scores - self._design @ self.effects
        return residuals

    def card_effects(self) -> list[Estimate]:
        """What drawing a copy of each card adds to the score, with its posterior's deviation."""
        noise = max(float(np.mean(self._residuals**2)), 1 / self.games)
        errors = np.sqrt(noise * np.diag(self._inverse))
        return [
            Difference(float(value), float(error), self.games, self.games)
            for value, error in zip(self.effects, errors, strict=True)
        ]

    def best_pairs(self, count: int) -> list[tuple[int, int]]:
        """The pairs of cards whose product best explains what the cards alone do not.

        This is a score test of every pair at once, with a variance that needs no model.
        """
        own, other = self._exposure
        weights = self._residuals[:, np.newaxis]
        sums = own.T @ (weights * own) - other.T @ (weights * other)
        squares = sum(side.T**2 @ (weights * side) ** 2 for side in (own, other))
        # Rounding keeps the order the same on any machine, and the 1 discounts rare pairs.
        scores = np.triu(sums / np.sqrt(squares + 1), 1).round(6)
        best = np.argsort(-scores, axis=None, kind="stable")[:count]
        return [divmod(int(at), len(scores)) for at in best if scores.flat[at] > 0]

    def pair_effect(self, one: int, other: int) -> Estimate | None:
        """What having both cards adds to the score, beyond the sum of their own effects.

        The product of their exposures is an instrumental variable for having had both.
        """
        had = self._had[:, :, [one, other]]
        both = np.subtract(*(had - had.mean(axis=(0, 1))).prod(axis=2))
        instrument = np.subtract(*self._exposure[:, :, [one, other]].prod(axis=2))
        strength, count = float(instrument @ both), int(had.all(axis=2).sum())
        if strength <= 0 or count < 2:
            return None
        value = float(instrument @ self._residuals) / strength
        influence = instrument * (self._residuals - value * both) / strength
        # A pseudo-count of one contrary game keeps a few games that agree from seeming certain.
        error = standard_error(float(influence @ influence) + 1 / count**2, count)
        return Difference(value, error, count, count)


def _exposures(sections: NDArray[np.int_], copies: Array, luck: Array, drawn: Array) -> Array:
    """Predict the copies drawn, by a regression on the single copies of each section."""
    exposures = np.zeros(len(copies))
    for section in np.unique(sections):
        own = sections == section
        single = own & (copies == 1)
        # A pseudo-count keeps both slopes near a half where there are few single copies.
        share = (drawn[single].sum() + 0.5) / (single.sum() + 1)
        slope = ((drawn[single] - share) @ luck[single] + 0.5) / (luck[single] @ luck[single] + 1)
        exposures[own] = share * copies[own] + slope * luck[own]
    return exposures


def game_rows(lines: Sequence[CsvRow]) -> list[Array]:
    """A batch's rows for `Regression`: without their numbers, or the games that crashed."""
    return [np.array(line[1:-1], dtype=float) for line in lines if not line[-1]]
