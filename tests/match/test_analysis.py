"""The analysis of a finished game."""

from random import Random

import pytest

import meadhall
from meadhall.games import game_ids
from meadhall.match.analysis import analyse
from meadhall.match.history import log_for
from meadhall.match.match import Match
from tests.playing import random_move


def whole(game, moves, judged, seconds, start=0):
    found = []
    while start < len(moves):
        found.append(analyse(game, moves, judged, start, seconds))
        start = found[-1].next
    return [t for f in found for t in f.turns], [m for f in found for m in f.mistakes]


@pytest.fixture(scope="module")
def race():
    """A race between two bots that have no plan."""
    match = Match.start(meadhall.load("valhalla"), ["random", "random"], seed=3)
    return match.state.game, match.moves


@pytest.fixture(scope="module")
def findings(race):
    game, moves = race
    return whole(game, moves, [0], 60, start=len(moves) - 120)


def test_the_seat_that_is_judged_is_shown_better_moves(findings):
    _, mistakes = findings

    assert {mistake.seat for mistake in mistakes} == {0}
    assert all(mistake.better.chance > mistake.played.chance for mistake in mistakes)


def test_a_mistake_points_at_the_moment_before_it_in_its_makers_log(race, findings):
    _, moves = race
    for mistake in findings[1]:
        before = [
            len(log_for(moves[:index], mistake.seat))
            for index, move in enumerate(moves)
            if (move.seat, move.key) == (mistake.seat, mistake.played.key)
        ]
        assert mistake.step in before


def test_one_sides_luck_is_the_others_misfortune(findings):
    turns, _ = findings

    assert all(sum(turn.chances) == pytest.approx(1, abs=0.002) for turn in turns)
    assert all(sum(turn.luck) == pytest.approx(0, abs=0.002) for turn in turns)
    assert min(turn.luck[0] for turn in turns) < 0 < max(turn.luck[0] for turn in turns)


def test_pages_join_up_wherever_they_are_cut(race):
    game, moves = race[0], race[1][:30]
    assert whole(game, moves, [], 0) == whole(game, moves, [], 60)


def test_a_game_that_todays_rules_play_otherwise_is_refused(race):
    game, moves = race
    stray = random_move(meadhall.load("jack").new(), Random(0))

    with pytest.raises(meadhall.InputError, match="the rules have changed"):
        analyse(game, [*moves[:4], stray, *moves[5:]], [], 8, 1)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", game_ids())
def test_the_graph_of_every_game_ends_at_its_result(game_id):
    game = meadhall.load(game_id)
    match = Match.start(game, ["random"] * game.seats, seed=1)

    turns, mistakes = whole(game, match.moves, [], 60)

    assert turns[-1].chances == list(match.state.result)
    assert [turn.step for turn in turns] == sorted(turn.step for turn in turns)
    assert mistakes == []
