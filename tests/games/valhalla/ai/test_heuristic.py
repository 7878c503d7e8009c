"""The heuristic bot, and the evaluation behind it."""

import pytest

import meadhall
from meadhall.games.valhalla.ai.evaluation import WIN, evaluate
from tests.games.valhalla.scenario import BLUE, RED, loaded, position, throw
from tests.playing import played_by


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


def played(names, seed):
    return played_by(loaded(), [meadhall.bot(name, seed) for name in names], seed)


def test_the_heuristic_beats_random_play():
    as_red = [played(["heuristic", "random"], seed).result[RED] for seed in range(15)]
    as_blue = [played(["random", "heuristic"], seed).result[BLUE] for seed in range(15, 30)]
    assert sum(as_red + as_blue) >= 27


def test_two_heuristics_do_not_swap_for_ever():
    """With no contact at all, two fleets of 6 would need about 260 throws of 5/3 spaces each."""
    assert max(played(["heuristic", "heuristic"], seed).turn for seed in range(4)) < 2 * 260
