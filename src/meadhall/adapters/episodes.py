"""The inner loops of a batch of games. They are compiled, and so use no NumPy."""

from random import Random
from typing import Any, Final, final

from meadhall.adapters.turns import first_mover, move, payoffs, resolve_chance
from meadhall.kernel.errors import IllegalMove
from meadhall.kernel.state import State


@final
class Episode:
    """One game of a batch, with its own random generator.

    `seat` is to move, or was the last to. `is_reported` says that a step has announced its end.
    """

    def __init__(
        self, state: State, rng: Random, seat: int, decisions: int, is_reported: bool
    ) -> None:
        self.state: Final = state
        self.rng: Final = rng
        self.seat = seat
        self.decisions = decisions
        self.is_reported = is_reported
        self._max_decisions: Final[int] = state.game.max_decisions
        self.options = self._legal_options()

    def has_ended(self) -> bool:
        """Whether the game is over, or has reached its declared length."""
        return self.state.over or self.decisions >= self._max_decisions

    def play(self, option: int) -> None:
        """Make a move, and resolve chance until a seat is asked or the game is over."""
        mover = resolve_chance(self.state, move(self.state, self.seat, option), self.rng)
        if mover is not None:
            self.seat = mover
        self.decisions += 1
        self.options = self._legal_options()

    def _legal_options(self) -> list[int]:
        return [] if self.has_ended() else self.state.options(self.seat)

    def __reduce__(self) -> tuple[Any, ...]:
        return Episode, (self.state, self.rng, self.seat, self.decisions, self.is_reported)


def start(state: State, rng: Random) -> Episode:
    """Begin an episode from a new game."""
    mover = resolve_chance(state, first_mover(state), rng)
    return Episode(state, rng, mover or 0, 0, False)


def check_actions(episodes: list[Episode], actions: list[int]) -> None:
    """Raise `IllegalMove` for the first action that is not legal. An ended game takes any."""
    for index, episode in enumerate(episodes):
        action = actions[index]
        if action not in episode.options and not episode.has_ended():
            raise IllegalMove(f"Game {index}: {_refusal(episode, action)} No game was changed.")


def _refusal(episode: Episode, action: int) -> str:
    keys, choice = episode.state.game.keys, episode.state.choice(episode.seat)
    if not 0 <= action < len(keys):
        return f"there is no action {action}. They run from 0 to {len(keys) - 1}."
    reason = None if choice is None else choice.refusal(episode.state, action)
    why = "" if reason is None else f" {reason.sentence}"
    return f'action {action}, "{keys[action]}", is not legal for player {episode.seat}.{why}'


def play_all(episodes: list[Episode], actions: list[int]) -> list[int]:
    """Make a move in each game that goes on, and list the indexes of those that have ended."""
    ended: list[int] = []
    for index, episode in enumerate(episodes):
        if not episode.has_ended():
            episode.play(actions[index])
        if episode.has_ended():
            ended.append(index)
    return ended


def collect_rewards(episode: Episode) -> list[float]:
    """Each seat's reward for an ended game. It is given once, and is zero afterwards."""
    rewards = [0.0] * episode.state.game.seats if episode.is_reported else payoffs(episode.state)
    episode.is_reported = True
    return rewards


def action_masks(episodes: list[Episode], actions: int) -> bytearray:
    """A row of flags for each game's legal actions. In an ended game, every action is legal."""
    masks = bytearray(len(episodes) * actions)
    for index, episode in enumerate(episodes):
        first = index * actions
        if episode.has_ended():
            masks[first : first + actions] = b"\x01" * actions
        for option in episode.options:
            masks[first + option] = 1
    return masks


def states_and_seats(episodes: list[Episode]) -> tuple[list[State], list[int]]:
    return [episode.state for episode in episodes], [episode.seat for episode in episodes]
