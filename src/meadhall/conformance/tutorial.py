"""Tests a game's guided first game, if it has a `tutorial.toml`."""

import pytest

from meadhall.games import registration
from meadhall.match.match import Match
from meadhall.match.record import parse_record, whole_record
from meadhall.match.replay import replay
from meadhall.match.tutorial.file import has_tutorial


def test_the_tutorial_plays_through_and_its_record_replays(game_id: str) -> None:
    if not has_tutorial(registration(game_id)):
        pytest.skip("This game has no guided game.")
    match = Match.start_tutorial(registration(game_id), seed=0)
    [seat], game = match.waiting, match.state.game
    numbers = []
    while (step := match.tutorial_step()) and step.keys:
        numbers.append(step.number)
        match.answer(seat, match.prompt_id(seat), step.keys[0])
        # A server may be restarted between any two picks.
        match.state = game.decode(match.snapshot())

    assert step is not None, "The position is not the one that the script led to."
    assert sorted(set(numbers)) == list(range(1, step.number))
    record = whole_record(match.state, match.players, match.moves)
    assert replay(parse_record(record.dumps().encode())).differs_from is None
