"""Tests that a state can be copied, saved and sent to another process at any moment."""

import copy
import json
import pickle
from collections.abc import Callable
from itertools import count
from random import Random
from typing import Any

import pytest

from meadhall import InputError
from meadhall.conformance.random_play import (
    AnyGame,
    prompts,
    random_move,
    sampled,
    snapshot,
    step,
    stride,
    viewers,
)
from meadhall.kernel.state import State
from meadhall.match.history import perform


def _play_on(state: State, seed: int, steps: int = 60) -> dict[str, Any]:
    rng = Random(seed)
    for _ in range(steps):
        if not state.over:
            step(state, rng)
    return snapshot(state)


@pytest.mark.parametrize("duplicate", [State.clone, copy.copy, copy.deepcopy])
def test_a_copy_and_its_original_never_touch_each_other(
    game: AnyGame, duplicate: Callable[[State], State]
) -> None:
    for state in prompts(game, 20):
        before, played, kept = snapshot(state), duplicate(state), duplicate(state)

        after = _play_on(played, 1)

        assert after != before
        assert snapshot(state) == before
        assert _play_on(state, 1) == after
        assert snapshot(kept) == before


def test_a_game_goes_on_alike_when_saved_and_loaded_at_every_step(game: AnyGame) -> None:
    for seed in range(1 + 1 // stride(game)):
        live, rng, moves = game.new(), Random(seed), count()
        loaded = game.new()
        while not live.over:
            move = random_move(live, rng)
            perform(live, move)
            perform(loaded, move)
            if next(moves) % stride(game):
                continue
            loaded = game.decode(json.loads(json.dumps(snapshot(loaded))))
            assert snapshot(loaded) == snapshot(live)
            assert (loaded.waiting, loaded.result) == (live.waiting, live.result)
            for seat in live.waiting[:2]:
                assert loaded.options(seat) == live.options(seat)
                assert loaded.view(seat) == live.view(seat)


def test_a_state_survives_pickling(game: AnyGame) -> None:
    states = prompts(game, 5)
    for state, loaded in zip(states, pickle.loads(pickle.dumps(states)), strict=True):
        assert loaded.game.options == game.options
        assert _play_on(loaded, 1) == _play_on(state, 1)


def test_looking_changes_nothing(game: AnyGame) -> None:
    for number, state in enumerate(sampled(game, 3)):
        if number % 10 == 0:
            before = snapshot(state)
            for viewer in viewers(game):
                state.view(viewer).clear()
                state.resample(viewer, Random(0))
            for seat in state.waiting:
                state.label(seat, state.options(seat).pop())
                assert state.options(seat)
            assert snapshot(state) == before


def test_a_damaged_or_newer_snapshot_is_refused(game: AnyGame) -> None:
    saved = snapshot(prompts(game, 1)[0])
    for part in ("format", "position", "steps", "drafts", "result"):
        with pytest.raises(InputError, match="damaged"):
            game.decode({name: value for name, value in saved.items() if name != part})
    with pytest.raises(InputError, match="damaged"):
        game.decode(saved | {"steps": [{"no-such-step": []}]})
    with pytest.raises(InputError, match="newer version"):
        game.decode(saved | {"format": saved["format"] + 1})
