"""Play at random or by bots, for tests that hold for any game."""

from functools import cache
from itertools import islice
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


@cache
def stride(game):
    """A costly check is made at every step of a short game, and at some steps of a long one."""
    return 1 + sum(1 for _ in positions(game, 0)) // 1200 * 4


def sampled(game, seed):
    return islice(positions(game, seed), 0, None, stride(game))


def prompts(game, count):
    """About `count` positions in which a seat is asked, shared among the kinds of prompt."""
    kinds, rng = _prompts_by_kind(game).values(), Random(0)
    each = max(1, count // len(kinds))
    return [state.clone() for kind in kinds for state in rng.sample(kind, min(each, len(kind)))]


@cache
def _prompts_by_kind(game):
    by_kind = {}
    for seed in range(1 + 5 // stride(game)):
        for state in positions(game, seed):
            if state.waiting:
                kind = state.steps[-1].NAME
                by_kind.setdefault(kind, []).append(state.clone())
    return by_kind


def snapshot(state):
    return state.game.encode(state)


def viewers(game):
    """Every seat and a spectator; but at a large table, only the first, second and last seats."""
    return [*(range(game.seats) if game.seats <= 4 else (0, 1, game.seats - 1)), None]
