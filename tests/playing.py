"""Play at random or by bots, for tests that hold for any game."""

from random import Random

from meadhall.conformance.random_play import (
    positions,
    prompts,
    random_move,
    snapshot,
    step,
    viewers,
)
from meadhall.match.history import perform

__all__ = [
    "logged",
    "played_by",
    "positions",
    "prompts",
    "random_move",
    "snapshot",
    "step",
    "viewers",
]


def logged(game, seed):
    """Each input of a random game: the state before, the move, what was told, and the state after.

    What was told is a list of events, each with the position just after it.
    """
    state, rng = game.new(), Random(seed)
    while not state.over:
        before, move = state.clone(), random_move(state, rng)
        journal = perform(state, move)
        yield before, move, [*zip(journal.events, journal.positions, strict=True)], state


def played_by(game, bots, seed):
    """The end of a game between these bots."""
    state, rng = game.new(), Random(seed)
    while not state.over:
        if state.chance is not None:
            state.resolve(state.chance.sample(rng))
        else:
            seat = state.waiting[0]
            state.apply(seat, bots[seat].choose(state, seat))
    return state
