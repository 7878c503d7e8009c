"""Finds starting positions for tests by random play, so that they survive changes to a pack."""

from tests.playing import positions


def reach(game, wanted, games=300):
    """The first position of seeded random play at which somebody is asked and `wanted` holds."""
    for seed in range(games):
        for state in positions(game, seed):
            if state.waiting and wanted(state):
                return state
    raise AssertionError(f"{games} random games never reached the position.")


def asks(kind=None, seat=0):
    """A condition for `reach`: the seat has a prompt, of this kind if one is given."""
    return lambda state: seat in state.waiting and kind in (None, state.choice(seat).NAME)
