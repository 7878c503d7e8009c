"""Steps many games in one call, into NumPy arrays. Its fields have the names that Pgx uses."""

from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from meadhall.adapters import episodes
from meadhall.adapters.observations import observations_of
from meadhall.games import load
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game

MOST_GAMES = 65_536


class TimeStep(NamedTuple):
    """Every game of a batch after a step. Each array is new, and has a row for each game.

    `rewards` has a column for each seat. It and the two flags describe the game in which the
    action was taken. After an automatic reset, the other fields describe the next game.
    """

    observation: NDArray[np.float32]
    legal_action_mask: NDArray[np.bool_]
    current_player: NDArray[np.int32]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


def make(game: str, size: int, *, auto_reset: bool = True, **options: Any) -> "BatchEnv":
    """Make a batch of `size` games. The options are those of `meadhall.load`."""
    return BatchEnv(load(game, **options), size, auto_reset)


class BatchEnv:
    """Games that are stepped together, and sample chance by themselves.

    With `auto_reset`, a game that ends is replaced in the same step. Otherwise it stays as it
    ended, and ignores its actions.
    """

    def __init__(self, game: Game[Any], size: int, auto_reset: bool = True) -> None:
        if not isinstance(size, int | np.integer) or not 1 <= size <= MOST_GAMES:
            raise InputError(f"A batch has 1 to {MOST_GAMES:,} games, not {size!r:.20}.")
        self.game, self.size, self.auto_reset = game, int(size), auto_reset
        self._observations = observations_of(game)
        self._episodes: list[episodes.Episode] = []
        self.num_players, self.num_actions = game.seats, len(game.keys)
        self.observation_names = self._observations.names
        self.observation_shape = (len(self.observation_names),)

    def reset(self, seed: int | None = None) -> TimeStep:
        """Start every game again. Without a seed, the random generators are kept.

        A game's luck depends only on the seed, its index and the actions that it is given.
        """
        if seed is None:
            rngs = [each.rng for each in self._episodes] or [Random() for _ in range(self.size)]
        elif isinstance(seed, int | np.integer):
            rngs = [Random(f"{int(seed)} {index}") for index in range(self.size)]
        else:
            raise InputError(f"A seed is a whole number, not {seed!r:.20}.")
        self._episodes = [episodes.start(self.game.new(), rng) for rng in rngs]
        return self._time_step([])

    def step(self, actions: ArrayLike) -> TimeStep:
        """Take one action in each game, or raise `InputError` and change no game."""
        running, picks = self._started(), self._one_for_each(actions, "action")
        episodes.check_actions(running, picks)
        return self._time_step(episodes.play_all(running, picks))

    def observe(self, players: ArrayLike) -> NDArray[np.float32]:
        """The observations of one seat in all the games, or of a seat that is given for each."""
        states, _ = episodes.states_and_seats(self._started())
        given = np.full(self.size, players) if np.isscalar(players) else players
        seats = self._one_for_each(given, "seat")
        for seat in (min(seats), max(seats)):
            if not 0 <= seat < self.num_players:
                raise InputError(f"There is no seat {seat}: seats are 0 to {self.num_players - 1}.")
        return self._observations.many(states, seats)

    def position(self, index: int) -> Any:
        """A copy of one game's true state, for one of our bots to play from."""
        return self._started()[index].state.clone()

    def _started(self) -> list[episodes.Episode]:
        if not self._episodes:
            raise InputError("The games have not begun. Call reset() first.")
        return self._episodes

    def _one_for_each(self, given: ArrayLike, noun: str) -> list[int]:
        """Check that there is one whole number for each game."""
        wanted = f"Give one {noun} for each of the {self.size} games, as whole numbers"
        try:
            array = np.asarray(given)
        except ValueError:
            raise InputError(f"{wanted}, not lists of them.") from None
        if array.shape != (self.size,) or array.dtype.kind not in "iu":
            raise InputError(f"{wanted}, not {array.dtype} of shape {array.shape}.")
        numbers: list[int] = array.tolist()
        return numbers

    def _time_step(self, ended: list[int]) -> TimeStep:
        """Report the games that have ended, replace them if that is wanted, and encode all."""
        rewards = np.zeros((self.size, self.num_players), np.float32)
        terminated, truncated = np.zeros(self.size, np.bool_), np.zeros(self.size, np.bool_)
        for index in ended:
            episode = self._episodes[index]
            rewards[index] = episodes.collect_rewards(episode)
            (terminated if episode.state.over else truncated)[index] = True
            if self.auto_reset:
                self._episodes[index] = episodes.start(self.game.new(), episode.rng)
        states, seats = episodes.states_and_seats(self._episodes)
        masks = episodes.action_masks(self._episodes, self.num_actions)
        return TimeStep(
            observation=self._observations.many(states, seats),
            legal_action_mask=np.frombuffer(masks, np.bool_).reshape(self.size, -1),
            current_player=np.array(seats, np.int32),
            rewards=rewards,
            terminated=terminated,
            truncated=truncated,
        )
