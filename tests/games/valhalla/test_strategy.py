"""The heuristic bot, and the evaluation behind it."""

from random import Random

import pytest

import meadhall
from meadhall.games.valhalla.strategy.evaluation import WIN, evaluate
from tests.games.valhalla.table import BLUE, RED, loaded, position, throw


@pytest.mark.parametrize(
    ("face", "red", "blue", "key"),
    [
        (3, "14 27", "w6", "14-17"),
        (4, "19d 22", "w6", "19d-23"),
        (2, "14 23 26", "22 24", "23-25"),
        (4, "28 34", "w6", "28-32"),
    ],
    ids=["avoids the shoal", "repairs", "blocks", "sees the shoal behind a remainder"],
)
def test_the_heuristic_finds_the_plain_best_move(face, red, blue, key):
    state = throw(face, red, blue).state
    assert state.key(RED, meadhall.bot("heuristic").choose(state, RED)) == key


def test_the_evaluation_favours_the_leader_and_is_zero_sum():
    state = position(loaded(), "20 28 33", "w2 5 19d")
    assert 0 < evaluate(state, RED) == -evaluate(state, BLUE) < WIN
    assert evaluate(throw(1, "35").play("35-off").state, BLUE) == -WIN


def test_the_heuristic_beats_random_play():
    wins = 0
    for seed in range(30):
        state, rng, seat = loaded().new(), Random(seed), seed % 2
        bots = [meadhall.bot("heuristic" if s == seat else "random", seed) for s in range(2)]
        while not state.over:
            if state.chance is not None:
                state.resolve(state.chance.sample(rng))
            else:
                mover = state.waiting[0]
                state.apply(mover, bots[mover].choose(state, mover))
        wins += state.result[seat]
    assert wins >= 27
