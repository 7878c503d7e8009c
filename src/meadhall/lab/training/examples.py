"""The examples of many games as NumPy arrays, which can be joined, sent and saved."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import chain
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from meadhall._atomic import staged
from meadhall.bots.learned.self_play import Recording, SparseRows

Array = NDArray[Any]


@dataclass(frozen=True)
class Examples:
    """Positions with how their games ended, and decisions with what each option was worth.

    Each kind has sparse rows: the columns and values of all its rows, and each row's length.
    """

    position_columns: Array
    position_values: Array
    position_lengths: Array
    # For each position: the row of its seat's next one, as a distance, or 0 for its last.
    to_next: Array
    bonuses: Array
    results: Array
    final_bonuses: Array
    option_columns: Array
    option_values: Array
    option_lengths: Array
    worths: Array
    # The number of games in each of the parts that were joined.
    games: Array
    # For each match against the best model: by how much the learner's seats did better.
    gains: Array

    @classmethod
    def of(cls, games: Sequence[Recording], gains: Sequence[float]) -> Self:
        seated = [(game, seat) for game in games for seat in game.seats]
        return cls(
            *_sparse([game.positions for game in games]),
            np.array([gap for game in games for gap in _to_next(game.seats)], np.int32),
            np.array([bonus for game in games for bonus in game.bonuses], np.float32),
            np.array([game.results[seat] for game, seat in seated], np.float32),
            np.array([game.final_bonuses[seat] for game, seat in seated], np.float32),
            *_sparse([game.options for game in games]),
            np.array([worth for game in games for worth in game.worths], np.float32),
            np.array([len(games)]),
            np.array(gains, np.float64),
        )

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([vars(part)[f.name] for part in parts]) for f in fields(cls)))

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        with staged(path) as partial, partial.open("wb") as file:
            np.savez(file, **vars(self))

    def game_count(self) -> int:
        return int(self.games.sum())

    def size(self) -> int:
        """The entries of all the rows, by which memory is bounded."""
        return len(self.position_values) + len(self.option_values)


def lambda_returns(estimates: Array, outcomes: Array, to_next: Array, decay: float) -> Array:
    """For each position, mix the estimate of its seat's next one with that one's own return."""
    returns, known, gaps = outcomes.tolist(), estimates.tolist(), to_next.tolist()
    for row in reversed(range(len(returns))):
        if gaps[row]:
            later = row + gaps[row]
            returns[row] = (1 - decay) * known[later] + decay * returns[later]
    return np.array(returns, np.float32)


def _sparse(parts: list[SparseRows]) -> tuple[Array, Array, Array]:
    columns = np.fromiter(chain.from_iterable(part.columns for part in parts), np.int32)
    values = np.fromiter(chain.from_iterable(part.values for part in parts), np.float32)
    lengths = [np.diff(np.array([0, *part.ends], np.int32)) for part in parts]
    narrowed = columns.astype(np.min_scalar_type(columns.max(initial=0)))
    # A runaway card can push a feature past the range of a half.
    halves = values.clip(-1000, 1000).astype(np.float16)
    return narrowed, halves, np.concatenate([np.empty(0, np.int32), *lengths])


def _to_next(seats: list[int]) -> list[int]:
    gaps, last_rows = [0] * len(seats), dict[int, int]()
    for row, seat in enumerate(seats):
        if seat in last_rows:
            gaps[last_rows[seat]] = row - last_rows[seat]
        last_rows[seat] = row
    return gaps
