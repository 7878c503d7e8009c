"""Tests a game's feature encoder, which the adapters need. It takes neither of their libraries."""

from random import Random

import numpy as np
import pytest

from meadhall.adapters.batch import BatchEnv
from meadhall.adapters.observations import Observations, observations_of
from meadhall.conformance.random_play import AnyGame, positions, prompts, viewers
from meadhall.kernel.features import Features


def _observations(game: AnyGame) -> Observations:
    if not game.has(Features):
        pytest.skip("This game has no features.py.")
    return observations_of(game)


def _seats(game: AnyGame) -> list[int]:
    return [seat for seat in viewers(game) if seat is not None]


def test_features_have_one_shape_and_are_finite(game: AnyGame) -> None:
    observations = _observations(game)
    states = [game.new(), *prompts(game, 40), list(positions(game, 0))[-1]]
    rows = np.concatenate(
        [observations.many(states, [seat] * len(states)) for seat in _seats(game)]
    )
    assert np.isfinite(rows).all()
    assert len({row.tobytes() for row in rows}) > game.seats


def test_twin_games_have_the_same_features(game: AnyGame) -> None:
    observations = _observations(game)
    for seed, state in enumerate(prompts(game, 40)):
        for seat in _seats(game):
            ours, theirs = observations.many(
                [state, state.resample(seat, Random(seed))], [seat] * 2
            )
            leaks = [observations.names[column] for column in np.flatnonzero(ours != theirs)]
            assert not leaks, f"the features leak to seat {seat}: {leaks[:5]}"


def test_a_batch_shows_each_mover_its_own_observation_and_options(game: AnyGame) -> None:
    observations, batch, rng = _observations(game), BatchEnv(game, 2, auto_reset=False), Random(0)
    step = batch.reset(seed=0)
    for _ in range(10):
        legal = [np.flatnonzero(mask).tolist() for mask in step.legal_action_mask]
        for index, seat in enumerate(step.current_player.tolist()):
            state = batch.position(index)
            assert np.array_equal(step.observation[index], observations.one(state, seat))
            assert state.over or legal[index] == sorted(state.options(seat))
        step = batch.step([rng.choice(options) for options in legal])
