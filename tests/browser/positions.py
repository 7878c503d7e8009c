"""Positions for a test to sit down at, found by play so that they outlive changes to a pack."""

from random import Random


def reach(game, wanted, games=300):
    """The first position of seeded random play at which somebody is asked and `wanted` holds."""
    for seed in range(games):
        state, rng = game.new(), Random(seed)
        while not state.over:
            if state.chance is not None:
                state.resolve(state.chance.sample(rng))
            elif wanted(state):
                return state
            else:
                seat = state.waiting[0]
                state.apply(seat, rng.choice(state.options(seat)))
    raise AssertionError(f"{games} random games never reached the position.")


def asks(kind=None, seat=0):
    """For `reach`: the seat has a prompt, and of this kind if one is given."""
    return lambda state: seat in state.waiting and kind in (None, state.choice(seat).NAME)
