"""Random play, which supplies the conformance tests with positions."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random
from typing import Any

from meadhall.kernel.game import Game
from meadhall.kernel.state import State
from meadhall.match.history import Input

AnyGame = Game[Any]


def _mover(state: State, rng: Random) -> int:
    """Choose a waiting seat at random, since simultaneous seats may answer in any order."""
    return rng.choice(state.waiting) if len(state.waiting) > 1 else state.waiting[0]


def random_move(state: State, rng: Random) -> Input:
    """A random legal choice or outcome of chance. It is not applied."""
    if state.chance is not None:
        key = state.chance.key(state.chance.sample(rng))
        return Input(type="chance", seat=state.chance.seat, key=key)
    seat = _mover(state, rng)
    return Input(type="choice", seat=seat, key=state.key(seat, rng.choice(state.options(seat))))


def step(state: State, rng: Random) -> None:
    """Apply a random legal choice or outcome of chance."""
    if state.chance is not None:
        state.resolve(state.chance.sample(rng))
    else:
        seat = _mover(state, rng)
        state.apply(seat, rng.choice(state.options(seat)))


def positions(game: AnyGame, seed: int) -> Iterator[State]:
    """Every position of one random game, its last included. Each is the same live state."""
    state, rng = game.new(), Random(seed)
    yield state
    while not state.over:
        step(state, rng)
        yield state


@cache
def stride(game: AnyGame) -> int:
    """The number of steps between costly checks: 1 in a short game, and more in a long one."""
    return 1 + sum(1 for _ in positions(game, 0)) // 1200 * 4


def sampled(game: AnyGame, seed: int) -> Iterator[State]:
    """Every `stride`-th position of one random game."""
    return islice(positions(game, seed), 0, None, stride(game))


def prompts(game: AnyGame, count: int) -> list[State]:
    """About `count` positions in which a seat is asked, shared among the kinds of prompt."""
    asking, _ = _positions_by_kind(game)
    return _some(asking, count)


def chances(game: AnyGame, count: int) -> list[State]:
    """About `count` positions that wait for chance, shared among its purposes."""
    _, awaiting_chance = _positions_by_kind(game)
    return _some(awaiting_chance, count)


def _some(by_kind: dict[str, list[State]], count: int) -> list[State]:
    kinds, rng = by_kind.values(), Random(0)
    each = max(1, count // max(1, len(kinds)))
    return [state.clone() for kind in kinds for state in rng.sample(kind, min(each, len(kind)))]


@cache
def _positions_by_kind(game: AnyGame) -> tuple[dict[str, list[State]], dict[str, list[State]]]:
    asking: dict[str, list[State]] = {}
    awaiting_chance: dict[str, list[State]] = {}
    for seed in range(1 + 5 // stride(game)):
        for state in positions(game, seed):
            if state.waiting:
                asking.setdefault(state.steps[-1].NAME, []).append(state.clone())
            elif state.chance:
                awaiting_chance.setdefault(state.chance.purpose, []).append(state.clone())
    return asking, awaiting_chance


def snapshot(state: State) -> dict[str, Any]:
    return state.game.encode(state)


def viewers(game: AnyGame) -> list[int | None]:
    """Every seat and a spectator; but at a large table, only the first, second and last seats."""
    return [*(range(game.seats) if game.seats <= 4 else (0, 1, game.seats - 1)), None]
