"""The strict turn order and the zero-sum payoffs that all the adapters share."""

from random import Random
from typing import SupportsIndex

from meadhall.kernel.state import State


def move(state: State, seat: int, option: SupportsIndex) -> int | None:
    """Apply an option, and return the seat that moves next: None for chance, or at the end.

    Simultaneous moves are made sequential. Each seat gives its whole sealed order in turn, so that
    none can count another's picks. In an open negotiation, each has one action in turn.
    """
    was_sealed = bool(state.drafts)
    state.apply(seat, option)
    if not (was_sealed and state.drafts):
        return first_mover(state)
    if seat in state.waiting and state.draft(seat).picks:
        return seat
    for other in state.waiting:
        if other > seat:
            return other
    return state.waiting[0]


def first_mover(state: State) -> int | None:
    """The first seat that is asked to move, or None."""
    return state.waiting[0] if state.waiting else None


def resolve_chance(state: State, mover: int | None, rng: Random) -> int | None:
    """Sample chance while it is awaited, and return the next mover: `mover`, if it was not."""
    while state.chance is not None:
        state.resolve(state.chance.sample(rng))
        mover = first_mover(state)
    return mover


def payoffs(state: State) -> list[float]:
    """Zero-sum rewards: each seat's score less the mean of the others'. A duel gives 1 and -1."""
    if state.result is None:
        return [0.0] * state.game.seats
    scores = list(state.result)
    if len(scores) == 1:
        return scores
    total = sum(scores, 0.0)
    return [score - (total - score) / (len(scores) - 1) for score in scores]
