"""Play at random or by bots, for tests that hold for any game."""

from random import Random

from meadhall.conformance.playing import positions, prompts, random_move, snapshot, step, viewers

__all__ = ["played_by", "positions", "prompts", "random_move", "snapshot", "step", "viewers"]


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
