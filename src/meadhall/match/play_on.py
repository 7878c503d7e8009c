"""Writes the position at a step of a replay, so that a new game can be played on from it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from random import Random
from typing import Any

from meadhall.kernel.capabilities import PositionWriter
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.state import State
from meadhall.match.history import Input, StoredEvent
from meadhall.match.replay import frames_of, last_snapshot

Shows = Callable[[StoredEvent], bool]


def resumable_state(game: Game[Any], moves: Sequence[Input], shows: Shows, step: int) -> State:
    """Find the state to resume from, after `step` of the events that `shows` accepts.

    That is the first that the step's own move leads to, or else the last one before it. In the
    setup it is the game's first.
    """
    counts = [0, *accumulate(sum(map(shows, move.events)) for move in moves)]
    end = min(bisect_left(counts, step), len(moves))
    while end > 0:
        state, start = last_snapshot(game, moves[: end - 1])
        found = list(_resumable(state, moves[start:end], shows, counts[start]))
        if found:
            return next((each for shown, each in found if shown >= step), found[-1][1])
        end = start
    for _, state in _resumable(game.new(), moves, shows, 0):
        return state
    raise InputError("This game has not been set up yet, so there is nothing to play on from.")


def _resumable(
    state: State, moves: Sequence[Input], shows: Shows, shown: int
) -> Iterator[tuple[int, State]]:
    """Play the moves, and yield each state that can be resumed, with the events shown by then."""
    can_resume = state.game.require(PositionWriter).can_resume
    for move in moves:
        frames = frames_of(state, [move])
        if frames is None:
            raise InputError("The rules have changed since this game, so this position is unknown.")
        for event, position in frames:
            shown += shows(event)
            if event.kind in ("turn", "phase") and can_resume(position):
                yield shown, position
        if not state.over and can_resume(state):
            yield shown, state.clone()


def as_known_to(state: State, viewer: int | None, rng: Random) -> State:
    """A copy with all that the viewer cannot know dealt again.

    Unlike `State.resample` it runs no step, so it serves in the middle of a rule too.
    """
    copy = state.clone()
    copy.game = state.known_game(viewer)
    copy.redeal(viewer, rng)
    return copy
