"""Tests a game's feature encoder, which the adapters need. It takes neither of their libraries."""

import math
from random import Random
from typing import Any

import pytest

from meadhall.adapters.common import encoder_for
from meadhall.conformance.random_play import AnyGame, positions, prompts, viewers
from meadhall.kernel.features import BaseEncoder


def _encoder(game: AnyGame) -> BaseEncoder[Any]:
    return encoder_for(game) or pytest.skip("This game has no features.py.")


def _seats(game: AnyGame) -> list[int]:
    return [seat for seat in viewers(game) if seat is not None]


def test_features_have_one_shape_and_come_from_the_view_alone(game: AnyGame) -> None:
    encoder, rows = _encoder(game), set()
    for state in [game.new(), *prompts(game, 40), list(positions(game, 0))[-1]]:
        for seat in _seats(game):
            row = encoder.encode(state.view(seat))
            assert encoder.encode(encoder.look(state, seat)) == row
            assert math.isfinite(sum(row))
            rows.add(row.tobytes())
    assert len({len(row) for row in rows}) == 1
    assert len(rows) > game.seats


def test_twin_games_have_the_same_features(game: AnyGame) -> None:
    encoder = _encoder(game)
    for seed, state in enumerate(prompts(game, 20)):
        for seat in _seats(game):
            twins = state, state.resample(seat, Random(seed))
            ours, theirs = (encoder.encode(encoder.look(one, seat)) for one in twins)
            assert ours == theirs, "the features leak"
