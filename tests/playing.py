"""Random play, for tests that hold for any game."""

from functools import cache
from random import Random

from meadhall.match.moves import Move


def _mover(state, rng):
    """Seats that wait together answer in any order."""
    return rng.choice(state.waiting) if len(state.waiting) > 1 else state.waiting[0]


def random_move(state, rng):
    if state.chance is not None:
        key = state.chance.key(state.chance.sample(rng))
        return Move(type="chance", seat=state.chance.seat, key=key)
    seat = _mover(state, rng)
    return Move(type="choice", seat=seat, key=state.key(seat, rng.choice(state.options(seat))))


def step(state, rng):
    if state.chance is not None:
        state.resolve(state.chance.sample(rng))
    else:
        seat = _mover(state, rng)
        state.apply(seat, rng.choice(state.options(seat)))


def positions(game, seed):
    """Every position of one random game, its last included. Each is the same live state."""
    state, rng = game.new(), Random(seed)
    yield state
    while not state.over:
        step(state, rng)
        yield state


def prompts(game, count):
    """About `count` positions in which a seat is asked, shared among the kinds of prompt."""
    kinds, rng = _prompts_by_kind(game).values(), Random(0)
    each = max(1, count // len(kinds))
    return [state.clone() for kind in kinds for state in rng.sample(kind, min(each, len(kind)))]


@cache
def _prompts_by_kind(game):
    by_kind = {}
    for seed in range(6):
        for state in positions(game, seed):
            if state.waiting:
                by_kind.setdefault(state.choice(state.waiting[0]).NAME, []).append(state.clone())
    return by_kind


def snapshot(state):
    return state.game.encode(state)


def viewers(game):
    return [*range(game.seats), None]
