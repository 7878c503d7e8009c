"""Tests determinism: a seed gives one game in any process and build, and a record replays."""

import json
import os
import subprocess
import sys
from functools import cache
from typing import Any

import pytest

import meadhall
from meadhall.conformance.random_play import AnyGame, snapshot
from meadhall.match.match import Match
from meadhall.match.record import parse_record, whole_record
from meadhall.match.replay import replay


@cache
def _transcript(game_id: str, **environment: str) -> Any:
    command = [sys.executable, "-m", "meadhall.conformance.transcript", game_id]
    return json.loads(subprocess.check_output(command, env=os.environ | environment))


def test_games_do_not_depend_on_the_hash_seed(game_id: str) -> None:
    one, other = (_transcript(game_id, PYTHONHASHSEED=seed) for seed in ("1", "2"))
    assert one["lines"] == other["lines"]


@pytest.mark.skipif(not meadhall.COMPILED, reason="There is no compiled build to compare with.")
def test_the_compiled_and_pure_builds_play_identical_games(game_id: str) -> None:
    compiled = _transcript(game_id, PYTHONHASHSEED="1")
    pure = _transcript(game_id, PYTHONHASHSEED="1", MEADHALL_PURE="1")

    assert (compiled["compiled"], pure["compiled"]) == (True, False)
    assert compiled["lines"] == pure["lines"]


@pytest.mark.parametrize("bot", ["random", "heuristic"])
def test_a_record_replays_exactly(game: AnyGame, bot: str) -> None:
    match = Match.start(game, [bot] * game.seats, seed=7)
    saved = whole_record(match.state, match.players, match.moves).dumps()

    again = replay(parse_record(saved.encode()))

    assert again.differs_from is None
    assert again.state.over
    assert snapshot(again.state) == snapshot(match.state)
