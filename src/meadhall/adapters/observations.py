"""Observation tensors as NumPy arrays, from either kind of encoder that a game may have."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from meadhall.adapters.state_rows import StateRows
from meadhall.kernel.errors import InputError
from meadhall.kernel.features import BaseEncoder, Features, StateEncoder, question_names
from meadhall.kernel.game import Game
from meadhall.kernel.state import State


class Observations(ABC):
    """Encodes what a seat may know of a game's states. `names` has a name for each column."""

    def __init__(self, game: Game[Any], names: list[str]) -> None:
        self._game = game
        self.names = tuple(names)

    @abstractmethod
    def many(self, states: list[State], seats: list[int]) -> NDArray[np.float32]:
        """A new array with a row for each state, as the seat at the same index may know it."""

    def one(self, state: State, seat: int) -> NDArray[np.float32]:
        """A new array of one state, as this seat may know it."""
        return self.many([state], [seat]).reshape(-1)

    def __reduce__(self) -> tuple[Any, ...]:
        return observations_of, (self._game,)


class _FromStates(Observations):
    """Observations that are read straight from the state, as those of our own games are."""

    def __init__(self, game: Game[Any], encoder: StateEncoder) -> None:
        self._rows = StateRows(encoder, game.seats, question_names(game))
        super().__init__(game, self._rows.names)

    def many(self, states: list[State], seats: list[int]) -> NDArray[np.float32]:
        rows = self._rows.write(states, seats)
        values = np.frombuffer(rows.small, np.uint8).astype(np.float32)
        if rows.other_indexes:
            np.add.at(values, rows.other_indexes, np.array(rows.other_amounts, np.float32))
        return values.reshape(len(states), -1)


class _FromViews(Observations):
    """Observations that are read from the seat's view, as a plug-in's are."""

    def __init__(self, game: Game[Any], encoder: BaseEncoder[Any]) -> None:
        self._encoder = encoder
        columns = len(encoder.encode(game.new().view(0)))
        super().__init__(game, [f"column {number}" for number in range(columns)])

    def many(self, states: list[State], seats: list[int]) -> NDArray[np.float32]:
        values = np.empty((len(states), len(self.names)), np.float32)
        for index, (state, seat) in enumerate(zip(states, seats, strict=True)):
            row = self._encoder.encode(state.view(seat))
            if len(row) != len(self.names):
                raise InputError(
                    f"The Encoder of {self._game.title} must give as many columns for every view,"
                    f" but gave {len(self.names)} and then {len(row)}."
                )
            values[index] = row
        return values


@lru_cache(maxsize=16)
def observations_of(game: Game[Any]) -> Observations:
    """The game's observations. Raises `InputError` if it has no encoder."""
    features = game.capability(Features)
    if features is None:
        raise InputError(f"{game.title} has no features.py, to turn its view into numbers.")
    encoder = features.Encoder(game)
    if isinstance(encoder, BaseEncoder):
        return _FromViews(game, encoder)
    return _FromStates(game, encoder)
