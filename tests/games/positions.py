"""Seeded random games of every kind, with the points at which a position can resume them."""

from functools import cache
from random import Random
from typing import NamedTuple

import meadhall
from meadhall.conformance.random_play import random_move
from meadhall.kernel.capabilities import PositionWriter
from meadhall.kernel.state import State
from meadhall.match.history import StoredEvent, perform
from meadhall.match.positions import lay_out

SETUPS = {
    "valhalla": ("valhalla", {"remainder": "optional"}),
    "jack": ("jack", {}),
    "midgard": ("midgard", {"players": 4}),
    "midgard for two": ("midgard", {}),
    "nordic-glory": ("nordic-glory", {}),
    "nordic-glory's traps": ("nordic-glory", {"decks": ["seid", "varg"]}),
    "helheim": ("helheim", {}),
    "helheim shuffled": (
        "helheim",
        {"players": 8, "quick_start": False, "shuffle_yields": True, "sea_zones": 4},
    ),
}
_MOST_MOVES = 2500


class Point(NamedTuple):
    state: State
    # How many of the game's moves lead to it.
    length: int


@cache
def game_of(setup):
    game, settings = SETUPS[setup]
    return meadhall.load(game, **settings)


@cache
def random_game(setup, seed):
    """A game's moves, each with its events, and its points."""
    state, rng, moves, points = game_of(setup).new(), Random(seed), [], []
    can_resume = state.game.require(PositionWriter).can_resume
    if state.game.id == "nordic-glory":
        for side in state.sides:
            side.answers = state.config.answers  # As in a position, so that the same windows open.
        state.refresh_masks()
    while not state.over and len(moves) < _MOST_MOVES:
        moves.append(move := random_move(state, rng))
        journal = perform(state, move)
        move.events = [*map(StoredEvent.of, journal.events)]
        frames = zip(journal.events, journal.positions, strict=True)
        found = [position for event, position in frames if event.kind in ("turn", "phase")]
        found += [] if state.over else [state]
        points += [Point(each.clone(), len(moves)) for each in found if can_resume(each)]
    return moves, points


def spread(points, count):
    return points[:: max(1, len(points) // count)]


def text_of(state):
    return state.game.require(PositionWriter).write(state)


def laid_out(game, text):
    state = game.new()
    lay_out(state, text)
    return state
