"""Helpers for both adapters: a strict turn order, zero-sum payoffs and a game's feature encoder."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from meadhall.kernel.features import BaseEncoder, Features
from meadhall.kernel.game import Game
from meadhall.kernel.state import State


@contextmanager
def rl_extra(library: str) -> Iterator[None]:
    """Turn a failed import of this library into an error that says how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'{library} is not installed. In the clone, run: pip install ".[rl]"'
        raise ModuleNotFoundError(advice, name=error.name) from None


def encoder_for(game: Game[Any]) -> BaseEncoder[Any] | None:
    """The game's encoder of observation tensors, or None if it has none."""
    features = game.capability(Features)
    return None if features is None else features.Encoder(game)


def move(state: State, seat: int, option: int) -> int | None:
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
    return next((other for other in state.waiting if other > seat), state.waiting[0])


def first_mover(state: State) -> int | None:
    """The first seat that is asked to move, or None."""
    return state.waiting[0] if state.waiting else None


def payoffs(state: State) -> list[float]:
    """Zero-sum rewards: each seat's score less the mean of the others'. A duel gives 1 and -1."""
    scores = state.result or (0.0,) * state.game.seats
    if len(scores) == 1:
        return list(scores)
    return [score - (sum(scores) - score) / (len(scores) - 1) for score in scores]
